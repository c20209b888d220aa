#include "view/narration.h"

#include "scene/keys.h"
#include "scene/outlook.h"

static bool is_last(const view *v, const decision *made) {
    return made->step == tc_chase_result(v->story->chase)->steps;
}

static phrase title_key(const view *v, const decision *made) {
    if (is_last(v, made))
        return phrase_of("title.%s", OUTCOME_NAMES[tc_chase_result(v->story->chase)->outcome]);
    if (made->step == 0 || made->why.move >= TC_MOVE_BLOCKED)
        return phrase_of("%s", made->step == 0 ? "title.start" : "title.wait");
    return phrase_of("%s", made->why.diagonal ? "title.diagonal" : "title.straight");
}

sentence narrate_title(const view *v, const decision *made) {
    const int32_t steps = tc_chase_result(v->story->chase)->steps;
    return words_fill(v->lang, "title.step",
                      (const char *const[]){phrase_int(made->step).text, phrase_int(steps).text,
                                            WORD(v->lang, title_key(v, made).text), NULL});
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

static const char *ending_key(const view *v, const decision *made) {
    const tc_reason *why = &made->why;
    switch (tc_chase_result(v->story->chase)->outcome) {
    case TC_BLOCKED: return "why.blocked";
    case TC_UNREACHABLE:
        return v->story->scene.method == TC_HUNT ? "why.nearest" : "why.unreachable";
    case TC_ESCAPED: return "why.escaped";
    case TC_CAUGHT: break;
    }
    if (made->step == 0)
        return "why.no-chase";
    const bool line_ends = tile_equals(why->to, tc_chase_path(v->story->chase)[made->step]);
    return error_was_tested(why) && line_ends ? "why.caught-line" : "why.caught";
}

static const char *opening_key(const view *v, const decision *made) {
    const int32_t method = v->story->scene.method;
    if (method == TC_BASIC)
        return "why.basic-start";
    return method_follows_line(method) && (method != TC_HUNT || made->why.sees) ? "why.start"
                                                                                : "why.route-start";
}

static const char *step_key(const view *v, const decision *made) {
    const tc_reason *why = &made->why;
    if (is_last(v, made))
        return ending_key(v, made);
    switch (why->move) {
    case TC_MOVE_START: return opening_key(v, made);
    case TC_MOVE_BASIC: return why->diagonal ? "why.basic-diagonal" : "why.basic-straight";
    case TC_MOVE_ROUTE: return "why.route";
    case TC_MOVE_BLOCKED: return "why.wait-wall";
    case TC_MOVE_NO_ROUTE: return "why.wait-route";
    case TC_MOVE_ARRIVED: return "why.wait-arrived";
    case TC_MOVE_LINE:
    case TC_MOVE_FLOAT: break;
    }
    return line_key(why);
}

/* Any sentence may use {1} the long axis, {2} the short, {3} Δx, {4} Δy, {5} the wall in the way
 * and {6} the end of the leg. */
sentence narrate_step(const view *v, const decision *made) {
    const bool wide = made->axes.forward.col != 0;
    tc_tile wall;
    decision_wall(v, made, &wall);
    return words_fill(v->lang, step_key(v, made),
                      (const char *const[]){WORD(v->lang, wide ? "axis.column" : "axis.row"),
                                            WORD(v->lang, wide ? "axis.row" : "axis.column"),
                                            phrase_int(made->why.dx).text,
                                            phrase_int(made->why.dy).text, tile_text(wall).text,
                                            tile_text(made->why.to).text, NULL});
}

sentence narrate_knowledge(const view *v, const decision *made) {
    const scene *shown = &v->story->scene;
    const tc_reason *why = &made->why;
    const outlook *then = shown->method >= TC_ASTAR ? outlook_at(v->story, made->step) : NULL;
    const bool searched = then && then->explored_count > 0 && then->planned_at == why->planned_at;
    const bool leads = shown->method == TC_INTERCEPT &&
                       !tile_equals(why->aim, tc_chase_prey(v->story->chase, why->planned_at));
    const char *plan = leads                ? "knows.intercept"
                       : !searched          ? "knows.line"
                       : scene_jumps(shown) ? "knows.jumps"
                                            : "knows.search";
    return words_fill(
        v->lang, "knows.both",
        (const char *const[]){WORD(v->lang, why->sees ? "knows.sees" : "knows.hidden"),
                              SAY(v->lang, plan, phrase_int(why->planned_at).text,
                                  tile_text(why->aim).text,
                                  phrase_int(searched ? (int64_t)then->explored_count : 0).text),
                              NULL});
}
