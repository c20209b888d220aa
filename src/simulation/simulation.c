#include "simulation/simulation.h"

#include "scene/finish.h"
#include "scene/methods.h"
#include "simulation/plan_cache.h"

#include <stdlib.h>

tc_options simulation_options(const scene *from, int32_t method) {
    tc_options options = tc_defaults();
    options.method = (tc_method)method;
    options.tie = (tc_tie)from->chase.tie;
    options.grid = from->chase.grid;
    options.corners = (tc_corners)from->chase.corners;
    options.replan = (tc_replan)from->chase.replan;
    options.prey = (tc_prey)from->chase.prey;
    options.prey_pace = from->chase.prey_pace;
    options.moves = (const uint8_t *)from->chase.moves.bytes;
    options.move_count = from->chase.moves.size;
    options.seed = from->chase.seed;
    options.max_steps = from->chase.max_steps;
    return options;
}

bool simulation_plans_once(const simulation *sim) {
    return sim->scene.chase.prey == TC_PREY_STILL && sim->scene.chase.replan != TC_REPLAN_ALWAYS;
}

bool simulation_is_simple(const simulation *sim) {
    const method_abilities *can = abilities_of(sim->scene.chase.method);
    return !sim->walled && !can->searches && !can->leads_prey && simulation_plans_once(sim);
}

static tc_status run(const scene *from, int32_t method, tc_chase **chase) {
    const tc_options options = simulation_options(from, method);
    return tc_chase_run(from->chase.start, from->chase.end, &options, chase);
}

static void line_up(simulation *sim) {
    const int32_t own = tc_chase_result(sim->chase)->steps;
    const int32_t rival = sim->rival ? tc_chase_result(sim->rival)->steps : own;
    sim->steps = own > rival ? own : rival;
    for (int32_t step = 1; sim->rival && !sim->parting && step <= sim->steps; step++)
        if (!tile_equals(tc_chase_path(sim->chase)[step < own ? step : own],
                         tc_chase_path(sim->rival)[step < rival ? step : rival]))
            sim->parting = step;
}

bool simulation_run(simulation *sim, const scene *from, problem *error) {
    simulation made = {0};
    if (!scene_copy(&made.scene, from))
        return out_of_memory(error);
    made.walled = board_has_walls(&from->chase);
    made.outlook = calloc(1, sizeof *made.outlook);
    tc_status status = made.outlook ? run(from, from->chase.method, &made.chase) : TC_NO_MEMORY;
    if (status == TC_OK && from->chase.compare)
        status = run(from, rival_method(&from->chase), &made.rival);
    if (status != TC_OK) {
        simulation_free(&made);
        return fail(error, "%s", tc_status_text(status));
    }
    line_up(&made);
    simulation_free(sim);
    *sim = made;
    return true;
}

void simulation_free(simulation *freed) {
    scene_free(&freed->scene);
    tc_chase_free(freed->chase);
    tc_chase_free(freed->rival);
    if (freed->outlook)
        outlook_clear(freed->outlook);
    free(freed->outlook);
    *freed = (simulation){0};
}

bool simulation_check_step(const simulation *sim, const char *file, problem *error) {
    if (sim->scene.figure.step <= sim->steps)
        return true;
    problem_set(error, true, "%d is past the end of this chase; use 0 to %d, or last",
                sim->scene.figure.step, sim->steps);
    return scene_blame(&sim->scene, KEY_STEP, file, error);
}

int32_t simulation_step(const simulation *sim, int32_t otherwise) {
    const int32_t step = sim->scene.figure.step == AUTOMATIC ? otherwise : sim->scene.figure.step;
    return step == STEP_LAST || step > sim->steps ? sim->steps : step;
}
