#include "export/scene_file.h"

#include "base/hash.h"
#include "base/names.h"
#include "export/style_files.h"
#include "export/text_file.h"
#include "export/web_pages.h"
#include "formats/embedded_scene.h"
#include "formats/native/load.h"
#include "formats/scene_text.h"
#include "formats/style.h"
#include "os/input.h"
#include "scene/finish.h"
#include "scene/keys.h"

#include <string.h>

static const char ENDING[] = ".scene";

typedef enum { TO_SOURCE, TO_BESIDE_SOURCE, TO_NUMBERED } save_place;

static uint64_t digest_of(const buffer *bytes) {
    return hash_bytes(0, buffer_text(bytes), bytes->size);
}

bool scene_file_load(scene *into, const char *path, load_options *options, uint64_t *digest,
                     problem *error) {
    buffer bytes = {0};
    const bool loaded =
        input_read(path, &bytes, error) &&
        load_with(into, buffer_text(&bytes), bytes.size, input_name(path), options, error) &&
        (source_kind_of(buffer_text(&bytes), bytes.size) == SOURCE_TEXT
             ? style_locate_files(into, path_folder(path_absolute(path).text).text, error)
             : scene_check_no_files(into, input_name(path), error));
    *digest = digest_of(&bytes);
    buffer_free(&bytes);
    return loaded;
}

/* A figure that is pasted into someone's page brings its scene along. */
static bool is_only_figure(const char *xml) {
    const bool starts = strncmp(xml, "<svg", 4) == 0 || strncmp(xml, "<?xml", 5) == 0;
    return (starts && strncmp(strrchr(xml, '<'), "</svg>", 6) == 0) || html_is_own(xml);
}

bool scene_file_is_own_picture(const char *path) {
    problem ignored;
    buffer bytes = {0};
    scene carried = scene_defaults();
    load_options options = {0};
    const bool loaded =
        input_read(path, &bytes, &ignored) &&
        load_with(&carried, buffer_text(&bytes), bytes.size, path, &options, &ignored);
    const source_kind kind = source_kind_of(buffer_text(&bytes), bytes.size);
    const bool is_bare_board = *options.note.text;
    const bool own = loaded && !is_bare_board && kind != SOURCE_TEXT &&
                     (kind != SOURCE_SVG || is_only_figure(buffer_text(&bytes)));
    scene_free(&carried);
    buffer_free(&bytes);
    return own;
}

static bool has_ending(const char *path) {
    return name_equals(path_ending(path), ENDING);
}

/* Where the source, as it is now, lets the scene go. Adds its comments, unless that is NULL. */
static save_place inspect_source(save_target to, buffer *comments) {
    const entry_kind kind = file_kind(to.source);
    if (kind != ENTRY_FILE)
        return kind == ENTRY_MISSING && has_ending(to.source) ? TO_SOURCE : TO_NUMBERED;
    problem unreadable;
    buffer bytes = {0};
    const bool same = input_read(to.source, &bytes, &unreadable) && digest_of(&bytes) == to.digest;
    const bool is_text = source_kind_of(buffer_text(&bytes), bytes.size) == SOURCE_TEXT;
    const bool is_scene =
        is_text && (!comments || scene_comments(buffer_text(&bytes), bytes.size, comments));
    buffer_free(&bytes);
    if (is_text && !same)
        return TO_BESIDE_SOURCE;
    return is_scene ? TO_SOURCE : TO_NUMBERED;
}

/* The user agreed to replace the name as typed, not that name with an ending added. */
static destination destination_of(save_target to, save_place place, const char *stem) {
    if (*to.chosen)
        return has_ending(to.chosen) ? (destination){.file = to.chosen}
                                     : (destination){.stem = to.chosen};
    return (destination){.file = place == TO_SOURCE ? to.source : NULL,
                         .stem = place == TO_BESIDE_SOURCE ? stem : NULL,
                         .folder = to.folder};
}

static bool write_draft(outfile *file, destination to, const buffer *text,
                        const atomic_bool *cancelled, problem *error) {
    return text_file_draft(file, text, to, ENDING, error) &&
           (!*cancelled || fail(error, "problem.interrupted"));
}

bool scene_file_save(const scene *saved, save_target to, const atomic_bool *cancelled,
                     save_result *result, problem *error) {
    buffer text = {0};
    outfile file = {0};
    const file_path stem = has_ending(to.source) ? path_stem(to.source) : path_of("%s", to.source);
    save_place place = inspect_source(to, &text);
    destination where = destination_of(to, place, stem.text);
    const char *beside = where.file ? where.file : where.stem;
    style_files_write_scene(saved,
                            beside         ? path_folder(beside).text
                            : where.folder ? where.folder
                                           : "",
                            &text);
    bool done = write_draft(&file, where, &text, cancelled, error);
    /* Writing a large scene takes time, so the source is checked again just before the rename. */
    if (done && !*to.chosen && place == TO_SOURCE && inspect_source(to, NULL) != TO_SOURCE) {
        outfile_free(&file);
        place = TO_BESIDE_SOURCE;
        where = destination_of(to, place, stem.text);
        done = write_draft(&file, where, &text, cancelled, error);
    }
    done = done && outfile_place(&file, error);
    if (done)
        *result = (save_result){path_absolute(where.file ? where.file : file.target),
                                digest_of(&text), !*to.chosen && place == TO_BESIDE_SOURCE};
    outfile_free(&file);
    buffer_free(&text);
    return done;
}
