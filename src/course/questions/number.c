/* Numbers to be typed, one after another. */
#include "course/questions/question.h"

#include "base/roll.h"
#include "course/commands.h"
#include "course/page/text.h"
#include "ui/event.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_DRILL = 5 };

static const double ROUNDING = 0.01;

/* Long enough to ask about, and neither level nor at 45°. */
static void choose_random_line(page *p) {
    chase_settings *board = &p->scene.chase;
    uint64_t *seed = &p->memory->seed;
    tc_stepper line;
    do {
        board->start = (tc_tile){roll(seed, board->size.col), 0};
        board->start.row = roll(seed, board->size.row);
        board->end = (tc_tile){roll(seed, board->size.col), 0};
        board->end.row = roll(seed, board->size.row);
        line = tc_stepper_start(board->start, board->end, TC_TIE_STEP);
    } while (line.dx < SHORTEST_DRILL || line.dy < 2 || line.dy == line.dx);
    page_rerun(p);
}

static void begin(page *p) {
    p->step = p->step ? p->step : 1;
    p->item_count = p->script.ask_count;
    if (p->script.random)
        choose_random_line(p);
    if (p->script.overlay == SKETCH_GAUGE || p->script.own_path)
        page_show_rule(p, "");
    if (p->script.own_path && p->memory->walked.run.steps > 0)
        page_show_trail(p, p->memory->walked);
    page_jump(p, p->script.own_path ? STEP_LAST : p->step - !p->script.moved);
}

static bool parse_decimal(const char *text, const char *dot, fraction *value) {
    const phrase figures = phrase_of("%.*s%s", (int)(dot - text), text, dot + 1);
    char *end;
    *value = (fraction){strtoll(figures.text, &end, 10), 1};
    for (size_t places = strlen(dot + 1); places > 0; places--)
        value->bottom *= 10;
    return end != figures.text && !*end && dot[1] != '-';
}

static bool parse_fraction(const char *text, fraction *value) {
    if (strchr(text, '.'))
        return parse_decimal(text, strchr(text, '.'), value);
    char *end;
    *value = (fraction){strtoll(text, &end, 10), 1};
    if (end == text)
        return false;
    if (*end == '/')
        value->bottom = strtoll(end + 1, &end, 10);
    if (value->bottom < 0)
        *value = (fraction){-value->top, -value->bottom};
    return !*end && value->bottom > 0;
}

/* With e starting at p/q, everything is multiplied by q to stay in integers. */
static void play_from_start(page *p, fraction start) {
    const phrase changes = phrase_of("error = take * %d; add = add * %d; take = take * %d;",
                                     (int)start.top, (int)start.bottom, (int)start.bottom);
    page_show_rule(p, changes.text);
    page_replay(p);
}

/* Whether `value` is what comes of adding Δy, or taking off Δx, or both, without the 2. */
static bool is_undoubled(const page *p, fraction value) {
    const tc_reason reason = page_reason(p);
    const number_name asked = page_asks(p);
    if (page_form(p) != FORM_INTEGER)
        return false;
    if (asked == NUMBER_ADD || asked == NUMBER_TAKE)
        return fractions_equal(value, (fraction){asked == NUMBER_ADD ? reason.dy : reason.dx, 1});
    for (int doubled = 0; doubled < 3 && asked == NUMBER_AFTER; doubled++) {
        const int64_t tested = reason.before + (doubled == 1 ? 2 : 1) * reason.dy;
        const int64_t after = tested - (tested < 0 ? 0 : (doubled == 2 ? 2 : 1) * reason.dx);
        if (fractions_equal(value, (fraction){after, 1}))
            return true;
    }
    return false;
}

static void reject(page *p, fraction value) {
    phrase reply = page_variant(p, "wrong", number_asked(p).text);
    p->given.has_wrong_number = true;
    p->given.wrong_number = value;
    if (is_undoubled(p, value))
        reply = page_variant(p, "undoubled", number_asked(p).text);
    for (int i = 1; i <= MAX_OPTIONS && page_asks(p) == NUMBER_AFTER; i++) {
        const number_name mistake = p->script.mistakes[i].number;
        const fraction made = {p->script.mistakes[i].negated ? -value.top : value.top,
                               value.bottom};
        if (mistake && fractions_equal(page_number_of(p, mistake).value, made))
            reply = phrase_of("wrong.%d", i);
    }
    if (p->script.played)
        play_from_start(p, value);
    page_reply(p, VERDICT_WRONG, reply.text);
}

/* Empties the field, and takes the last wrong answer off the board. */
static void clear_answer(page *p) {
    p->given.typed = (phrase){""};
    question_clear_mistake(p);
    if (p->script.played) {
        p->trail_count = 0;
        page_jump(p, 0);
    }
}

static void accept(page *p) {
    const bool takes_step = page_asks(p) == NUMBER_AFTER;
    clear_answer(p);
    if (takes_step)
        page_play_to(p, p->step);
    if (question_accept(p, page_variant(p, "next", number_asked(p).text).text))
        p->step += takes_step;
}

static void check(page *p) {
    fraction value;
    const bool is_number = parse_fraction(p->given.typed.text, &value);
    const bool is_decimal = strchr(p->given.typed.text, '.');
    const fraction right = page_number_of(p, page_asks(p)).value;
    p->given.wrong_text = phrase_typeset(p->given.typed);
    clear_answer(p);
    if (!is_number)
        page_reply(p, VERDICT_NOTE, "not-a-number");
    else if (fractions_equal(right, value))
        accept(p);
    else if (is_decimal && fabs(fraction_value(value) - fraction_value(right)) < ROUNDING)
        page_reply(p, VERDICT_NEARLY, "rounded");
    else
        reject(p, value);
}

static bool key(page *p, uint32_t code) {
    const bool is_character =
        (code >= '0' && code <= '9') || code == '-' || code == '/' || code == '.';
    if (p->solved || (!is_character && code != CODE_BACKSPACE))
        return false;
    question_type(p, code);
    return true;
}

static void use(page *p, ui_command command) {
    if (command.id == ANSWER_SUBMIT && !p->solved)
        check(p);
}

static void describe(const page *p, part_list *to) {
    if (p->solved)
        return;
    part_add(to, (page_part){PART_FIELD, .text = phrase_typeset(p->given.typed).text,
                             .command.id = ANSWER_SUBMIT, .most = question_most_typed(p)});
    part_add_button(to, ANSWER_SUBMIT, tr(p->lang, "course.check"), *p->given.typed.text);
}

const question ASK_NUMBER = {"course.keys-number", begin, describe, use, key, .show_me = accept};
