#include "view/panel_job.h"

bool panel_job_is_done(const panel_job *job, const figure_layout *layout) {
    return job->done == layout->panels.count;
}

void panel_job_clear(panel_job *job) {
    plan_cache_clear(&job->plans, NULL);
    search_replay_clear(&job->search, NULL);
    overlay_cache_clear(&job->overlays, NULL);
}

static void draw_next(panel_job *job, const figure_layout *layout, view *panel) {
    const panel_set *panels = &layout->panels;
    if (job->done == 0)
        figure_begin(layout, panel->list);
    panel->plan = job->plans.ready;
    panel->search = &job->search;
    panel->overlays = &job->overlays;
    job->drawn[panel_method(panels, job->done)] |= figure_draw_panel(layout, job->done, panel);
    job->done++;
    if (panels->compares)
        panel_job_clear(job);
    if (panel_job_is_done(job, layout))
        figure_end_panels(layout, job->drawn, panel->list);
}

bool panel_job_advance(panel_job *job, const figure_layout *layout, draw_list *list) {
    const figure_settings *shown = layout->settings;
    const view whole = figure_view(layout, list);
    simulation alone;
    view panel = panel_view(&whole, &layout->panels, job->done, &alone);
    const int32_t step = step_at(panel.playhead);
    const int32_t expanded = step == 0 && shown->expanded >= 0 ? shown->expanded : STEP_LAST;
    if (figure_needs_search(shown, panel.rules) && search_replay_lacks(&job->search, expanded))
        return search_replay_advance(&job->search, panel.sim, expanded, NULL);
    if ((layout->panels.compares || figure_needs_plan(shown, false)) &&
        plan_cache_lacks(&job->plans, panel.sim, step))
        return plan_cache_advance(&job->plans, panel.sim, step, NULL);
    const overlay_set wanted = figure_overlays(shown, panel.rules, false);
    if (overlay_cache_lacks(&job->overlays, panel.sim, wanted, step))
        return overlay_cache_advance(&job->overlays, panel.sim, wanted, step, NULL);
    draw_next(job, layout, &panel);
    return true;
}
