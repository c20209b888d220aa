/* Each stage returns TC_OK once it has chosen the next. */
#include "route_planner.h"

#include "search.h"

enum { WORK_PER_QUERY = 64 };

static tc_status give_up_on_goal(route_planner *self) {
    self->no_route = true;
    self->nearest = (nearest_query){.target = self->aim, .best = self->from};
    self->aim = self->from;
    self->stage = self->method->approaches ? PLANNER_FINDING_NEAREST : PLANNER_IDLE;
    return TC_OK;
}

static tc_status start_search(route_planner *self, work *budget) {
    if (tc_region_lacks(&self->reach, self->grid, self->aim))
        return give_up_on_goal(self);
    if (!self->search && tc_search_create(self->grid, &self->search) != TC_OK)
        return TC_NO_MEMORY;
    *budget -= WORK_PER_QUERY;
    tc_search_start(self->search, self->from, self->aim, self->method, self->corners, budget);
    self->stage = PLANNER_SEARCHING;
    return TC_OK;
}

static tc_status continue_search(route_planner *self, work *budget) {
    const tc_status status = tc_search_continue(self->search, budget, &self->route);
    if (status == TC_OK)
        self->stage = PLANNER_IDLE;
    if (status != TC_NO_ROUTE || self->no_route)
        return status;
    self->stage = PLANNER_FILLING_REGION;
    return tc_region_start(&self->reach, self->grid, self->from, budget);
}

static tc_status fill_region(route_planner *self, work *budget) {
    const tc_status status = tc_region_fill(&self->reach, self->grid, budget);
    return status == TC_OK ? give_up_on_goal(self) : status;
}

static tc_status find_nearest(route_planner *self, work *budget) {
    if (!tc_region_nearest(&self->reach, &self->nearest, budget))
        return TC_UNFINISHED;
    self->aim = self->nearest.best;
    self->stage = PLANNER_STARTING;
    return TC_OK;
}

void tc_planner_start(route_planner *planner, tc_tile from, tc_tile goal) {
    planner->stage = PLANNER_STARTING;
    planner->from = from;
    planner->aim = goal;
    planner->no_route = false;
    planner->route = (tc_route){NULL, 0, 0};
}

tc_status tc_planner_continue(route_planner *planner, work *budget) {
    tc_status status = TC_OK;
    while (status == TC_OK) {
        switch (planner->stage) {
        case PLANNER_IDLE: return TC_OK;
        case PLANNER_STARTING: status = start_search(planner, budget); break;
        case PLANNER_SEARCHING: status = continue_search(planner, budget); break;
        case PLANNER_FILLING_REGION: status = fill_region(planner, budget); break;
        case PLANNER_FINDING_NEAREST: status = find_nearest(planner, budget); break;
        }
    }
    if (status != TC_UNFINISHED)
        planner->stage = PLANNER_IDLE;
    return status;
}

size_t tc_planner_explored(const route_planner *planner) {
    return planner->stage == PLANNER_SEARCHING ? tc_search_explored(planner->search, NULL) : 0;
}

bool tc_planner_release(route_planner *planner, work *budget) {
    if (tc_search_destroy(planner->search, budget))
        planner->search = NULL;
    return tc_region_release(&planner->reach, budget) && !planner->search;
}
