/* A figure that is laid out, for the tests that draw it and read the draw list back. */
#pragma once

#include "support/driver.h"

#include "view/figure/figure.h"

typedef struct {
    scene shown;
    simulation *sim;
    chase_job job;
    figure_layout layout;
    draw_list list;
    view v;
    problem error;
} picture;

/* Takes the scene over. Close the picture either way. */
static inline bool try_laying_out(picture *p, scene shown) {
    *p = (picture){.shown = shown};
    p->sim = simulate(&p->shown);
    p->v = view_of(&p->list, &p->shown.figure, p->sim, false);
    return figure_lay_out(&p->layout, &p->shown.figure, p->sim, fonts_metrics(test_fonts()),
                          &p->error);
}

static inline void lay_out_picture(picture *p, scene shown) {
    if (!try_laying_out(p, shown))
        fail_msg("%s", p->error.text);
}

static inline void close_picture(picture *p) {
    draw_free(&p->list);
    job_restart(&p->job, NULL);
    simulation_release(p->sim);
    scene_free(&p->shown);
}
