/* Code with blanks to fill, which the fox then runs; and the finished function, to copy. */
#include "course/questions/question.h"

#include "course/commands.h"
#include "course/page/text.h"
#include "ui/event.h"

#include <stdlib.h>
#include <string.h>

/* The page's own hare, mirrored and turned into each of the eight directions. */
static tc_tile hare_at(const chase_settings *board, int index) {
    const tc_tile line = {board->end.col - board->start.col, board->end.row - board->start.row};
    const tc_tile turned = index & 4 ? (tc_tile){line.row, line.col} : line;
    return (tc_tile){board->start.col + (index & 1 ? -turned.col : turned.col),
                     board->start.row + (index & 2 ? -turned.row : turned.row)};
}

static void make_trails(page *p, const char *code) {
    p->trail_count = p->script.eight_hares ? MAX_TRAILS : 1;
    for (int i = 0; i < p->trail_count; i++) {
        p->trails[i] = trail_of_code(code, &p->scene.chase, hare_at(&p->scene.chase, i));
        p->trails[i].judged = *code;
    }
}

/* False if one is still empty. */
static bool code_with_blanks_filled(const page *p, sentence *code) {
    *code = (sentence){""};
    for (const char *next = p->script.code.text; *next;) {
        const size_t size = strcspn(next, "@");
        sentence_add(code, next, size);
        next += size;
        const char *filled = *next ? blank_text(p, script_blank_in_code(&p->script, &next)) : "";
        if (!filled)
            return false;
        sentence_add(code, filled, strlen(filled));
    }
    return true;
}

static void run(page *p) {
    sentence code;
    if (!code_with_blanks_filled(p, &code))
        return;
    make_trails(p, code.text);
    const int wrong = blank_to_do(p);
    if (wrong == UNANSWERED) {
        question_run(p);
        p->feedback.verdict = page_only_runs(p) ? VERDICT_NOTE : VERDICT_RIGHT;
        return;
    }
    page_replay(p);
    const phrase key = phrase_of("blank.%s.%d", script_open_blank(&p->script, wrong)->name.text,
                                 p->given.blanks[wrong] + 1);
    page_reply(p, p->script.mend ? VERDICT_NEARLY : VERDICT_WRONG, key.text);
    p->feedback.waits = true;
}

/* Code that is there to be mended starts with each blank's first option, and has already run. */
static void begin_loop(page *p) {
    sentence code = {""};
    for (int i = 0; i < MAX_BLANKS; i++)
        p->given.blanks[i] = p->script.mend ? 0 : UNANSWERED;
    if (p->script.mend)
        code_with_blanks_filled(p, &code);
    make_trails(p, code.text);
    page_jump(p, STEP_LAST);
}

static void use_loop(page *p, ui_command command) {
    if (command.id == ANSWER_OPEN_BLANK) {
        p->given.open_blank = command.target;
    } else if (command.id == ANSWER_FILL_BLANK) {
        p->given.blanks[command.target] = command.value;
        run(p);
    } else if (command.id == ANSWER_SUBMIT) {
        p->given.open_blank = blank_to_do(p);
    }
}

static void show_loop(page *p) {
    for (int i = 0; i < p->script.open_count; i++)
        p->given.blanks[i] = script_open_blank(&p->script, i)->right;
    run(p);
}

const question ASK_LOOP = {"course.keys-blank", begin_loop, .use = use_loop, .show_me = show_loop};

enum { LONGEST_TRIED = 12 };

static bool are_equivalent(const char *one, const char *other) {
    for (int dx = 1; dx <= LONGEST_TRIED; dx++) {
        for (int dy = 1; dy < dx; dy++) {
            int64_t values[2];
            if (!evaluate(one, dx, dy, &values[0]) || !evaluate(other, dx, dy, &values[1]) ||
                values[0] != values[1])
                return false;
        }
    }
    return true;
}

/* Either tile will do at a tie. */
static bool works_on_flat_lines(const char *code) {
    for (int32_t dx = 1; dx <= LONGEST_TRIED; dx++) {
        for (int32_t dy = 0; dy <= dx; dy++) {
            const loop_run made = interpret(code, (tc_tile){0, 0}, (tc_tile){dx, dy});
            for (int32_t step = 1; step <= dx; step++)
                if (!made.understood || 2 * abs(made.tiles[step].row * dx - step * dy) > dx)
                    return false;
        }
    }
    return true;
}

/* The option that a blank's text comes to, however it is spelled, or `count` for none of them. */
static int option_entered(const page *p, const blank *open) {
    int option = 0;
    while (option < open->count &&
           !are_equivalent(p->given.entered[open->index].text, open->options[option].text))
        option++;
    return option;
}

static bool value_on_board(const page *p, const char *text, int64_t *value) {
    return evaluate(text, page_reason(p).dx, page_reason(p).dy, value);
}

/* An empty blank gives back its draft, if it has one. */
static void put_caret(page *p, int index) {
    p->given.item = index;
    p->given.typed = p->given.blanks[index] == UNANSWERED ? p->given.entered[index] : (phrase){""};
}

/* An option's reply blames it for what the fox did, so it is given only for a lone mistake. */
static void reject_typed(page *p) {
    const blank *wrong = script_open_blank(&p->script, blank_to_do(p));
    const int option = p->given.blanks[wrong->index];
    int mistakes = 0;
    for (int i = 0; i < p->script.open_count; i++)
        mistakes += p->given.blanks[i] != script_open_blank(&p->script, i)->right;
    int64_t yours, right;
    value_on_board(p, p->given.entered[wrong->index].text, &yours);
    value_on_board(p, wrong->options[wrong->right].text, &right);
    p->given.has_wrong_number = true;
    p->given.wrong_number = (fraction){yours, 1};
    p->given.wrong_text = plain_fraction_text(p->given.wrong_number);
    put_caret(p, wrong->index);
    page_replay(p);
    phrase key = phrase_of("blank.%s.other", wrong->name.text);
    if (yours == right)
        key = phrase_of("only-here");
    else if (mistakes == 1 && option < wrong->count)
        key = phrase_of("blank.%s.%d", wrong->name.text, option + 1);
    page_reply(p, VERDICT_WRONG, key.text);
    p->feedback.waits = true;
}

/* The loop is judged by what it does, so a right one counts even if it is not the lesson's. */
static void run_typed(page *p) {
    sentence code;
    code_with_blanks_filled(p, &code);
    make_trails(p, code.text);
    if (blank_to_do(p) != UNANSWERED && !works_on_flat_lines(code.text)) {
        reject_typed(p);
        return;
    }
    page_replay(p);
    question_solve(p, blank_to_do(p) == UNANSWERED ? "right" : "also-right");
    p->feedback.waits = true;
}

/* Moves what was typed into its blank. False if it is not code. */
static bool enter_typed(page *p) {
    const blank *open = script_open_blank(&p->script, p->given.item);
    int64_t value;
    if (!*p->given.typed.text)
        return true;
    if (!value_on_board(p, p->given.typed.text, &value)) {
        page_reply(p, VERDICT_NOTE, "not-code");
        return false;
    }
    p->given.entered[open->index] = p->given.typed;
    p->given.blanks[open->index] = option_entered(p, open);
    p->given.typed = (phrase){""};
    p->feedback.verdict = VERDICT_NONE;
    return true;
}

static void submit_typed(page *p) {
    if (!enter_typed(p))
        return;
    const int next = blank_to_do(p);
    if (next != UNANSWERED && p->given.blanks[next] == UNANSWERED)
        put_caret(p, next);
    else
        run_typed(p);
}

/* R and N stay shortcuts until something has been typed. */
static bool type_code(page *p, uint32_t code) {
    const bool is_begun = *p->given.typed.text;
    const bool is_character =
        code >= ' ' && code <= '~' && (is_begun || (code != 'r' && code != 'n'));
    if (p->solved || (!is_character && code != CODE_BACKSPACE))
        return false;
    if (code == CODE_BACKSPACE && !is_begun)
        p->given.typed = p->given.entered[p->given.item];
    question_type(p, code);
    return true;
}

/* What does not run waits as a draft, so that it keeps nobody from the other blanks. */
static void leave_blank(page *p) {
    if (p->given.blanks[p->given.item] == UNANSWERED)
        p->given.entered[p->given.item] = (phrase){""};
    if (enter_typed(p))
        return;
    p->given.entered[p->given.item] = p->given.typed;
    p->given.blanks[p->given.item] = UNANSWERED;
    p->feedback.verdict = VERDICT_NONE;
}

static void use_typed(page *p, ui_command command) {
    if (command.id == ANSWER_SUBMIT) {
        submit_typed(p);
    } else if (command.id == ANSWER_OPEN_BLANK) {
        leave_blank(p);
        p->solved = false; /* to try something else */
        put_caret(p, command.target);
    }
}

/* The code before a blank, on its line. */
static phrase lead_of(const page *p, const blank *open) {
    const char *code = p->script.code.text;
    const char *end = strstr(code, phrase_of("@%s", open->name.text).text);
    const char *start = end;
    while (start > code && start[-1] != '\n')
        start--;
    start += strspn(start, " ");
    return phrase_of("%.*s", (int)(end - start), start);
}

static void describe_typed(const page *p, part_list *to) {
    if (p->solved)
        return;
    part_add(to, (page_part){PART_FIELD, .text = p->given.typed.text,
                             .label = lead_of(p, script_open_blank(&p->script, p->given.item)).text,
                             .command.id = ANSWER_SUBMIT, .most = question_most_typed(p)});
    part_add_button(to, ANSWER_SUBMIT, tr(p->lang, "course.enter"), *p->given.typed.text);
}

static void show_typed(page *p) {
    for (int i = 0; i < p->script.open_count; i++) {
        const blank *open = script_open_blank(&p->script, i);
        p->given.entered[i] = open->options[open->right];
        p->given.blanks[i] = open->right;
    }
    put_caret(p, 0);
    run_typed(p);
}

const question ASK_TYPED_LOOP = {"course.keys-code", begin_loop, describe_typed,
                                 use_typed,          type_code,  .show_me = show_typed};

static void describe_function(const page *p, part_list *to) {
    static const char *const files[CODE_IN_COUNT] = {"chase.c", "chase.py", "chase.js"};
    const bool has_editor = p->script.starter && p->memory->has_editor;
    if (has_editor)
        part_add_button(to, COURSE_WRITE_LOOP, tr(p->lang, "course.write-loop"), !p->solved);
    else
        part_add_text(to, PART_SHELL,
                      phrase_of("tilechase try %s", files[p->memory->code_in]).text);
    part_add_button(to, COURSE_COPY,
                    tr(p->lang, p->script.starter ? "course.copy-starter" : "course.copy"),
                    !p->solved && !has_editor);
}

static void use_function(page *p, ui_command command) {
    if (command.id == ANSWER_CODE_LANGUAGE) {
        p->memory->code_in = (code_language)command.value;
        if (p->feedback.verdict == VERDICT_NOTE) /* this one has not been copied */
            p->feedback.verdict = VERDICT_NONE;
        p->solved = p->solved && p->script.starter;
    } else if (command.id == COURSE_COPY) {
        p->solved = p->solved || !p->script.starter;
        if (p->feedback.verdict == VERDICT_NOTE) /* this copy may yet fail */
            p->feedback.verdict = VERDICT_NONE;
    } else if (command.id == ANSWER_COPIED) {
        page_reply(p, VERDICT_NOTE, "copied");
    }
}

static bool change_language(page *p, uint32_t code) {
    const int by = arrow_direction(code).col;
    if (by)
        use_function(p, (ui_command){.id = ANSWER_CODE_LANGUAGE,
                                     .value = ((int)p->memory->code_in + CODE_IN_COUNT + by) %
                                              CODE_IN_COUNT});
    return by != 0;
}

const question ASK_FUNCTION = {"course.keys-copy", .describe = describe_function,
                               .use = use_function, .key = change_language};
