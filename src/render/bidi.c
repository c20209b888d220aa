#include "render/bidi.h"

#include "base/utf8.h"

#include <fribidi.h>
#include <stdlib.h>

enum {
    LAST_ASCII = 0x7F,
    FIRST_HEBREW = 0x590, /* nothing before it runs right to left */
    ARABIC_MARK = 0x61C,
    NON_JOINER = 0x200C,
    RIGHT_TO_LEFT_MARK = 0x200F,
    LIGATURE_FILLER = 0xFEFF /* FriBidi leaves this where it has made one letter of two */
};

bool bidi_is_control(uint32_t character) {
    if (character < FIRST_HEBREW || character == UTF8_INVALID)
        return false;
    const FriBidiCharType type = fribidi_get_bidi_type(character);
    return FRIBIDI_IS_EXPLICIT(type) || FRIBIDI_IS_ISOLATE(type) || character == ARABIC_MARK ||
           (character >= NON_JOINER && character <= RIGHT_TO_LEFT_MARK);
}

static FriBidiChar next_character(const char **text) {
    const uint32_t character = utf8_next(text);
    return utf8_printable(character) ? character : '?';
}

bool bidi_is_needed(const char *text) {
    while (*text && (unsigned char)*text <= LAST_ASCII)
        text++;
    while (*text) {
        const FriBidiChar character = next_character(&text);
        if (character >= FIRST_HEBREW &&
            (FRIBIDI_IS_RTL(fribidi_get_bidi_type(character)) || bidi_is_control(character)))
            return true;
    }
    return false;
}

/* Each array has an entry for each character, in the order typed, but for `order`. */
typedef struct {
    FriBidiChar *typed, *shaped;
    FriBidiCharType *types;
    FriBidiBracketType *brackets;
    FriBidiLevel *levels;
    FriBidiArabicProp *joins;
    FriBidiStrIndex *order;
} workspace;

static bool run_fribidi(const workspace *w, bidi_line *line) {
    const int count = line->count;
    /* A vowel sign is drawn from the left edge of its letter, so it stays before that. */
    const FriBidiFlags flags =
        FRIBIDI_FLAG_SHAPE_MIRRORING | FRIBIDI_FLAG_SHAPE_ARAB_PRES | FRIBIDI_FLAG_SHAPE_ARAB_LIGA;
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(w->typed, count, w->types);
    fribidi_get_bracket_types(w->typed, count, w->types, w->brackets);
    if (!fribidi_get_par_embedding_levels_ex(w->types, w->brackets, count, &direction, w->levels))
        return false;
    line->right_to_left = FRIBIDI_IS_RTL(direction);
    fribidi_get_joining_types(w->typed, count, w->joins);
    fribidi_join_arabic(w->types, count, w->levels, w->joins);
    fribidi_shape(flags, w->levels, count, w->joins, w->shaped);
    return fribidi_reorder_line(flags, w->types, count, 0, direction, w->levels, NULL, w->order);
}

static bool arrange_in(const workspace *w, const char *text, bidi_line *line) {
    for (int i = 0; i < line->count; i++) {
        w->typed[i] = w->shaped[i] = next_character(&text);
        w->order[i] = i;
    }
    if (!run_fribidi(w, line))
        return false;
    for (int i = 0; i < line->count; i++) {
        const int from = w->order[i];
        const bool hidden = w->shaped[from] == LIGATURE_FILLER || bidi_is_control(w->typed[from]);
        line->characters[i] = (bidi_character){w->typed[from], hidden ? 0 : w->shaped[from], from,
                                               FRIBIDI_LEVEL_IS_RTL(w->levels[from])};
    }
    return true;
}

bool bidi_arrange(const char *text, bidi_line *line) {
    *line = (bidi_line){.count = utf8_length(text)};
    const size_t size = (size_t)line->count + 1;
    const workspace w = {calloc(size, sizeof *w.typed),  calloc(size, sizeof *w.shaped),
                         calloc(size, sizeof *w.types),  calloc(size, sizeof *w.brackets),
                         calloc(size, sizeof *w.levels), calloc(size, sizeof *w.joins),
                         calloc(size, sizeof *w.order)};
    line->characters = calloc(size, sizeof *line->characters);
    const bool arranged = w.typed && w.shaped && w.types && w.brackets && w.levels && w.joins &&
                          w.order && line->characters && arrange_in(&w, text, line);
    free(w.typed);
    free(w.shaped);
    free(w.types);
    free(w.brackets);
    free(w.levels);
    free(w.joins);
    free(w.order);
    if (!arranged) {
        free(line->characters);
        *line = (bidi_line){0};
    }
    return arranged;
}
