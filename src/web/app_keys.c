#include "web/app_keys.h"

#include "base/problem.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *name;
    uint32_t code;
} NAMED[] = {{"ArrowLeft", CODE_LEFT},
             {"ArrowRight", CODE_RIGHT},
             {"ArrowUp", CODE_UP},
             {"ArrowDown", CODE_DOWN},
             {"Home", CODE_HOME},
             {"End", CODE_END},
             {"Enter", CODE_ENTER},
             {"Escape", CODE_ESCAPE},
             {"Backspace", CODE_BACKSPACE},
             {"Delete", CODE_DELETE},
             {"Tab", CODE_TAB},
             {"F1", CODE_F1},
             {" ", ' '}};

static uint32_t named_code(const char *name) {
    for (int i = 0; i < COUNT(NAMED); i++)
        if (strcmp(name, NAMED[i].name) == 0)
            return NAMED[i].code;
    return 0;
}

/* In a layout with no Latin letters, a key stands for the letter that a US keyboard has there. */
static uint32_t character_code(const char *name, const char *place) {
    static const char letter_place[] = "Key";
    if (utf8_length(name) != 1)
        return 0;
    const char twin = utf8_ascii_twin(utf8_next(&name));
    if (twin)
        return (uint32_t)tolower(twin);
    const size_t size = strlen(letter_place);
    return strncmp(place, letter_place, size) == 0 ? (uint32_t)tolower((unsigned char)place[size])
                                                   : 0;
}

event key_event(const char *name, const char *place, bool shift, bool ctrl) {
    const uint32_t named = named_code(name);
    const uint32_t code = named ? named : character_code(name, place);
    /* The Shift that chose a sign is not also a modifier of it. */
    const bool shifted = shift && (named || (code >= 'a' && code <= 'z'));
    return (event){.kind = EVENT_KEY,
                   .code = code,
                   .with = (shifted ? WITH_SHIFT : 0U) | (ctrl ? WITH_CTRL : 0U)};
}
