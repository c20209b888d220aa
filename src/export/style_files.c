#include "export/style_files.h"

#include "base/names.h"
#include "export/text_file.h"
#include "formats/scene_text.h"
#include "formats/style.h"
#include "os/files.h"
#include "os/input.h"
#include "render/fonts.h"
#include "render/images.h"
#include "scene/finish.h"
#include "scene/keys.h"

#include <string.h>

static bool take_font(figure_style *style, problem *error) {
    phrase family;
    if (!fonts_family_in(style->font, &family, error))
        return false;
    memcpy(style->font_file, style->font, sizeof style->font);
    snprintf(style->font, sizeof style->font, "%s", family.text);
    return true;
}

/* A pipe or a device might never end, and a huge file is refused unread. */
static bool read_one(scene *into, scene_key key, problem *error) {
    const char *path = scene_unread_path(into, key);
    if (file_kind(path) == ENTRY_SPECIAL)
        return fail(error, "problem.read-not-regular", path);
    if (key == KEY_FONT)
        return take_font(&into->figure.style, error);
    if (file_size(path) > MAX_STYLE_BYTES)
        return key == KEY_STYLE ? fail(error, "problem.style-too-large", path)
                                : sprite_refuse_size(error);
    buffer bytes = {0};
    const bool read =
        input_read(path, &bytes, error) &&
        style_take_file(into, key, buffer_text(&bytes), bytes.size, error) &&
        (key == KEY_STYLE || image_decodes(&bytes) || fail(error, "problem.sprite-not-png"));
    buffer_free(&bytes);
    return read;
}

bool style_files_read(scene *into, const char *file, problem *error) {
    if (!style_locate_files(into, path_here().text, error))
        return false;
    for (scene_key key; (key = scene_unread_file(into)) != KEY_COUNT;) {
        if (!read_one(into, key, error)) {
            scene_blame(into, key, file, error);
            error->usage = false; /* the fault is the file's, even if a flag named it */
            return false;
        }
    }
    return true;
}

bool style_files_choose(figure_settings *shown, scene_key key, const char *path, problem *error) {
    scene chosen = {.figure = figure_settings_copy(shown)};
    if (key == KEY_STYLE)
        style_clear_look(&chosen.figure);
    const bool read = key_set(&chosen, key, path_absolute(path).text, FROM_STYLE, error) &&
                      style_files_read(&chosen, path, error);
    figure_settings_free(read ? shown : &chosen.figure);
    if (read)
        *shown = chosen.figure;
    return read;
}

/* ---- Writing ---- */

typedef struct {
    file_names names;
    file_path paths[KEY_LABEL - KEY_STYLE];
} references;

static void refer(references *to, scene_key key, const char *path, const char *folder) {
    if (!*path || file_kind(path) != ENTRY_FILE)
        return;
    file_path *written = &to->paths[key - KEY_STYLE];
    *written = path_from(folder, path);
    if (!strpbrk(written->text, "./")) /* or it would read as a name */
        *written = path_of("./%s", written->text);
    if (!strstr(written->text, " #")) /* which would start a comment */
        to->names.paths[key] = written->text;
}

static void refer_to_parts(references *to, const figure_style *style, const char *folder) {
    for (sprite_role role = 0; role < SPRITE_ROLES; role++)
        if (style->sprites[role])
            refer(to, (scene_key)(KEY_PREDATOR_SPRITE + (int)role),
                  buffer_text(&style->sprites[role]->path), folder);
    refer(to, KEY_FONT, style->font_file, folder);
}

/* A file can override a style's key, but has no word for taking one away. */
static bool can_override(const scene *saved, const scene *style) {
    const int32_t unsaid = ~(saved->figure.show | saved->figure.hide);
    bool can = !((style->figure.show | style->figure.hide) & unsaid);
    for (scene_key key = KEY_STEP; can && key < KEY_LABEL; key++) {
        buffer value = {0};
        value_write(&KEYS[key], key_field(saved, key), &value);
        can = value.size || KEYS[key].kind == VALUE_LAYERS || key_equals(saved, style, key);
        buffer_free(&value);
    }
    return can;
}

void style_files_write_scene(const scene *saved, const char *folder, buffer *text) {
    const figure_style *own = &saved->figure.style;
    references files = {0};
    scene style = scene_defaults();
    refer_to_parts(&files, own, folder);
    if (*own->file && style_files_choose(&style.figure, KEY_STYLE, own->file, &(problem){0}) &&
        can_override(saved, &style))
        refer(&files, KEY_STYLE, own->file, folder);
    files.names.style = files.names.paths[KEY_STYLE] ? &style : NULL;
    scene_write_with(saved, &files.names, text);
    scene_free(&style);
}

/* Saving a look loses nothing else that the style said, nor its comments. */
static void keep_rest_of(const char *path, scene *rest, buffer *comments) {
    buffer bytes = {0};
    if (file_kind(path) == ENTRY_FILE && file_size(path) <= MAX_STYLE_BYTES &&
        input_read(path, &bytes, &(problem){0}))
        scene_read_with_comments(rest, buffer_text(&bytes), bytes.size, comments);
    buffer_free(&bytes);
}

bool style_file_save(const scene *saved, const char *chosen, file_path *written, problem *error) {
    static const char ENDING[] = ".style";
    const destination to = name_equals(path_ending(chosen), ENDING) ? (destination){.file = chosen}
                                                                    : (destination){.stem = chosen};
    references files = {0};
    buffer text = {0};
    refer_to_parts(&files, &saved->figure.style, path_folder(chosen).text);
    scene rest = scene_defaults();
    keep_rest_of(to.file && file_kind(to.file) == ENTRY_FILE ? to.file : saved->figure.style.file,
                 &rest, &text);
    look_write(saved, &rest, &files.names, &text);
    scene_free(&rest);
    const bool done = text_file_write(&text, to, ENDING, written, error);
    buffer_free(&text);
    return done;
}
