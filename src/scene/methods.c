#include "scene/methods.h"

/* In the order of tc_method. */
const char *const RIVAL_NAMES[] = {"none", "bresenham", "basic", "float", "intercept", "astar",
                                   "jps",  "hunt",      "field", "track", "surround",  NULL};
const char *const *const METHOD_NAMES = RIVAL_NAMES + 1;

static const method_abilities METHODS[] = {
    [TC_BRESENHAM] = {.follows_line = true, .has_error = true},
    [TC_BASIC] = {.follows_line = true},
    [TC_FLOAT] = {.follows_line = true, .has_error = true},
    [TC_INTERCEPT] = {.follows_line = true, .has_error = true, .leads_prey = true},
    [TC_ASTAR] = {.searches = true},
    [TC_JPS] = {.searches = true, .jumps = true},
    [TC_HUNT] = {.follows_line = true, .has_error = true, .searches = true, .jumps = true},
    [TC_FIELD] = {.searches = true, .walks_field = true},
    [TC_TRACK] = {0},
    [TC_SURROUND] = {.searches = true, .walks_field = true},
};

const method_abilities *abilities_of(int32_t method) {
    return &METHODS[method];
}

int32_t method_at_work(const chase_settings *rules) {
    return rules->method == TC_SURROUND && rules->pack.count == 0 ? TC_HUNT : rules->method;
}

const method_abilities *rules_abilities(const chase_settings *rules) {
    return abilities_of(method_at_work(rules));
}

bool rules_lack_prey(const chase_settings *rules) {
    return rules->end_is_tracks && rules->method == TC_TRACK && !rules->compare &&
           rules->prey == TC_PREY_STILL;
}

/* As tc_search_jumps says, but before there is a search. */
bool searches_by_jumps(const chase_settings *rules) {
    const bool hunts_by_astar =
        method_at_work(rules) == TC_HUNT && rules_corners(rules) == TC_CORNERS_CUT;
    return rules_abilities(rules)->jumps && !board_has_costs(rules) && !hunts_by_astar;
}

bool move_is_wait(tc_move move) {
    return move == TC_MOVE_BLOCKED || move == TC_MOVE_NO_ROUTE || move == TC_MOVE_ARRIVED ||
           move == TC_MOVE_CROWDED || move == TC_MOVE_STAY;
}

tc_stepper rules_line(const chase_settings *rules, tc_tile from, tc_tile to, tc_tie tie) {
    return (rules->ways == FOUR_WAYS ? tc_staircase_start : tc_stepper_start)(from, to, tie);
}

bool rules_line_next(const chase_settings *rules, tc_stepper *line) {
    return (rules->ways == FOUR_WAYS ? tc_staircase_next : tc_stepper_next)(line);
}
