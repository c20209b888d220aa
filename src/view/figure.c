#include "view/figure.h"

#include "view/board.h"
#include "view/legend.h"

enum { USUAL_TILE = 24, USUAL_MOST_SIDE = 2048, FIT_TRIES = 3, MARGIN = 12, LEAST_WIDTH = 280 };
enum { CAPTION_GAP = 4, PROGRESS_HEIGHT = 3 };

static view start_view(const figure_layout *layout, draw_list *list) {
    draw_begin(list, layout->metrics, layout->width, layout->height, layout->scale);
    return view_of(list, layout->settings, layout->sim, false);
}

/* The caption, the board and the legend, from `top` down. Returns where they end. */
static double lay_out_board(figure_layout *layout, const view *v, tile_range range, double top) {
    camera *cam = &layout->cam;
    const gutters margins = board_gutters(v, cam->tile);
    const point board = {range.count.col * cam->tile, range.count.row * cam->tile};
    const double framed = ceil(margins.left + board.x + margins.right);
    const double width = fmax(framed, LEAST_WIDTH);
    layout->width = width + 2 * MARGIN;
    layout->caption = (box){MARGIN, top, width,
                            paragraph_height(v->list, width, caption_type(v), v->figure->caption)};
    top += layout->caption.h > 0 ? layout->caption.h + CAPTION_GAP : 0;
    cam->frame = (box){0, top, layout->width, ceil(margins.top + board.y + margins.bottom)};
    cam->viewport = (box){draw_snap(v->list, MARGIN + (width - framed) / 2 + margins.left),
                          draw_snap(v->list, top + margins.top), board.x, board.y};
    cam->origin = (point){cam->viewport.x - range.first.col * cam->tile,
                          cam->viewport.y - range.first.row * cam->tile};

    const bool under_board = board.x >= LEAST_WIDTH;
    layout->legend = (box){under_board ? cam->viewport.x : MARGIN, top + cam->frame.h,
                           under_board ? board.x : width, INFINITY};
    layout->legend.h = draw_legend(v, symbols_expected(v, cam), layout->legend);
    return layout->legend.y + layout->legend.h;
}

static void lay_out(figure_layout *layout, const view *v, tile_range range, double tile) {
    camera_set_tile(&layout->cam, tile, layout->scale);
    double height = lay_out_board(layout, v, range, MARGIN) - MARGIN;
    if (view_shows(v, LAYER_INSPECTOR)) {
        const double spare = fmax(0, pictured_inspector_height(layout->sim) - height);
        lay_out_board(layout, v, range, MARGIN + round(spare / 2));
        height += spare;
        layout->inspector = pictured_inspector_lay_out(
            layout->sim, (box){layout->width, MARGIN, INSPECTOR_WIDTH, height});
        layout->width += INSPECTOR_WIDTH + MARGIN;
    }
    layout->height = height + 2 * MARGIN;
}

/* The usual tile, or as large a one as keeps the whole picture within the usual size. The margins
 * change a little with the tile, so this can take a second try. */
static void lay_out_to_fit(figure_layout *layout, const view *v, tile_range range) {
    lay_out(layout, v, range, USUAL_TILE);
    for (int tries = 0; tries < FIT_TRIES && fmax(layout->width, layout->height) > USUAL_MOST_SIDE;
         tries++) {
        const box board = layout->cam.viewport;
        const double tile =
            fmin((USUAL_MOST_SIDE - ceil(layout->width - board.w)) / range.count.col,
                 (USUAL_MOST_SIDE - ceil(layout->height - board.h)) / range.count.row);
        lay_out(layout, v, range, fmin(USUAL_TILE, tile >= 1 ? floor(tile) : tile));
    }
}

bool figure_lay_out(figure_layout *layout, const figure_settings *shown, const simulation *sim,
                    text_metrics metrics, problem *error) {
    const chase_settings *rules = &sim->rules;
    *layout = (figure_layout){.settings = shown,
                              .sim = sim,
                              .metrics = metrics,
                              .scale = (double)shown->scale / THOUSAND,
                              .cam.board = rules->size};
    draw_list measuring = {0};
    const view v = start_view(layout, &measuring);
    measuring.muted = true;
    const tile_range range = figure_tiles(shown, sim);
    if (shown->tile == AUTOMATIC)
        lay_out_to_fit(layout, &v, range);
    else
        lay_out(layout, &v, range, shown->tile);
    draw_free(&measuring);
    if (shown->width == AUTOMATIC)
        figure_make_even(layout);

    const point size = figure_pixels(layout);
    if (fmax(size.x, size.y) > MAX_PICTURE_SIDE || size.x * size.y > MAX_PICTURE_PIXELS)
        return misuse(
            error,
            "the picture would be %.0fx%.0f pixels, and the limit is 16,384 a side and 64 "
            "million in all; use --crop, or a smaller --tile or --scale",
            size.x, size.y);
    return true;
}

point figure_pixels(const figure_layout *layout) {
    return (point){round(layout->width * layout->scale), round(layout->height * layout->scale)};
}

void figure_make_even(figure_layout *layout) {
    const point size = figure_pixels(layout);
    layout->width = 2 * ceil(size.x / 2) / layout->scale;
    layout->height = 2 * ceil(size.y / 2) / layout->scale;
}

/* It moves once a step: a frame that changes only near the fox is far cheaper to store. */
static void draw_progress(const view *v, const figure_layout *layout) {
    const step_range span = layout->progress;
    if (span.last == span.first)
        return;
    const int32_t now = step_at(v->playhead) + (v->search ? v->search->expanded : 0);
    const double part = (double)(now - span.first) / (span.last - span.first);
    const box bar = {0, layout->height - PROGRESS_HEIGHT, layout->width, PROGRESS_HEIGHT};
    draw_fill(v->list, bar, 0, v->theme->raised);
    draw_fill(v->list, (box){bar.x, bar.y, bar.w * part, bar.h}, 0, v->theme->accent);
}

void figure_draw(const figure_layout *layout, int64_t playhead, const chase_plan *plan,
                 const search_replay *search, draw_list *list) {
    view v = start_view(layout, list);
    v.playhead = playhead;
    v.plan = plan;
    v.search = search;
    draw_fill(list, list->clip, 0, v.theme->page);
    const symbol_set drawn = draw_board(&v, &layout->cam);
    draw_legend(&v, layout->is_recording ? symbols_over_time(&v, &layout->cam, drawn) : drawn,
                layout->legend);
    if (view_shows(&v, LAYER_INSPECTOR))
        draw_inspector(&v, &layout->inspector, NULL);
    draw_paragraph(list, layout->caption, caption_type(&v), layout->settings->caption);
    draw_progress(&v, layout);
}
