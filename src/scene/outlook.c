#include "scene/outlook.h"

void outlook_clear(outlook *cleared) {
    tc_chase_free(cleared->plan);
    tc_grid_free(cleared->explored);
    *cleared = (outlook){0};
}

static bool explore(outlook *made, const scene *board, tc_tile from, tc_tile prey) {
    if (board->method < TC_ASTAR)
        return true;
    tc_search *search;
    tc_route route;
    if (tc_grid_create(board->size.col, board->size.row, &made->explored) != TC_OK ||
        tc_search_create(board->grid, &search) != TC_OK)
        return false;
    tc_search_route(search, from, prey, (tc_method)board->method, (tc_corners)board->corners,
                    &route);
    made->explored_count = tc_search_explored(search, made->explored);
    tc_search_free(search);
    return true;
}

static bool follow_plan(outlook *made, const story *told, tc_tile from, tc_tile aim) {
    tc_options options = story_options(&told->scene, told->scene.method);
    options.prey = TC_PREY_STILL;
    options.replan = TC_REPLAN_NEVER;
    /* An intercept point may lie in a wall, and such a predator knows nothing of walls anyway. */
    options.grid = told->scene.method < TC_ASTAR ? NULL : options.grid;
    return story_plans_once(told) || tc_chase_run(from, aim, &options, &made->plan) == TC_OK;
}

const outlook *outlook_at(const story *told, int32_t step) {
    outlook *kept = told->outlook;
    const tc_reason why = tc_chase_reason(told->chase, step);
    const int32_t planned_at = story_plans_once(told) ? 0 : why.planned_at;
    if (kept->known && kept->planned_at == planned_at)
        return kept;
    outlook_clear(kept);
    kept->planned_at = planned_at;
    const tc_tile from = tc_chase_path(told->chase)[planned_at];
    kept->known = explore(kept, &told->scene, from, tc_chase_prey(told->chase, planned_at)) &&
                  follow_plan(kept, told, from, why.aim);
    return kept->known ? kept : NULL;
}

const tc_tile *outlook_ahead(const story *told, int32_t step, int32_t *count) {
    const outlook *then = story_plans_once(told) ? NULL : outlook_at(told, step);
    const tc_chase *walk = then ? then->plan : told->chase;
    const int32_t steps = tc_chase_result(walk)->steps;
    int32_t done = then ? step - then->planned_at : step;
    /* Ticks spent waiting at a wall took no tile off the plan. */
    done = done < steps ? done : steps;
    while (then && done > 0 &&
           !tile_equals(tc_chase_path(walk)[done], tc_chase_path(told->chase)[step]))
        done--;
    *count = steps - done;
    return tc_chase_path(walk) + done + 1;
}
