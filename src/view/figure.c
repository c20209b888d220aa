#include "view/figure.h"

#include "view/board.h"
#include "view/legend.h"

enum { USUAL_TILE = 24, USUAL_MOST_SIDE = 2048, FIT_TRIES = 3, MARGIN = 12, LEAST_WIDTH = 280 };
enum { CROP_MARGIN = 1, CAPTION_GAP = 4, PROGRESS_HEIGHT = 3 };

static view start_view(const figure *plan, int64_t playhead, draw_list *list) {
    draw_begin(list, plan->fonts, plan->width, plan->height, plan->scale);
    return view_of(list, plan->story, playhead, false);
}

/* The caption, the board and the legend, from `top` down. Returns where they end. */
static double lay_out_board(figure *plan, const view *v, tile_range range, double top) {
    camera *lens = &plan->lens;
    const gutters room = board_gutters(v, lens->tile);
    const point board = {range.count.col * lens->tile, range.count.row * lens->tile};
    const double framed = ceil(room.left + board.x + room.right);
    const double width = fmax(framed, LEAST_WIDTH);
    plan->width = width + 2 * MARGIN;
    plan->caption =
        (box){MARGIN, top, width,
              paragraph_height(v->list, width, caption_type(v), v->story->scene.caption)};
    top += plan->caption.h > 0 ? plan->caption.h + CAPTION_GAP : 0;
    lens->frame = (box){0, top, plan->width, ceil(room.top + board.y + room.bottom)};
    lens->viewport = (box){draw_snap(v->list, MARGIN + (width - framed) / 2 + room.left),
                           draw_snap(v->list, top + room.top), board.x, board.y};
    lens->origin = (point){lens->viewport.x - range.first.col * lens->tile,
                           lens->viewport.y - range.first.row * lens->tile};

    const bool under_board = board.x >= LEAST_WIDTH;
    plan->legend = (box){under_board ? lens->viewport.x : MARGIN, top + lens->frame.h,
                         under_board ? board.x : width, INFINITY};
    plan->legend.h = draw_legend(v, plan->legend);
    return plan->legend.y + plan->legend.h;
}

static void lay_out(figure *plan, const view *v, tile_range range, double tile) {
    camera_set_tile(&plan->lens, tile, plan->scale);
    double height = lay_out_board(plan, v, range, MARGIN) - MARGIN;
    if (view_shows(v, LAYER_INSPECTOR)) {
        const double spare = fmax(0, inspector_height(plan->story, INSPECTOR_WIDTH) - height);
        lay_out_board(plan, v, range, MARGIN + round(spare / 2));
        height += spare;
        plan->inspector = inspector_plan(
            plan->story, (box){plan->width, MARGIN, INSPECTOR_WIDTH, height}, PAGE_NUMBERS);
        plan->width += INSPECTOR_WIDTH + MARGIN;
    }
    plan->height = height + 2 * MARGIN;
}

/* The usual tile, or as large a one as keeps the whole picture within the usual size. The margins
 * change a little with the tile, so this can take a second try. */
static void lay_out_to_fit(figure *plan, const view *v, tile_range range) {
    lay_out(plan, v, range, USUAL_TILE);
    for (int tries = 0; tries < FIT_TRIES && fmax(plan->width, plan->height) > USUAL_MOST_SIDE;
         tries++) {
        const box board = plan->lens.viewport;
        const double tile =
            fmin((USUAL_MOST_SIDE - ceil(plan->width - board.w)) / range.count.col,
                 (USUAL_MOST_SIDE - ceil(plan->height - board.h)) / range.count.row);
        lay_out(plan, v, range, fmin(USUAL_TILE, tile >= 1 ? floor(tile) : tile));
    }
}

static void include(tc_tile tile, tc_tile *low, tc_tile *high) {
    *low = (tc_tile){tile.col < low->col ? tile.col : low->col,
                     tile.row < low->row ? tile.row : low->row};
    *high = (tc_tile){tile.col > high->col ? tile.col : high->col,
                      tile.row > high->row ? tile.row : high->row};
}

static tile_range around_the_chase(const story *told) {
    const tc_chase *const chases[] = {told->chase, told->rival};
    const tc_tile size = told->scene.size;
    tc_tile low = told->scene.start;
    tc_tile high = low;
    for (int i = 0; i < COUNT(chases); i++) {
        for (int32_t step = 0; chases[i] && step <= tc_chase_result(chases[i])->steps; step++) {
            include(tc_chase_path(chases[i])[step], &low, &high);
            include(tc_chase_prey(chases[i], step), &low, &high);
        }
    }
    low =
        (tc_tile){(int32_t)fmax(0, low.col - CROP_MARGIN), (int32_t)fmax(0, low.row - CROP_MARGIN)};
    return (tile_range){low,
                        {(int32_t)fmin(size.col, high.col + 1 + CROP_MARGIN) - low.col,
                         (int32_t)fmin(size.row, high.row + 1 + CROP_MARGIN) - low.row}};
}

bool figure_plan(figure *plan, const story *told, fonts *library, problem *why) {
    const scene *shown = &told->scene;
    *plan = (figure){.story = told,
                     .fonts = library,
                     .scale = (double)shown->scale / THOUSAND,
                     .lens.board = shown->size};
    draw_list measuring = {0};
    const view v = start_view(plan, 0, &measuring);
    measuring.muted = true;
    const tile_range range =
        shown->crop ? around_the_chase(told) : (tile_range){{0, 0}, shown->size};
    if (shown->tile == AUTOMATIC)
        lay_out_to_fit(plan, &v, range);
    else
        lay_out(plan, &v, range, shown->tile);
    draw_free(&measuring);

    const double width = round(plan->width * plan->scale);
    const double height = round(plan->height * plan->scale);
    if (fmax(width, height) > MAX_PICTURE_SIDE || width * height > MAX_PICTURE_PIXELS)
        return misuse(
            why,
            "the picture would be %.0fx%.0f pixels, and the limit is 16,384 a side and 64 "
            "million in all; use --crop, or a smaller --tile or --scale",
            width, height);
    return true;
}

void figure_draw(const figure *plan, int64_t playhead, draw_list *list) {
    const view v = start_view(plan, playhead, list);
    draw_fill(list, list->clip, 0, v.theme->page);
    draw_board(&v, &plan->lens);
    draw_legend(&v, plan->legend);
    if (view_shows(&v, LAYER_INSPECTOR))
        draw_inspector(&v, &plan->inspector);
    draw_paragraph(list, plan->caption, caption_type(&v), plan->story->scene.caption);
    if (plan->shows_progress && plan->story->steps > 0) {
        /* It moves once a step: a frame that changes only near the fox is far cheaper to store. */
        const double part = (double)step_at(playhead) / plan->story->steps;
        const box bar = {0, plan->height - PROGRESS_HEIGHT, plan->width, PROGRESS_HEIGHT};
        draw_fill(list, bar, 0, v.theme->raised);
        draw_fill(list, (box){bar.x, bar.y, bar.w * part, bar.h}, 0, v.theme->accent);
    }
}
