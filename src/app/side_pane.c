#include "app/side_pane.h"

#include "app/welcome.h"
#include "view/legend.h"

enum { SHORTEST = 120, ROOM_FOR_BOARD = 240 };
enum { SEARCH_HEIGHT = 260 }; /* of the summary that stands in for the inspector */
enum { INSPECTOR_HEIGHT = 480, PICTURE_HEIGHT = 520, SIDEWAYS_WIDTH = 348, NARROWEST = 316 };

static const double LEAST_PART = 0.47;    /* of the height that it shares with the board */
static const double SIDEWAYS_PART = 0.55; /* of the width, at most */

static double content_height(const ui *controls, const view *v, side_content holds, double width) {
    if (holds == SIDE_WELCOME)
        return ceil(brief_welcome_height(controls, v->lang, width));
    return holds == SIDE_PICTURE ? PICTURE_HEIGHT : INSPECTOR_HEIGHT;
}

/* It has whatever the board would leave empty at full width, and never less than its share. */
static double upright_height(const view *v, box rest) {
    const double board = rest.w * v->rules->size.row / v->rules->size.col + 3 * LEGEND_LINE;
    const double share = fmax(SHORTEST, fmin(LEAST_PART * rest.h, rest.h - ROOM_FOR_BOARD));
    return round(fmax(share, rest.h - fmax(board, LEAST_PART * rest.h)));
}

box side_pane_cut(side_pane *side, const ui *controls, const view *v, side_content holds,
                  box *rest) {
    const bool sideways = controls->device.sideways;
    const double width = sideways ? round(clamp(SIDEWAYS_PART * rest->w, NARROWEST, SIDEWAYS_WIDTH))
                                  : rest->w - 2 * COMPACT_MARGIN;
    const double needed = content_height(controls, v, holds, width);
    const double most = sideways ? rest->h - 2 * COMPACT_MARGIN : upright_height(v, *rest);
    const double height = holds == SIDE_WELCOME && !sideways ? needed : fmin(needed, most);
    const box place = sideways ? cut_right(rest, width + 2 * COMPACT_MARGIN)
                               : cut_bottom(rest, height + 2 * COMPACT_MARGIN);
    if (holds != side->holds)
        *side = (side_pane){.holds = holds};
    const bool is_summary = holds == SIDE_INSPECTOR && view_is_searching(v);
    scroll_fit(&side->pane, box_around(box_centre(place), width, height),
               is_summary ? SEARCH_HEIGHT : needed);
    return pane_content(&side->pane);
}
