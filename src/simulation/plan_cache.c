#include "simulation/plan_cache.h"

#include "scene/methods.h"

void outlook_clear(outlook *cleared) {
    tc_chase_free(cleared->plan);
    tc_grid_free(cleared->explored);
    *cleared = (outlook){0};
}

static bool explore(outlook *made, const scene *board, tc_tile from, tc_tile prey) {
    if (!abilities_of(board->chase.method)->searches)
        return true;
    tc_search *search;
    tc_route route;
    if (tc_grid_create(board->chase.size.col, board->chase.size.row, &made->explored) != TC_OK ||
        tc_search_create(board->chase.grid, &search) != TC_OK)
        return false;
    tc_search_route(search, from, prey, (tc_method)board->chase.method,
                    (tc_corners)board->chase.corners, &route);
    made->explored_count = tc_search_explored(search, made->explored);
    tc_search_free(search);
    return true;
}

static bool follow_plan(outlook *made, const simulation *sim, tc_tile from, tc_tile aim) {
    tc_options options = simulation_options(&sim->scene, sim->scene.chase.method);
    options.prey = TC_PREY_STILL;
    options.replan = TC_REPLAN_NEVER;
    /* An intercept point may lie in a wall, and such a predator knows nothing of walls anyway. */
    options.grid = !abilities_of(sim->scene.chase.method)->searches ? NULL : options.grid;
    return simulation_plans_once(sim) || tc_chase_run(from, aim, &options, &made->plan) == TC_OK;
}

const outlook *outlook_at(const simulation *sim, int32_t step) {
    outlook *kept = sim->outlook;
    const tc_reason reason = tc_chase_reason(sim->chase, step);
    const int32_t planned_at = simulation_plans_once(sim) ? 0 : reason.planned_at;
    if (kept->known && kept->planned_at == planned_at)
        return kept;
    outlook_clear(kept);
    kept->planned_at = planned_at;
    const tc_tile from = tc_chase_path(sim->chase)[planned_at];
    kept->known = explore(kept, &sim->scene, from, tc_chase_prey(sim->chase, planned_at)) &&
                  follow_plan(kept, sim, from, reason.aim);
    return kept->known ? kept : NULL;
}

const tc_tile *outlook_ahead(const simulation *sim, int32_t step, int32_t *count) {
    const outlook *then = simulation_plans_once(sim) ? NULL : outlook_at(sim, step);
    const tc_chase *walk = then ? then->plan : sim->chase;
    const int32_t steps = tc_chase_result(walk)->steps;
    int32_t done = then ? step - then->planned_at : step;
    /* Ticks spent waiting at a wall took no tile off the plan. */
    done = done < steps ? done : steps;
    while (then && done > 0 &&
           !tile_equals(tc_chase_path(walk)[done], tc_chase_path(sim->chase)[step]))
        done--;
    *count = steps - done;
    return tc_chase_path(walk) + done + 1;
}
