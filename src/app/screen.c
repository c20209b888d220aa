#include "app/screen.h"

#include "app/panels/bottom_bar.h"
#include "app/panels/help.h"
#include "app/panels/learn_tab.h"
#include "app/panels/overlays.h"
#include "app/panels/program_pane.h"
#include "app/panels/tool_options.h"
#include "app/panels/toolbar.h"
#include "app/panels/welcome.h"
#include "app/window_size.h"
#include "course/screen.h"
#include "draw/paragraph.h"
#include "simulation/playhead.h"
#include "ui/pane.h"
#include "view/board/legend.h"
#include "view/layers/ground.h"
#include "view/layers/layer_table.h"

enum { LEGEND_MARGIN = 4, ONE_LINE_LEGEND_FROM = 1100, LEGEND_FROM = 300, TALLEST_CAPTION = 84 };

static const double MAGNIFY_STEP = 0.25;
static const double ZOOM_PER_NOTCH = 1.25;

/* Controls grow with a large window, which also covers dense screens that do not say so. */
void screen_resize(screen_state *screen, point pixels, double density) {
    const double spare =
        fmin(pixels.x / USUAL_WINDOW_WIDTH, pixels.y / USUAL_WINDOW_HEIGHT) / density;
    screen->pixels = (point){fmax(1, pixels.x), fmax(1, pixels.y)};
    screen->scale = screen->usual_scale =
        density * fmax(1, floor(spare / MAGNIFY_STEP) * MAGNIFY_STEP);
}

theme_name screen_theme(const screen_state *screen, const editor *ed) {
    const figure_settings *shown = &ed->document.scene.figure;
    return shown->theme == THEME_AUTO && screen->prefers_dark ? THEME_DARK : figure_theme(shown);
}

view screen_view(screen_state *screen, const editor *ed) {
    view v = view_of(&screen->list, &ed->document.scene.figure, ed->playback.job.sim, true);
    *v.theme = THEMES[screen_theme(screen, ed)];
    v.lang = ed->lang;
    v.touch = screen->touch;
    v.playhead = player_playhead(&ed->playback.player);
    v.playhead = screen->jumps ? playhead_at(step_at(v.playhead)) : v.playhead;
    view_use_job(&v, &ed->playback.job);
    return v;
}

view screen_board_view(app *a) {
    view v = screen_view(&a->screen, &a->editor);
    v.track_is_yours = a->own.is_chosen;
    return a->screen.figure.is_shown ? figure_stage_view(&a->screen.figure, &a->editor, v.playhead)
                                     : v;
}

board_pointer screen_board_pointer(const app *a) {
    const figure_stage *figure = &a->screen.figure;
    return figure->is_shown ? (board_pointer){.cam = &figure->cam,
                                              .at = figure_stage_inside(figure, a->pointer.at)}
                            : (board_pointer){.cam = &a->screen.layout.cam, .at = a->pointer.at};
}

camera screen_camera(const screen_state *screen) {
    return screen->figure.is_shown ? figure_stage_camera(&screen->figure) : screen->layout.cam;
}

legend_offer screen_legend(app *a) {
    const figure_stage *stage = &a->screen.figure;
    view v = view_of(&a->screen.list, &a->editor.document.scene.figure, a->editor.playback.job.sim,
                     false);
    v.lang = figure_language(&stage->settings);
    const symbol_set possible =
        symbol_bit(SYMBOL_STATUS) |
        symbols_expected(&v, stage->is_shown ? &stage->cam : &a->screen.layout.cam);
    return (legend_offer){v, possible, symbols_listed(&v, possible)};
}

void screen_zoom(app *a, point anchor, double notches) {
    const view v = screen_view(&a->screen, &a->editor);
    zoom_by(&a->screen.zoom, &v, a->screen.layout.board_frame, anchor,
            pow(ZOOM_PER_NOTCH, notches));
}

/* Its height follows the window alone, so that the board holds still during a drag. */
static box place_legend(const view *v, const camera *cam, box strip) {
    const box board = camera_board(cam);
    const box space = box_inset(strip, STAGE_MARGIN, 0);
    const double width = fmin(space.w, fmax(board.w, legend_width(v, symbols_expected(v, cam))));
    const double x = clamp(box_centre(board).x - width / 2, space.x, space.x + space.w - width);
    const double y = fmin(strip.y, board.y + board.h + board_gutters(v, cam->tile).bottom);
    return (box){x, y, width, strip.y + strip.h - y};
}

static box cut_legend_strip(const ui *controls, box *stage) {
    cut_bottom(stage, LEGEND_MARGIN);
    const bool has_legend = !controls->device.compact || stage->h >= LEGEND_FROM;
    const int lines = stage->w >= ONE_LINE_LEGEND_FROM ? 1 : 2;
    return cut_bottom(stage, has_legend ? lines * LEGEND_LINE : 0);
}

static void draw_tools(const app *a, const view *v, const camera *cam) {
    const bool typing = prompt_is_on_board(&a->prompt);
    if (a->tool.mode == TOOL_FRAME)
        draw_frame(v, cam, &a->editor.document.scene.figure, a->screen.figure.framed);
    if (typing)
        draw_typed_note(v, cam, &a->prompt, &a->editor);
    else
        draw_selected_note(v, cam, &a->tool, &a->editor);
}

/* The board as large as the stage allows, and in the Figure tab its picture where that can be. */
static void show_board(app *a, const panel_context *c, box stage, quantity lit) {
    screen_state *screen = &a->screen;
    figure_stage *figure = &screen->figure;
    const box strip = cut_legend_strip(c->controls, &stage);
    screen->layout.board_frame = box_inset(stage, STAGE_MARGIN / 2.0, 0);
    if (c->controls->device.compact && screen->touch && a->tab == TAB_CHASE)
        zoom_suit_finger(&screen->zoom, c->v, screen->layout.board_frame,
                         a->tool.gesture.kind != GESTURE_NONE);
    screen->layout.cam = zoom_camera(&screen->zoom, c->v, screen->layout.board_frame);
    screen->layout.legend = a->tab == TAB_CHASE && !box_empty(strip)
                                ? place_legend(c->v, &screen->layout.cam, strip)
                                : (box){0};
    if (a->tab == TAB_FIGURE) {
        figure_stage_place(figure, c, screen->layout.stage, screen->zoom.tile > 0,
                           a->tool.gesture.kind != GESTURE_NONE || prompt_is_on_board(&a->prompt));
        figure_stage_explain(figure, c, strip);
    } else {
        figure_stage_hide(figure);
    }
    if (c->v->list->muted)
        return;
    view v = screen_board_view(a);
    if (a->tool.cursor_shown && board_contains(v.rules, a->tool.cursor) &&
        !prompt_is_on_board(&a->prompt))
        v.cursor = &a->tool.cursor;
    figure_settings beneath = settings_beneath_field(v.figure, &a->prompt);
    if (figure->is_shown) {
        figure_stage_draw(figure, &a->editor, v.playhead, beneath.notes);
        draw_tools(a, &v, &figure->cam);
        draw_tile_cursor(&v, &figure->cam);
        figure_stage_show(figure, c);
    } else {
        view board = v;
        const camera *cam = &screen->layout.cam;
        board.figure = &beneath;
        board.lit = lit;
        const symbol_set drawn = draw_board(&board, cam);
        if (!box_empty(screen->layout.legend))
            draw_legend(&v, cam, drawn, screen->layout.legend);
        draw_tools(a, &v, cam);
    }
    figure_settings_free(&beneath);
}

/* The picture has a caption of its own, so the Figure tab shows only the field. */
static void show_caption(app *a, const panel_context *c, box *stage) {
    const view *v = c->v;
    const bool has_field = a->prompt.open && !prompt_is_on_board(&a->prompt);
    if (!has_field && (!*v->figure->caption || a->tab == TAB_FIGURE))
        return;
    const double needed =
        paragraph_height(v->list, stage->w - 2 * STAGE_MARGIN, caption_type(v), v->figure->caption);
    cut_top(stage, STAGE_MARGIN);
    const box area = box_inset(
        cut_top(stage, has_field ? FIELD_HEIGHT : fmin(needed, TALLEST_CAPTION)), STAGE_MARGIN, 0);
    if (has_field) {
        field_place(&a->prompt.field, a->screen.metrics, area);
        return;
    }
    widget caption = action_button(c, ACT_CAPTION, ICON_NONE, NULL);
    caption.kind = WIDGET_AREA;
    ui_add(c->controls, caption, area);
    draw_paragraph_within(v->list, area, caption_type(v), v->figure->caption);
}

static side_content side_content_of(const app *a, const view *v) {
    if (a->tab == TAB_FIGURE)
        return SIDE_FIGURE;
    const bool writes_loop = a->own.is_chosen && a->own.has_editor;
    /* Walls and foxes are put on the board, so on a compact screen that gets all the room. */
    if (!(writes_loop || view_shows(v, LAYER_INSPECTOR)) ||
        (a->screen.controls.device.compact && a->tool.mode != TOOL_PLACE))
        return SIDE_NONE;
    if (a->own.is_chosen)
        return SIDE_PROGRAM;
    return a->screen.welcome == WELCOME_SHOWN ? SIDE_WELCOME : SIDE_INSPECTOR;
}

static inspector_hover show_side_pane(app *a, const panel_context *c, box *rest) {
    screen_state *screen = &a->screen;
    const side_content holds = side_content_of(a, c->v);
    box panel = side_pane_cut(c, holds, rest);
    if (holds == SIDE_PROGRAM)
        screen->layout.editor = cut_program_editor(c, &panel);
    inspector_hover hover = {.pointer = a->pointer.at};
    const bool points = a->pointer.in_window && a->pointer.hold == HOLD_NONE &&
                        a->popup.menu == MENU_NONE && box_has(panel, a->pointer.at);
    screen->inspector.is_plain = screen->arithmetic == AUTOMATIC
                                     ? !progress_has_part(&a->course.progress, 1)
                                     : !screen->arithmetic;
    screen->layout.inspector = (inspector){0};
    screen->pane.viewport = (box){0};
    if (holds == SIDE_FIGURE)
        show_figure_pane(c, screen->section, &screen->pane, panel);
    else if (holds == SIDE_PROGRAM)
        show_program_pane(c, &screen->pane, panel);
    else if (holds == SIDE_WELCOME)
        show_welcome(c, panel);
    else if (holds == SIDE_INSPECTOR)
        screen->layout.inspector =
            show_inspector(c, screen->inspector, &screen->pane, panel, points ? &hover : NULL);
    return hover;
}

static void show_over_board(app *a, const panel_context *c) {
    const camera cam = screen_camera(&a->screen);
    const tool_state *tool = &a->tool;
    if (prompt_is_on_board(&a->prompt))
        prompt_place_on_board(&a->prompt, a->screen.metrics, &cam);
    if (a->prompt.open)
        field_draw(&a->prompt.field, c->v->list, &c->controls->colors,
                   prompt_placeholder(&a->prompt, c->v->lang).text);
    /* With the Note tool its name would look like a label, or hide one. */
    if (tool->cursor_shown && board_contains(c->v->rules, tool->cursor) &&
        tool->mode != TOOL_NOTE && tool->gesture.kind != GESTURE_NOTE && !a->prompt.open)
        draw_cursor_name(c->controls, &cam, tool->cursor, a->screen.layout.window);
    if (tool->gesture.kind == GESTURE_STEER && !a->editor.playback.player.playing)
        draw_steering_card(c, &cam, a->screen.layout.stage);
}

static inspector_hover show_board_tab(app *a, const panel_context *c, box rest) {
    const device used = c->controls->device;
    inspector_hover hover = {0};
    show_bottom_bar(c, a->prompt.open, a->tab, &rest);
    /* A pane below the board shares what the rows above have left. */
    const bool pane_is_below = used.compact && !used.sideways;
    if (!pane_is_below)
        hover = show_side_pane(a, c, &rest);
    show_restore_banner(c, a->restore_offer.text, &rest);
    add_tool_options(c, a->tab, &rest);
    show_caption(a, c, &rest);
    if (pane_is_below)
        hover = show_side_pane(a, c, &rest);
    a->screen.layout.stage = rest;
    show_board(a, c, rest, hover.lit);
    show_over_board(a, c);
    return hover;
}

bool screen_is_covered(const app *a) {
    return a->popup.menu != MENU_NONE || a->task.shown;
}

static void show_learn_tab(app *a, const panel_context *c, box rest) {
    a->screen.layout.stage = rest;
    figure_stage_hide(&a->screen.figure);
    if (a->course.open || a->platform.is_web_page)
        a->screen.pane = (scroll){0};
    if (a->course.open)
        course_draw(&a->course, c->controls, (int32_t)screen_theme(&a->screen, &a->editor), rest,
                    a->platform.is_web_page);
    else if (!a->platform.is_web_page)
        show_lesson_list(c, &a->course.progress, &a->screen.pane, rest);
}

static void show_popup(app *a, const panel_context *c, box window) {
    if (a->popup.menu == MENU_NONE) {
        draw_tooltip(c->controls, c->v->lang, window);
    } else if (a->popup.menu == MENU_HELP) {
        show_help(c, &a->popup.pane, window);
    } else {
        const legend_offer legend = screen_legend(a);
        show_menu(c, &a->popup, (menu_sources){a->tab, &a->recent, &a->course, &legend}, window);
    }
}

static device device_of(const screen_state *screen) {
    const draw_list *list = &screen->list;
    const bool compact =
        round(list->width) < LEAST_WINDOW_WIDTH || round(list->height) < LEAST_WINDOW_HEIGHT;
    const bool wide = list->width >= LEAST_SIDEWAYS_WIDTH && list->width > list->height;
    return (device){compact, compact && wide, screen->touch};
}

/* The screen may be smaller still. The layout is not, and is cut off. */
static box window_on(device used, const draw_list *list) {
    const point least = !used.compact   ? (point){LEAST_WINDOW_WIDTH, LEAST_WINDOW_HEIGHT}
                        : used.sideways ? (point){LEAST_SIDEWAYS_WIDTH, LEAST_SIDEWAYS_HEIGHT}
                                        : (point){LEAST_UPRIGHT_WIDTH, LEAST_UPRIGHT_HEIGHT};
    return (box){0, 0, fmax(list->width, least.x), fmax(list->height, least.y)};
}

/* A desktop has one layout for a lesson, which a screen that is too small for it shrinks. */
static double scale_for_lesson(const screen_state *screen) {
    const double fitting =
        fmin(screen->pixels.x / LEAST_WINDOW_WIDTH, screen->pixels.y / LEAST_WINDOW_HEIGHT);
    return clamp(fitting, screen->usual_scale / 2, screen->usual_scale);
}

/* Under a wide board, the legend has far more room than it fills. */
static box legend_on_show(const app *a) {
    box room = a->screen.layout.legend;
    return a->tab == TAB_CHASE ? cut_top(&room, fmin(room.h, 2 * LEGEND_LINE))
                               : figure_stage_legend(&a->screen.figure);
}

static void show_window(app *a, bool muted) {
    screen_state *screen = &a->screen;
    ui *controls = &screen->controls;
    draw_list *list = &screen->list;
    const bool lays_out_lesson = shows_lesson(a) && !a->platform.is_web_page;
    const bool has_elements = a->tab == TAB_LEARN && a->platform.is_web_page;
    screen->scale = lays_out_lesson ? scale_for_lesson(screen) : screen->usual_scale;
    draw_begin(list, screen->metrics, screen->pixels.x / screen->scale,
               screen->pixels.y / screen->scale, screen->scale);
    list->muted = muted;
    view v = screen_view(screen, &a->editor);
    v.track_is_yours = a->own.is_chosen;
    const panel_context c = {controls, &v, &a->editor, &a->tool, &a->own};
    controls->device = lays_out_lesson ? (device){.touch = screen->touch} : device_of(screen);
    ui_begin(controls, list, theme_controls(v.theme));
    const box window = screen->layout.window = window_on(controls->device, list);
    box rest = window;
    screen->layout.editor = (box){0};
    inspector_hover hover = {0};
    if (!has_elements || !screen_is_covered(a)) /* or the canvas is in front of them */
        draw_fill(list, window, 0, v.theme->page);
    if (!shows_lesson(a) || !controls->device.compact)
        show_toolbar(&c, a->tab, &rest);
    if (a->tab == TAB_LEARN)
        show_learn_tab(a, &c, rest);
    else
        hover = show_board_tab(a, &c, rest);
    show_task_card(&c, &a->task, screen->layout.stage);
    ui_draw(controls);
    draw_hover_card(&c, &hover,
                    box_empty(screen->pane.viewport) ? screen->layout.inspector.panel
                                                     : screen->pane.viewport);
    if (!has_elements)
        notice_draw(&a->notice, controls, screen->layout.stage, legend_on_show(a));
    show_popup(a, &c, window);
    list->muted = false;
}

void screen_lay_out(app *a) {
    show_window(a, true);
}

void screen_draw(app *a) {
    show_window(a, false);
}
