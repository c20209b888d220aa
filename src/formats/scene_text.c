#include "formats/scene_text.h"

#include "base/names.h"
#include "base/quotes.h"
#include "base/utf8.h"
#include "formats/text.h"
#include "formats/tiles.h"
#include "formats/walls.h"
#include "scene/finish.h"
#include "scene/keys.h"
#include "scene/methods.h"
#include "scene/note_syntax.h"

#include <string.h>

/* Rows of tiles outside a map would pass for comments if they start with a wall, so runs of them
 * are tracked. */
typedef struct {
    int32_t first_line, rows, width;
    bool has_dot, has_inner_wall;
    bool has_space, has_solid_row; /* a maze with spaces for floor needs both */
    bool is_banner;                /* a box of # around words */
} row_run;

typedef struct {
    row_run run;        /* the rows just read, with no other line since */
    bool commented_out; /* they follow "#map:" */
    int32_t maze_line;  /* where the latest run that is no mere decoration starts, or 0 */
} stray_rows;

enum { MAX_MARKS = 2, LEAST_SPACED_ROWS = 3 };

typedef struct {
    int32_t dots, walls, marks, spaces;
    bool has_word; /* two marks side by side */
} tile_count;

static tile_count count_tiles(const char *text) {
    tile_count count = {0};
    for (bool after_mark = false; *text && count.marks <= MAX_MARKS;) {
        const int32_t marks = count.marks;
        switch (utf8_ascii_twin(utf8_next(&text))) {
        case '.': count.dots++; break;
        case '#': count.walls++; break;
        case ' ': count.spaces++; break;
        default: count.marks++; count.has_word |= after_mark;
        }
        after_mark = count.marks > marks;
    }
    return count;
}

/* Whether the text is walls and floor, but for a mark or two such as S and E. */
static bool looks_like_row(const char *text) {
    const tile_count count = count_tiles(text);
    if (count.spaces)
        return count.marks <= MAX_MARKS && !count.has_word && count.walls + count.marks > 1;
    return count.marks <= MAX_MARKS && count.dots + count.walls > count.marks &&
           (count.dots > 0 || count.walls > 1);
}

static bool is_maze(const stray_rows *seen) {
    const row_run *run = &seen->run;
    return !seen->commented_out &&
           ((run->has_dot && run->rows > 1) || (run->has_space && run->has_solid_row &&
                                                !run->is_banner && run->rows >= LEAST_SPACED_ROWS));
}

/* Takes each line in turn, up to "map:". */
static void stray_rows_add(stray_rows *seen, const char *line, int32_t number) {
    row_run *run = &seen->run;
    if (!looks_like_row(line)) {
        const bool is_banner = *line == '#' && line[1] && line[strlen(line) - 1] == '#';
        if (is_banner && !run->has_dot && seen->maze_line == run->first_line)
            seen->maze_line = 0;
        *run = (row_run){.is_banner = is_banner};
        seen->commented_out = name_equals(line, "#map:");
        return;
    }
    const tile_count count = count_tiles(line);
    if (run->rows++ == 0)
        run->first_line = number;
    run->width = utf8_length(line);
    run->has_space |= count.spaces > 0;
    run->has_solid_row |= !count.spaces;
    run->has_dot |= !count.spaces && count.dots > 0;
    run->has_inner_wall |= !count.spaces && count.walls > 1;
    if (is_maze(seen))
        seen->maze_line = run->first_line;
}

/* Whether the rows just read are a maze, given that no key follows them. "#..#..#" is a maze of one
 * row, and "#......" is a rule. */
static bool stray_rows_end_in_maze(const stray_rows *seen) {
    return is_maze(seen) || (!seen->commented_out && seen->run.has_dot && seen->run.has_inner_wall);
}

typedef struct {
    scene *into;
    lines text;
    buffer *comments; /* NULL if they are not wanted */
    const char *walls;
    stray_rows strays;
    int32_t version_line;
    bool is_old; /* it names a format before 3 */
} reading;

/* Cuts the text at its first character from `marks`, and returns what follows, or NULL. */
static char *split(char *text, const char *marks) {
    for (const char *next = text; *next;) {
        char *separator = text + (next - text);
        const char twin = utf8_ascii_twin(utf8_next(&next));
        if (twin && strchr(marks, twin)) {
            *separator = '\0';
            return text + (next - text);
        }
    }
    return NULL;
}

bool scene_line_sets_key(const char *line) {
    const char *rest = line;
    const char *name_end = line; /* after its last character that is no space */
    for (char twin = 0; twin != '=' && twin != ':';) {
        if (!*rest)
            return false;
        twin = utf8_ascii_twin(utf8_next(&rest));
        name_end = twin == ' ' || twin == '=' || twin == ':' ? name_end : rest;
    }
    const phrase name = phrase_of("%.*s", (int)(name_end - line), line);
    for (int i = 0; i < KEY_COUNT; i++)
        if (name_equals(name.text, KEYS[i].name))
            return true;
    return name_equals(name.text, "tilechase") || name_equals(name.text, "map");
}

static bool check_version(reading *file, const char *value, problem *error) {
    uint64_t version;
    const char *rest = value;
    if (!scan_digits(&rest, &version) || *rest || version < 1)
        return fail(error, "problem.not-a-version", excerpt(value), digits(SCENE_VERSION));
    file->is_old = version < 3;
    return version <= SCENE_VERSION ||
           fail(error, "problem.newer-version", excerpt(value), digits(SCENE_VERSION));
}

static bool read_setting(reading *file, const char *name, const char *value, problem *error) {
    scene *into = file->into;
    const int32_t line = file->text.number;
    const char *names[KEY_COUNT + 3] = {[KEY_COUNT] = "tilechase", "map"};
    for (int i = 0; i < KEY_COUNT; i++)
        names[i] = KEYS[i].name;
    int key;
    if (!name_choose(names, name, &key, error))
        return fail_within(error, "problem.in-key");
    into->names_version |= key == KEY_COUNT;
    if (key == KEY_COUNT)
        return check_version(file, value, error);
    if (key > KEY_COUNT)
        return fail(error, "problem.map-line");
    if (into->origin[key] > FROM_DEFAULT)
        return fail(error, "problem.key-repeated", names[key], digits(into->origin[key]));
    const bool read = KEYS[key].kind == VALUE_NOTE
                          ? notes_add_typed(&into->figure.notes, (note_kind)(key - KEY_LABEL),
                                            value, line, file->is_old, error)
                          : key_set(into, (scene_key)key, value, line, error);
    return read || fail_within(error, "problem.in-file", names[key]);
}

/* Blames the first row, since "map:" anywhere lower would leave out those above it. */
static bool missing_map_line(reading *file, int32_t first_row, problem *error) {
    file->text.number = first_row;
    return fail(error, "problem.stray-map");
}

static bool not_a_setting(reading *file, const char *line, problem *error) {
    if (file->strays.run.rows > 0)
        return missing_map_line(file, file->strays.run.first_line, error);
    if (*line == '.' || name_equals(line, "map"))
        return fail(error, "problem.expected-key-not-row", excerpt(line));
    return fail(error, "problem.expected-key", excerpt(line));
}

static bool has_text(const char *name) {
    return name_index(
               PARTS("caption", "label", "arrow", "mark", "legend", "predator-name", "prey-name"),
               name) >= 0;
}

/* Past the colours that a value starts with, or a sprite or a file's name, which may hold a #. */
static char *past_hashes(const char *name, char *value) {
    value_kind kind = VALUE_WHOLE;
    for (scene_key key = 0; key < KEY_COUNT; key++)
        kind = name_equals(name, KEYS[key].name) ? KEYS[key].kind : kind;
    if (kind == VALUE_SPRITE || kind == VALUE_TEXT)
        return strstr(value, " #") ? strstr(value, " #") : value + strlen(value);
    char *rest = value;
    for (int i = 0; kind == VALUE_COLOR && i < 2; i++) {
        char *word = rest + strspn(rest, " \t,\"'");
        char *end = word + strcspn(word, " \t,\"'");
        const bool is_hex = word + 1 + strspn(word + 1, "0123456789abcdefABCDEF") == end;
        if (word < end && (i == 0 || (is_hex && end > word + 1)))
            rest = end;
    }
    return rest;
}

/* Text keeps its #. In "map: #..#" it starts a row, which must not be dropped. */
static const char *cut_comment(const reading *file, const char *name, char *value) {
    if (has_text(name) ||
        (name_equals(name, "map") && looks_like_row(value) && !strchr(value, ' ')))
        return text_unquote(value);
    char *comment = split(past_hashes(name, value), "#");
    if (comment && file->comments)
        buffer_printf(file->comments, "# %s: %s\n", name, text_trim(comment));
    return text_unquote(text_trim(value));
}

typedef struct {
    const char *text[MAX_SIDE];
    int32_t line[MAX_SIDE];
    tc_tile size;
} row_list;

static bool list_rows(lines *reader, row_list *rows, problem *error) {
    for (const char *line; (line = lines_next(reader));) {
        const int32_t width = utf8_length(line);
        if (!map_check_fits((tc_tile){width - 1, rows->size.row}, error))
            return false;
        if (rows->size.col && width != rows->size.col)
            return fail(error, strchr(line, '=') ? "problem.row-length-key" : "problem.row-length",
                        digits(width), digits(rows->size.col));
        rows->size.col = width;
        rows->text[rows->size.row] = line;
        rows->line[rows->size.row++] = reader->number;
    }
    return rows->size.row > 0 || fail(error, "problem.no-rows");
}

/* Finds the start or the end as in a bare maze, unless a key gave it. Returns its letter, or 0. */
static char take_marker(scene *into, const row_list *rows, const char *walls, bool is_end) {
    for (const char *letter = END_MARKERS[is_end]; *letter; letter++) {
        int count = 0;
        tc_tile found = {0};
        for (int32_t row = 0; row < rows->size.row; row++) {
            const char *at = strchr(rows->text[row], *letter);
            if (at) {
                count += strchr(at + 1, *letter) ? 2 : 1;
                found = (tc_tile){rows->size.col - utf8_length(at), row};
            }
        }
        if (count != 1 || (walls && walls_list_character(walls, (uint32_t)*letter)))
            continue;
        int32_t *origin = &into->origin[is_end ? KEY_END : KEY_START];
        if (*origin == FROM_DEFAULT) {
            *(is_end ? &into->chase.end : &into->chase.start) = found;
            *origin = rows->line[found.row];
        }
        return *letter;
    }
    return 0;
}

static bool read_row(tc_grid *grid, int32_t row, const char *text, const char *walls,
                     const char markers[2], problem *error) {
    for (tc_tile at = {0, row}; *text; at.col++) {
        if (*text == '.' && !walls) {
            text++;
            continue;
        }
        const char *first = text;
        const uint32_t tile = utf8_folded(utf8_next(&text));
        if (walls ? walls_list_character(walls, tile) : tile == '#') {
            tc_grid_set(grid, at, true);
        } else if (tile > '1' && tile <= '0' + TC_MAX_COST) {
            if (tc_grid_set_cost(grid, at, (int32_t)tile - '0') != TC_OK)
                return out_of_memory(error);
        } else if (!walls && tile != '.' && *first != markers[0] && *first != markers[1]) {
            return fail(error, "problem.map-tile", coords(at),
                        phrase_of("%.*s", (int)(text - first), first).text);
        }
    }
    return true;
}

/* Reads the rest of the file as rows of tiles. `walls` may be NULL. */
static bool read_map(scene *into, lines *reader, const char *walls, problem *error) {
    row_list rows = {0};
    if (!list_rows(reader, &rows, error))
        return false;
    if (into->origin[KEY_SIZE] != FROM_DEFAULT && !tile_equals(into->chase.size, rows.size)) {
        reader->number = into->origin[KEY_SIZE];
        return fail(error, "problem.size-disagrees", digits(into->chase.size.col),
                    digits(into->chase.size.row), digits(rows.size.col), digits(rows.size.row));
    }
    if (!scene_new_board(into, rows.size))
        return out_of_memory(error);
    const char markers[] = {take_marker(into, &rows, walls, false),
                            take_marker(into, &rows, walls, true)};
    for (int32_t row = 0; row < rows.size.row; row++) {
        reader->number = rows.line[row];
        if (!read_row(into->chase.grid, row, rows.text[row], walls, markers, error))
            return false;
    }
    return true;
}

static bool check_no_row_above(reading *file, const stray_rows *above, problem *error) {
    return !stray_rows_end_in_maze(above) || above->run.width != file->into->chase.size.col ||
           missing_map_line(file, above->run.first_line, error);
}

static bool read_line(reading *file, char *line, problem *error) {
    const stray_rows above = file->strays;
    stray_rows_add(&file->strays, line, file->text.number);
    if (*line == '#') {
        if (file->comments)
            buffer_printf(file->comments, "%s\n", line);
        return true;
    }
    char *rest = split(line, "=:");
    if (!rest)
        return not_a_setting(file, line, error);
    const char *name = text_trim(line);
    const char *value = cut_comment(file, name, text_trim(rest));
    if (name_equals(name, "map") && !*value)
        return read_map(file->into, &file->text, file->walls, error) &&
               check_no_row_above(file, &above, error);
    if (name_equals(name, "tilechase"))
        file->version_line = file->text.number;
    return read_setting(file, name, value, error);
}

/* Saving gathers the comments above the version and the size, and those are never a map. */
static bool check_no_map_lost(reading *file, problem *error) {
    const stray_rows *seen = &file->strays;
    const int32_t line = stray_rows_end_in_maze(seen) ? seen->run.first_line : seen->maze_line;
    const bool saved =
        line < file->version_line && file->into->origin[KEY_SIZE] == file->version_line + 1;
    return !line || saved || file->into->chase.grid || missing_map_line(file, line, error);
}

static bool read_lines(reading *file, problem *error) {
    bool empty = true;
    for (char *line; (line = lines_next(&file->text));) {
        empty &= *line == '#';
        if (!read_line(file, line, error))
            return lines_blame(&file->text, error);
    }
    if (!check_no_map_lost(file, error))
        return lines_blame(&file->text, error);
    return !empty || fail(error, "problem.no-scene", file->text.file);
}

static bool read_bytes(reading file, const char *bytes, size_t size, const char *name,
                       problem *error) {
    const bool read = lines_open(&file.text, bytes, size, name, error) && read_lines(&file, error);
    lines_free(&file.text);
    return read;
}

bool scene_read(scene *into, const char *bytes, size_t size, const char *file, problem *error) {
    return scene_read_with_walls(into, bytes, size, file, NULL, error);
}

bool scene_read_with_walls(scene *into, const char *bytes, size_t size, const char *file,
                           const char *walls, problem *error) {
    return walls_check_characters(walls, error) &&
           read_bytes((reading){into, .walls = walls}, bytes, size, file, error) &&
           (!walls || into->chase.grid || misuse(error, "problem.walls-without-map", file));
}

bool scene_read_with_comments(scene *into, const char *bytes, size_t size, buffer *comments) {
    problem error;
    const bool read = read_bytes((reading){into, .comments = comments}, bytes, size, "", &error);
    if (!read)
        buffer_clear(comments);
    return read;
}

bool scene_comments(const char *bytes, size_t size, buffer *comments) {
    scene unused = scene_defaults();
    const bool read = scene_read_with_comments(&unused, bytes, size, comments);
    scene_free(&unused);
    return read;
}

static char map_character(const tc_grid *grid, tc_tile tile) {
    const int32_t cost = tc_grid_cost(grid, tile);
    return (char)(tc_grid_wall(grid, tile) ? '#' : cost > 1 ? '0' + cost : '.');
}

static void write_map(const scene *from, buffer *text) {
    buffer_puts(text, "map:\n");
    for (int32_t row = 0; row < from->chase.size.row; row++) {
        char *line = buffer_grow(text, (size_t)from->chase.size.col + 1);
        if (!line)
            return;
        for (int32_t col = 0; col < from->chase.size.col; col++)
            line[col] = map_character(from->chase.grid, (tc_tile){col, row});
        line[from->chase.size.col] = '\n';
    }
}

static bool fits_format_1(const chase_settings *rules) {
    return rules->method != TC_FIELD && rival_method(rules) != TC_FIELD &&
           rules->replan != TC_REPLAN_STEADY && rules->prey != TC_PREY_EVADE &&
           rules->ways == EIGHT_WAYS && rules->pack.count == 0 && !board_has_costs(rules);
}

static bool names_surround(const scene *from) {
    bool found = from->chase.method == TC_SURROUND || rival_method(&from->chase) == TC_SURROUND;
    for (int i = 0; i < notes_count(from->figure.notes); i++)
        found |= notes_at(from->figure.notes, i)->only_for - 1 == TC_SURROUND;
    return found;
}

/* The oldest format that can hold it, so that an older tilechase opens all that it can draw. */
static int version_of(const scene *from) {
    const figure_settings *shown = &from->figure;
    const scene plain = scene_defaults();
    if (shown->theme == THEME_AUTO || from->chase.track || from->chase.prey_track ||
        names_surround(from))
        return 3;
    for (int i = 0; i < notes_count(shown->notes); i++)
        if (!note_fits_format_2(notes_at(shown->notes, i)))
            return 3;
    for (scene_key key = KEY_EMBED; key < KEY_LABEL; key++)
        if (key != KEY_STYLE && !key_equals(from, &plain, key))
            return 3;
    if (!fits_format_1(&from->chase))
        return 2;
    for (scene_key key = KEY_AREA; key < KEY_COUNT; key++)
        if (!key_equals(from, &plain, key))
            return 2;
    return (shown->show | shown->hide) >> LAYER_CANDIDATES || shown->expanded != AUTOMATIC ? 2 : 1;
}

/* The defaults of keys that older formats lack go unsaid. A style's keys are in the scene,
 * and an `end` would give a lone track a prey. */
static bool goes_unsaid(const scene *from, const scene *plain, scene_key key) {
    return key == KEY_STYLE || (key == KEY_END && rules_lack_prey(&from->chase)) ||
           ((key == KEY_WAYS || key >= KEY_EMBED) && key_equals(from, plain, key));
}

static void write_key(const scene *from, scene_key key, const file_names *files, buffer *text) {
    buffer value = {0};
    if (files && files->paths[key])
        value_write(&KEYS[KEY_CAPTION], files->paths[key], &value);
    else if (key == KEY_EXPANDED && scene_has_two_moments(from))
        buffer_puts(&value, "last"); /* or it would not be read back */
    else
        value_write(&KEYS[key], key_field(from, key), &value);
    if (value.size)
        buffer_printf(text, "%s = %s\n", KEYS[key].name, value.bytes);
    text->failed |= value.failed;
    buffer_free(&value);
}

void look_write(const scene *from, const scene *rest, const file_names *files, buffer *text) {
    const scene plain = scene_defaults();
    for (scene_key key = KEY_STEP; key < KEY_LABEL; key++) {
        const scene *source = key_is_of_look(key) ? from : rest;
        if ((source == from || rest->origin[key] != FROM_DEFAULT) &&
            !goes_unsaid(source, &plain, key))
            write_key(source, key, files, text);
    }
}

void scene_write(const scene *from, buffer *text) {
    scene_write_with(from, NULL, text);
}

void scene_write_with(const scene *from, const file_names *files, buffer *text) {
    const scene plain = scene_defaults();
    const scene *style = files ? files->style : NULL;
    const int version = style ? 3 : version_of(from);
    buffer_printf(text, "tilechase = %d\n", version);
    for (scene_key key = 0; key < KEY_COUNT; key++) {
        const bool is_left_to_style = style && key >= KEY_STEP && key != KEY_STYLE;
        if (is_left_to_style ? !key_equals(from, style, key)
                             : (style && key == KEY_STYLE) || !goes_unsaid(from, &plain, key))
            write_key(from, key, files, text);
    }
    for (int i = 0; i < notes_count(from->figure.notes); i++) {
        const note *one = notes_at(from->figure.notes, i);
        buffer_printf(text, "%s = ", KEYS[key_of_note(one)].name);
        note_write(one, version < 3, text);
        buffer_puts(text, "\n");
    }
    if (board_differs(&from->chase, NULL))
        write_map(from, text);
}
