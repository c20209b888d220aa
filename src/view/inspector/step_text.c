#include "view/inspector/step_text.h"

#include "scene/methods.h"
#include "simulation/playhead.h"
#include "view/inspector/track_text.h"

#include <stdlib.h>

/* A step that is still to be taken has ended nothing. */
static bool is_last(const view *v, const decision *made) {
    const tc_result *result = tc_chase_result(v->sim->chase);
    return made->step == result->steps && result->outcome != TC_RUNNING &&
           (!v->step_is_next || made->refused);
}

phrase step_move(const view *v, const decision *made) {
    if (made->step == 0 || made->refused || move_is_wait(made->reason.move))
        return tr_phrase(v->lang, made->step == 0 ? "title.start" : "title.wait");
    if (made->reason.move == TC_MOVE_JUMP)
        return tr_phrase(v->lang, "title.jump");
    if (made->reason.move == TC_MOVE_TRACK &&
        last_visit(tc_chase_path(v->sim->chase), made->step) >= 0)
        return tr_phrase(v->lang, "title.return");
    /* Only along a line does a step that is not diagonal go straight on. */
    if (made->reason.move == TC_MOVE_TRACK && !made->reason.diagonal)
        return tr_phrase(v->lang, "title.move");
    if (made->reason.move == TC_MOVE_AROUND)
        return tr_phrase(v->lang, "title.around");
    if (made->reason.move == TC_MOVE_STAIR && stepped_aside(&made->reason))
        return tr_phrase(v->lang, "title.aside");
    return tr_phrase(v->lang, made->reason.diagonal ? "title.diagonal" : "title.straight");
}

phrase step_kind(const view *v, const decision *made) {
    if (!is_last(v, made))
        return step_move(v, made);
    const char *outcome = simulation_outcome(v->sim, v->sim->chase);
    return tr_phrase(v->lang, phrase_of("title.%s", outcome).text);
}

static bool rival_runs_on(const view *v, const decision *made) {
    return is_last(v, made) && v->sim->steps > made->step;
}

/* It counts as the timeline does, to the end of the longer chase. */
phrase step_title(const view *v, const decision *made) {
    const phrase what = step_kind(v, made);
    if (v->step_is_next)
        return tr_phrase(v->lang, "title.next", digits(step_at(v->playhead)), what.text);
    if (rival_runs_on(v, made))
        return outcome_text(v);
    if (tc_chase_result(v->sim->chase)->outcome == TC_RUNNING)
        return tr_phrase(v->lang, "title.step-so-far", digits(made->step), what.text);
    return tr_phrase(v->lang, "title.step", digits(made->step), digits(v->sim->steps), what.text);
}

/* A carried error moves the line off the tiles' centres. */
static const char *line_key(const decision *made) {
    const tc_reason *reason = &made->reason;
    if (reason->slipped)
        return stepped_aside(reason) ? "why.slip-aside" : "why.slip-straight";
    if (reason->dy == 0)
        return "why.level";
    if (reason->dy == reason->dx && reason->diagonal && made->carried == 0)
        return "why.45";
    if (reason->tested == 0)
        return stepped_aside(reason) ? "why.tie-aside" : "why.tie-straight";
    return stepped_aside(reason) ? "why.diagonal" : "why.straight";
}

static const char *ending_key(const view *v, const decision *made) {
    const tc_reason *reason = &made->reason;
    if (tc_chase_catcher(v->sim->chase) > 0)
        return "why.pack-caught";
    switch (tc_chase_result(v->sim->chase)->outcome) {
    case TC_BLOCKED: return v->rules->pack.count > 0 ? "why.pack-blocked" : "why.blocked";
    case TC_UNREACHABLE:
        return method_at_work(v->rules) == TC_HUNT ? "why.nearest" : "why.unreachable";
    case TC_ESCAPED: return "why.escaped";
    case TC_CAUGHT:
    case TC_RUNNING: break;
    }
    if (made->step == 0)
        return "why.no-chase";
    const bool line_ends = tile_equals(reason->to, tc_chase_path(v->sim->chase)[made->step]);
    return error_was_tested(reason) && line_ends && made->carried == 0 ? "why.caught-line"
                                                                       : "why.caught";
}

static const char *opening_key(const view *v, const decision *made) {
    const int32_t method = method_at_work(v->rules);
    if (method == TC_SURROUND)
        return "why.surround-start";
    if (method == TC_BASIC)
        return "why.basic-start";
    if (abilities_of(method)->walks_field)
        return "why.field-start";
    return abilities_of(method)->follows_line &&
                   (method != TC_HUNT ||
                    (made->reason.sees && tile_equals(made->reason.to, made->reason.aim)))
               ? "why.start"
               : "why.route-start";
}

static bool has_post(const view *v, const tc_reason *reason) {
    return v->rules->method == TC_SURROUND && !tile_equals(reason->to, reason->aim);
}

static const char *step_key(const view *v, const decision *made) {
    const tc_reason *reason = &made->reason;
    if (is_last(v, made))
        return ending_key(v, made);
    if (made->refused)
        return "why.wait-wall";
    switch (reason->move) {
    case TC_MOVE_START: return opening_key(v, made);
    case TC_MOVE_BASIC: return reason->diagonal ? "why.basic-diagonal" : "why.basic-straight";
    case TC_MOVE_ROUTE: return "why.route";
    case TC_MOVE_BLOCKED: return "why.wait-wall";
    case TC_MOVE_NO_ROUTE: return "why.wait-route";
    case TC_MOVE_ARRIVED: return "why.wait-arrived";
    case TC_MOVE_CROWDED: return "why.wait-crowded";
    case TC_MOVE_FIELD: return has_post(v, reason) ? "why.first-in" : "why.field";
    case TC_MOVE_FLANK: return "why.flank";
    case TC_MOVE_AROUND: return "why.around";
    case TC_MOVE_TRACK:
    case TC_MOVE_JUMP:
    case TC_MOVE_STAY: /* see track_step_text */
    case TC_MOVE_STAIR:
    case TC_MOVE_LINE:
    case TC_MOVE_FLOAT: break;
    }
    return line_key(made);
}

sentence step_explanation(const inspector_context *c) {
    const view *v = c->v;
    const sentence why = v->rules->method == TC_TRACK ? track_step_text(v, &c->made)
                                                      : context_text(c, step_key(v, &c->made));
    if (!rival_runs_on(v, &c->made))
        return why;
    const phrase name = method_markup(v->lang, rival_method(v->rules));
    return view_rich(v, "why.rival-runs-on", why.text, name.text, digits(v->sim->steps));
}

static const char *plan_key(const view *v, const decision *made) {
    const tc_reason *reason = &made->reason;
    const method_abilities *can = rules_abilities(v->rules);
    if (can->leads_prey &&
        !tile_equals(reason->aim, tc_chase_prey(v->sim->chase, reason->planned_at)))
        return "knows.intercept";
    if (made->carried != 0)
        return "knows.carried";
    if (!can->searches)
        return "knows.line";
    if (!v->plan || !plan_is_for(v->plan, v->sim, made->step))
        return "knows.pending";
    if (v->plan->explored_count == 0 || v->plan->planned_at != reason->planned_at)
        return "knows.line";
    return searches_by_jumps(v->rules) ? "knows.jumps"
           : can->jumps                ? "knows.no-jumps"
                                       : "knows.search";
}

/* As they were when it chose the step. */
static sentence gaps_text(const view *v, const decision *made) {
    const int32_t step = made->step > 0 && !made->refused ? made->step - 1 : made->step;
    const tc_tile at = tc_chase_path(v->sim->chase)[step];
    return view_rich(v, "knows.gaps", digits(abs(made->reason.to.col - at.col)),
                     digits(abs(made->reason.to.row - at.row)));
}

static sentence distances_text(const view *v, const decision *made) {
    phrase before;
    phrase after;
    const tc_tile at = tc_chase_path(v->sim->chase)[made->step];
    const bool aims_nowhere =
        made->step == 0 && tile_equals(made->reason.aim, at) && !tile_equals(at, v->rules->end);
    if (made->reason.move == TC_MOVE_NO_ROUTE || aims_nowhere)
        return view_rich(v, "knows.no-field");
    if (!decision_distances(v, made, &before, &after))
        return view_rich(v, "knows.field-pending");
    return view_rich(v, made->moved.col || made->moved.row ? "knows.field" : "knows.field-here",
                     tile_text(made->reason.aim).text, before.text, after.text);
}

sentence plan_explanation(const view *v, const decision *made) {
    const tc_reason *reason = &made->reason;
    if (v->rules->method == TC_TRACK)
        return track_card_text(v, made);
    if (v->rules->method == TC_BASIC)
        return gaps_text(v, made);
    if (rules_abilities(v->rules)->walks_field)
        return distances_text(v, made);
    const phrase explored = phrase_int(v->plan ? (int64_t)v->plan->explored_count : 0);
    return view_rich(v, "knows.both",
                     view_rich(v, reason->sees ? "knows.sees" : "knows.hidden").text,
                     view_rich(v, plan_key(v, made), digits(reason->planned_at),
                               tile_text(reason->aim).text, explored.text)
                         .text);
}

sentence step_in_words(const view *v) {
    if (view_is_searching(v))
        return view_rich(v, "search.title", digits(v->search->expanded), digits(v->search->total));
    if (figure_conceals_values(v->figure))
        return tr_sentence(v->lang, "legend.step", digits(step_at(v->playhead)),
                           digits(v->sim->steps));
    const inspector_context c = context_of(v, decision_explained(v), NULL);
    sentence words = view_rich(v, "web.step", step_title(v, &c.made).text,
                               tile_text(tc_chase_path(v->sim->chase)[c.made.step]).text,
                               step_explanation(&c).text);
    rich_strip(words.text);
    return words;
}
