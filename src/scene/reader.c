#include "scene/reader.h"

#include "base/names.h"
#include "base/utf8.h"
#include "scene/keys.h"
#include "scene/map.h"
#include "scene/values.h"

#include <string.h>

/* Cuts the line at its first = or :, and returns what follows, or NULL. */
static char *split(char *line) {
    for (const char *next = line; *next;) {
        char *separator = line + (next - line);
        const char twin = utf8_ascii_twin(utf8_next(&next));
        if (twin == '=' || twin == ':') {
            *separator = '\0';
            return text_unquote(text_trim(line + (next - line)));
        }
    }
    return NULL;
}

static bool check_version(const char *value, problem *error) {
    uint64_t version;
    const char *rest = value;
    if (!scan_digits(&rest, &version) || *rest || version < 1)
        return fail(error, "tilechase: \"%.60s\" is not a format version; this one is %d", value,
                    SCENE_VERSION);
    return version <= SCENE_VERSION ||
           fail(error,
                "this scene is in format version %.30s, and this tilechase reads version %d; "
                "a newer tilechase will open it",
                value, SCENE_VERSION);
}

static bool read_setting(scene *into, const char *name, const char *value, int32_t line,
                         problem *error) {
    const char *names[KEY_COUNT + 3] = {[KEY_COUNT] = "tilechase", "map"};
    for (int i = 0; i < KEY_COUNT; i++)
        names[i] = KEYS[i].name;
    int key;
    if (!name_choose(names, name, &key, error)) {
        problem_prefix(error, "the key ");
        return false;
    }
    if (key == KEY_COUNT)
        return check_version(value, error);
    if (key > KEY_COUNT)
        return fail(error, "map: stands alone on its line, with the rows below it");
    if (into->origin[key] > FROM_DEFAULT)
        return fail(error, "%s is already set on line %d; keep one of the two", names[key],
                    into->origin[key]);
    if (key_set(into, (scene_key)key, value, line, error))
        return true;
    problem_prefix(error, "%s: ", names[key]);
    return false;
}

static bool read_line(scene *into, lines *reader, char *line, problem *error) {
    const char *value = split(line);
    const char *name = text_trim(line);
    if (!value && (strchr(".#", *line) || name_equals(name, "map")))
        return fail(
            error,
            "expected key = value, and found \"%.60s\"; rows of tiles go below a line \"map:\"",
            line);
    if (!value)
        return fail(error, "expected key = value, and found \"%.60s\"", line);
    if (name_equals(name, "map") && !*value)
        return map_read_rows(into, reader, error);
    return read_setting(into, name, value, reader->number, error);
}

/* A caller that wants the comments wants a scene file, so for it a .map is an error. */
static bool read_lines(scene *into, lines *reader, buffer *comments, problem *error) {
    bool empty = true;
    for (char *line; (line = lines_next(reader));) {
        if (*line == '#') {
            if (comments)
                buffer_printf(comments, "%s\n", line);
            continue;
        }
        const bool read = empty && !comments && map_is_moving_ai(line)
                              ? map_read_moving_ai(into, reader, line, error)
                              : read_line(into, reader, line, error);
        if (!read)
            return lines_blame(reader, error);
        empty = false;
    }
    return !empty || fail(error, "%s: there is no scene in it; a scene has lines like start = 20,2",
                          reader->file);
}

bool scene_read(scene *into, const char *bytes, size_t size, const char *file, problem *error) {
    lines reader;
    const bool read =
        lines_open(&reader, bytes, size, file, error) && read_lines(into, &reader, NULL, error);
    lines_free(&reader);
    return read;
}

bool scene_comments(const char *bytes, size_t size, buffer *comments) {
    lines reader;
    problem error;
    scene unused = scene_defaults();
    const bool read = lines_open(&reader, bytes, size, "", &error) &&
                      read_lines(&unused, &reader, comments, &error);
    lines_free(&reader);
    scene_free(&unused);
    return read;
}
