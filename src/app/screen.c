#include "app/screen.h"

#include "app/field.h"
#include "app/help.h"
#include "app/lesson_panel.h"
#include "app/menus.h"
#include "app/overlays.h"
#include "app/toolbar.h"
#include "app/transport.h"
#include "view/board.h"
#include "view/legend.h"
#include "view/plot.h"

enum {
    TOOLBAR_HEIGHT = 44,
    TRANSPORT_HEIGHT = 60,
    STAGE_MARGIN = 12,
    LEGEND_MARGIN = 4,
    ONE_LINE_LEGEND_FROM = 700
};

enum { NARROWEST_INSPECTOR = 348 };

static const double INSPECTOR_PART = 0.4; /* of the window */
static const double MAGNIFY_STEP = 0.25;

/* Controls grow with a large window, which also covers dense screens that do not say so. */
void screen_resize(app *a, point pixels, double density) {
    const double margins =
        fmin(pixels.x / USUAL_WINDOW_WIDTH, pixels.y / USUAL_WINDOW_HEIGHT) / density;
    a->pixels = (point){fmax(1, pixels.x), fmax(1, pixels.y)};
    a->scale = density * fmax(1, floor(margins / MAGNIFY_STEP) * MAGNIFY_STEP);
}

/* The legend's height follows the window alone, so that the board holds still during a drag. */
static void lay_out_stage(app *a, const view *v, box stage) {
    layout *parts = &a->layout;
    parts->stage = stage;
    cut_bottom(&stage, LEGEND_MARGIN);
    const box strip = cut_bottom(&stage, (stage.w >= ONE_LINE_LEGEND_FROM ? 1 : 2) * LEGEND_LINE);
    parts->cam = zoom_camera(&a->zoom, v, box_inset(stage, STAGE_MARGIN / 2.0, 0));
    const box board = camera_board(&parts->cam);
    const box margins = box_inset(strip, STAGE_MARGIN, 0);
    const double width = fmin(margins.w, fmax(board.w, legend_width(v)));
    const double x =
        clamp(box_centre(board).x - width / 2, margins.x, margins.x + margins.w - width);
    const double y = fmin(strip.y, board.y + board.h + board_gutters(v, parts->cam.tile).bottom);
    parts->legend = (box){x, y, width, strip.h};
}

static void add_hotspot(app *a, box area, action what, const char *tip) {
    const widget spot = {
        .kind = WIDGET_AREA, .strip = plot_strip(&a->sim, area), .action = what, .tip = tip};
    if (!box_empty(area))
        widgets_add(&a->layout.widgets, spot, area);
}

static void lay_out_inspector(app *a, box *rest) {
    const double width =
        round(clamp(rest->w * INSPECTOR_PART, NARROWEST_INSPECTOR, INSPECTOR_WIDTH));
    cut_right(rest, STAGE_MARGIN);
    const box panel = box_inset(cut_right(rest, width), 0, STAGE_MARGIN);
    const inspector *plan = &a->layout.inspector;
    a->layout.inspector = inspector_plan(&a->sim, panel, a->page);
    add_hotspot(a, plan->plot, (action){.id = ACT_SEEK, .value = plot_steps(&a->sim)}, "tip.plot");
    for (int32_t page = 0; page < PAGE_COUNT; page++)
        add_hotspot(a, plan->pages[page], (action){.id = ACT_PAGE, .target = page}, NULL);
    for (int32_t form = 0; form < FORM_COUNT; form++)
        add_hotspot(a, plan->tabs[form], (action){ACT_SET, KEY_FORM, form}, NULL);
}

void screen_lay_out(app *a) {
    layout *parts = &a->layout;
    draw_begin(&a->list, a->metrics, a->pixels.x / a->scale, a->pixels.y / a->scale, a->scale);
    const view v = app_view(a);
    /* A window manager may ignore the least size. The layout does not, and is cut off. */
    box rest = {0, 0, fmax(a->list.width, LEAST_WINDOW_WIDTH),
                fmax(a->list.height, LEAST_WINDOW_HEIGHT)};
    parts->window = rest;
    parts->toolbar = cut_top(&rest, TOOLBAR_HEIGHT);
    parts->transport = cut_bottom(&rest, TRANSPORT_HEIGHT);
    parts->widgets.count = 0;
    toolbar_lay_out(a, &v);
    transport_lay_out(a, &v);
    if (view_shows(&v, LAYER_INSPECTOR))
        lay_out_inspector(a, &rest);
    guide_lay_out(a, &v, &rest);
    field_lay_out(a, &v, &rest);
    lay_out_stage(a, &v, rest);
    progress_lay_out(a, &v);
    parts->first_overlaid = parts->widgets.count;
    if (a->help)
        help_lay_out(a, &v);
    else if (a->menu != MENU_NONE)
        menu_lay_out(a, &v);
    if (a->hovered >= parts->widgets.count)
        a->hovered = NO_WIDGET;
}

static void draw_widgets(const app *a, const view *v, int first, int end) {
    for (int i = first; i < end; i++)
        widget_draw(v, &a->layout.widgets.items[i], i == a->hovered);
}

void screen_draw(app *a) {
    const layout *parts = &a->layout;
    const view v = app_view(a);
    draw_fill(v.list, parts->window, 0, v.theme->page);
    draw_fill(v.list, parts->toolbar, 0, v.theme->panel);
    draw_board(&v, &parts->cam);
    draw_legend(&v, parts->legend);
    if (view_shows(&v, LAYER_INSPECTOR))
        draw_inspector(&v, &parts->inspector);
    guide_draw(a, &v);
    field_draw(a, &v);
    draw_progress(a, &v);
    transport_draw(a, &v);
    draw_widgets(a, &v, 0, parts->first_overlaid);
    draw_cursor(a, &v);
    draw_notice(a, &v);
    if (a->help)
        help_draw(a, &v);
    else if (a->menu != MENU_NONE)
        draw_card(&v, parts->menu);
    draw_widgets(a, &v, parts->first_overlaid, parts->widgets.count);
    draw_tooltip(a, &v);
}
