#include "simulation/plan_cache.h"

#include "scene/methods.h"

#include <stdlib.h>

enum { MARKED_A_SLICE = 4 * WORK_BUDGET };

static void release(chase_plan *plan, garbage *later) {
    if (!plan || atomic_fetch_sub(&plan->holders, 1) > 1)
        return;
    garbage_add_chase(later, plan->route);
    tc_grid_free(plan->explored);
    free(plan);
}

void plan_cache_clear(plan_cache *cache, garbage *later) {
    release(cache->ready, later);
    release(cache->pending, later);
    garbage_add_search(later, cache->search);
    *cache = (plan_cache){0};
}

void plan_cache_share(plan_cache *empty, chase_plan *known) {
    if (known)
        atomic_fetch_add(&known->holders, 1);
    empty->ready = known;
}

static int32_t planned_at(const simulation *sim, int32_t step) {
    return simulation_plans_once(sim) ? 0 : tc_chase_reason(sim->chase, step).planned_at;
}

bool plan_is_for(const chase_plan *plan, const simulation *sim, int32_t step) {
    return plan && plan->planned_at == planned_at(sim, step);
}

/* A single plan waits for the whole chase, so that two large searches never run at once. */
bool plan_cache_lacks(const plan_cache *cache, const simulation *sim, int32_t step) {
    const bool recorded = sim->status == TC_OK ||
                          (!simulation_plans_once(sim) && tc_chase_result(sim->chase)->steps > 0);
    return cache->pending || (recorded && !plan_is_for(cache->ready, sim, step));
}

static bool begin_search(plan_cache *cache, const simulation *sim) {
    const chase_settings *rules = &sim->rules;
    const int32_t step = cache->pending->planned_at;
    return tc_grid_create(rules->size.col, rules->size.row, &cache->pending->explored) == TC_OK &&
           tc_search_create(rules->grid, &cache->search) == TC_OK &&
           tc_search_begin(cache->search, tc_chase_path(sim->chase)[step],
                           tc_chase_prey(sim->chase, step), (tc_method)rules->method,
                           rules_corners(rules)) == TC_OK;
}

static bool begin_route(chase_plan *plan, const simulation *sim, tc_tile aim) {
    tc_options options = simulation_options(&sim->rules, sim->rules.method);
    options.prey = TC_PREY_STILL;
    options.replan = TC_REPLAN_NEVER;
    /* An intercept point may lie in a wall, and such a predator knows nothing of walls anyway. */
    options.grid = abilities_of(sim->rules.method)->searches ? options.grid : NULL;
    return tc_chase_begin(tc_chase_path(sim->chase)[plan->planned_at], aim, &options,
                          &plan->route) == TC_OK;
}

static bool begin_plan(plan_cache *cache, const simulation *sim, int32_t step) {
    cache->pending = calloc(1, sizeof *cache->pending);
    if (!cache->pending)
        return false;
    atomic_init(&cache->pending->holders, 1);
    cache->pending->planned_at = planned_at(sim, step);
    cache->searched = false;
    const method_abilities *can = abilities_of(sim->rules.method);
    return (!can->searches || can->walks_field || begin_search(cache, sim)) &&
           (simulation_plans_once(sim) ||
            begin_route(cache->pending, sim, tc_chase_reason(sim->chase, step).aim));
}

/* Runs the search, then copies what it reached into the plan, and then lets go of it. */
static void advance_search(plan_cache *cache, garbage *later) {
    chase_plan *plan = cache->pending;
    tc_route unused;
    if (!cache->searched) {
        cache->searched = tc_search_advance(cache->search, WORK_BUDGET, &unused) != TC_UNFINISHED;
        return;
    }
    const size_t count = tc_search_explored(cache->search, NULL);
    for (int i = 0; i < MARKED_A_SLICE && plan->explored_count < count; i++)
        tc_grid_set(plan->explored, tc_search_node(cache->search, plan->explored_count++).tile,
                    true);
    if (plan->explored_count == count) {
        garbage_add_search(later, cache->search);
        cache->search = NULL;
    }
}

static tc_status advance_pending(plan_cache *cache, garbage *later) {
    if (cache->search) {
        advance_search(cache, later);
        return TC_UNFINISHED;
    }
    return cache->pending->route ? tc_chase_advance(cache->pending->route, WORK_BUDGET) : TC_OK;
}

/* A plan is finished even if the playhead has moved on, or a fast chase would never show one. */
bool plan_cache_advance(plan_cache *cache, const simulation *sim, int32_t step, garbage *later) {
    const tc_status status = cache->pending || begin_plan(cache, sim, step)
                                 ? advance_pending(cache, later)
                                 : TC_NO_MEMORY;
    if (status == TC_OK) {
        release(cache->ready, later);
        *cache = (plan_cache){.ready = cache->pending};
    } else if (status != TC_UNFINISHED) {
        plan_cache_clear(cache, later);
        return false;
    }
    return true;
}

double plan_cache_progress(const plan_cache *cache, const simulation *sim) {
    if (!cache->search)
        return cache->pending != NULL;
    const size_t done = tc_search_explored(cache->search, NULL);
    return (double)done / sim->rules.size.col / sim->rules.size.row;
}

const tc_tile *plan_tiles_ahead(const chase_plan *plan, const simulation *sim, int32_t step,
                                int32_t *count) {
    const tc_tile *path = tc_chase_path(sim->chase);
    *count = simulation_plans_once(sim) ? tc_chase_result(sim->chase)->steps - step : 0;
    if (simulation_plans_once(sim) || !plan || plan->planned_at > step)
        return path + step + 1;
    const int32_t steps = tc_chase_result(plan->route)->steps;
    const tc_tile *route = tc_chase_path(plan->route);
    /* Ticks spent waiting at a wall took no tile off the plan. */
    int32_t done = step - plan->planned_at < steps ? step - plan->planned_at : steps;
    while (done > 0 && !tile_equals(route[done], path[step]))
        done--;
    *count = steps - done;
    return route + done + 1;
}
