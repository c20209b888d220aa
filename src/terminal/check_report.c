#include "terminal/check_report.h"

#include "base/utf8.h"
#include "check/diagnosis.h"
#include "terminal/text.h"
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

#define say(in, ...) print_wrapped(tr(in, __VA_ARGS__))

/* Two grids of the most tiles fill 80 columns. */
enum { MAX_ACROSS = 12, CELL_WIDTH = 3, LEAST_GRID_WIDTH = 20, MAX_LISTED = 14, UNMARKED = -1 };
enum { MAX_LABEL = 88 }; /* past this, a column's number may need three digits */

/* At a tie it takes the program's choice, so that only real faults differ. */
static tile_list right_steps(const trial *drawn, tc_tile *room) {
    tile_list right = {room, 0};
    for (int step = 0; step <= test_line_steps(drawn->line); step++) {
        const bool allowed =
            step < drawn->steps.count && test_line_allows(drawn->line, step, drawn->steps.at[step]);
        right.at[right.count++] =
            allowed ? drawn->steps.at[step] : test_line_tile(drawn->line, step, TC_TIE_STEP);
    }
    return right;
}

/* False, with the range as it was, if the tile is too far away. */
static bool extend(tile_area *range, tc_tile tile) {
    const tile_area wider = {area_between(range->low, tile).low,
                             area_between(range->high, tile).high};
    if ((int64_t)wider.high.col - wider.low.col >= MAX_ACROSS ||
        (int64_t)wider.high.row - wider.low.row >= MAX_ACROSS)
        return false;
    *range = wider;
    return true;
}

static phrase cell_text(const tile_list *steps, int marked, tc_tile tile) {
    if (marked != UNMARKED && marked < steps->count && tile_equals(steps->at[marked], tile))
        return phrase_of("%d!", marked);
    for (int step = 0; step < steps->count; step++)
        if (tile_equals(steps->at[step], tile))
            return phrase_of("%d ", step);
    return phrase_of(". ");
}

/* The row before the first holds the column numbers. */
static phrase grid_row(tile_area range, int32_t row, const tile_list *steps, int marked) {
    const bool heading = row < range.low.row;
    const bool corner_fits = range.low.col >= 0 && range.low.col <= 9;
    phrase text = heading ? phrase_of("%3s", corner_fits ? "y\\x" : "") : phrase_of("%2d|", row);
    for (int32_t col = range.low.col; col <= range.high.col; col++) {
        const phrase cell =
            heading ? phrase_of("%d ", col) : cell_text(steps, marked, (tc_tile){col, row});
        text = phrase_of("%s%*s", text.text, CELL_WIDTH, cell.text);
    }
    return text;
}

static void print_pair(int width, const char *left, const char *right) {
    int end = 0;
    for (int i = 0; right[i]; i++)
        end = right[i] == ' ' ? end : i + 1;
    print("%s%*s%.*s\n", left, width - display_width(left), "", end, right);
}

static void print_list(language in, const char *key, const tile_list *tiles) {
    sentence line = tr_sentence(in, key);
    size_t size = strlen(line.text);
    for (int i = 0; i < tiles->count && i <= MAX_LISTED; i++)
        size += (size_t)snprintf(line.text + size, sizeof line.text - size, " %s",
                                 i < MAX_LISTED ? tile_text(tiles->at[i]).text : "…");
    print_wrapped(line.text);
}

static void print_grids(language in, const trial *drawn, const tile_list *right) {
    tile_area range = area_between(drawn->line.from, drawn->line.to);
    bool fits = true;
    for (int step = 0; step < drawn->steps.count; step++)
        fits = extend(&range, drawn->steps.at[step]) && fits;
    const int grid_width = (range.high.col - range.low.col + 2) * CELL_WIDTH + 2;
    const int width = grid_width > LEAST_GRID_WIDTH ? grid_width : LEAST_GRID_WIDTH;
    print_pair(width, tr(in, "check.yours"), tr(in, "check.right"));
    for (int32_t row = range.low.row - 1; row <= range.high.row; row++)
        print_pair(width, grid_row(range, row, &drawn->steps, drawn->wrong_step).text,
                   grid_row(range, row, right, UNMARKED).text);
    print("\n");
    say(in, drawn->wrong_step < drawn->steps.count ? "check.key-marked" : "check.key");
    if (!fits)
        say(in, "check.off-drawing");
}

/* A program's tiles beside the right ones, drawn in text if they fit, and then listed. */
static void print_drawing(language in, const trial *drawn) {
    tc_tile room[MAX_TEST_STEPS + 1];
    const tile_list right = right_steps(drawn, room);
    if (right.count <= MAX_ACROSS && drawn->line.from.col >= 0 && drawn->line.from.col < MAX_LABEL)
        print_grids(in, drawn, &right);
    print_list(in, drawn->printed.count ? "check.your-tiles" : "check.no-tiles", &drawn->printed);
    print_list(in, "check.right-tiles", &right);
}

/* So that it can be pasted. */
static void print_word(const char *word) {
    buffer quoted = {0};
    console_add_word(&quoted, word);
    if (quoted.size > 0 && !quoted.failed) {
        utf8_make_printable(quoted.bytes);
        print(" %s", quoted.bytes);
    }
    buffer_free(&quoted);
}

static void print_line_tried(language in, const char *const *command, test_line line) {
    say(in, "check.smallest", tile_text(line.from).text, tile_text(line.to).text,
        digits(test_line_dx(line)), digits(test_line_dy(line)));
    print("\n ");
    for (; *command; command++)
        print_word(*command);
    print(" %d %d %d %d\n\n", line.from.col, line.from.row, line.to.col, line.to.row);
}

static void print_stream(language in, const char *key, const buffer *stream) {
    if (stream->size == 0)
        return;
    say(in, key);
    print_quoted(stream->bytes, stream->size);
}

static sentence right_tile_text(language in, test_line line, int step) {
    const tc_tile aside = test_line_tile(line, step, TC_TIE_STEP);
    const tc_tile straight = test_line_tile(line, step, TC_TIE_STAY);
    return tr_sentence(in, tile_equals(aside, straight) ? "check.one-tile" : "check.either-tile",
                       tile_text(aside).text, tile_text(straight).text);
}

static void print_true_line(language in, test_line line, int step) {
    const double part = (double)step / test_line_steps(line);
    const phrase x = phrase_decimal(line.from.col + part * (line.to.col - line.from.col), 2);
    const phrase y = phrase_decimal(line.from.row + part * (line.to.row - line.from.row), 2);
    if (test_line_is_steep(line))
        say(in, "check.true-line", "y", y.text, "x", x.text);
    else
        say(in, "check.true-line", "x", x.text, "y", y.text);
}

static void print_wrong_step(language in, const trial *shown) {
    const int step = shown->wrong_step;
    const phrase number = phrase_int(step);
    const sentence right = right_tile_text(in, shown->line, step);
    if (step == shown->steps.count) {
        say(in, "check.step-missing", number.text, right.text);
        return;
    }
    const phrase printed = tile_text(shown->steps.at[step]);
    if (step > test_line_steps(shown->line)) {
        say(in, "check.step-extra", number.text, printed.text, right.text);
        return;
    }
    say(in, "check.step-wrong", number.text, printed.text, right.text);
    if (step > 0 && step < test_line_steps(shown->line))
        print_true_line(in, shown->line, step);
}

static void print_what_happened(language in, const trial *shown, diagnosis found) {
    const bool drawn = trial_has_tiles(shown) && !found.about_output;
    if (shown->verdict == VERDICT_RUN_FAILED || shown->verdict == VERDICT_UNREADABLE)
        print_wrapped(trial_failure_text(shown, in).text);
    else if (!drawn && shown->run.output.size == 0)
        say(in, "check.silent");
    if (drawn) {
        print("%s", shown->verdict == VERDICT_RUN_FAILED ? "\n" : "");
        print_drawing(in, shown);
        print("\n");
        print_wrong_step(in, shown);
    }
    /* With no mistake to account for the tiles, they may have been misread. */
    if (!found.mistakes || !drawn)
        print_stream(in, "check.output", &shown->run.output);
    print_stream(in, "check.errors", &shown->run.errors);
}

static void print_diagnosis(language in, diagnosis found) {
    sentence text = diagnosis_text(&found, in, false);
    for (char *paragraph = text.text; *paragraph;) {
        char *end = paragraph + strcspn(paragraph, "\n");
        char *next = *end ? end + 1 : end;
        *end = '\0';
        print("\n");
        print_wrapped(paragraph);
        paragraph = next;
    }
    if (diagnosis_lesson(&found)) {
        print("\n");
        say(in, "check.lesson", diagnosis_lesson(&found));
    }
}

/* Only the error decides between the two candidates, so any other fault lies elsewhere. */
static bool chose_wrong_candidate(const trial *shown) {
    const int step = shown->wrong_step;
    if (shown->verdict != VERDICT_WRONG_TILES || step < 1 || step >= shown->steps.count ||
        step > test_line_steps(shown->line))
        return false;
    const tc_tile printed = shown->steps.at[step];
    const tc_tile right = test_line_tile(shown->line, step, TC_TIE_STEP);
    const int64_t cols = llabs((int64_t)printed.col - right.col);
    const int64_t rows = llabs((int64_t)printed.row - right.row);
    return cols + rows == 1 && (test_line_is_steep(shown->line) ? cols : rows) == 1;
}

static void print_cause(language in, const trial *shown, diagnosis found) {
    const test_line line = shown->line;
    if (found.mistakes) {
        const mistake_set made = found.mistakes & ~mistakes_at(IN_ONE_BRANCH);
        print("\n");
        say(in, made & (made - 1) ? "check.causes" : "check.cause");
    }
    print_diagnosis(in, found);
    if (found.mistakes || found.about_output || !chose_wrong_candidate(shown))
        return;
    print("\n");
    say(in, "check.compare");
    print("\n  tilechase path --start %d,%d --end %d,%d%s\n", line.from.col, line.from.row,
          line.to.col, line.to.row, in == LANG_ZH ? " --lang zh" : "");
}

/* The run that cut the check short, or else a crash that the smallest failure does not show. */
static const trial *other_failed_run(const trial_list *trials, const trial *shown) {
    const trial *last = &trials->at[trials->count - 1];
    if (trials->count < TEST_LINE_COUNT)
        return last == shown ? NULL : last;
    for (const trial *later = shown; later <= last && shown->verdict != VERDICT_RUN_FAILED; later++)
        if (later->verdict == VERDICT_RUN_FAILED)
            return later;
    return NULL;
}

static void print_other_run(language in, const trial *failed) {
    print("\n");
    say(in, "check.also", tile_text(failed->line.from).text, tile_text(failed->line.to).text);
    print_wrapped(trial_failure_text(failed, in).text);
    print_stream(in, "check.errors", &failed->run.errors);
}

static void print_success(language in, const trial_list *trials) {
    say(in, "check.all-right", digits(trials->count));
    for (int i = 0; i < trials->count; i++) {
        if (trials->at[i].run.code != 0) {
            say(in, "check.status", digits(trials->at[i].run.code));
            return;
        }
    }
}

static void print_fixed_line(language in, const trial_list *trials) {
    const trial *only = &trials->at[0];
    const bool right = only->verdict == VERDICT_RIGHT_TILES;
    const diagnosis found = diagnose(trials, only);
    say(in, right ? "check.fixed-right" : "check.fixed-wrong", tile_text(only->line.from).text,
        tile_text(only->line.to).text, digits(test_line_steps(only->line)));
    if (only->has_more_lines)
        say(in, "check.more-lines");
    if (!right) {
        print("\n");
        print_what_happened(in, only, found);
    }
    print_cause(in, only, found);
}

void check_report_print(language in, const char *const *command, const trial_list *trials) {
    if (trials->at[0].fixed_ends) {
        print_fixed_line(in, trials);
        return;
    }
    const trial *shown = trials_first_wrong(trials);
    if (!shown) {
        print_success(in, trials);
        return;
    }
    const diagnosis found = diagnose(trials, shown);
    int right = 0;
    for (int i = 0; i < trials->count; i++)
        right += trials->at[i].verdict == VERDICT_RIGHT_TILES;
    say(in, trials->count < TEST_LINE_COUNT ? "check.count-cut" : "check.count", digits(right),
        digits(trials->count));
    print_line_tried(in, command, shown->line);
    print_what_happened(in, shown, found);
    print_cause(in, shown, found);
    const trial *other = other_failed_run(trials, shown);
    if (other)
        print_other_run(in, other);
}
