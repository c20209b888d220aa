#include "scene/note_syntax.h"

#include "base/names.h"
#include "base/quotes.h"
#include "base/utf8.h"
#include "scene/methods.h"
#include "scene/values.h"

#include <string.h>

enum { FIRST_CHINESE = 0x3400, LAST_CHINESE = 0x9FFF };

/* Chinese is typed without spaces. */
static bool ends_word(const char *text) {
    const uint32_t next = *text ? utf8_next(&text) : ' ';
    return next == ' ' || (next >= FIRST_CHINESE && next <= LAST_CHINESE);
}

/* Whether or not its numbers are in range. */
static bool looks_like_tile(const char *text) {
    static const char digits[] = "0123456789";
    text += strspn(text, " -");
    const char *comma = text + strspn(text, digits);
    if (comma == text || *comma != ',')
        return false;
    const char *row = comma + 1 + (comma[1] == '-');
    return strspn(row, digits) > 0 && ends_word(row + strspn(row, digits));
}

/* Leaves `text` alone unless a whole word of it is a tile. */
static bool scan_tile_word(const char **text, tc_tile *tile) {
    const char *rest = *text;
    tc_tile read;
    if (!scan_tile(&rest, &read) || !ends_word(rest))
        return false;
    *text = rest;
    *tile = read;
    return true;
}

/* Leaves `text` alone unless `word` is the whole of its next word. */
static bool scan_word(const char **text, const char *word) {
    const char *start = *text + strspn(*text, " ");
    if (strncmp(start, word, strlen(word)) != 0 || !ends_word(start + strlen(word)))
        return false;
    *text = start + strlen(word);
    return true;
}

/* Such as -1.25, to the nearest of OFFSET_PARTS. */
static bool scan_distance(const char **text, int32_t *parts) {
    *text += strspn(*text, " ");
    const int32_t sign = **text == '-' ? -1 : 1;
    *text += **text == '-' || **text == '+';
    const size_t size = strspn(*text, "0123456789.");
    uint64_t thousandths;
    if (!size || !scan_thousandths(phrase_of("%.*s", (int)size, *text).text, &thousandths) ||
        thousandths > (uint64_t)MAX_SIDE * THOUSAND)
        return false;
    *parts = sign * (int32_t)((thousandths * OFFSET_PARTS + THOUSAND / 2) / THOUSAND);
    *text += size;
    return true;
}

/* Whether or not its numbers can be read. "offset auto" lets a text start like one. */
static bool starts_with_offset(const char *text) {
    if (!scan_word(&text, "offset"))
        return false;
    const char *comma = text + strspn(text, " +-.0123456789");
    return scan_word(&text, "auto") || (*comma == ',' && comma > text + strspn(text, " "));
}

static bool scan_offset(const char **text, note *parsed) {
    if (!starts_with_offset(*text) || !scan_word(text, "offset") || scan_word(text, "auto"))
        return true;
    parsed->has_offset = true;
    return scan_distance(text, &parsed->offset.col) && *(*text)++ == ',' &&
           scan_distance(text, &parsed->offset.row) && ends_word(*text);
}

static bool scan_method(const char **text, int32_t *only_for) {
    const int size = (int)strcspn(*text, " ");
    const int method = name_index(METHOD_NAMES, phrase_of("%.*s", size, *text).text);
    if (method < 0)
        return false;
    *only_for = 1 + method;
    *text += size;
    return true;
}

/* A method, a range of steps and "plain", each after an @, in any order. */
static bool scan_limits(const char **text, note *parsed) {
    while ((*text)[strspn(*text, " ")] == '@') {
        *text = strchr(*text, '@') + 1;
        if (scan_word(text, "plain"))
            parsed->is_plain = true;
        else if (!(!parsed->only_for && scan_method(text, &parsed->only_for)) &&
                 !(parsed->shown_at.first == AUTOMATIC && scan_step_range(text, &parsed->shown_at)))
            return false;
    }
    return true;
}

static const char *const ANIMALS[] = {[FOLLOWS_PREDATOR] = "predator", [FOLLOWS_PREY] = "prey"};

static bool scan_animal(const char **text, note *parsed) {
    for (note_follows one = FOLLOWS_PREDATOR; one <= FOLLOWS_PREY && !parsed->follows; one++)
        if (parsed->kind == NOTE_LABEL && scan_word(text, ANIMALS[one]))
            parsed->follows = one;
    return parsed->follows;
}

static bool scan_place(const char **text, note *parsed) {
    if (!scan_limits(text, parsed) ||
        !(scan_animal(text, parsed) || scan_tile_word(text, &parsed->from)))
        return false;
    parsed->to = parsed->from;
    return parsed->kind == NOTE_LABEL || scan_tile_word(text, &parsed->to) ||
           (parsed->kind == NOTE_MARK && !looks_like_tile(*text));
}

/* The plain form has a character for each typed one, after any leading spaces. */
static const char *typed_after(const char *typed, int plain_length) {
    for (const char *next = typed; *next && utf8_ascii_twin(utf8_next(&next)) == ' ';)
        typed = next;
    while (plain_length-- > 0)
        utf8_next(&typed);
    return typed;
}

static bool check_parts(const note *parsed, problem *error) {
    const bool joins_two = parsed->kind == NOTE_ARROW || parsed->kind == NOTE_RAY;
    if (joins_two && tile_equals(parsed->from, parsed->to))
        return misuse(error, "problem.note-has-no-length", coords(parsed->to));
    if (parsed->kind == NOTE_RAY && *parsed->text)
        return misuse(error, "problem.ray-has-text", excerpt(parsed->text));
    if (parsed->has_offset && !*parsed->text && parsed->kind != NOTE_LABEL)
        return misuse(error, "problem.offset-needs-text");
    return parsed->kind != NOTE_LABEL || *parsed->text || misuse(error, "problem.label-needs-text");
}

static bool parse_plain(const char *typed, const char *plain, bool is_old, note *parsed,
                        problem *error) {
    static const char *const examples[] = {"3,2 TEXT", "1,1 4,2 [TEXT]", "3,2 [5,4] [TEXT]",
                                           "6,6 12,4"};
    const char *rest = plain;
    if (!scan_place(&rest, parsed))
        return misuse(error, "problem.note-form", excerpt(plain), examples[parsed->kind]);
    is_old &= !parsed->follows; /* which no older format could hold */
    parsed->is_plain |= is_old;
    if (!is_old && !scan_offset(&rest, parsed))
        return misuse(error, "problem.offset-form", excerpt(plain), digits(MAX_SIDE));
    buffer text = {0};
    buffer_puts(&text, typed_after(typed, utf8_length(plain) - utf8_length(rest)));
    const bool read = text.failed ? out_of_memory(error)
                                  : !text.size || parse_text(text_unquote(text_trim(text.bytes)),
                                                             MAX_NOTE_TEXT, parsed->text, error);
    buffer_free(&text);
    return read;
}

bool note_parse(note_kind kind, const char *typed, bool is_old, note *parsed, problem *error) {
    buffer plain = {0};
    *parsed = (note){.kind = kind, .shown_at = ALL_STEPS, .origin = FROM_FLAG};
    value_simplify(typed, &plain);
    const bool read = plain.failed ? out_of_memory(error)
                                   : parse_plain(typed, buffer_text(&plain), is_old, parsed, error);
    buffer_free(&plain);
    if (read && kind == NOTE_MARK) {
        const tile_area area = area_between(parsed->from, parsed->to);
        parsed->from = area.low;
        parsed->to = area.high;
    }
    live_value unused;
    parsed->is_plain &= live_value_find(parsed->text, &unused) != NULL;
    return read && check_parts(parsed, error);
}

bool notes_add_typed(note_list **notes, note_kind kind, const char *typed, int32_t origin,
                     bool is_old, problem *error) {
    note added;
    if (notes_count(*notes) == MAX_NOTES)
        return misuse(error, "problem.too-many-notes", digits(MAX_NOTES));
    if (!note_parse(kind, typed, is_old, &added, error))
        return false;
    added.origin = origin;
    return notes_put(notes, notes_count(*notes), &added) || out_of_memory(error);
}

bool note_fits_format_2(const note *one) {
    return !one->follows && !one->has_offset && !note_is_live(one);
}

static phrase distance_text(int32_t parts) {
    return phrase_decimal((double)parts / OFFSET_PARTS, 2);
}

static void write_offset(const note *one, buffer *text) {
    buffer plain = {0};
    value_simplify(one->text, &plain);
    if (one->has_offset)
        buffer_printf(text, " offset %s,%s", distance_text(one->offset.col).text,
                      distance_text(one->offset.row).text);
    else if (starts_with_offset(buffer_text(&plain)))
        buffer_puts(text, " offset auto");
    text->failed |= plain.failed;
    buffer_free(&plain);
}

/* A mark's text could be taken for its second corner, so that is left out only if it has none. */
void note_write(const note *one, bool is_old, buffer *text) {
    if (one->is_plain && !is_old)
        buffer_puts(text, "@plain ");
    if (one->only_for)
        buffer_printf(text, "@%s ", METHOD_NAMES[one->only_for - 1]);
    if (one->shown_at.first != AUTOMATIC)
        buffer_printf(text, "@%s ", step_range_text(one->shown_at).text);
    buffer_puts(text, one->follows ? ANIMALS[one->follows] : coords(one->from));
    if (!tile_equals(one->from, one->to) || (one->kind == NOTE_MARK && *one->text))
        buffer_printf(text, " %s", coords(one->to));
    if (!is_old)
        write_offset(one, text);
    if (*one->text)
        buffer_printf(text, text_is_quoted(one->text) ? " \"%s\"" : " %s", one->text);
}
