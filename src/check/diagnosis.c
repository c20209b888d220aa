#include "check/diagnosis.h"

#include "scene/scene.h"

#include <string.h>

/* Fewer lines bear out fewer mistakes. */
enum { MAX_MISTAKES = 4, MAX_ON_ONE_OCTANT = 2, MAX_WITH_UNNAMED = 2, MAX_LOOKALIKES = 2 };
enum { MAX_COMPARED = 256, SPARE_ROOM = 4 }; /* for tiles that a model makes and then drops */

typedef struct {
    const trial *at[TEST_LINE_COUNT];
    int count;
    bool any_wrong;
} evidence;

/* A loop that misses its end hangs, or marks tiles past the end of its array until it crashes. */
static bool ran_off(const trial *tried) {
    return tried->run.ending == CHILD_CRASHED || tried->run.ending == CHILD_HUNG;
}

static bool has_tile(const tile_list *list, tc_tile tile) {
    for (int i = 0; i < list->count; i++)
        if (tile_equals(list->at[i], tile))
            return true;
    return false;
}

/* A board has no order, and may show both animals whatever the loop did. A tile over its edge is
 * lost or lands elsewhere in the array, and one before the array can spoil anything. */
static bool explains_board(const trial *tried, const tile_list *model) {
    const test_line line = tried->line;
    const bool shows_end = has_tile(&tried->printed, line.to);
    bool strays = false;
    bool lacks_one = false;
    for (int i = 0; i < model->count; i++) {
        const tc_tile at = model->at[i];
        if (at.col < 0 || at.row < 0 || at.col >= tried->board.col || at.row >= tried->board.row)
            strays = true;
        else if (i > 0 && !(i == model->count - 1 && shows_end))
            lacks_one |= !has_tile(&tried->printed, at);
    }
    if (strays)
        return !lacks_one || (line.from.row * line.to.row == 0 && tried->wrong_step >= 0);
    for (int i = 0; i < tried->printed.count && !lacks_one; i++) {
        const tc_tile at = tried->printed.at[i];
        if (!has_tile(model, at) && !tile_equals(at, line.from) && !tile_equals(at, line.to))
            return false;
    }
    return !lacks_one;
}

/* The start may be missing from what was printed. */
static bool explains(const trial *tried, mistake_set made, int style) {
    const tile_list *printed = &tried->printed;
    const bool endless = tried->run.ending == CHILD_FLOODED || printed->count > MAX_COMPARED;
    const int compared =
        endless || ran_off(tried) || tried->board.row ? ENDLESS_TILES : printed->count;
    tc_tile tiles[MAX_COMPARED + SPARE_ROOM];
    tile_list model = {tiles, compared + SPARE_ROOM};
    mistaken_chase(tried->line, made, style, &model);
    if (ran_off(tried))
        return model.count > compared;
    if (tried->board.row) /* which would fit almost any model that prints few tiles */
        return !mistake_is_in(made, MISTAKE_ENDS_ONLY) &&
               !mistake_is_in(made, MISTAKE_ASIDE_ONLY) && explains_board(tried, &model);
    for (int skipped = 0; skipped <= 1; skipped++) {
        bool same = endless ? model.count > compared : model.count - skipped == compared;
        for (int i = 0; same && i < compared; i++)
            same = tile_equals(tiles[i + skipped], printed->at[i]);
        if (same)
            return true;
    }
    return false;
}

/* A line that refutes one model is likely to refute the next, so it moves to the front. */
static bool explains_all(evidence *seen, mistake_set made, int style) {
    for (int i = 0; i < seen->count; i++) {
        const trial *tried = seen->at[i];
        if (!explains(tried, made, style)) {
            seen->at[i] = seen->at[0];
            seen->at[0] = tried;
            return false;
        }
    }
    return true;
}

/* The next larger number with as many bits set. */
static mistake_set next_set(mistake_set set) {
    const mistake_set lowest = set & (~set + 1);
    const mistake_set carried = set + lowest;
    return carried | ((set ^ carried) / lowest >> 2);
}

/* Only sets with one of `among` are tried. */
static mistake_set fewest_among(evidence *seen, int most, mistake_set among) {
    for (int size = 1; size <= most && seen->any_wrong; size++) {
        for (mistake_set set = (1U << size) - 1; !(set >> MISTAKE_COUNT); set = next_set(set)) {
            const int others = size - mistake_is_in(set, MISTAKE_ENDS_SORTED);
            if (!(set & among) || (others > MAX_WITH_UNNAMED && set & UNNAMED_STARTS) ||
                !mistakes_fit_one_loop(set))
                continue;
            for (int style = loop_style_count(set); style-- > 0;)
                if (explains_all(seen, set, style))
                    return set;
        }
    }
    return 0;
}

static diagnosis fewest_mistakes(evidence *seen, int most) {
    const mistake_set all_octant = mistakes_at(IN_ALL_OCTANT);
    diagnosis found = {.mistakes = fewest_among(seen, most, ~(mistake_set)0)};
    int size = 0;
    for (mistake which = 0; which < MISTAKE_COUNT; which++)
        size += mistake_is_in(found.mistakes, which);
    if (!(found.mistakes & all_octant))
        found.lookalike = fewest_among(seen, size, all_octant);
    return found;
}

/* Programs treat the line of no length in too many ways for it to count. */
static bool has_length(test_line line) {
    return test_line_steps(line) > 0;
}

static bool is_in_first_octant(test_line line) {
    return line.to.row >= line.from.row && line.to.col - line.from.col > test_line_dy(line);
}

static evidence evidence_from(const trial_list *trials, bool (*counts)(test_line)) {
    evidence seen = {0};
    for (int i = 0; i < trials->count; i++) {
        const trial *tried = &trials->at[i];
        if (trial_has_tiles(tried) && counts(tried->line)) {
            seen.at[seen.count++] = tried;
            seen.any_wrong |= tried->verdict != VERDICT_RIGHT_TILES;
        }
    }
    return seen;
}

static bool always_same_output(const trial_list *trials) {
    const char *first = buffer_text(&trials->at[0].run.output);
    for (int i = 1; i < trials->count; i++)
        if (strcmp(buffer_text(&trials->at[i].run.output), first) != 0)
            return false;
    return true;
}

/* As when (5, 2) is printed as 52. */
static bool has_joined_end(const trial *tried) {
    const phrase joined = phrase_of("%d%d", tried->line.to.col, tried->line.to.row);
    return strstr(buffer_text(&tried->run.output), joined.text) != NULL;
}

static bool run_failed(const trial *tried) {
    return tried->verdict == VERDICT_RUN_FAILED;
}

static bool never_moves(const trial *tried) {
    return trial_has_tiles(tried) && tried->steps.count == 1;
}

static bool always(const trial_list *trials, bool (*holds)(const trial *)) {
    for (int i = 0; i < trials->count; i++)
        if (!holds(&trials->at[i]))
            return false;
    return true;
}

/* The narrowest kind of line that holds every failure. */
static const char *kind_that_fails(const trial_list *trials) {
    static const char *const keys[] = {"check.only-no-length", "check.only-vertical",
                                       "check.only-axes",      "check.only-diagonal",
                                       "check.only-steep",     "check.only-left-up"};
    for (int kind = 0; kind < COUNT(keys); kind++) {
        bool all = true;
        for (int i = 0; i < trials->count; i++) {
            const test_line line = trials->at[i].line;
            const int32_t dx = test_line_dx(line);
            const int32_t dy = test_line_dy(line);
            const bool goes_back = line.to.col < line.from.col || line.to.row < line.from.row;
            const bool is_of_kind[] = {!dx && !dy, !dx, !dx || !dy, dx == dy, dy >= dx, goes_back};
            all &= trials->at[i].verdict == VERDICT_RIGHT_TILES || is_of_kind[kind];
        }
        if (all)
            return keys[kind];
    }
    return NULL;
}

/* Which lines crash can show one mistake, if others are right. */
static mistake_set mistake_in_crashes(const trial_list *trials) {
    evidence seen = evidence_from(trials, has_length);
    const int with_tiles = seen.count;
    for (int i = 0; i < trials->count; i++)
        if (ran_off(&trials->at[i]) && has_length(trials->at[i].line))
            seen.at[seen.count++] = &trials->at[i];
    seen.any_wrong = with_tiles > 0 && seen.count > with_tiles;
    return fewest_among(&seen, 1, ~(mistake_set)0);
}

/* The lines that every form is first written for may show a mistake that the others obscure. */
static diagnosis diagnose_loop(const trial_list *trials, const trial *shown) {
    enum { ENOUGH_OF_ONE_OCTANT = 5 };
    evidence all = evidence_from(trials, has_length);
    diagnosis found = fewest_mistakes(&all, all.count > TEST_LINE_COUNT / 2 ? MAX_MISTAKES : 0);
    /* Which end a board was drawn from does not show, once the rest is mended. */
    const mistake_set unseen =
        shown->board.row ? mistake_alone(MISTAKE_ENDS_SORTED) | mistake_alone(MISTAKE_BACKWARDS)
                         : 0;
    found.mistakes &= ~unseen;
    found.lookalike &= ~unseen;
    if (!found.mistakes)
        found.mistakes = mistake_in_crashes(trials);
    evidence first = evidence_from(trials, is_in_first_octant);
    if (found.mistakes || first.count < ENOUGH_OF_ONE_OCTANT)
        return found;
    found = fewest_mistakes(&first, MAX_ON_ONE_OCTANT);
    if (!first.any_wrong && shown->printed.count > 1 &&
        tile_equals(shown->printed.at[0], shown->line.to) && has_length(shown->line))
        found.mistakes = mistake_alone(MISTAKE_ENDS_SORTED);
    found.key = found.mistakes ? "check.partly" : NULL;
    return found;
}

/* One line bears out only one mistake, and seldom tells it from all the others. */
static diagnosis diagnose_one_line(const trial_list *trials) {
    evidence line = evidence_from(trials, has_length);
    diagnosis found = {fewest_among(&line, 1, ~UNNAMED_STARTS), "check.fixed-ends", false, 0};
    for (int i = 0; i < MAX_LOOKALIKES; i++)
        found.lookalike |=
            fewest_among(&line, 1, ~(found.mistakes | found.lookalike | UNNAMED_STARTS));
    return found;
}

diagnosis diagnose(const trial_list *trials, const trial *shown) {
    if (trials->count == 1 && trials->at[0].fixed_ends)
        return diagnose_one_line(trials);
    if (trials->count < TEST_LINE_COUNT || !shown)
        return (diagnosis){0};
    if (!run_failed(shown) && always_same_output(trials)) {
        const bool has_numbers = shown->printed.count || shown->verdict == VERDICT_UNREADABLE;
        return (diagnosis){.key = has_numbers ? "check.same-output" : "check.no-output",
                           .about_output = true};
    }
    if (always(trials, has_joined_end))
        return (diagnosis){.key = "check.joined", .about_output = true};
    if (always(trials, run_failed) && !trial_has_tiles(shown))
        return (diagnosis){.key = trial_blames_source(shown) ? NULL : "check.never-ran",
                           .about_output = true};
    if (always(trials, never_moves))
        return (diagnosis){.key = "check.no-steps"};
    const diagnosis found = diagnose_loop(trials, shown);
    return found.mistakes ? found : (diagnosis){.key = kind_that_fails(trials)};
}

static void add_paragraph(sentence *to, const char *text) {
    if (*to->text)
        sentence_add(to, "\n", 1);
    sentence_add(to, text, strlen(text));
}

/* Tiles cannot show which form a loop has, so the cure is given for each that it could be. */
sentence diagnosis_text(const diagnosis *found, language in, bool y_up) {
    const bool steep = mistake_is_in(found->mistakes, MISTAKE_STEEP_BRANCH);
    const char *along = steep ? "Δy" : "Δx";
    const char *aside = steep ? "Δx" : "Δy";
    const sentence back = tr_sentence(in, y_up ? "check.down" : "check.up");
    const sentence on = tr_sentence(in, y_up ? "check.up" : "check.down");
    sentence text = {""};
    for (mistake which = 0; which < MISTAKE_COUNT; which++)
        if (mistake_is_in(found->mistakes, which))
            add_paragraph(&text, tr(in, MISTAKES[which].key, along, aside, back.text, on.text));
    if (found->mistakes & (mistakes_at(IN_START) | mistakes_at(IN_UPDATE))) {
        const bool is_start_only = !(found->mistakes & mistakes_at(IN_UPDATE));
        add_paragraph(&text,
                      tr(in, is_start_only ? "check.cure-start" : "check.cure", along, aside));
        if (!steep && !mistake_is_in(found->mistakes, MISTAKE_FLAT_BRANCH))
            add_paragraph(&text, tr(in, "check.cure-steep"));
    }
    for (mistake which = 0; which < MISTAKE_COUNT; which++)
        if (mistake_is_in(found->lookalike & ~found->mistakes, which))
            add_paragraph(&text, tr(in, "check.lookalike",
                                    tr(in, MISTAKES[which].key, along, aside, back.text, on.text)));
    if (found->key)
        add_paragraph(&text, tr(in, found->key, along, aside, back.text, on.text));
    return text;
}

/* Whoever has the flat branch right has understood the rule, and needs only to turn it round. */
const char *diagnosis_lesson(const diagnosis *found) {
    if (mistake_is_in(found->mistakes, MISTAKE_STEEP_BRANCH))
        return MISTAKES[MISTAKE_STEEP_BRANCH].lesson;
    for (mistake which = 0; which < MISTAKE_COUNT; which++)
        if (mistake_is_in(found->mistakes, which) && MISTAKES[which].lesson)
            return MISTAKES[which].lesson;
    return NULL;
}
