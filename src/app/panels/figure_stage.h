/* The board of the Figure tab: the very picture that saving would give, scaled to fit. */
#pragma once

#include "app/panels/context.h"
#include "view/figure/still.h"

/* What the layout was made from. It has no padding, and is compared as bytes. */
typedef struct {
    uint64_t version;
    point room; /* in pixels */
    int32_t document, steps, status, position, lang, unframed;
    int64_t theme;
} figure_source;

/* A zeroed one is hidden. It borrows from itself, so it must stay where it is. */
typedef struct {
    bool is_shown; /* or else the plain board stands in for it */
    box area;      /* in the window */
    camera cam;    /* in the picture's own units, of the panel that was last pointed at */
    int panel;
    double scale; /* pixels on screen to one of those units */

    figure_source source;
    figure_settings settings; /* the scene's, shallow; with the Frame tool, less its frame */
    figure_settings held, held_by_panels; /* copies, which keep alive the sprites that are drawn */
    figure_layout layout;
    bool is_laid_out;
    bool is_held;      /* so the layout may be out of date */
    point saved_size;  /* in pixels */
    tile_area framed;  /* the tiles that are saved */
    sentence obstacle; /* why it cannot be shown, or "" */

    still next_panels; /* drawn in slices, while `panels` stays on show */
    draw_list panels, list;
} figure_stage;

/* While it `holds_still` it keeps its tiles and their places, so nothing slides under a drag. */
void figure_stage_place(figure_stage *stage, const panel_context *c, box room, bool is_zoomed,
                        bool holds_still);
void figure_stage_hide(figure_stage *stage);
box figure_stage_legend(const figure_stage *stage); /* in the window; empty while it is hidden */
/* Says what is saved, under the picture or else in `strip`. */
void figure_stage_explain(const figure_stage *stage, const panel_context *c, box strip);

/* These need it to be shown. Whatever is drawn into the view's list between the first two goes
 * over the picture. */
void figure_stage_draw(figure_stage *stage, const editor *ed, int64_t playhead, note_list *notes);
void figure_stage_show(const figure_stage *stage, const panel_context *c);
view figure_stage_view(figure_stage *stage, const editor *ed, int64_t playhead);
point figure_stage_inside(const figure_stage *stage, point in_window);
camera figure_stage_camera(const figure_stage *stage); /* in the window's units */

void figure_stage_point(figure_stage *stage, point at); /* chooses the panel there */
bool figure_stage_is_working(const figure_stage *stage);
bool figure_stage_work(figure_stage *stage, language in); /* false if there was nothing to do */
void figure_stage_free(figure_stage *stage);
