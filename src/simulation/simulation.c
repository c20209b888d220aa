#include "simulation/simulation.h"

#include "scene/keys.h"
#include "scene/methods.h"
#include "scene/values.h"

#include <math.h>
#include <stdlib.h>

enum { COMPARED_A_SLICE = 1 << 16, LARGE_AREA = 1024 * 1024 };

tc_options simulation_options(const chase_settings *rules, int32_t method) {
    tc_options options = tc_defaults();
    options.method = (tc_method)method;
    options.tie = (tc_tie)rules->tie;
    options.grid = rules->grid;
    options.corners = rules_corners(rules);
    options.replan = (tc_replan)rules->replan;
    options.prey = (tc_prey)rules->prey;
    options.prey_pace = rules->prey_pace;
    options.moves = (const uint8_t *)rules->moves.bytes;
    options.move_count = rules->moves.size;
    options.seed = rules->seed;
    options.max_steps = rules->max_steps;
    return options;
}

static bool begin_chase(const chase_settings *rules, int32_t method, bool live, tc_chase **chase) {
    tc_options options = simulation_options(rules, method);
    options.prey = live ? TC_PREY_LIVE : options.prey;
    const size_t added = (size_t)rules->pack.count;
    tc_track foxes[1 + MAX_PACK] = {track_tiles(rules->track)};
    for (size_t i = (size_t)tracks_in_order(rules->pack_tracks, foxes + 1); i < added; i++)
        foxes[1 + i] = (tc_track){&rules->pack.tiles[i], 1};
    return tc_chase_begin_tracks(rules->start, rules->end, &options, foxes, 1 + added,
                                 track_tiles(rules->prey_track), chase) == TC_OK &&
           (method == TC_TRACK || tc_chase_add_pack(*chase, rules->pack.tiles, added) == TC_OK);
}

simulation *simulation_create(const chase_settings *rules, bool live) {
    simulation *sim = calloc(1, sizeof *sim);
    if (!sim)
        return NULL;
    atomic_init(&sim->holders, 1);
    sim->review = review_begin();
    sim->walled = board_has_walls(rules);
    sim->status = sim->own_progress.status = TC_UNFINISHED;
    sim->rival_progress.status = rules->compare ? TC_UNFINISHED : TC_OK;
    const bool copied = chase_settings_copy(&sim->rules, rules);
    if (rules->prey == TC_PREY_TRACK && !live)
        sim->rules.prey_pace = 1; /* a track has a tile for every tick */
    if (copied && begin_chase(&sim->rules, rules->method, live, &sim->chase) &&
        (!rules->compare || begin_chase(&sim->rules, rival_method(rules), live, &sim->rival)))
        return sim;
    simulation_release(sim);
    return NULL;
}

simulation *simulation_retain(simulation *sim) {
    atomic_fetch_add(&sim->holders, 1);
    return sim;
}

static bool is_large(const simulation *sim) {
    return sim->rules.size.col * sim->rules.size.row > LARGE_AREA;
}

/* On a large board, a search or a field can touch a new page of memory with every tile. */
size_t simulation_budget(const simulation *sim) {
    return is_large(sim) ? WORK_BUDGET / 8 : WORK_BUDGET;
}

void simulation_discard(const simulation *sim, void (*release)(void *data), void *data) {
    if (data && sim->in_background && is_large(sim))
        sim->in_background(release, data);
    else
        release(data);
}

static void free_search(void *search) {
    tc_search_free(search);
}

void simulation_discard_search(const simulation *sim, tc_search *search) {
    simulation_discard(sim, free_search, search);
}

static void free_simulation(void *data) {
    simulation *sim = data;
    tc_chase_free(sim->chase);
    tc_chase_free(sim->rival);
    chase_settings_free(&sim->rules);
    free(sim);
}

void simulation_release(simulation *sim) {
    if (sim && atomic_fetch_sub(&sim->holders, 1) == 1)
        simulation_discard(sim, free_simulation, sim);
}

static int32_t steps_of(const tc_chase *chase) {
    return chase ? tc_chase_result(chase)->steps : 0;
}

void simulation_borrow_one(simulation *alone, const simulation *pair, bool rival) {
    tc_chase *chase = rival ? pair->rival : pair->chase;
    *alone = (simulation){.rules = pair->rules,
                          .walled = pair->walled,
                          .chase = chase,
                          .steps = steps_of(chase),
                          .status = pair->status,
                          .review = pair->review,
                          .holders = 1,
                          .in_background = pair->in_background};
    alone->rules.method = rival ? rival_method(&pair->rules) : pair->rules.method;
    alone->rules.compare = 0;
    alone->rules.end_is_tracks = false; /* the pair had a prey */
}

static bool can_advance(const simulation *sim, const chase_progress *progress) {
    return progress->status == TC_UNFINISHED ||
           (progress->status == TC_NEEDS_MOVE && progress->moves_given < sim->rules.moves.size);
}

static void advance_chase(const simulation *sim, tc_chase *chase, chase_progress *progress) {
    if (progress->status == TC_NEEDS_MOVE)
        tc_chase_give_move(chase, (tc_direction)sim->rules.moves.bytes[progress->moves_given++]);
    progress->status = tc_chase_advance(chase, simulation_budget(sim));
}

/* After moving prey the two keep level, so that both can be watched. Otherwise they go one after
 * the other, since two searches of a large board would take twice the memory. */
static bool rival_is_next(const simulation *sim) {
    if (!can_advance(sim, &sim->rival_progress))
        return false;
    return !can_advance(sim, &sim->own_progress) ||
           (sim->rules.prey != TC_PREY_STILL && steps_of(sim->rival) < steps_of(sim->chase));
}

static bool tile_is_known(const tc_chase *chase, int32_t step, tc_tile *tile) {
    const int32_t steps = steps_of(chase);
    *tile = tc_chase_path(chase)[step < steps ? step : steps];
    return step <= steps || tc_chase_result(chase)->outcome != TC_RUNNING;
}

/* True once it has compared all that is known. */
static bool find_parting(simulation *sim) {
    for (int i = 0; i < COMPARED_A_SLICE; i++) {
        const int32_t step = sim->steps_compared + 1;
        tc_tile own;
        tc_tile rival;
        if (!sim->rival || sim->parting || step > sim->steps ||
            !tile_is_known(sim->chase, step, &own) || !tile_is_known(sim->rival, step, &rival))
            return true;
        sim->parting = tile_equals(own, rival) ? 0 : step;
        sim->steps_compared = step;
    }
    return false;
}

static bool is_error(tc_status status) {
    return status != TC_OK && status != TC_UNFINISHED && status != TC_NEEDS_MOVE;
}

static tc_status status_of_both(const simulation *sim, bool compared) {
    const tc_status own = sim->own_progress.status;
    const tc_status rival = sim->rival_progress.status;
    if (is_error(own) || is_error(rival))
        return is_error(own) ? own : rival;
    if (!compared || can_advance(sim, &sim->own_progress) || can_advance(sim, &sim->rival_progress))
        return TC_UNFINISHED;
    return own == TC_OK ? rival : own;
}

void simulation_advance(simulation *sim) {
    if (sim->status != TC_UNFINISHED)
        return;
    if (rival_is_next(sim))
        advance_chase(sim, sim->rival, &sim->rival_progress);
    else if (can_advance(sim, &sim->own_progress))
        advance_chase(sim, sim->chase, &sim->own_progress);
    const int32_t own = steps_of(sim->chase);
    sim->steps = own > steps_of(sim->rival) ? own : steps_of(sim->rival);
    const bool reviewed = review_advance(&sim->review, &sim->rules);
    sim->status = status_of_both(sim, find_parting(sim) && reviewed);
}

void simulation_add_move(simulation *sim, tc_direction move) {
    const char byte = (char)move;
    buffer_add(&sim->rules.moves, &byte, 1);
    if (sim->rules.moves.failed)
        sim->status = TC_NO_MEMORY;
    else if (sim->status == TC_NEEDS_MOVE)
        sim->status = TC_UNFINISHED;
}

/* Moving prey is chased for at most max-steps, and one search meets at most every tile. */
static double progress_of(const chase_settings *rules, const tc_chase *chase) {
    if (tc_chase_result(chase)->outcome != TC_RUNNING)
        return 1;
    if (rules->method == TC_TRACK)
        return fmin(1, steps_of(chase) / (double)rules->track->count);
    if (rules->prey != TC_PREY_STILL)
        return fmin(1, steps_of(chase) / (rules->max_steps + 1.0));
    const double done = (double)tc_chase_explored(chase) + steps_of(chase);
    return fmin(1, done / rules->size.col / rules->size.row);
}

double simulation_progress(const simulation *sim) {
    const double own = progress_of(&sim->rules, sim->chase);
    return sim->rival ? (own + progress_of(&sim->rules, sim->rival)) / 2 : own;
}

size_t simulation_explored(const simulation *sim) {
    return tc_chase_explored(rival_is_next(sim) ? sim->rival : sim->chase);
}

const char *simulation_outcome(const simulation *sim, const tc_chase *chase) {
    return rules_lack_prey(&sim->rules) ? "ended" : OUTCOME_NAMES[tc_chase_result(chase)->outcome];
}

/* In a pack, a fox may have to wait for another or go round it. */
bool simulation_plans_once(const simulation *sim) {
    return sim->rules.method == TC_TRACK ||
           (sim->rules.prey == TC_PREY_STILL && sim->rules.replan != TC_REPLAN_ALWAYS &&
            sim->rules.pack.count == 0);
}

bool simulation_is_simple(const simulation *sim) {
    const method_abilities *can = rules_abilities(&sim->rules);
    const bool is_open = !sim->walled && !board_has_costs(&sim->rules);
    return is_open && sim->rules.ways == EIGHT_WAYS && !can->searches && !can->leads_prey &&
           sim->rules.prey == TC_PREY_STILL && sim->rules.pack.count == 0 &&
           simulation_plans_once(sim);
}

bool simulation_lines_track(const simulation *sim) {
    return rules_mark_track(&sim->rules) ||
           (sim->rules.method == TC_TRACK && sim->rules.prey == TC_PREY_STILL && !sim->walled &&
            !board_has_costs(&sim->rules));
}

int32_t simulation_step(const simulation *sim, int32_t step) {
    return step == STEP_LAST || step > sim->steps ? sim->steps : step;
}

step_range simulation_range(const simulation *sim, step_range range) {
    const step_range real = step_range_within(range, sim->steps);
    return (step_range){simulation_step(sim, real.first), simulation_step(sim, real.last)};
}
