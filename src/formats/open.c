#include "formats/open.h"

#include "base/names.h"
#include "base/utf8.h"
#include "formats/embedded_scene.h"
#include "formats/lists.h"
#include "formats/rows.h"
#include "formats/scenario.h"
#include "formats/scene_text.h"
#include "formats/steps.h"
#include "formats/steps/to_scene.h"
#include "scene/keys.h"

#include <string.h>

/* The form that a line above any rows gives away, or else TEXT_ROWS. */
static text_form form_by_opening(const char *line) {
    if (moving_ai_map_starts_with(line))
        return TEXT_MOVING_AI_MAP;
    if (scenario_starts_with(line))
        return TEXT_SCENARIO;
    if (*line == '{' && line[1 + strspn(line + 1, " ")] != '{')
        return TEXT_JSON_OBJECT;
    return line_opens_lists(line) ? TEXT_LISTS : TEXT_ROWS;
}

static bool is_usual_row(const char *line) {
    while (*line) {
        const uint32_t character = utf8_folded(utf8_next(&line));
        if (!is_usual_tile(character) &&
            !(character < INT8_MAX && strchr("23456789,;|\t-", (int)character)))
            return false;
    }
    return true;
}

/* Past a key, this only chooses which reader names what is wrong. */
text_form text_form_of(lines *reader, bool has_walls) {
    int32_t rows = 0;
    bool is_board = has_walls;
    bool has_setting = false;
    for (const char *line; rows <= MAX_SIDE && (line = lines_next(reader));) {
        const bool is_map_list = strncmp(line, "map", strlen("map")) == 0 && line_opens_lists(line);
        if (scene_line_sets_key(line) && !is_map_list)
            return TEXT_SCENE;
        const text_form form = rows || line_is_comment(line) ? TEXT_ROWS : form_by_opening(line);
        if (form != TEXT_ROWS)
            return form;
        const bool has_word = line_has_word(line);
        if (line_is_comment(line) && (has_word || !line[1]))
            continue;
        has_setting |= has_word && strstr(line, " = ");
        is_board = is_board || is_usual_row(line);
        rows += !line_is_comment(line) && (!has_word || strpbrk(line, ",;\t"));
        is_board |= rows > 1 || (*line == '#' && line[1] == '#');
    }
    return is_board && !has_setting ? TEXT_ROWS : TEXT_SCENE;
}

static bool read_text_table(const platform_readers *readers, text_form form, tile_table *table,
                            lines *reader, problem *error) {
    if (form == TEXT_JSON_OBJECT)
        return readers->json_board(table, reader->text.bytes, reader->text.size, error);
    lines_fold_wide(reader);
    switch (form) {
    case TEXT_LISTS: return lists_read(table, reader, error);
    case TEXT_MOVING_AI_MAP: return moving_ai_map_read(table, reader, error);
    case TEXT_SCENARIO: table->line = 1; return fail(error, "problem.scenario-as-scene");
    default: return rows_read(table, reader, error);
    }
}

/* Frees the table. */
static bool finish_board(bool is_read, tile_table *table, scene *into, const char *name,
                         problem *error) {
    const bool made = is_read && tiles_make_board(table, into, error);
    tiles_free(table);
    if (made)
        return true;
    table->options->note = (problem){0};
    return fail_within(error, table->line && !error->usage ? "problem.at-line" : "problem.in-file",
                       name, digits(table->line));
}

static bool open_unfenced(lines *reader, const char *bytes, size_t size, const char *name,
                          problem *error) {
    if (!lines_open(reader, bytes, size, name, error))
        return false;
    lines_drop_fence(reader);
    return true;
}

/* A scene's own map may have unknown tiles too. Read as a bare board, it gives the question. */
static void ask_about_map(const char *bytes, size_t size, load_options *options) {
    problem unused;
    scene scratch = scene_defaults();
    lines reader = {0};
    tile_table table = {0};
    if (scene_read_with_walls(&scratch, bytes, size, "", "none", &unused) &&
        lines_open(&reader, bytes, size, "", &unused)) {
        for (const char *line; (line = lines_next(&reader));)
            if (name_starts(line, "map"))
                break;
        if (tiles_open(&table, options, &unused) && rows_read(&table, &reader, &unused))
            tiles_make_board(&table, &scratch, &unused);
    }
    options->note = (problem){0};
    tiles_free(&table);
    lines_free(&reader);
    scene_free(&scratch);
}

static bool open_scene(scene *into, const char *bytes, size_t size, const char *name,
                       load_options *options, problem *error) {
    const bool read = scene_read_with_walls(into, bytes, size, name, options->walls, error);
    if (!read && options->has_no_flags && !options->walls)
        ask_about_map(bytes, size, options);
    return read;
}

static bool open_text(const platform_readers *readers, scene *into, const char *bytes, size_t size,
                      const char *name, load_options *options, problem *error) {
    lines reader;
    const bool is_text = open_unfenced(&reader, bytes, size, name, error);
    const text_form form = is_text ? text_form_of(&reader, options->walls) : TEXT_SCENE;
    lines_free(&reader);
    if (form == TEXT_SCENE)
        return is_text && open_scene(into, bytes, size, name, options, error);
    tile_table table;
    const bool opened = open_unfenced(&reader, bytes, size, name, error) &&
                        finish_board(tiles_open(&table, options, error) &&
                                         read_text_table(readers, form, &table, &reader, error),
                                     &table, into, name, error);
    lines_free(&reader);
    return opened;
}

/* What a text that failed to open shows of its purpose. */
typedef struct {
    bool is_other;  /* a map, a scenario, or a scene with a key that no log would have */
    bool has_key;   /* as in "Start: 0,0" */
    bool has_words; /* on every line, so it is no board or matrix */
    bool has_stars;
    bool has_big_digits; /* 2 to 9, which a matrix of walls lacks */
} text_signs;

static text_signs signs_of(lines *reader) {
    static const char *const shared[] = {"start", "end", "step", "size", "seed", "prey:"};
    text_signs signs = {.has_words = true};
    for (const char *line;
         !signs.is_other && reader->number < 2 * MAX_SIDE && (line = lines_next(reader));) {
        int i = 0;
        while (i < COUNT(shared) && !name_starts(line, shared[i]))
            i++;
        const bool sets_key = scene_line_sets_key(line);
        signs.is_other = (sets_key && i == COUNT(shared)) || moving_ai_map_starts_with(line) ||
                         scenario_starts_with(line);
        signs.has_key |= sets_key;
        signs.has_words =
            signs.has_words && *line != '{' && !line_opens_lists(line) && line_has_word(line);
        signs.has_big_digits |= strpbrk(line, "23456789") != NULL;
        signs.has_stars |= strchr(line, '*') != NULL;
    }
    return signs;
}

/* A faulty board may have numbers or marks in it too, but they seldom make a walk. */
static bool is_step_list(const step_list *list, text_signs signs) {
    const tc_tile *tiles = tiles_of(&list->tiles);
    const size_t count = tiles_in(&list->tiles);
    const bool is_log = signs.has_words && !signs.has_key && !list->size.col;
    if (list->is_refused)
        return is_log;
    size_t jumps = 0;
    for (size_t i = 1; i < count; i++)
        jumps += !tiles_touch(tiles[i - 1], tiles[i]);
    return count > 2 && (list->size.col ? signs.has_stars && !jumps : is_log || 2 * jumps < count);
}

/* The last resort for a text. Unless it is a step list, `error` stays as it was. */
static bool open_steps(scene *into, const char *bytes, size_t size, const char *name,
                       load_options *options, problem *error) {
    problem own;
    lines reader;
    const text_signs signs = open_unfenced(&reader, bytes, size, name, &own)
                                 ? signs_of(&reader)
                                 : (text_signs){.is_other = true};
    lines_free(&reader);
    if (signs.is_other || !(signs.has_words || signs.has_stars || signs.has_big_digits))
        return false;
    step_list list;
    bool opened = steps_read(&list, bytes, size, NULL, &own);
    if (!is_step_list(&list, signs)) {
        steps_free(&list);
        return false;
    }
    scene_free(into);
    *into = scene_defaults();
    options->question.count = 0;
    opened = opened && steps_to_scene(into, &list, &own);
    if (opened)
        options->note = list.how;
    else
        *error = own;
    steps_free(&list);
    return opened || fail_within(error, "problem.in-file", name);
}

static bool open_picture(const platform_readers *readers, scene *into, const char *bytes,
                         size_t size, const char *name, load_options *options, problem *error) {
    const source_kind kind = source_kind_of(bytes, size);
    scene_finder *find = kind == SOURCE_PNG   ? readers->png_scene
                         : kind == SOURCE_SVG ? readers->svg_scene
                         : kind == SOURCE_PDF ? pdf_find_scene
                                              : gif_find_scene;
    buffer text = {0};
    tile_table table;
    options->was_picture = true;
    options->was_animated = kind == SOURCE_GIF;
    bool read = !find || find(bytes, size, &text, error);
    if (read && kind == SOURCE_PNG && !text.size && !text.failed && readers->png_board) {
        buffer_free(&text);
        read = tiles_open(&table, options, error) && readers->png_board(&table, bytes, size, error);
        return finish_board(read, &table, into, name, error);
    }
    read = read && (!text.failed || out_of_memory(error)) &&
           (text.size || fail(error, "problem.picture-has-no-scene")) &&
           (!options->walls || misuse(error, "problem.walls-with-scene"));
    read = read ? scene_read(into, text.bytes, text.size, name, error)
                : fail_within(error, "problem.in-file", name);
    buffer_free(&text);
    return read;
}

/* An MP4 starts with the size of its first box, and then that box's name. */
static bool is_video(const char *bytes, size_t size) {
    enum { NAME_AT = 4 };
    return size > NAME_AT && !*bytes && bytes_start_with(bytes + NAME_AT, size - NAME_AT, "ftyp");
}

bool open_with(const platform_readers *readers, scene *into, const char *bytes, size_t size,
               const char *name, load_options *options, problem *error) {
    options->note = (problem){0};
    options->question.count = 0;
    if (is_video(bytes, size))
        return fail(error, "problem.video-has-no-scene", name);
    if (source_kind_of(bytes, size) != SOURCE_TEXT)
        return open_picture(readers, into, bytes, size, name, options, error);
    return open_text(readers, into, bytes, size, name, options, error) ||
           (!options->walls && !options->needs_no_ends &&
            open_steps(into, bytes, size, name, options, error));
}
