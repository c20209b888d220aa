#include "course/page/stage.h"

#include "course/page/board.h"
#include "course/page/cards.h"
#include "view/layers/layer_table.h"

#include <string.h>

enum { LARGEST_TILE = 116, SMALLEST_TILE = 8, GAP = 12, SMALLEST_CODE = 11, NARROWEST_TABLE = 420 };
enum { CARD_OVERHANG = 4 };

static const double CODE_PART = 0.56; /* of the stage's height, at most, when it shares the stage */

/* So that the board holds still, space is kept for Δx and Δy if the page turns them on later. It is
 * kept for another page's too, unless a finger needs it. No lesson has a candidate off the board.
 */
static gutters fullest_gutters(const page *p, const view *v, double tile) {
    view later = *v;
    later.layers &= ~(1 << LAYER_CANDIDATES);
    if (strstr(p->script.then.text, "show=deltas") ||
        (p->script.lesson_has_deltas && tile > FINGER_SIZE))
        later.layers |= 1 << LAYER_DELTAS;
    return board_gutters(&later, tile);
}

/* Of the board with its gutters and its strip. */
static point framed_size(const page *p, const view *v, double tile) {
    const gutters around = fullest_gutters(p, v, tile);
    return (point){around.left + v->rules->size.col * tile + around.right,
                   around.top + v->rules->size.row * tile + around.bottom + value_strip_height(p)};
}

static bool fits(point size, point space) {
    return size.x <= space.x && size.y <= space.y;
}

static double tile_to_fit(const page *p, const view *v, point space) {
    int tile = LARGEST_TILE;
    while (tile > SMALLEST_TILE && !fits(framed_size(p, v, tile), space))
        tile--;
    return tile;
}

static camera camera_in(const page *p, const view *v, box frame, double tile) {
    const gutters around = fullest_gutters(p, v, tile);
    const double width = framed_size(p, v, tile).x;
    camera cam = {.board = v->rules->size, .frame = frame};
    camera_set_tile(&cam, tile, v->list->scale);
    cam.origin = (point){draw_snap(v->list, box_centre(frame).x - width / 2 + around.left),
                         draw_snap(v->list, frame.y + around.top)};
    cam.viewport =
        (box){cam.origin.x, cam.origin.y, cam.board.col * cam.tile, cam.board.row * cam.tile};
    return cam;
}

static double code_type_to_fit(const page *p, const page_part *card, const page_painter *with,
                               point space) {
    int size = (int)with->type_size - 1;
    while (size > SMALLEST_CODE && !fits(page_card_size(p, card, with, size), space))
        size--;
    return size;
}

/* The board, its strip and a card below them are one block, in the middle of `area`. */
static camera draw_block(const page *p, const page_painter *with, const view *v, box area,
                         double card_height, box *card) {
    const double strip = value_strip_height(p);
    const double below = card_height > 0 ? GAP + card_height : 0;
    const double tile = tile_to_fit(p, v, (point){area.w, area.h - below});
    const double height = framed_size(p, v, tile).y;
    box block = box_around(box_centre(area), area.w, height + below);
    const camera cam = camera_in(p, v, cut_top(&block, height - strip), tile);
    draw_page_board(p, v, &cam);
    const box under = {cam.viewport.x, block.y, cam.viewport.w - cam.gap, strip};
    const box whole_row = {area.x, block.y, area.w, strip};
    if (strip > 0)
        draw_value_strip(p, with, &cam,
                         with->compact && cam.tile < FINGER_SIZE ? whole_row : under);
    *card = cut_bottom(&block, card_height);
    if (under.w >= NARROWEST_TABLE)
        *card = (box){under.x - CARD_OVERHANG, card->y, under.w + 2 * CARD_OVERHANG, card->h};
    return cam;
}

static bool shows_board(const page *p) {
    return p->script.kind != KIND_FUNCTION;
}

double stage_height(const page *p, const view *v, point space) {
    return shows_board(p) ? framed_size(p, v, tile_to_fit(p, v, space)).y : 0;
}

camera draw_stage(const page *p, const page_part *card, const page_painter *with, const view *v,
                  box area) {
    const bool has_board = shows_board(p);
    box place;
    const double type =
        code_type_to_fit(p, card, with, (point){area.w, area.h * (has_board ? CODE_PART : 1)});
    const point size = page_card_size(p, card, with, type);
    if (!has_board) {
        if (size.y > 0)
            draw_page_card(p, card, with, NULL, box_around(box_centre(area), size.x, size.y), type);
        return (camera){0};
    }
    /* Code goes below the board or beside it, whichever leaves the tiles larger. */
    const bool beside = size.x > 0 && tile_to_fit(p, v, (point){area.w - size.x - GAP, area.h}) >
                                          tile_to_fit(p, v, (point){area.w, area.h - size.y - GAP});
    const box column = cut_left(&area, beside ? size.x : 0);
    cut_left(&area, beside ? GAP : 0);
    const camera cam = draw_block(p, with, v, area, beside ? 0 : size.y, &place);
    if (beside)
        place = box_around(box_centre(column), size.x, size.y);
    else if (size.x > 0)
        place = box_around((point){box_centre(area).x, box_centre(place).y}, fmin(size.x, area.w),
                           place.h);
    if (size.y > 0)
        draw_page_card(p, card, with, &cam, place, type);
    return cam;
}
