#include "view/panels.h"

/* Steps past the end would all repeat the last. */
static bool add_range(panel_set *panels, step_range asked, const simulation *sim) {
    const step_range range = simulation_range(sim, asked);
    if (asked.first > sim->steps && panels->count && panels->steps[panels->count - 1] == sim->steps)
        return true;
    for (int32_t step = range.first; step <= range.last; step++) {
        if (panels->count == MOST_PANELS)
            return false;
        panels->steps[panels->count++] = step;
    }
    return true;
}

bool panels_of(panel_set *panels, const figure_settings *shown, const simulation *sim) {
    *panels = (panel_set){0};
    if (shown->panels.compares && sim->rival) {
        const int32_t step =
            simulation_step(sim, shown->step == AUTOMATIC ? STEP_LAST : shown->step);
        *panels = (panel_set){COMPARED_METHODS, true, {step, step}};
    }
    for (int i = 0; i < shown->panels.count; i++)
        if (!add_range(panels, shown->panels.steps[i], sim))
            return false;
    return true;
}

int panel_method(const panel_set *panels, int index) {
    return panels->compares ? index : 0;
}

view panel_view(const view *whole, const panel_set *panels, int index, simulation *alone) {
    view v = *whole;
    if (panels->compares) {
        simulation_borrow_one(alone, whole->sim, index > 0);
        v.sim = alone;
        v.rules = &alone->rules;
    }
    v.playhead = playhead_at(simulation_step(v.sim, panels->steps[index]));
    v.layers &= ~(1 << LAYER_INSPECTOR);
    return v;
}
