/* An SVG carries its scene as the text of one element. Nothing else in it needs to be understood.
 */
#include "export/embedded_scene.h"

#include "base/utf8.h"
#include "scene/text.h"

#include <stdlib.h>
#include <string.h>

/* Moves past "&name;" or "&#number;", and returns its character, or 0 if it is neither. */
static uint32_t read_entity(const char **text) {
    static const char *const names[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    for (int i = 0; i < COUNT(names); i++) {
        if (strncmp(*text, names[i], strlen(names[i])) == 0) {
            *text += strlen(names[i]);
            return (uint32_t) "&<>\"'"[i];
        }
    }
    if ((*text)[1] != '#')
        return 0;
    const bool hex = (*text)[2] == 'x';
    char *end;
    const unsigned long character = strtoul(*text + 2 + hex, &end, hex ? 16 : 10);
    *text = end + 1;
    return *end == ';' && character <= 0x10FFFF ? (uint32_t)character : 0;
}

static bool unescape(const char *from, buffer *text) {
    for (;;) {
        const size_t plain = strcspn(from, "&<");
        buffer_add(text, from, plain);
        from += plain;
        if (*from != '&')
            return strncmp(from, SVG_SCENE_END, strlen(SVG_SCENE_END)) == 0;
        const uint32_t character = read_entity(&from);
        if (!character)
            return false;
        char encoded[UTF8_MAX];
        buffer_add(text, encoded, utf8_encode(character, encoded));
    }
}

static bool find_scene(const char *svg, buffer *text, problem *error) {
    const char *start = strstr(svg, SVG_SCENE_START);
    if (!strstr(start ? start : svg, "</svg>") ||
        (start && !unescape(start + strlen(SVG_SCENE_START), text)))
        return fail(error, "this SVG is cut short or damaged, or it is not an SVG");
    return true;
}

bool svg_read_scene(const char *bytes, size_t size, buffer *text, problem *error) {
    lines decoded;
    const bool whole = lines_open(&decoded, bytes, size, "SVG", error) &&
                       find_scene(buffer_text(&decoded.text), text, error);
    lines_free(&decoded);
    return whole;
}
