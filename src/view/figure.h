/* The picture that gets saved: the board and what explains it, without the controls. */
#pragma once

#include "view/figure_tiles.h"
#include "view/inspector.h"

enum { MAX_PICTURE_SIDE = 16384, MAX_PICTURE_PIXELS = 64000000 };

/* Laid out once, and the same at every moment of the chase. */
typedef struct {
    const figure_settings *settings;
    const simulation *sim;
    text_metrics metrics;
    double width, height, scale;
    camera cam;
    box caption, legend;
    inspector inspector;
    /* A looping animation shows where it starts by a thin bar, which fills over these steps. They
     * are counted from the start of any search, and zero for no bar. */
    step_range progress;
    bool is_recording;   /* so its legend holds still */
} figure_layout;

/* Borrows the settings and a finished simulation. Refuses a picture that is past the limits. */
bool figure_lay_out(figure_layout *layout, const figure_settings *shown, const simulation *sim,
                    text_metrics metrics, problem *error);
/* Its width and height, even if it was refused as too large. Laying out draws nothing, and is cheap
 * enough to do on every move of the pointer. */
point figure_pixels(const figure_layout *layout);
/* Adds a pixel to an odd side, as H.264 needs. Laying out has done so unless `width` is given. */
void figure_make_even(figure_layout *layout);
void figure_draw(const figure_layout *layout, int64_t playhead, const chase_plan *plan,
                 const search_replay *search, draw_list *list);
