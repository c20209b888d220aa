#include "formats/steps/line.h"

#include "formats/steps/prompts.h"

#include <string.h>

typedef struct {
    const char *at, *end;
    int32_t value;
    int32_t words;    /* on the line before it */
    unsigned meaning; /* of those words */
    unsigned label;   /* the meaning of the word right before it */
    bool usable, is_prey;
    bool is_assigned; /* as in p = 3 */
} number;

typedef struct {
    number *at;
    size_t count;
    text_span text;
} number_list;

/* The character before `at` that is not a space. */
static char before(text_span text, const char *at) {
    while (at > text.at && is_one_of(at[-1], " \t\n"))
        at--;
    return (char)(at > text.at ? at[-1] : '\0');
}

/* The hyphen in "3-2" only separates. */
static bool number_starts(text_span text, const char *at) {
    return is_digit(*at) || (*at == '-' && is_digit(at[1]) && (at == text.at || !is_digit(at[-1])));
}

/* Moves past the digits of a name such as x1 or y_2, but not those of x3y2 or P3,2. */
static const char *past_suffix(const char *at, bool all) {
    const char *digits = at + (*at == '_');
    const char *end = past(digits, "0123456789");
    if (end == digits)
        return at;
    return is_one_of(*past(end, " "), "=:") || (all && !(*end == ',' && is_digit(end[1]))) ? end
                                                                                           : at;
}

static const char *past_clock(const char *at) {
    enum { YEAR = 4, MONTH_END = 7, DATE = 10 };
    if (past(at, "0123456789") == at + YEAR && at[YEAR] == '-' &&
        past(at, "0123456789-") == at + DATE && at[MONTH_END] == '-')
        return at + DATE;
    const bool is_time = is_digit(at[0]) && is_digit(at[1]) && at[2] == ':' && is_digit(at[3]) &&
                         is_digit(at[4]) && at[5] == ':' && is_digit(at[6]);
    return is_time ? past(past(at, "0123456789:"), ".,0123456789") : at;
}

/* An animal's name holds until the next tile has been given: "fox sees hare at 3,2" is the fox. */
static number_list find_numbers(buffer *room, text_span text, bool skips_suffixes) {
    number next = {0};
    bool has_name = false;
    bool follows_word = false;
    room->size = 0; /* a failure must stick */
    for (const char *at = text.at; at < text.end;) {
        if (word_starts(at)) {
            const unsigned meaning = word_read(&at);
            const unsigned held = follows_word ? next.label & WORD_MEASURE : 0;
            at = past_suffix(at, skips_suffixes);
            if (meaning & (WORD_FOX | WORD_PREY) && !has_name) {
                next.is_prey = meaning & WORD_PREY;
                has_name = true;
            }
            next.words++;
            next.meaning |= meaning;
            next.label = meaning | (meaning & (WORD_X | WORD_Y) ? held : 0);
            follows_word = true;
        } else if (past_clock(at) != at) {
            at = past_clock(at);
        } else if (number_starts(text, at)) {
            next.at = at;
            next.usable = number_read(&at, &next.value);
            next.end = at;
            next.is_assigned = follows_word && before(text, next.at) == '=';
            buffer_add(room, &next, sizeof next);
            next.label = 0;
            has_name = follows_word = false;
        } else {
            at = (is_one_of(*at, "([") ? prompt_range_end(at) : at) + 1;
        }
    }
    return (number_list){(void *)room->bytes, room->size / sizeof(number), text};
}

static bool only_between(const number *a, const char *allowed) {
    return past(a->end, allowed) == a[1].at;
}

static bool are_named(const number_list *list, size_t i) {
    const unsigned a = list->at[i].label;
    const unsigned b = list->at[i + 1].label;
    return (a == WORD_X && b == WORD_Y) || (a == WORD_Y && b == WORD_X);
}

static bool are_bracketed(const number_list *list, size_t i) {
    const number *a = &list->at[i];
    const bool closes = is_one_of(*past(a[1].end, " \t\n."), ")]}>");
    return closes && is_one_of(before(list->text, a->at), "([{<") &&
           (only_between(a, " \t\n,;.") ||
            (strncmp(a->end, "][", 2) == 0 && a->end + 2 == a[1].at));
}

/* "3,2" or "3, 2", but no part of "1,3,2". In "3,2, 4,2" the spaces tell the commas apart. */
static bool are_joined(const number_list *list, size_t i) {
    const number *a = &list->at[i];
    const char *joint = only_between(a, ",") ? "," : ", ";
    return *past(a->end, " ") == ',' && only_between(a, joint) &&
           !(i > 0 && *a[-1].end == ',' && only_between(a - 1, joint)) &&
           !(i + 2 < list->count && *a[1].end == ',' && only_between(a + 1, joint));
}

static void note_first(log_line *line, const number *first) {
    if (line->count == 0 && line->loose == 0) {
        line->words = first->words;
        line->meaning = first->meaning;
    }
}

static void take_pair(line_reader *reader, log_line *line, const number *a) {
    const number *b = a + 1;
    const bool is_turned = a->label == WORD_Y && b->label == WORD_X;
    const tc_tile tile = is_turned ? (tc_tile){b->value, a->value} : (tc_tile){a->value, b->value};
    if (a->is_prey) {
        if (a->usable && b->usable)
            add_tile(&reader->prey, tile);
        return;
    }
    if (!line->unusable && !(a->usable && b->usable))
        line->unusable = a->usable ? b->at : a->at;
    note_first(line, a);
    add_tile(&reader->tiles, tile);
    line->count++;
}

typedef bool pair_test(const number_list *list, size_t i);

static bool has_pair(const number_list *list, pair_test *are_pair) {
    for (size_t i = 0; i + 1 < list->count; i++)
        if (are_pair(list, i))
            return true;
    return false;
}

static bool are_marked(const number_list *list, size_t i) {
    return are_named(list, i) || are_bracketed(list, i);
}

static void take_pairs(line_reader *reader, log_line *line, const number_list *list,
                       pair_test *are_pair) {
    line->is_marked = true;
    for (size_t i = 0; i < list->count; i++) {
        if (i + 1 == list->count || !are_pair(list, i)) {
            line->has_strays |= !is_one_of(before(list->text, list->at[i].at), ":=");
            continue;
        }
        if (!(list->at[i].label & WORD_MEASURE))
            take_pair(reader, line, &list->at[i]);
        i++;
    }
}

/* Leaves out step numbers and other quantities. Values such as a=3 b=2 go only if others remain. */
static void drop_labelled(number_list *list) {
    size_t plain = 0;
    for (size_t i = 0; i < list->count; i++)
        plain += !list->at[i].is_assigned;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const number *next = &list->at[i];
        const bool counts = next->label & WORD_COUNTER && list->count != 2;
        if (!counts && !(next->label & WORD_MEASURE) && !(next->is_assigned && plain >= 2))
            list->at[kept++] = *next;
    }
    list->count = kept;
    if (kept % 2 && kept > 1 && is_one_of(*list->at->end, ":.)]")) {
        list->at++;
        list->count--;
    }
}

/* As in (3, 2, 0) (4, 2, 0), or the rows of a matrix: pairs must not reach across these. */
static bool has_groups(const number_list *list) {
    for (size_t i = 2; i + 1 < list->count; i++)
        if (is_one_of(*past(list->at[i].end, " \n"), ")]") &&
            only_between(&list->at[i - 1], ", \n") && only_between(&list->at[i - 2], ", \n"))
            return true;
    return false;
}

static void take_in_order(line_reader *reader, log_line *line, number_list list) {
    drop_labelled(&list);
    if (list.count % 2 == 0 && !has_groups(&list)) {
        for (size_t i = 0; i < list.count; i += 2)
            take_pair(reader, line, &list.at[i]);
        return;
    }
    for (size_t i = 0; i < list.count; i++) {
        note_first(line, &list.at[i]);
        if (!line->unusable && !list.at[i].usable)
            line->unusable = list.at[i].at;
        buffer_add(&reader->loose, &list.at[i].value, sizeof(int32_t));
        line->loose++;
    }
}

/* In "From (0,0) to (2,1): (0,0) (1,1) (2,1)" the list starts after the colon. */
static void drop_heading(number_list *list) {
    enum { ENDS = 4 };
    if (list->count < ENDS + 2 || (list->at->meaning & (WORD_REMARK | WORD_MOVE)) != WORD_REMARK)
        return;
    const number *last = &list->at[ENDS - 1];
    if (!memchr(last->end, ':', (size_t)(last[1].at - last->end)) || last[1].label & WORD_MEASURE)
        return;
    list->at += ENDS;
    list->count -= ENDS;
    for (size_t i = 0; i < list->count; i++) {
        list->at[i].meaning = 0;
        list->at[i].words = 0;
        list->at[i].is_prey = false;
    }
}

log_line line_read(line_reader *reader, text_span text, int32_t number_in_text) {
    log_line line = {.text = text,
                     .number = number_in_text,
                     .first = tiles_in(&reader->tiles),
                     .first_loose = reader->loose.size / sizeof(int32_t)};
    number_list list = find_numbers(&reader->numbers, text, true);
    if (list.count == 0)
        list = find_numbers(&reader->numbers, text, false);
    drop_heading(&list);
    if (has_pair(&list, are_marked))
        take_pairs(reader, &line, &list, are_marked);
    else if (has_pair(&list, are_joined))
        take_pairs(reader, &line, &list, are_joined);
    else
        take_in_order(reader, &line, list);
    return line;
}

bool line_reader_failed(const line_reader *reader) {
    return reader->tiles.failed || reader->prey.failed || reader->loose.failed ||
           reader->numbers.failed;
}

void line_reader_free(line_reader *reader) {
    buffer_free(&reader->tiles);
    buffer_free(&reader->prey);
    buffer_free(&reader->loose);
    buffer_free(&reader->numbers);
}
