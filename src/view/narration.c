#include "view/narration.h"

static bool is_catch(const view *v, const decision *made) {
    const tc_result *result = tc_chase_result(v->story->chase);
    return result->outcome == TC_CAUGHT && made->step == result->steps;
}

static const char *title_key(const view *v, const decision *made) {
    if (is_catch(v, made))
        return "title.caught";
    if (made->step == 0)
        return "title.start";
    return made->why.diagonal ? "title.diagonal" : "title.straight";
}

sentence narrate_title(const view *v, const decision *made) {
    const int32_t steps = tc_chase_result(v->story->chase)->steps;
    return words_fill(v->lang, "title.step",
                      (const char *const[]){phrase_int(made->step).text, phrase_int(steps).text,
                                            WORD(v->lang, title_key(v, made)), NULL});
}

static const char *line_key(const tc_reason *why) {
    if (why->slipped)
        return why->diagonal ? "why.slip-aside" : "why.slip-straight";
    if (why->dy == 0)
        return "why.level";
    if (why->dy == why->dx)
        return "why.45";
    if (why->tested == 0)
        return why->diagonal ? "why.tie-aside" : "why.tie-straight";
    return why->diagonal ? "why.diagonal" : "why.straight";
}

static const char *step_key(const view *v, const decision *made) {
    const tc_reason *why = &made->why;
    if (is_catch(v, made)) {
        if (made->step == 0)
            return "why.no-chase";
        return error_was_tested(why) && why->after == -why->dx ? "why.caught-line" : "why.caught";
    }
    switch (why->move) {
    case TC_MOVE_START: return v->story->scene.method == TC_BASIC ? "why.basic-start" : "why.start";
    case TC_MOVE_BASIC: return why->diagonal ? "why.basic-diagonal" : "why.basic-straight";
    case TC_MOVE_LINE:
    case TC_MOVE_FLOAT: break;
    }
    return line_key(why);
}

/* Every sentence may use {1} for the long axis, {2} for the short, {3} for Δx and {4} for Δy. */
sentence narrate_step(const view *v, const decision *made) {
    const bool wide = made->axes.forward.col != 0;
    return words_fill(v->lang, step_key(v, made),
                      (const char *const[]){WORD(v->lang, wide ? "axis.column" : "axis.row"),
                                            WORD(v->lang, wide ? "axis.row" : "axis.column"),
                                            phrase_int(made->why.dx).text,
                                            phrase_int(made->why.dy).text, NULL});
}
