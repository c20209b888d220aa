#include "formats/steps/board.h"

#include "base/utf8.h"
#include "formats/steps/marks.h"
#include "formats/steps/prompts.h"
#include "scene/scene.h"

#include <string.h>

enum { MAX_KINDS = 8 };
enum { UNPRINTED = 0 }; /* stands for a tile past the end of a short row */
enum { BLACK_SQUARE = 0x25A0, WHITE_SQUARE = 0x25A1, WHITE_STAR = 0x2606, TRIANGLE = 0x25B2 };

typedef enum { ROW_NONE, ROW_FRAME, ROW_SYMBOLS, ROW_DIGITS } row_kind;

typedef struct {
    row_kind kind;
    text_span text;        /* without any row number */
    int32_t tiles, length; /* in characters: without the gaps, and with them */
    uint32_t places;       /* a hash of where its tiles are */
    bool is_packed;        /* some of them have no gap between */
    bool has_gaps;         /* and some have */
} printed_row;

/* Rows that follow each other. */
typedef struct {
    text_span text;
    printed_row first;
    int32_t rows, length;
    bool has_tiles;
    bool is_regular; /* all have their tiles in the same places, so a space is only a gap */
} row_run;

typedef struct {
    buffer cells; /* of uint32_t: characters, row after row */
    tc_tile size;
    struct {
        uint32_t character;
        int32_t count;
    } kinds[MAX_KINDS];
    int kind_count;
} printed_board;

static bool is_gap(uint32_t character) {
    return character <= INT8_MAX && is_one_of((char)character, " \t,|[]'\"");
}

static bool is_capital(uint32_t character) {
    return character >= 'A' && character <= 'Z';
}

static bool may_be_mark(uint32_t letter) {
    return is_capital(letter) || utf8_contains("sexo", letter);
}

/* Two different letters side by side, unless both may be marks: a path's, or two animals'. */
static bool has_word(text_span line) {
    uint32_t last = 0;
    int initials = 0;
    for (const char *at = line.at; at < line.end;) {
        const bool is_wordy = word_starts(at);
        const uint32_t character = utf8_next(&at);
        const bool is_new = is_wordy && character != last;
        initials = is_wordy ? initials + (is_new && !utf8_contains("xoXO", character)) : 0;
        if (is_new && last && (initials > 2 || !may_be_mark(last) || !may_be_mark(character)))
            return true;
        last = is_wordy ? character : 0;
    }
    return false;
}

static bool has_only(text_span line, const char *set) {
    return line.at + strspn(line.at, set) >= line.end;
}

/* As in "0 M X X 0". */
static bool is_marks_on_zeros(text_span line) {
    enum { LEAST_TILES = 5 };
    int tiles = 0;
    for (const char *at = line.at; at < line.end; at++) {
        if (!may_be_mark((uint8_t)*at) && !is_one_of(*at, "0 *#@"))
            return false;
        tiles += *at != ' ';
    }
    return tiles >= LEAST_TILES;
}

static row_kind kind_of(text_span *line) {
    const char *first = line->at + strspn(line->at, " ");
    const char *digit = first + strcspn(first, "0123456789\n");
    if (line->at == line->end || *first == '`' || has_word(*line))
        return ROW_NONE;
    if (*first == '+' && is_one_of(first[1], "-=") && has_only(*line, "+-= "))
        return ROW_FRAME;
    if (digit >= line->end)
        return line->at + strcspn(line->at, "=:(\n") < line->end ? ROW_NONE : ROW_SYMBOLS;
    if (is_marks_on_zeros(*line))
        return ROW_DIGITS;
    if (has_only(*line, "0123456789 \t,|[]SE*#"))
        for (const char *at = digit + strspn(digit, "0123456789"); at <= line->end; at++)
            if (is_digit(*at) || (at == line->end && (digit > first || !is_one_of(digit[1], " |"))))
                return ROW_DIGITS;
    const char *rest = digit + strspn(digit, "0123456789");
    if (digit > first || !is_one_of(*rest, " \t|:") ||
        rest + 1 + strcspn(rest + 1, "0123456789=:(\n") < line->end)
        return ROW_NONE;
    line->at = rest + 1;
    return ROW_SYMBOLS;
}

static printed_row row_of(text_span line) {
    enum { MULTIPLIER = 31 };
    printed_row row = {.text = without_prompts(line)};
    if (row.text.at > line.at && *row.text.at == ' ') /* the prompt's own */
        row.text.at++;
    row.kind = kind_of(&row.text);
    int32_t last = 0;
    for (const char *at = row.text.at; row.kind && at < row.text.end; row.length++) {
        if (is_gap(utf8_next(&at)))
            continue;
        if (row.tiles++)
            *(row.length == last + 1 ? &row.is_packed : &row.has_gaps) = true;
        last = row.length;
        row.places = row.places * MULTIPLIER + (uint32_t)row.length + 1;
    }
    if (row.kind == ROW_DIGITS && row.is_packed && row.has_gaps) /* as in "10 11" */
        row.kind = ROW_NONE;
    return row;
}

/* A rule above or below a board, such as "-----", is made of a character that the row beside it
 * lacks. */
static bool is_rule(const printed_row *row, const printed_row *beside) {
    const char first = *row->text.at;
    return row->tiles > 0 && is_one_of(first, "-*~#") && row->places != beside->places &&
           has_only(row->text, (char[]){first, '\0'}) &&
           !memchr(beside->text.at, first, (size_t)(beside->text.end - beside->text.at));
}

/* Digits above symbols number the columns. */
static bool follows(const printed_row *last, const printed_row *row) {
    return row->kind == last->kind && !is_rule(row, last) &&
           (row->kind != ROW_DIGITS || row->tiles == last->tiles);
}

static bool are_alike(const printed_row *a, const printed_row *b) {
    return a->kind == ROW_DIGITS ? a->is_packed == b->is_packed
                                 : a->places == b->places && a->tiles == b->tiles;
}

/* Takes the next run off `rest`. */
static bool next_run(text_span *rest, row_run *run) {
    printed_row last = {0};
    *run = (row_run){0};
    text_span ahead = *rest;
    for (text_span line; span_next_line(&ahead, &line); *rest = ahead) {
        const printed_row row = row_of(line);
        const bool is_row = row.kind > ROW_FRAME;
        if (run->rows == 1 && is_row && is_rule(&last, &row))
            run->rows = 0;
        const bool is_blank_after =
            !row.tiles && run->rows > 1 && run->is_regular && last.tiles > 2;
        if (run->rows && (is_blank_after || !follows(&last, &row)))
            return true;
        if (!is_row)
            continue;
        if (!run->rows++)
            *run =
                (row_run){line, row, .rows = 1, .is_regular = row.tiles > 1 || *row.text.at != ' '};
        run->text.end = line.end;
        run->has_tiles |= row.tiles > 0;
        run->is_regular &= are_alike(&run->first, &row);
        run->length = row.length > run->length ? row.length : run->length;
        last = row;
    }
    return run->rows > 0;
}

static bool count_kind(printed_board *board, uint32_t character) {
    int i = 0;
    while (i < board->kind_count && board->kinds[i].character != character)
        i++;
    if (i == MAX_KINDS)
        return false;
    if (i == board->kind_count)
        board->kinds[board->kind_count++].character = character;
    board->kinds[i].count++;
    return true;
}

static int32_t count_of(const printed_board *board, uint32_t character) {
    for (int i = 0; i < board->kind_count; i++)
        if (board->kinds[i].character == character)
            return board->kinds[i].count;
    return 0;
}

/* Whether every second column is blank, as when each tile is printed with a space after it. Marks
 * in a single column do not show that, but the start's column may. */
static bool is_spaced(const row_run *run, const tc_tile *ends) {
    int32_t last = -1;
    bool is_one_column = true;
    text_span rest = run->text;
    for (text_span line; span_next_line(&rest, &line);) {
        const text_span row = row_of(line).text;
        int32_t col = 0;
        for (const char *at = row.at; at < row.end; col++) {
            if (is_gap(utf8_next(&at)))
                continue;
            if (col % 2)
                return false;
            is_one_column &= last < 0 || col == last;
            last = col;
        }
    }
    return !is_one_column || (ends && last / 2 == ends->col);
}

/* False if it has too many kinds of tile to be a board. */
static bool fill(printed_board *board, const row_run *run, const tc_tile *ends) {
    const int32_t stride = !run->is_regular && is_spaced(run, ends) ? 2 : 1;
    board->size = (tc_tile){
        run->is_regular ? run->first.tiles : (run->length + stride - 1) / stride, run->rows};
    if (!run->has_tiles || board->size.col < 1 || board->size.col > MAX_SIDE ||
        board->size.row > MAX_SIDE)
        return false;
    text_span rest = run->text;
    for (text_span line; span_next_line(&rest, &line);) {
        const text_span row = row_of(line).text;
        const char *at = row.at;
        for (int32_t col = 0, seen = 0; col < board->size.col; seen++) {
            const bool is_past = at >= row.end;
            const uint32_t character = is_past ? UNPRINTED : utf8_next(&at);
            if (run->is_regular ? !is_past && is_gap(character) : seen % stride != 0)
                continue;
            if (!count_kind(board, character))
                return false;
            buffer_add(&board->cells, &character, sizeof character);
            col++;
        }
    }
    return true;
}

/* Few columns of digits are more likely to be tiles and step numbers. */
static bool is_board(const printed_board *board, const row_run *run, const tc_tile *ends) {
    enum { WIDE = 5, MAX_DIGIT_KINDS = 4 };
    const tc_tile size = board->size;
    int numerals = 0;
    for (uint32_t digit = '2'; digit <= '9'; digit++)
        numerals += count_of(board, digit) > 0;
    const bool is_tight = ends && marks_fit_tightly(size, ends);
    const bool is_apart = run->first.has_gaps;
    if (run->first.kind == ROW_DIGITS) {
        if (!run->is_regular || size.col < 2 ||
            (numerals && (size.col < WIDE || size.row < 3 || board->kind_count > MAX_DIGIT_KINDS)))
            return false;
        if (is_apart &&
            (size.col < 3 || size.row < 2 || (size.col == 3 && size.row == 2 && !is_tight)))
            return false;
    }
    return count_of(board, WHITE_STAR) == 1 ||
           (size.row > 1 && size.col > 1 && board->kind_count > 1) || is_tight;
}

/* The character of the free tiles, or UNPRINTED if the path covers all that is printed. */
static uint32_t background_of(const printed_board *board) {
    const int32_t longest = board->size.col > board->size.row ? board->size.col : board->size.row;
    const bool is_ours = count_of(board, WHITE_STAR) && count_of(board, WHITE_SQUARE) < longest;
    if ((is_ours || count_of(board, TRIANGLE)) &&
        (count_of(board, BLACK_SQUARE) || count_of(board, WHITE_SQUARE)))
        return BLACK_SQUARE;
    for (const char *usual = " .·0_-"; *usual;) {
        const uint32_t character = utf8_next(&usual);
        if (count_of(board, character))
            return character;
    }
    if (count_of(board, UNPRINTED))
        return UNPRINTED;
    int commonest = 0;
    for (int i = 1; i < board->kind_count; i++)
        if (board->kinds[i].count > board->kinds[commonest].count)
            commonest = i;
    const bool is_thin = board->size.col == 1 || board->size.row == 1;
    return is_thin && (board->kind_count == 1 || count_of(board, 'S'))
               ? UNPRINTED
               : board->kinds[commonest].character;
}

static phrase quoted(uint32_t character) {
    char bytes[UTF8_MAX + 1] = "?";
    if (utf8_printable(character))
        bytes[utf8_encode(character, bytes)] = '\0';
    return phrase_of("\"%s\"", bytes);
}

static tile_mark mark_for(uint32_t character, int32_t count, uint32_t background) {
    if (count == 1 && utf8_contains("☆SsA@P2", character))
        return MARK_START;
    if (count == 1 && utf8_contains("★EeBGT3", character))
        return MARK_END;
    if (character == background || character == UNPRINTED)
        return MARK_FREE;
    return character == TRIANGLE ? MARK_WALL : MARK_PATH;
}

/* Decides what each kind of character stands for. */
static bool name_kinds(const printed_board *board, tile_mark *meanings, problem *error) {
    const uint32_t background = background_of(board);
    int trails = 0;
    for (int i = 0; i < board->kind_count; i++) {
        meanings[i] = mark_for(board->kinds[i].character, board->kinds[i].count, background);
        const bool is_animal = board->kinds[i].count == 1 && is_capital(board->kinds[i].character);
        trails += meanings[i] == MARK_PATH && !is_animal;
    }
    uint32_t trail = 0;
    for (int i = 0; i < board->kind_count && trails > 1; i++) {
        const uint32_t character = board->kinds[i].character;
        if (meanings[i] != MARK_PATH || board->kinds[i].count == 1)
            continue;
        if (utf8_contains("#█", character))
            meanings[i] = MARK_WALL;
        else if (trail)
            return fail(error, "problem.steps-marks", quoted(trail).text, quoted(character).text);
        else
            trail = character;
    }
    return true;
}

/* Replaces `marks` with those of this board. */
static bool mark(buffer *marks, const printed_board *board, problem *error) {
    tile_mark meanings[MAX_KINDS] = {0};
    const size_t count = board->cells.size / sizeof(uint32_t);
    const bool has_earlier = marks->size == count;
    if (!has_earlier)
        buffer_clear(marks);
    if (board->cells.failed || (!has_earlier && !buffer_grow(marks, count)))
        return out_of_memory(error);
    if (!name_kinds(board, meanings, error))
        return false;
    const uint32_t *cells = (const void *)board->cells.bytes;
    for (size_t i = 0; i < count; i++) {
        int kind = 0;
        while (kind + 1 < board->kind_count && board->kinds[kind].character != cells[i])
            kind++;
        if (has_earlier && marks->bytes[i] != MARK_FREE && meanings[kind] == MARK_FREE)
            return fail(error, "problem.steps-boards");
        marks->bytes[i] = (char)meanings[kind];
    }
    return true;
}

static void erase(buffer *text, text_span part) {
    for (char *at = text->bytes + (part.at - text->bytes); at < part.end; at++)
        if (*at != '\n')
            *at = ' ';
}

/* Where the rows are numbered, a line of numbers above them numbers the columns. */
static text_span with_column_numbers(const buffer *text, const row_run *run) {
    const char *first = run->text.at + strspn(run->text.at, " ");
    if (run->text.at == text->bytes || run->first.kind == ROW_DIGITS || !is_digit(*first))
        return run->text;
    text_span above = {run->text.at - 1, run->text.at - 1};
    while (above.at > text->bytes && above.at[-1] != '\n')
        above.at--;
    return has_only(above, "0123456789 \t|") ? (text_span){above.at, run->text.end} : run->text;
}

static int32_t length_of(text_span line) {
    int32_t length = 0;
    for (const char *at = line.at; at < line.end; length++)
        utf8_next(&at);
    return length;
}

/* However the prompts are worded, what follows them is a first row if it is as long as the next. */
static void break_before_first_rows(buffer *text) {
    enum { LEAST_LENGTH = 6 };
    text_span rest = {buffer_text(text), buffer_text(text) + text->size};
    text_span above = {rest.at, rest.at};
    for (text_span line; span_next_line(&rest, &line); above = line) {
        text_span row = after_last_prompt(above);
        if (row.at == above.at || !has_word(above) || has_word(line))
            continue;
        row.at += *row.at == ' ' && length_of(row) > length_of(line);
        if (length_of(row) == length_of(line) && length_of(row) >= LEAST_LENGTH &&
            row_of(row).kind > ROW_FRAME && row_of(row).kind == row_of(line).kind)
            text->bytes[row.at - 1 - text->bytes] = '\n';
    }
}

/* As in "[ ][*][ ]", where a space is a tile and no gap. */
static void fill_empty_cells(buffer *text) {
    if (!strstr(buffer_text(text), "[ ][ ]"))
        return;
    for (char *cell = text->bytes; (cell = strstr(cell, "[ ]"));)
        cell[1] = '.';
}

static bool is_ruled_line(text_span line) {
    return line.end - line.at > 2 && line.end[-1] == '+' && line.end[-2] == '-';
}

/* As in "| X |   |": a character or none in each cell, and none in some. */
static bool is_ruled_row(text_span line) {
    enum { LEAST_CELLS = 4 };
    int cells = 0;
    int blanks = 0;
    int marks = 0;
    if (line.at == line.end || *line.at != '|' || line.end[-1] != '|')
        return false;
    for (const char *at = line.at + 1; at < line.end && marks < 2;) {
        const uint32_t character = utf8_next(&at);
        cells += character == '|';
        blanks += character == '|' && marks == 0;
        marks = character == '|' ? 0 : marks + (character != ' ' && character != '.');
    }
    return marks < 2 && cells >= LEAST_CELLS && blanks > 0;
}

/* Returns the end of what it wrote, which is never more than it has read. */
static char *write_cells(char *to, text_span row) {
    const char *cell = to;
    for (const char *at = row.at + 1; at < row.end; at++) {
        if (*at == '|' && to == cell)
            *to++ = '.';
        if (*at == '|')
            cell = to;
        else if (*at != ' ' && *at != '.')
            *to++ = *at;
    }
    return to;
}

/* Turns a board with a rule between its rows into a plain one, in place. */
static void remove_rules(buffer *text) {
    if (!strstr(buffer_text(text), "-+-"))
        return;
    char *to = text->bytes;
    char *rule = NULL; /* where the line before was written, if it was one */
    bool is_in_board = false;
    text_span rest = {text->bytes, text->bytes + text->size};
    for (text_span line; span_next_line(&rest, &line);) {
        const bool is_rule_line = is_ruled_line(line);
        is_in_board = (rule && is_ruled_row(line)) || (is_in_board && is_rule_line);
        char *start = is_in_board && rule ? rule : to;
        if (is_in_board && !is_rule_line) {
            to = write_cells(start, line);
            *to++ = '\n';
        } else if (!is_in_board) {
            const size_t size = (size_t)(rest.at - line.at);
            to = (char *)memmove(start, line.at, size) + size;
        }
        rule = is_rule_line ? start : NULL;
    }
    text->size = (size_t)(to - text->bytes);
    *to = '\0';
}

/* The largest board counts. Of several of that size, as before and after a chase, the last does. */
steps_outcome board_read(step_list *list, buffer *text, const tc_tile *ends, problem *error) {
    buffer marks = {0};
    bool well = true;
    remove_rules(text);
    fill_empty_cells(text);
    break_before_first_rows(text);
    text_span rest = {buffer_text(text), buffer_text(text) + text->size};
    for (row_run run; next_run(&rest, &run);) {
        printed_board board = {0};
        if (fill(&board, &run, ends) && is_board(&board, &run, ends)) {
            const int32_t gain = board.size.col * board.size.row - list->size.col * list->size.row;
            if (gain && board.size.col == list->size.col) { /* one board with a break in it? */
                well = fail(error, "problem.steps-boards");
            } else if (gain > 0 || (gain == 0 && well)) {
                list->size = board.size;
                well = mark(&marks, &board, error);
            }
            erase(text, with_column_numbers(text, &run));
        }
        buffer_free(&board.cells);
    }
    const bool is_found = list->size.col > 0;
    well = well && (!is_found || marks_walk(list, marks.bytes, ends, error));
    buffer_free(&marks);
    return !is_found ? STEPS_ABSENT : well ? STEPS_READ : STEPS_REFUSED;
}
