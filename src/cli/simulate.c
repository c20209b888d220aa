#include "cli/simulate.h"

#include "base/phrase.h"
#include "cli/progress_bar.h"
#include "scene/finish.h"
#include "scene/status.h"
#include "view/view.h"

#include <stdio.h>

static phrase progress_text(const simulation *sim) {
    if (sim->rules.prey == TC_PREY_STILL && simulation_explored(sim) > 0)
        return phrase_of("searching: %zu tiles", simulation_explored(sim));
    return phrase_of("chasing: %d steps", sim->steps);
}

bool simulate_until(simulation *sim, int32_t steps, problem *error) {
    progress_bar bar = progress_bar_start();
    while (sim->status == TC_UNFINISHED && sim->steps < steps) {
        simulation_advance(sim);
        if (progress_bar_is_due(&bar))
            progress_bar_show(&bar, simulation_progress(sim), progress_text(sim).text);
    }
    progress_bar_end(&bar);
    if (sim->status == TC_TOO_LONG && sim->rules.pack.count > 0)
        return fail(error, "the pack takes more than 16,777,216 steps in all; use fewer foxes or a "
                           "lower --max-steps");
    return sim->status == TC_OK || sim->status == TC_UNFINISHED || fail_status(error, sim->status);
}

bool simulate_check_step(scene *shown, const simulation *sim, const char *file, problem *error) {
    const int32_t step = shown->figure.step;
    if (step <= sim->steps)
        return true;
    if (shown->origin[KEY_STEP] == FROM_FLAG) {
        problem_set(error, true, "%d is past the end of this chase; use 0 to %d, or last", step,
                    sim->steps);
        return scene_blame(shown, KEY_STEP, file, error);
    }
    problem warning;
    problem_set(&warning, false, "%d is past the end of this chase, so its last step, %d, is used",
                step, sim->steps);
    scene_blame(shown, KEY_STEP, file, &warning);
    fprintf(stderr, "tilechase: %s\n", problem_text(&warning, figure_language(&shown->figure)));
    shown->figure.step = STEP_LAST;
    return true;
}
