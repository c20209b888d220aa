#include "formats/tiles.h"

#include "base/hash.h"
#include "base/names.h"
#include "base/utf8.h"
#include "formats/walls.h"
#include "scene/values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_KINDS = UINT16_MAX, SLOTS = 2 * (MAX_KINDS + 1), MAX_NAME = sizeof(phrase) - 1 };

typedef struct {
    tc_tile tile;
    int32_t line;
} place;

typedef struct {
    phrase name;
    uint32_t character; /* if the name is just one; else 0 */
    bool is_number, is_wall;
    double number;
    uint16_t plain; /* the kind that it counts as: for 1.0 that is 1 */
    int32_t count;
    place seen[2]; /* first and second */
} tile_kind;

/* What tiles mean where --walls does not say. */
typedef struct {
    const char *walls, *free;
    const char *markers[2]; /* of the start and of the end */
    const char *refusal;
} alphabet;

static const alphabet PLAIN = {"#%", ". ", {"SA", "EB"}, "problem.unknown-characters"};
static const alphabet NUMBERS = {"1", "0", {"SA", "EB"}, "problem.unknown-numbers"};
static const alphabet PRINTED = {"▲", "■□", {"☆", "★"}, "problem.unknown-tiles"};
static const alphabet MOVING_AI = {"@OTW", ".GSE", {"", ""}, "problem.unknown-moving-ai"};
static const alphabet PIXELS = {"", "", {"", ""}, "problem.picture-needs-walls"};

/* Each marks its end only if it comes once, and those before it do not. */
const char *const END_MARKERS[2] = {"SAsP@p", "EBeFGfg"};

bool is_marker(uint32_t character) {
    return utf8_contains(END_MARKERS[0], character) || utf8_contains(END_MARKERS[1], character);
}

bool is_usual_tile(uint32_t character) {
    return utf8_contains("#%. 01▲■□☆★", character) || is_marker(character);
}

bool parse_cell_number(const char *text, size_t size, double *number) {
    const phrase word = phrase_of("%.*s", (int)(size < MAX_NAME ? size : MAX_NAME), text);
    char *end;
    if (size > 0 && strspn(word.text, "0123456789+-.eE") == size) {
        *number = strtod(word.text, &end);
        return !*end && isfinite(*number);
    }
    *number = name_equals(word.text, "true");
    return *number == 1 || name_equals(word.text, "false");
}

bool tiles_open(tile_table *table, load_options *options, problem *error) {
    *table = (tile_table){.options = options, .slots = calloc(SLOTS, sizeof *table->slots)};
    value_simplify(options->walls ? options->walls : "", &table->walls);
    return (table->slots && !table->walls.failed) || out_of_memory(error);
}

void tiles_free(tile_table *table) {
    buffer_free(&table->walls);
    buffer_free(&table->cells);
    buffer_free(&table->kinds);
    free(table->slots);
}

static int kind_count(const tile_table *table) {
    return (int)(table->kinds.size / sizeof(tile_kind));
}

static tile_kind *kind_at(const tile_table *table, int index) {
    return (tile_kind *)(void *)table->kinds.bytes + index;
}

static const tile_kind *kind_of_cell(const tile_table *table, int32_t cell) {
    return kind_at(table, ((const uint16_t *)(const void *)table->cells.bytes)[cell]);
}

static tile_kind new_kind(const char *text, size_t size, int index) {
    tile_kind kind = {.plain = (uint16_t)index};
    memcpy(kind.name.text, text, size);
    const char *rest = kind.name.text;
    const uint32_t first = size > 0 ? utf8_next(&rest) : 0;
    kind.character = *rest ? 0 : first;
    kind.is_number = parse_cell_number(text, size, &kind.number);
    return kind;
}

/* Adds the kind if it is new. */
static bool find_kind(tile_table *table, const char *text, size_t size, uint16_t *index,
                      problem *error) {
    size_t slot = size == 1 ? (uint8_t)*text : hash_bytes(0, text, size) % SLOTS;
    for (; table->slots[slot]; slot = (slot + 1) % SLOTS) {
        *index = table->slots[slot] - 1;
        const char *name = kind_at(table, *index)->name.text;
        if (!name[size] && (size == 1 ? *name == *text : memcmp(name, text, size) == 0))
            return true;
    }
    if (kind_count(table) == MAX_KINDS)
        return fail(error, "problem.too-many-kinds", digits(MAX_KINDS));
    *index = (uint16_t)kind_count(table);
    table->slots[slot] = *index + 1;
    const tile_kind kind = new_kind(text, size, *index);
    buffer_add(&table->kinds, &kind, sizeof kind);
    return !table->kinds.failed || out_of_memory(error);
}

static bool find_plain_kind(tile_table *table, const char *text, size_t size, uint16_t *index,
                            problem *error) {
    uint16_t spelled;
    const int known = kind_count(table);
    if (!find_kind(table, text, size < MAX_NAME ? size : MAX_NAME, &spelled, error))
        return false;
    *index = kind_at(table, spelled)->plain;
    if (spelled < known || !kind_at(table, spelled)->is_number)
        return true;
    const phrase plain = phrase_of("%.10g", without_turns(kind_at(table, spelled)->number) + 0);
    if (!find_kind(table, plain.text, strlen(plain.text), index, error))
        return false;
    kind_at(table, spelled)->plain = *index;
    return true;
}

bool map_check_fits(tc_tile tile, problem *error) {
    return (tile.col < MAX_SIDE && tile.row < MAX_SIDE) ||
           fail(error, "problem.map-too-large", digits(MAX_SIDE));
}

bool tiles_add(tile_table *table, const char *text, size_t size, problem *error) {
    const tc_tile at = {table->col++, table->size.row};
    uint16_t index;
    if (!map_check_fits(at, error) || !find_plain_kind(table, text, size, &index, error))
        return false;
    tile_kind *kind = kind_at(table, index);
    if (kind->count < COUNT(kind->seen))
        kind->seen[kind->count] = (place){at, table->line};
    kind->count++;
    uint16_t *cell = buffer_grow(&table->cells, sizeof *cell);
    if (!cell)
        return out_of_memory(error);
    *cell = index;
    return true;
}

bool tiles_end_row(tile_table *table, problem *error) {
    if (table->col == 0)
        return fail(error, "problem.empty-list", digits(table->size.row));
    if (table->size.row > 0 && table->col != table->size.col)
        return fail(error, "problem.list-length", digits(table->size.row), digits(table->col),
                    digits(table->size.col));
    table->size = (tc_tile){table->col, table->size.row + 1};
    table->col = 0;
    return true;
}

/* A finished table, while its meaning is worked out. */
typedef struct {
    tile_table *table;
    const char *walls; /* NULL without the flag */
    const alphabet *usual;
    int numbers, words; /* how many kinds are */
    const tile_kind *ends[2];
} reading;

typedef bool kind_test(const reading *board, const tile_kind *kind);

static const tile_kind *kind_named(const tile_table *table, uint32_t character) {
    for (int i = 0; i < kind_count(table); i++)
        if (kind_at(table, i)->character == character)
            return kind_at(table, i);
    return NULL;
}

static bool is_word(const tile_kind *kind) {
    return !kind->is_number && !kind->character && *kind->name.text;
}

/* As --walls takes it. */
static const char *typed_name(const tile_kind *kind) {
    return kind->character == ' '   ? "space"
           : kind->character == ',' ? "comma"
           : *kind->name.text       ? kind->name.text
                                    : "empty";
}

static phrase shown_name(const tile_kind *kind) {
    enum { INVISIBLE_FIRST = 0x2000, INVISIBLE_LAST = 0x206F, BOM = 0xFEFF };
    const uint32_t character = kind->character;
    if (character && (!utf8_printable(character) || character == BOM ||
                      (character >= INVISIBLE_FIRST && character <= INVISIBLE_LAST)))
        return phrase_of("U+%04X", (unsigned)character);
    return phrase_of(kind->is_number ? "%s" : "\"%s\"", excerpt(kind->name.text));
}

/* The first few kinds that pass a test. */
typedef struct {
    int count;
    const tile_kind *first;
    sentence names;
} kind_list;

static kind_list list_kinds(const reading *board, kind_test *test, bool with_tiles) {
    enum { MAX_LISTED = 8 };
    kind_list list = {0};
    for (int i = 0; i < kind_count(board->table) && list.count <= MAX_LISTED; i++) {
        const tile_kind *kind = kind_at(board->table, i);
        if (!kind->count || !test(board, kind))
            continue;
        sentence_add(&list.names, list.count ? ", " : "", SIZE_MAX);
        sentence_add(&list.names, list.count < MAX_LISTED ? shown_name(kind).text : "…", SIZE_MAX);
        if (with_tiles && list.count < MAX_LISTED)
            sentence_add(&list.names, phrase_of(" (%s)", coords(kind->seen->tile)).text, SIZE_MAX);
        list.first = list.count++ ? list.first : kind;
    }
    return list;
}

/* Other people draw walls as ■, so it is free only beside the ☆ that `path` always prints. */
static const alphabet *alphabet_of(const reading *board) {
    const tile_table *table = board->table;
    if (table->form == TILES_MOVING_AI || table->form == TILES_PIXELS)
        return table->form == TILES_PIXELS ? &PIXELS : &MOVING_AI;
    if (kind_named(table, U'☆'))
        return &PRINTED;
    const bool is_plain =
        kind_named(table, '#') || kind_named(table, '%') || kind_named(table, '.');
    return board->numbers > 0 && !is_plain ? &NUMBERS : &PLAIN;
}

static bool is_listed(const reading *board, const tile_kind *kind) {
    const char *items = buffer_text(&board->table->walls);
    if (board->table->form == TILES_CHARACTERS || board->table->form == TILES_MOVING_AI)
        return walls_list_character(board->walls, kind->character);
    if (kind->is_number && walls_list_number(items, kind->number))
        return true;
    return walls_list_word(items, typed_name(kind)) ||
           (kind->character && !board->words && !walls_are_numbers(items) &&
            walls_list_character(board->walls, kind->character));
}

static bool is_wall(const reading *board, const tile_kind *kind) {
    (void)board;
    return kind->is_wall;
}

static bool is_end(const reading *board, const tile_kind *kind) {
    return kind == board->ends[0] || kind == board->ends[1];
}

static bool is_unknown(const reading *board, const tile_kind *kind) {
    const alphabet *usual = board->usual;
    return !kind->is_wall && *kind->name.text && !is_end(board, kind) &&
           !utf8_contains(usual->free, kind->character) &&
           !utf8_contains(usual->markers[0], kind->character) &&
           !utf8_contains(usual->markers[1], kind->character);
}

static bool may_be_marker(const reading *board, const tile_kind *kind) {
    return kind->count == 1 && is_unknown(board, kind) && !utf8_contains("01", kind->character);
}

static bool is_free_cost(const reading *board, const tile_kind *kind) {
    return board->usual == &PLAIN && !kind->is_wall && utf8_contains("23456789", kind->character);
}

/* Such as #N/A, 1,5 or the ... of a NumPy array that was printed in part. */
static bool is_broken_number(const reading *board, const tile_kind *kind) {
    return board->numbers > 0 && is_word(kind) && !kind->is_wall &&
           strchr("0123456789+-.#[(", *kind->name.text);
}

static const tile_kind *lone_marker(const tile_table *table, const char *letters) {
    while (*letters) {
        const tile_kind *kind = kind_named(table, utf8_next(&letters));
        if (kind && kind->count == 1 && !kind->is_wall)
            return kind;
    }
    return NULL;
}

static reading interpret(tile_table *table) {
    reading board = {.table = table, .walls = table->options->walls};
    for (int i = 0; i < kind_count(table); i++) {
        board.numbers += kind_at(table, i)->count && kind_at(table, i)->is_number;
        board.words += is_word(kind_at(table, i));
    }
    board.usual = alphabet_of(&board);
    for (int i = 0; i < kind_count(table); i++) {
        tile_kind *kind = kind_at(table, i);
        kind_at(table, kind->plain)->is_wall |=
            board.walls ? is_listed(&board, kind)
                        : utf8_contains(board.usual->walls, kind->character);
    }
    for (int end = 0; end < 2 && *board.usual->markers[end]; end++) {
        board.ends[end] = lone_marker(table, board.usual->markers[end]);
        board.ends[end] = board.ends[end] ? board.ends[end] : lone_marker(table, END_MARKERS[end]);
    }
    /* Where the two are one tile, `path` prints only the start. */
    if (board.usual == &PRINTED && !kind_named(table, U'★'))
        board.ends[1] = board.ends[0];
    return board;
}

/* The 0,1,2,3 that pandas puts on top, or names that come nowhere else. */
static bool has_header(const tile_table *table) {
    const int32_t first = *kind_of_cell(table, 0)->name.text ? 0 : 1;
    bool counts = table->size.col > 3;
    bool names = table->size.col > 2 && table->size.row > 1;
    for (int32_t col = first; col < table->size.col; col++) {
        const tile_kind *kind = kind_of_cell(table, col);
        counts &= kind->is_number && kind->number == col - first;
        names &= !kind->is_number && kind->count == 1 && !utf8_contains("#%.", kind->character);
    }
    return counts || names;
}

/* Tables that are no board, whatever --walls says. */
static bool check_cells(const reading *board, problem *error) {
    tile_table *table = board->table;
    const kind_list broken = list_kinds(board, is_broken_number, false);
    table->line = (broken.first ? broken.first : kind_of_cell(table, 0))->seen->line;
    if (broken.first)
        return fail(error, "problem.cell-not-number", shown_name(broken.first).text);
    if (table->size.col == 1 && board->words > 0)
        return fail(error, "problem.one-column");
    if (has_header(table))
        return fail(error, "problem.column-header");
    if (table->size.col == 2 && table->size.row > 2 && board->numbers > 3)
        return fail(error, "problem.list-of-tiles");
    return true;
}

static bool check_one_marker(const reading *board, int end, problem *error) {
    place found[2];
    int count = 0;
    for (int i = 0; i < kind_count(board->table); i++) {
        const tile_kind *kind = kind_at(board->table, i);
        if (utf8_contains(board->usual->markers[end], kind->character))
            for (int nth = 0; nth < kind->count && count < COUNT(found); nth++)
                found[count++] = kind->seen[nth];
    }
    if (count < COUNT(found))
        return true;
    board->table->line = found[1].line;
    return fail(error, end ? "problem.two-ends" : "problem.two-starts", coords(found[0].tile),
                coords(found[1].tile));
}

static bool check_all_known(const reading *board, problem *error) {
    const kind_list unknown = list_kinds(board, is_unknown, false);
    if (!unknown.first)
        return check_one_marker(board, 0, error) && check_one_marker(board, 1, error);
    board->table->line = unknown.first->seen->line;
    const bool is_tiled = unknown.first->is_number && unknown.first->number == -1;
    return fail(error, is_tiled ? "problem.unknown-numbers-tiled" : board->usual->refusal,
                coords(unknown.first->seen->tile), unknown.names.text);
}

static bool check_flag_fits(const reading *board, problem *error) {
    const char *items = buffer_text(&board->table->walls);
    const tile_form form = board->table->form;
    if (form == TILES_CHARACTERS || form == TILES_MOVING_AI)
        return walls_check_characters(board->walls, error);
    if (list_kinds(board, is_wall, false).first || strcmp(items, "none") == 0)
        return true;
    if (form == TILES_PIXELS)
        return name_equals(items, "dark") || name_equals(items, "light") ||
               misuse(error, "problem.walls-dark-or-light", excerpt(items));
    return !board->numbers || walls_are_numbers(items) ||
           misuse(error, "problem.walls-not-numbers", excerpt(items));
}

bool name_suggests_wall(const char *name) {
    static const char *const words[] = {"wall", "colli", "block", "solid", "obsta", "dark", "墙"};
    for (; *name; name++)
        for (int i = 0; i < COUNT(words); i++)
            if (name_starts(name, words[i]))
                return true;
    return false;
}

void tiles_ask(const tile_table *table, const char *name, bool is_wall) {
    wall_question *question = &table->options->question;
    if (!table->options->has_no_flags || question->count == MAX_ASKED_TILES)
        return;
    question->tiles[question->count].name = phrase_of("%s", name);
    question->tiles[question->count].label = phrase_excerpt(name);
    question->tiles[question->count++].is_wall = is_wall;
}

void wall_question_answer(const wall_question *question, buffer *walls) {
    const size_t before = walls->size;
    for (int i = 0; i < question->count; i++)
        if (question->tiles[i].is_wall)
            buffer_printf(walls, "%s%s", walls->size > before ? "," : "",
                          question->tiles[i].name.text);
    if (walls->size == before)
        buffer_puts(walls, "none");
}

/* Where nothing else tells, most boards have a wall in their corner. */
static bool looks_like_wall(const reading *board, const tile_kind *kind) {
    enum { LINES_FIRST = 0x2500, BLOCKS_LAST = 0x2590 };
    if (is_word(kind))
        return name_suggests_wall(kind->name.text);
    return kind->is_wall || utf8_contains("+-|", kind->character) ||
           (kind->character >= LINES_FIRST && kind->character <= BLOCKS_LAST) ||
           (kind == kind_of_cell(board->table, 0) && is_unknown(board, kind) && kind->number >= 0 &&
            !list_kinds(board, is_wall, false).first);
}

/* A selection sort that stops after a dozen. Of equals, the first in the file comes first. */
static void ask_for_commonest(const reading *board) {
    const tile_kind *last = NULL;
    for (int asked = 0; asked < MAX_ASKED_TILES; asked++) {
        const tile_kind *best = NULL;
        for (int i = 0; i < kind_count(board->table); i++) {
            const tile_kind *kind = kind_at(board->table, i);
            const bool is_left =
                !last || kind->count < last->count || (kind->count == last->count && kind > last);
            if (is_left && !is_end(board, kind) && kind->count > (best ? best->count : 0))
                best = kind;
        }
        if (!best)
            return;
        tiles_ask(board->table, typed_name(best), looks_like_wall(board, best));
        last = best;
    }
}

static void note_ends(const reading *board) {
    enum { FEW = 4 }; /* more tiles that come once are scenery, not markers */
    static const struct {
        const char *given, *marked, *chosen, *tracked;
    } keys[] = {
        {"problem.start-given", "problem.start-marked", "problem.start-chosen",
         "problem.start-tracked"},
        {"problem.end-given", "problem.end-marked", "problem.end-chosen", "problem.end-tracked"}};
    const load_options *options = board->table->options;
    const bool given[] = {options->start_is_given, options->end_is_given};
    const bool unnamed[] = {!given[0] && !board->ends[0], !given[1] && !board->ends[1]};
    const bool chosen[] = {unnamed[0] && !options->track_gives[0],
                           unnamed[1] && !options->track_gives[1]};
    if (chosen[0] || chosen[1]) {
        const kind_list lone = list_kinds(board, may_be_marker, true);
        if (lone.first && lone.count <= FEW && board->table->form != TILES_PIXELS)
            tiles_remark(board->table, "problem.lone-tiles", lone.names.text);
        if (!options->has_no_flags)
            tiles_remark(board->table, "problem.name-the-ends");
    }
    if (chosen[0] && chosen[1]) {
        tiles_remark(board->table, "problem.ends-chosen");
        return;
    }
    for (int end = 1; end >= 0; end--)
        if (given[end])
            tiles_remark(board->table, keys[end].given);
        else if (unnamed[end])
            tiles_remark(board->table, chosen[end] ? keys[end].chosen : keys[end].tracked);
        else
            tiles_remark(board->table, keys[end].marked, shown_name(board->ends[end]).text);
}

/* The note is built from its end. */
static void write_note(const reading *board) {
    const tile_table *table = board->table;
    const kind_list walls = list_kinds(board, is_wall, false);
    const tile_kind *water = board->usual == &MOVING_AI ? kind_named(table, 'W') : NULL;
    if (water && water->is_wall)
        tiles_remark(table, "problem.water-is-wall");
    if (list_kinds(board, is_free_cost, false).first)
        tiles_remark(table, "problem.digits-are-ground");
    if (!table->options->needs_no_ends)
        note_ends(board);
    tiles_remark(table,
                 walls.count > 1 ? "problem.read-walls"
                 : walls.count   ? "problem.read-wall"
                 : board->walls  ? "problem.read-none-listed"
                                 : "problem.read-no-walls",
                 extent(table->size), walls.names.text);
}

static void place_end(const tile_kind *marker, tc_tile *tile, int32_t *origin) {
    if (!marker)
        return;
    *tile = marker->seen->tile;
    *origin = marker->seen->line ? marker->seen->line : 1;
}

bool tiles_make_board(tile_table *table, scene *into, problem *error) {
    if (table->size.row == 0)
        return fail(error, "problem.no-rows");
    const reading board = interpret(table);
    if ((table->form == TILES_CELLS && !check_cells(&board, error)) ||
        (board.walls && !check_flag_fits(&board, error)))
        return false;
    if (!board.walls && !check_all_known(&board, error)) {
        ask_for_commonest(&board);
        return false;
    }
    if (!scene_new_board(into, table->size))
        return out_of_memory(error);
    for (int32_t row = 0, cell = 0; row < table->size.row; row++)
        for (int32_t col = 0; col < table->size.col; col++)
            if (kind_of_cell(table, cell++)->is_wall)
                tc_grid_set(into->chase.grid, (tc_tile){col, row}, true);
    place_end(board.ends[0], &into->chase.start, &into->origin[KEY_START]);
    place_end(board.ends[1], &into->chase.end, &into->origin[KEY_END]);
    write_note(&board);
    return true;
}
