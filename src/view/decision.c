#include "view/decision.h"

#include "simulation/playhead.h"

#include <stdlib.h>

decision decision_at(const view *v, int32_t step) {
    return decision_recorded(v->sim, step);
}

decision decision_shown(const view *v) {
    return decision_at(v, step_at(v->playhead));
}

decision decision_explained(const view *v) {
    const decision made = decision_shown(v);
    const bool is_taken_next = v->step_is_next && made.step == step_at(v->playhead);
    return is_taken_next ? made : decision_tried(v->sim, made.step);
}

decision decision_named(const view *v) {
    return v->step_is_next ? decision_explained(v) : decision_shown(v);
}

bool decision_wall(const view *v, const decision *made, tc_tile *wall) {
    return decision_met_wall(v->sim, made, wall);
}

bool decision_distances(const view *v, const decision *made, phrase *before, phrase *after) {
    enum { PLACES = 1 };
    const distance_map *map = overlay_map_for(v->overlays, made->reason.aim);
    if (!map || made->reason.move == TC_MOVE_NO_ROUTE)
        return false;
    const tc_chase *chase = v->sim->chase;
    *before = phrase_decimal(
        tc_field_distance(map->field, tc_chase_predator(chase, 0, made->step - 1)), PLACES);
    *after = phrase_decimal(tc_field_distance(map->field, tc_chase_predator(chase, 0, made->step)),
                            PLACES);
    return true;
}

error_form form_explained(const view *v) {
    return v->rules->method == TC_FLOAT ? FORM_E : (error_form)v->figure->form;
}

static int64_t common_factor(int64_t a, int64_t b) {
    while (b) {
        const int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Along a line the top changes only by 2Δy and 2Δx. On a staircase it is tested half way. */
phrase line_fraction_text(const view *v, const tc_reason *reason, fraction exact) {
    const int64_t change = (v->rules->ways == FOUR_WAYS ? 1 : 2) * reason->dy;
    const int64_t factor = common_factor(common_factor(exact.bottom, change), llabs(exact.top));
    if (!v->is_recording || factor == exact.bottom)
        return exact_text(exact);
    return phrase_typeset(
        phrase_of("%s/%s", digits(exact.top / factor), digits(exact.bottom / factor)));
}

static tc_tile tile_plus(tc_tile tile, tc_tile step) {
    return (tc_tile){tile.col + step.col, tile.row + step.row};
}

static int32_t sign_of(int32_t number) {
    return (number > 0) - (number < 0);
}

/* A line along an axis leans to neither side, so it is given one that is on the board. */
static tc_tile side_on_board(const view *v, const choice *made) {
    const tc_tile side = {made->steep, !made->steep};
    return board_contains(v->rules, tile_plus(made->from, side)) ? side
                                                                 : (tc_tile){-side.col, -side.row};
}

static bool choice_from(const view *v, int32_t step, tc_reason reason, choice *found) {
    const tc_tile from = tc_chase_path(v->sim->chase)[step - 1];
    const tc_stepper axes = tc_stepper_start(reason.from, reason.to, reason.tie);
    const bool is_stair = reason.move == TC_MOVE_STAIR;
    const bool steep = is_stair ? axes.forward.row != 0 : line_is_steep(reason.from, reason.to);
    const tc_tile way = {sign_of(reason.to.col - reason.from.col),
                         sign_of(reason.to.row - reason.from.row)};
    *found = (choice){.reason = reason, .step = step, .steep = steep, .from = from};
    found->straight = tile_plus(found->from, steep ? (tc_tile){0, way.row} : (tc_tile){way.col, 0});
    const tc_tile side = steep ? (tc_tile){way.col, 0} : (tc_tile){0, way.row};
    found->diagonal = tile_plus(is_stair ? from : found->straight,
                                reason.dy > 0 ? side : side_on_board(v, found));
    return error_was_tested(&reason);
}

bool choice_at(const view *v, int32_t step, choice *found) {
    const tc_chase *chase = v->sim->chase;
    const tc_result *result = tc_chase_result(chase);
    if (result->outcome == TC_BLOCKED && step == result->steps + 1) {
        const decision tried = decision_tried(v->sim, result->steps);
        return tried.refused && choice_from(v, step, tried.reason, found);
    }
    return step >= 1 && step <= result->steps &&
           choice_from(v, step, tc_chase_reason(chase, step), found);
}

bool choice_explained(const view *v, choice *found) {
    const decision made = decision_explained(v);
    return made.refused ? choice_from(v, made.step + 1, made.reason, found)
                        : choice_at(v, made.step, found);
}

bool choice_looks_ahead(const view *v) {
    choice next;
    return view_shows(v, LAYER_CANDIDATES) &&
           (v->lit == QUANTITY_NONE ||
            choice_at(v, (int32_t)(v->playhead / STEP_TICKS) + 1, &next));
}

static bool choice_faced(const view *v, choice *found) {
    return choice_looks_ahead(v) && !view_is_searching(v) &&
           choice_at(v, (int32_t)(v->playhead / STEP_TICKS) + 1, found);
}

bool choice_drawn(const view *v, choice *found) {
    if (choice_looks_ahead(v))
        return choice_faced(v, found);
    return choice_explained(v, found) || (v->playhead == 0 && choice_at(v, 1, found));
}

view view_for_words(const view *v) {
    view words = *v;
    choice next;
    if (!v->step_is_next && choice_faced(v, &next)) {
        words.playhead = playhead_at(next.step);
        words.step_is_next = true;
    }
    return words;
}

tc_reason line_shown(const view *v) {
    choice next;
    return choice_faced(v, &next) ? next.reason
                                  : tc_chase_reason(v->sim->chase, step_at(v->playhead));
}

/* With a carried error it starts beside the tile's centre. The step's arithmetic takes its slope
 * from whole tiles, so under the candidates its end is moved as well. */
segment true_line_shown(const view *v, const camera *cam) {
    choice next;
    const bool faced = choice_faced(v, &next);
    const tc_reason reason = line_shown(v);
    const int64_t carried = faced ? error_carried(&reason, next.from) : decision_shown(v).carried;
    const tc_tile aside =
        camera_turn(cam, tc_stepper_start(reason.from, reason.to, reason.tie).aside);
    const double off = carried ? cam->tile * (double)carried / (double)(2 * reason.dx) : 0;
    const double end_off = view_shows(v, LAYER_CANDIDATES) || v->lit != QUANTITY_NONE ? off : 0;
    const point from = camera_centre(cam, reason.from);
    const point to = camera_centre(cam, reason.to);
    return (segment){{from.x + aside.col * off, from.y + aside.row * off},
                     {to.x + aside.col * end_off, to.y + aside.row * end_off}};
}
