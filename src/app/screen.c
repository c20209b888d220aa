#include "app/screen.h"

#include "app/board_overlays.h"
#include "app/cursor.h"
#include "app/help.h"
#include "app/inspector_controls.h"
#include "app/note_bar.h"
#include "app/rule_chips.h"
#include "app/steering_card.h"
#include "app/tool_options.h"
#include "app/toolbar.h"
#include "app/window_size.h"
#include "lesson/course_screen.h"
#include "ui/tooltip.h"
#include "view/board.h"
#include "view/legend.h"

enum { TOOLBAR_HEIGHT = 44, BOTTOM_BAR_HEIGHT = 60, BOTTOM_BAR_PADDING = 8 };
enum { STAGE_MARGIN = 12, LEGEND_MARGIN = 4, ONE_LINE_LEGEND_FROM = 1100 };
enum { NARROWEST_INSPECTOR = 348, TALLEST_CAPTION = 84 };

static const double INSPECTOR_PART = 0.4; /* of the window */
static const double MAGNIFY_STEP = 0.25;

/* Controls grow with a large window, which also covers dense screens that do not say so. */
void screen_resize(screen_state *screen, point pixels, double density) {
    const double spare =
        fmin(pixels.x / USUAL_WINDOW_WIDTH, pixels.y / USUAL_WINDOW_HEIGHT) / density;
    screen->pixels = (point){fmax(1, pixels.x), fmax(1, pixels.y)};
    screen->scale = density * fmax(1, floor(spare / MAGNIFY_STEP) * MAGNIFY_STEP);
}

view screen_view(screen_state *screen, const editor *ed) {
    view v = view_of(&screen->list, &ed->document.scene.figure, ed->playback.sim, true);
    v.playhead = player_playhead(&ed->playback.player);
    v.plan = ed->playback.plans.ready;
    v.overlays = &ed->playback.overlays;
    v.search = ed->playback.search.counted ? &ed->playback.search : NULL;
    return v;
}

/* The legend's height follows the window alone, so that the board holds still during a drag. */
static void lay_out_stage(screen_state *screen, const view *v, box stage) {
    screen_layout *parts = &screen->layout;
    parts->stage = stage;
    cut_bottom(&stage, LEGEND_MARGIN);
    const box strip = cut_bottom(&stage, (stage.w >= ONE_LINE_LEGEND_FROM ? 1 : 2) * LEGEND_LINE);
    parts->cam = zoom_camera(&screen->zoom, v, box_inset(stage, STAGE_MARGIN / 2.0, 0));
    const box board = camera_board(&parts->cam);
    const box space = box_inset(strip, STAGE_MARGIN, 0);
    const double width =
        fmin(space.w, fmax(board.w, legend_width(v, symbols_expected(v, &parts->cam))));
    const double x = clamp(box_centre(board).x - width / 2, space.x, space.x + space.w - width);
    const double y = fmin(strip.y, board.y + board.h + board_gutters(v, parts->cam.tile).bottom);
    parts->legend = (box){x, y, width, strip.y + strip.h - y};
}

static void lay_out_side_panel(screen_state *screen, const view *v, tool_mode mode, box *rest) {
    screen_layout *parts = &screen->layout;
    const double width =
        round(clamp(rest->w * INSPECTOR_PART, NARROWEST_INSPECTOR, INSPECTOR_WIDTH));
    cut_right(rest, STAGE_MARGIN);
    const box panel = box_inset(cut_right(rest, width), 0, STAGE_MARGIN);
    if (mode == TOOL_PICTURE) {
        parts->picture = picture_panel_lay_out(&screen->controls, v, panel);
        return;
    }
    if (screen->welcome == WELCOME_SHOWN) {
        parts->welcome = welcome_lay_out(&screen->controls, v->lang, panel);
        return;
    }
    parts->inspector = inspector_lay_out(v->sim, panel, screen->inspector);
    inspector_add_controls(&screen->controls, v, &parts->inspector);
}

static void lay_out_caption(screen_state *screen, prompt *typing, const view *v, box *stage) {
    const bool has_field = typing->open && !prompt_is_on_board(typing);
    if (!has_field && !*v->figure->caption)
        return;
    const double needed =
        paragraph_height(v->list, stage->w - 2 * STAGE_MARGIN, caption_type(v), v->figure->caption);
    cut_top(stage, STAGE_MARGIN);
    const box area = box_inset(
        cut_top(stage, has_field ? FIELD_HEIGHT : fmin(needed, TALLEST_CAPTION)), STAGE_MARGIN, 0);
    screen->layout.caption = area;
    widget caption = action_button(ACT_CAPTION, ICON_NONE, "");
    caption.kind = WIDGET_AREA;
    if (has_field)
        field_place(&typing->field, screen->metrics, area);
    else
        ui_add(&screen->controls, caption, area);
}

static void lay_out_bars(app *a, const view *v, box *rest) {
    screen_layout *parts = &a->screen.layout;
    ui *controls = &a->screen.controls;
    parts->toolbar = cut_top(rest, TOOLBAR_HEIGHT);
    toolbar_lay_out(controls, v, (toolbar_state){a->tool.mode, a->lessons_seen}, parts->toolbar);
    parts->bottom_bar = cut_bottom(rest, BOTTOM_BAR_HEIGHT);
    box line = box_inset(parts->bottom_bar, BAR_MARGIN, 0);
    cut_top(&line, BOTTOM_BAR_PADDING);
    box buttons = cut_top(&line, BUTTON_HEIGHT);
    parts->status =
        status_line_lay_out(controls, &a->editor, &a->tool, a->prompt.open, line, &buttons);
    parts->transport = transport_lay_out(controls, v, &a->editor.playback.player, buttons);
}

static void lay_out_own_scene(app *a) {
    screen_state *screen = &a->screen;
    ui *controls = &screen->controls;
    const view v = screen_view(screen, &a->editor);
    ui_begin(controls, &screen->list, theme_controls(v.theme));
    const box window = screen->layout.window;
    box rest = window;
    lay_out_bars(a, &v, &rest);
    const tool_mode mode = a->tool.mode;
    if (view_shows(&v, LAYER_INSPECTOR) || mode == TOOL_PICTURE)
        lay_out_side_panel(screen, &v, mode, &rest);
    restore_banner_lay_out(&a->restore, controls, v.lang, &rest);
    screen->layout.note_bar_lead =
        mode == TOOL_NOTE ? note_bar_lay_out(controls, &a->tool, &a->editor, &rest) : (box){0};
    tool_options_lay_out(controls, &a->tool, &a->editor, &rest);
    rule_chips_lay_out(controls, &a->editor.document.scene, mode, &rest);
    lay_out_caption(screen, &a->prompt, &v, &rest);
    lay_out_stage(screen, &v, rest);
    if (prompt_is_on_board(&a->prompt))
        prompt_place_on_board(&a->prompt, screen->metrics, &screen->layout.cam);
    task_card_lay_out(&a->task, controls, v.lang, rest);
    if (a->popup.help)
        help_lay_out(controls, window);
    else if (a->popup.menu != MENU_NONE)
        menu_lay_out(controls, a->popup.menu,
                     (menu_sources){&a->editor, &a->recent, &a->course.progress, a->tool.selected},
                     &a->popup.pane, window);
}

static void draw_course(app *a) {
    course_draw(&a->course, &a->screen.list, a->screen.layout.window,
                a->editor.document.scene.figure.theme);
    notice_draw(&a->notice, &a->course.controls, a->screen.layout.window);
}

void screen_lay_out(app *a) {
    screen_state *screen = &a->screen;
    draw_list *list = &screen->list;
    draw_begin(list, screen->metrics, screen->pixels.x / screen->scale,
               screen->pixels.y / screen->scale, screen->scale);
    /* A window manager may ignore the least size. The layout does not, and is cut off. */
    screen->layout.window =
        (box){0, 0, fmax(list->width, LEAST_WINDOW_WIDTH), fmax(list->height, LEAST_WINDOW_HEIGHT)};
    if (!a->course.open) {
        lay_out_own_scene(a);
        return;
    }
    list->muted = true;
    draw_course(a);
    list->muted = false;
}

static void draw_caption(const screen_state *screen, const prompt *typing, const view *v) {
    if (!typing->open || prompt_is_on_board(typing))
        draw_paragraph_within(v->list, screen->layout.caption, caption_type(v), v->figure->caption);
    if (typing->open)
        field_draw(&typing->field, v->list, &screen->controls.colors,
                   prompt_placeholder(typing, v->lang).text);
}

static void update_preview(app *a) {
    screen_state *screen = &a->screen;
    const box room = a->tool.mode == TOOL_PICTURE ? screen->layout.picture.preview : (box){0};
    picture_preview_update(&screen->preview, &a->editor, screen->metrics,
                           (point){room.w * screen->scale, room.h * screen->scale});
}

static void draw_stage(const app *a, const view *v) {
    const screen_layout *parts = &a->screen.layout;
    const bool typing = prompt_is_on_board(&a->prompt);
    const symbol_set drawn =
        typing ? draw_board_for_typing(v, &parts->cam, &a->prompt) : draw_board(v, &parts->cam);
    draw_legend(v, &parts->cam, symbols_over_time(v, &parts->cam, drawn), parts->legend);
    draw_frame(&a->screen.controls, v, &parts->cam, &a->screen.preview,
               a->tool.mode == TOOL_PICTURE);
    if (!typing)
        draw_note_in_hand(v, &parts->cam, &a->tool, &a->editor);
    note_bar_draw(v, parts->note_bar_lead);
}

static inspector_hover draw_side_panel(const app *a, const view *v) {
    const bool points =
        a->pointer.in_window && a->pointer.hold == HOLD_NONE && !popup_is_open(&a->popup);
    inspector_hover hover = {.pointer = a->pointer.at};
    if (a->tool.mode == TOOL_PICTURE)
        picture_panel_draw(&a->screen.layout.picture, v, &a->screen.preview);
    else if (!view_shows(v, LAYER_INSPECTOR))
        return hover;
    else if (a->screen.welcome == WELCOME_SHOWN)
        welcome_draw(&a->screen.layout.welcome, v);
    else
        draw_inspector(v, &a->screen.layout.inspector, points ? &hover : NULL);
    return hover;
}

static void draw_overlays(const app *a, const view *v, const inspector_hover *hover) {
    const screen_layout *parts = &a->screen.layout;
    const ui *controls = &a->screen.controls;
    const bool has_cursor = a->tool.cursor_shown && board_contains(v->rules, a->tool.cursor);
    if (has_cursor && !prompt_is_on_board(&a->prompt))
        draw_cursor(v, &parts->cam, a->tool.cursor);
    if (has_cursor && a->tool.mode != TOOL_NOTE) /* where it would look like a label, or hide one */
        draw_cursor_name(controls, &parts->cam, a->tool.cursor, parts->window);
    if (a->tool.gesture.kind == GESTURE_STEER && !a->editor.playback.player.playing)
        steering_card_draw(&a->tool.gesture.steering, controls, v, &parts->cam, parts->stage);
    draw_hover_card(controls, v, hover, parts->inspector.panel);
    notice_draw(&a->notice, controls, parts->stage);
    if (a->popup.help)
        help_draw(controls, v, parts->window);
    else if (a->popup.menu != MENU_NONE)
        menu_draw(controls, &a->popup.pane);
    else
        draw_tooltip(controls, v->lang, parts->window);
}

static void draw_own_scene(app *a) {
    const screen_layout *parts = &a->screen.layout;
    const ui *controls = &a->screen.controls;
    view v = screen_view(&a->screen, &a->editor);
    update_preview(a);
    draw_fill(v.list, parts->window, 0, v.theme->page);
    draw_fill(v.list, parts->toolbar, 0, v.theme->panel);
    const inspector_hover hover = draw_side_panel(a, &v);
    v.lit = hover.lit;
    draw_stage(a, &v);
    restore_banner_draw(&a->restore, controls);

    draw_caption(&a->screen, &a->prompt, &v);
    task_card_draw(&a->task, controls);
    draw_fill(v.list, parts->bottom_bar, 0, v.theme->panel);
    transport_draw(&parts->transport, &v, &a->editor.playback.player);
    status_line_draw(&parts->status, &v, parts->bottom_bar);
    ui_draw(controls);
    draw_overlays(a, &v, &hover);
}

void screen_draw(app *a) {
    if (a->course.open)
        draw_course(a);
    else
        draw_own_scene(a);
}
