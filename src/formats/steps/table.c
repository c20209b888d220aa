#include "formats/steps/table.h"

#include "formats/steps/prompts.h"

#include <string.h>

enum { MAX_COLUMNS = 256, MAX_HEADER_LINE = 100, NO_COLUMN = -1 };
enum { FOX_X, FOX_Y, PREY_X, PREY_Y, ROLES };

typedef struct {
    text_span at[MAX_COLUMNS];
    int count;
} cell_list;

typedef struct {
    char separator; /* a space stands for any run of spaces and tabs */
    int count, columns[ROLES];
    text_span names[ROLES], rival; /* a column with as good a claim as the one chosen */
} table_header;

static text_span trimmed(text_span cell) {
    while (cell.at < cell.end && is_one_of(*cell.at, " \t\"'"))
        cell.at++;
    while (cell.at < cell.end && is_one_of(cell.end[-1], " \t\"'"))
        cell.end--;
    return cell;
}

static void split(text_span line, char separator, cell_list *cells) {
    const char *start = line.at;
    bool quoted = false;
    cells->count = 0;
    for (const char *at = line.at; cells->count < MAX_COLUMNS; at++) {
        const bool is_last = at == line.end;
        quoted ^= *at == '"';
        if (!is_last && (quoted || !(*at == separator || (separator == ' ' && *at == '\t'))))
            continue;
        if (separator != ' ' || at > start)
            cells->at[cells->count++] = trimmed((text_span){start, at});
        if (is_last)
            break;
        start = at + 1;
    }
}

/* The role that a heading such as x, Xk+1, enemy_x or prey_col names, or NO_COLUMN. The fewer other
 * words it has, the better its claim. */
static int role_of(text_span name, int *other_words) {
    enum { MAX_OTHER_WORDS = 2 };
    unsigned meaning = 0;
    *other_words = 0;
    for (const char *at = name.at; at < name.end;) {
        if (!word_starts(at)) {
            if (is_one_of(*at++, "=:"))
                return NO_COLUMN;
            continue;
        }
        const unsigned word = word_read(&at);
        meaning |= word;
        *other_words += !(word & (WORD_X | WORD_Y | WORD_FOX));
    }
    const unsigned axis = meaning & (WORD_X | WORD_Y | WORD_MEASURE | WORD_REMARK);
    if ((axis != WORD_X && axis != WORD_Y) || *other_words > MAX_OTHER_WORDS)
        return NO_COLUMN;
    return (meaning & WORD_PREY ? PREY_X : FOX_X) + (axis == WORD_Y);
}

static bool is_number(text_span cell) {
    const char *at = cell.at;
    if (at == cell.end || !is_digit(at[is_one_of(*at, "+-")]))
        return false;
    number_read(&at, &(int32_t){0});
    return at == cell.end;
}

static bool read_header(table_header *header, text_span line, char separator) {
    cell_list cells;
    split(line, separator, &cells);
    *header = (table_header){.separator = separator,
                             .count = cells.count,
                             .columns = {NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN}};
    int claims[ROLES] = {0};
    text_span rivals[ROLES] = {0};
    for (int i = 0; i < cells.count; i++) {
        int other_words;
        const int role = role_of(cells.at[i], &other_words);
        if (is_number(cells.at[i]))
            return false;
        if (role == NO_COLUMN)
            continue;
        if (header->columns[role] == NO_COLUMN || other_words < claims[role]) {
            header->columns[role] = i;
            header->names[role] = cells.at[i];
            claims[role] = other_words;
            rivals[role] = (text_span){0};
        } else if (other_words == claims[role]) {
            rivals[role] = cells.at[i];
        }
    }
    header->rival = rivals[rivals[FOX_X].at ? FOX_X : FOX_Y];
    return header->columns[FOX_X] != NO_COLUMN && header->columns[FOX_Y] != NO_COLUMN;
}

static bool has_pair(const table_header *header, const cell_list *cells, int x) {
    for (int role = x; role <= x + 1; role++) {
        const int column = header->columns[role];
        if (column == NO_COLUMN || column >= cells->count || !is_number(cells->at[column]))
            return false;
    }
    /* Where blanks separate, a missing cell would shift the rest. */
    return cells->count == header->count || !is_one_of(header->separator, " \t");
}

static bool take_pair(buffer *tiles, const table_header *header, const cell_list *cells, int x,
                      int32_t line, problem *error) {
    int32_t values[2];
    for (int i = 0; i < 2; i++) {
        const char *number = cells->at[header->columns[x + i]].at;
        if (!number_read(&(const char *){number}, &values[i]))
            return number_refuse(number, line, error);
    }
    add_tile(tiles, (tc_tile){values[0], values[1]});
    return true;
}

static int numbers_among(const cell_list *cells) {
    int count = 0;
    for (int i = 0; i < cells->count; i++)
        count += is_number(cells->at[i]);
    return count;
}

/* Rules and remarks may stand among the rows, but a row that has numbers must have a tile. */
static steps_outcome read_rows(step_list *list, const table_header *header, text_span rest,
                               int32_t number, problem *error) {
    cell_list cells;
    text_span broken = {0};
    int32_t broken_number = 0;
    for (text_span line; span_next_line(&rest, &line);) {
        number++;
        split(line, header->separator, &cells);
        if (has_pair(header, &cells, FOX_X)) {
            if (!take_pair(&list->tiles, header, &cells, FOX_X, number, error) ||
                (has_pair(header, &cells, PREY_X) &&
                 !take_pair(&list->prey, header, &cells, PREY_X, number, error)))
                return STEPS_REFUSED;
        } else if (!broken.at && numbers_among(&cells) > 0 &&
                   (header->separator != ' ' || is_number(cells.at[0]))) {
            broken = line;
            broken_number = number;
        }
    }
    if (!list->tiles.size)
        return STEPS_ABSENT;
    if (broken.at)
        return refuse(error, "problem.steps-row", digits(broken_number), span_excerpt(broken).text);
    if (header->rival.at)
        return refuse(error, "problem.steps-columns", span_excerpt(header->names[FOX_X]).text,
                      span_excerpt(header->names[FOX_Y]).text, span_excerpt(header->rival).text);
    if (list->prey.size && list->prey.size != list->tiles.size) {
        buffer_free(&list->prey);
        problem_prefix(&list->how, "problem.steps-prey-left-out");
    }
    problem_prefix(&list->how, "problem.steps-from-columns",
                   span_excerpt(header->names[FOX_X]).text,
                   span_excerpt(header->names[FOX_Y]).text);
    return STEPS_READ;
}

/* What a program or a spreadsheet writes where a number has gone wrong. */
static bool is_failed_number(text_span cell) {
    static const char *const names[] = {"nan", "inf", "infinity", "null",     "none",
                                        "nil", "na",  "n/a",      "undefined"};
    const char *name = cell.at + (cell.at < cell.end && is_one_of(*cell.at, "+-#"));
    for (int i = 0; i < COUNT(names); i++) {
        size_t same = 0;
        while (name + same < cell.end && names[i][same] &&
               (name[same] | ('a' - 'A')) == names[i][same])
            same++;
        if (name + same == cell.end && !names[i][same])
            return true;
    }
    return false;
}

/* Whether the line is two or three values and no words. `bad` is the first that is not whole. */
static bool is_bare_row(text_span line, text_span *bad) {
    enum { STEP_X_AND_Y = 3 };
    const char *separator = ",; ";
    while (separator[1] && !memchr(line.at, *separator, (size_t)(line.end - line.at)))
        separator++;
    cell_list cells;
    split(line, *separator, &cells);
    for (int i = 0; i < cells.count; i++) {
        const text_span cell = cells.at[i];
        if (!is_number(cell) && !is_failed_number(cell))
            return false;
        if (!bad->at && !(is_number(cell) && number_read(&(const char *){cell.at}, &(int32_t){0})))
            *bad = cell;
    }
    return cells.count > 1 && cells.count <= STEP_X_AND_Y;
}

/* Rows with no header are read as a log, where a bad one could pass for a title or a remark. */
static steps_outcome check_bare_rows(text_span text, problem *error) {
    text_span bad = {0};
    int32_t bad_number = 0;
    bool has_whole_row = false;
    text_span line;
    for (int32_t number = 1; span_next_line(&text, &line); number++) {
        text_span found = {0};
        const bool is_plain = line.at + strspn(line.at, "0123456789-,; \t") >= line.end;
        if (!is_plain && !is_bare_row(line, &found))
            break;
        has_whole_row |= !found.at && line.at < line.end;
        if (found.at && !bad.at) {
            bad = found;
            bad_number = number;
        }
    }
    return bad.at && has_whole_row ? refuse(error, "problem.steps-not-whole", digits(bad_number),
                                            span_excerpt(bad).text)
                                   : STEPS_ABSENT;
}

steps_outcome table_read(step_list *list, text_span text, problem *error) {
    enum { MAX_TRIES = 8 }; /* each reads the whole text */
    const text_span whole = text;
    int tries = 0;
    text_span line;
    for (int32_t number = 1; number <= MAX_HEADER_LINE && span_next_line(&text, &line); number++) {
        line = without_prompts(line);
        for (const char *separator = ",;|\t "; *separator && tries < MAX_TRIES; separator++) {
            table_header header;
            if (!read_header(&header, line, *separator))
                continue;
            tries++;
            const steps_outcome outcome = read_rows(list, &header, text, number, error);
            if (outcome != STEPS_ABSENT)
                return outcome;
        }
    }
    return check_bare_rows(whole, error);
}
