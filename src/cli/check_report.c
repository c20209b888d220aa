#include "cli/check_report.h"

#include "base/translations.h"
#include "base/utf8.h"
#include "cli/diagnosis.h"
#include "cli/terminal_text.h"
#include "cli/trial_drawing.h"
#include "scene/scene.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define say(out, in, ...) print_wrapped(out, tr(in, __VA_ARGS__))

/* Quoted where a shell would need it, so that it can be pasted. */
static void print_word(FILE *out, const char *word) {
    const bool quoted = !*word || strpbrk(word, " \t\n'\"\\$`&|;<>()*?[]{}#~!");
    fputs(quoted ? " '" : " ", out);
    while (*word) {
        const char *start = word;
        if (!utf8_printable(utf8_next(&word)))
            fputc('?', out);
        else if (*start == '\'')
            fputs("'\\''", out);
        else
            fwrite(start, 1, (size_t)(word - start), out);
    }
    fputs(quoted ? "'" : "", out);
}

static void print_line_tried(FILE *out, language in, const char *const *command, test_line line) {
    say(out, in, "check.smallest", tile_in_brackets(line.from).text, tile_in_brackets(line.to).text,
        phrase_int(test_line_dx(line)).text, phrase_int(test_line_dy(line)).text);
    fputs("\n ", out);
    for (; *command; command++)
        print_word(out, *command);
    fprintf(out, " %d %d %d %d\n\n", line.from.col, line.from.row, line.to.col, line.to.row);
}

static void print_count(FILE *out, language in, const trial_list *trials) {
    int right = 0;
    for (int i = 0; i < trials->count; i++)
        right += trials->at[i].verdict == VERDICT_RIGHT;
    say(out, in, trials->count < TEST_LINE_COUNT ? "check.count-cut" : "check.count",
        phrase_int(right).text, phrase_int(trials->count).text);
}

static void print_stream(FILE *out, language in, const char *key, const buffer *stream) {
    if (stream->size == 0)
        return;
    say(out, in, key);
    print_quoted(out, stream->bytes, stream->size);
}

static const char *crash_key(int signal_number) {
    switch (signal_number) {
    case SIGSEGV:
    case SIGBUS: return "check.crash-memory";
    case SIGFPE: return "check.crash-division";
    default: return "check.crash";
    }
}

static void print_ending(FILE *out, language in, const child_run *run) {
    const phrase code = phrase_int(run->code);
    switch (run->ending) {
    case CHILD_EXITED: say(out, in, "check.exited", code.text); break;
    case CHILD_CRASHED: say(out, in, crash_key(run->code), code.text); break;
    case CHILD_HUNG: say(out, in, "check.hung", phrase_decimal(run->seconds, 0).text); break;
    case CHILD_FLOODED: say(out, in, "check.flooded"); break;
    case CHILD_LINGERED: say(out, in, "check.lingered"); break;
    }
}

static sentence right_tile_text(language in, test_line line, int step) {
    const tc_tile aside = test_line_tile(line, step, TC_TIE_STEP);
    const tc_tile straight = test_line_tile(line, step, TC_TIE_STAY);
    return tr_sentence(in, tile_equals(aside, straight) ? "check.one-tile" : "check.either-tile",
                       tile_in_brackets(aside).text, tile_in_brackets(straight).text);
}

static void print_true_line(FILE *out, language in, test_line line, int step) {
    const double part = (double)step / test_line_steps(line);
    const phrase x = phrase_decimal(line.from.col + part * (line.to.col - line.from.col), 2);
    const phrase y = phrase_decimal(line.from.row + part * (line.to.row - line.from.row), 2);
    if (test_line_is_steep(line))
        say(out, in, "check.true-line", "y", y.text, "x", x.text);
    else
        say(out, in, "check.true-line", "x", x.text, "y", y.text);
}

static void print_wrong_step(FILE *out, language in, const trial *shown) {
    const int step = shown->wrong_step;
    const phrase number = phrase_int(step);
    const sentence right = right_tile_text(in, shown->line, step);
    if (step == shown->steps.count) {
        say(out, in, "check.step-missing", number.text, right.text);
        return;
    }
    const phrase printed = tile_in_brackets(shown->steps.at[step]);
    if (step > test_line_steps(shown->line)) {
        say(out, in, "check.step-extra", number.text, printed.text, right.text);
        return;
    }
    say(out, in, "check.step-wrong", number.text, printed.text, right.text);
    if (step > 0 && step < test_line_steps(shown->line))
        print_true_line(out, in, shown->line, step);
}

static void print_what_happened(FILE *out, language in, const trial *shown, diagnosis found) {
    const bool drawn = trial_has_tiles(shown) && !found.about_output;
    if (shown->verdict == VERDICT_RUN_FAILED)
        print_ending(out, in, &shown->run);
    else if (*shown->numbers.unusable.text)
        say(out, in, "check.unusable", shown->numbers.unusable.text);
    else if (shown->verdict == VERDICT_UNREADABLE)
        say(out, in, "check.odd", phrase_int(shown->numbers.count).text);
    else if (!drawn && shown->run.output.size == 0)
        say(out, in, "check.silent");
    if (drawn) {
        fputs(shown->verdict == VERDICT_RUN_FAILED ? "\n" : "", out);
        trial_draw(out, in, shown);
        fputc('\n', out);
        print_wrong_step(out, in, shown);
    }
    /* With no mistake to account for the tiles, they may have been misread. */
    if (!found.mistakes || !drawn)
        print_stream(out, in, "check.output", &shown->run.output);
    print_stream(out, in, "check.errors", &shown->run.errors);
}

static void print_mistakes(FILE *out, language in, test_line line, mistake_set made) {
    const bool steep = test_line_is_steep(line);
    const mistake_set on_error = (1U << (MISTAKE_WHOLE_SLOPE + 1)) - (1U << MISTAKE_START_ZERO);
    /* A loop that never swaps has no steep formulas to correct. */
    const bool traded = steep && made & on_error && !mistake_is_in(made, MISTAKE_NO_SWAP);
    say(out, in, made & (made - 1) ? "check.causes" : "check.cause");
    for (mistake which = 0; which < MISTAKE_COUNT; which++) {
        if (!mistake_is_in(made, which))
            continue;
        fputc('\n', out);
        say(out, in, mistake_key(which), traded ? "Δy" : "Δx", traded ? "Δx" : "Δy");
    }
    if (traded)
        say(out, in, "check.traded");
}

/* Only the error decides between the two candidates, so any other fault lies elsewhere. */
static bool chose_wrong_candidate(const trial *shown) {
    const int step = shown->wrong_step;
    if (shown->verdict != VERDICT_WRONG_TILES || step < 1 || step >= shown->steps.count ||
        step > test_line_steps(shown->line))
        return false;
    const tc_tile printed = shown->steps.at[step];
    const tc_tile right = test_line_tile(shown->line, step, TC_TIE_STEP);
    const int32_t cols = abs(printed.col - right.col);
    const int32_t rows = abs(printed.row - right.row);
    return cols + rows == 1 && (test_line_is_steep(shown->line) ? cols : rows) == 1;
}

static void print_cause(FILE *out, language in, const trial *shown, diagnosis found) {
    const test_line line = shown->line;
    const bool by_hand = !found.about_output && chose_wrong_candidate(shown);
    if (found.mistakes || found.key || by_hand)
        fputc('\n', out);
    if (found.mistakes) {
        if (!trial_has_tiles(shown))
            say(out, in, "check.elsewhere");
        print_mistakes(out, in, line, found.mistakes);
        return;
    }
    if (found.key)
        say(out, in, found.key);
    if (!by_hand)
        return;
    say(out, in, "check.compare");
    fprintf(out, "\n  tilechase path --start %d,%d --end %d,%d%s\n", line.from.col, line.from.row,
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

static void print_other_run(FILE *out, language in, const trial *failed) {
    fputc('\n', out);
    say(out, in, "check.also", tile_in_brackets(failed->line.from).text,
        tile_in_brackets(failed->line.to).text);
    print_ending(out, in, &failed->run);
    print_stream(out, in, "check.errors", &failed->run.errors);
}

static void print_success(FILE *out, language in, const trial_list *trials) {
    say(out, in, "check.all-right", phrase_int(trials->count).text);
    for (int i = 0; i < trials->count; i++) {
        if (trials->at[i].run.code != 0) {
            say(out, in, "check.status", phrase_int(trials->at[i].run.code).text);
            return;
        }
    }
}

void check_report_print(FILE *out, language in, const char *const *command,
                        const trial_list *trials) {
    const trial *shown = trials_first_wrong(trials);
    if (!shown) {
        print_success(out, in, trials);
        return;
    }
    const diagnosis found = diagnose(trials, shown);
    print_count(out, in, trials);
    print_line_tried(out, in, command, shown->line);
    print_what_happened(out, in, shown, found);
    print_cause(out, in, shown, found);
    const trial *other = other_failed_run(trials, shown);
    if (other)
        print_other_run(out, in, other);
}
