#include "app/mouse_input.h"

#include "app/run_action.h"
#include "app/screen.h"
#include "view/plot.h"

enum { ROWS_A_NOTCH = 2, CLICK_SLIP = 4 };

static bool over_menu(const app *a) {
    return a->popup.menu != MENU_NONE && box_has(menu_card(&a->popup.pane), a->pointer.at);
}

/* The margin of a menu hides what lies beneath it too. */
static const widget *widget_at_pointer(const app *a) {
    const widget *item = ui_hit(&a->screen.controls, a->pointer.at);
    return item && item->kind != WIDGET_ITEM && over_menu(a) ? NULL : item;
}

/* Handles, and the text of notes, may stand outside the tiles. */
static bool over_board(const app *a) {
    const camera *cam = &a->screen.layout.cam;
    const double reach =
        a->tool.mode == TOOL_NOTE || a->tool.mode == TOOL_PICTURE ? HANDLE_REACH : 0;
    return !popup_is_open(&a->popup) && !widget_at_pointer(a) &&
           box_has(box_inset(camera_board(cam), -reach, -reach), a->pointer.at);
}

/* The visible tile nearest the pointer, so that a drag slides along the board's edge. */
static tc_tile nearest_tile(const camera *cam, point at) {
    const tile_range seen = camera_range(cam);
    const tc_tile tile = camera_pick(cam, at);
    return (tc_tile){(int32_t)clamp(tile.col, seen.first.col, seen.first.col + seen.count.col - 1),
                     (int32_t)clamp(tile.row, seen.first.row, seen.first.row + seen.count.row - 1)};
}

static void seek(playback *play, const ui *controls, const pointer_state *pointer) {
    const widget *item = ui_find(
        controls, (widget_id){.command = {.id = ACT_SEEK, .target = (int32_t)pointer->track}});
    if (!item || box_empty(item->track))
        return;
    const double part = clamp((pointer->at.x - item->track.x) / item->track.w, 0, 1);
    if (pointer->track == SEEK_PLOT)
        player_jump(&play->player, (int32_t)lround(part * plot_steps(play->sim)));
    else
        player_seek(&play->player, (int32_t)lround(part * player_length(&play->player)));
}

static void follow_pointer(app *a, point moved) {
    screen_state *screen = &a->screen;
    const point at = a->pointer.at;
    const hold_kind hold = a->pointer.hold;
    if (hold == HOLD_PAN)
        zoom_pan(&screen->zoom, &screen->layout.cam, moved);
    else if (hold == HOLD_TRACK)
        seek(&a->editor.playback, &screen->controls, &a->pointer);
    else if (hold == HOLD_SCROLL_BAR && a->popup.menu != MENU_NONE)
        scroll_drag_bar(&a->popup.pane, at);
    else if (hold == HOLD_TEXT && (moved.x != 0 || moved.y != 0))
        field_drag(&a->prompt.field, screen->metrics, at);
    const bool is_free = hold == HOLD_NONE || hold == HOLD_WIDGET;
    ui_hover(&screen->controls, is_free && !screen->touch ? widget_at_pointer(a) : NULL);
    a->tool.cursor_shown = hold == HOLD_BOARD || (is_free && over_board(a));
    a->pointer.has_dragged |=
        hypot(at.x - a->pointer.pressed_at.x, at.y - a->pointer.pressed_at.y) > CLICK_SLIP;
    const bool slips = hold == HOLD_BOARD && tool_carries(&a->tool) && !a->pointer.has_dragged;
    if (a->tool.cursor_shown && !slips)
        tool_move(&a->tool, &a->editor, nearest_tile(&screen->layout.cam, at));
}

void mouse_move(app *a, point pixels) {
    const point before = a->pointer.at;
    a->pointer.in_window = true;
    a->pointer.at = (point){pixels.x / a->screen.scale, pixels.y / a->screen.scale};
    follow_pointer(a, (point){a->pointer.at.x - before.x, a->pointer.at.y - before.y});
}

static board_pointer pointer_on_board(const app *a, int clicks) {
    return (board_pointer){&a->screen.layout.cam, a->pointer.at, .clicks = clicks};
}

static hold_kind press_widget(app *a, const widget *item) {
    if (!item->command.id || item->disabled)
        return HOLD_WIDGET;
    run_action_over_popup(a, item->command);
    if (item->kind != WIDGET_TRACK)
        return HOLD_WIDGET;
    a->pointer.track = (seek_track)item->command.target;
    seek(&a->editor.playback, &a->screen.controls, &a->pointer);
    return HOLD_TRACK;
}

static hold_kind press_beside_prompt(app *a, event input) {
    const mouse_button which = input.button;
    const widget *item = widget_at_pointer(a);
    if (a->popup.menu != MENU_NONE && !input.touch &&
        scroll_bar_has(&a->popup.pane, a->pointer.at)) {
        scroll_drag_bar(&a->popup.pane, a->pointer.at);
        return HOLD_SCROLL_BAR;
    }
    if (item && which == BUTTON_LEFT && !a->popup.help)
        return press_widget(a, item);
    if (popup_is_open(&a->popup)) {
        a->popup = over_menu(a) ? a->popup : (popup){0};
        return HOLD_NONE;
    }
    if (which == BUTTON_MIDDLE)
        return HOLD_PAN;
    if (!over_board(a))
        return HOLD_NONE;
    editor_refresh(&a->editor);
    const view v = screen_view(&a->screen, &a->editor);
    tool_press(&a->tool, &a->editor, &v, pointer_on_board(a, input.clicks), which);
    return HOLD_BOARD;
}

static hold_kind press_with_prompt(app *a, event input) {
    if (box_has(a->prompt.field.area, a->pointer.at)) {
        field_press(&a->prompt.field, a->screen.metrics, a->pointer.at, input.clicks);
        return input.clicks > 1 ? HOLD_WIDGET : HOLD_TEXT;
    }
    const bool unused = prompt_is_on_board(&a->prompt) && !*a->prompt.field.text;
    run_end_typing(a, true);
    /* A click on the board only ends the typing, since the board may be about to shift under it. */
    return unused || widget_at_pointer(a) ? press_beside_prompt(a, input) : HOLD_NONE;
}

void mouse_press(app *a, event input) {
    if (a->pointer.hold != HOLD_NONE)
        return;
    if (!popup_is_open(&a->popup))
        ui_focus(&a->screen.controls, NULL);
    a->pointer.button = input.button;
    a->pointer.pressed_at = a->pointer.at;
    a->pointer.has_dragged = false;
    a->pointer.hold = a->prompt.open ? press_with_prompt(a, input) : press_beside_prompt(a, input);
}

void mouse_release(app *a, mouse_button which) {
    if (which != a->pointer.button)
        return;
    if (a->pointer.hold == HOLD_BOARD)
        run_note_typing(a, tool_release(&a->tool, &a->editor, pointer_on_board(a, 0)));
    a->pointer.hold = HOLD_NONE;
}

void mouse_wheel(app *a, double notches) {
    scroll *side = &a->screen.side_pane.pane;
    if (popup_is_open(&a->popup) || box_has(side->viewport, a->pointer.at))
        scroll_by(popup_is_open(&a->popup) ? &a->popup.pane : side,
                  -notches * ROWS_A_NOTCH * MENU_ROW_HEIGHT);
    else if (box_has(a->screen.layout.stage, a->pointer.at))
        run_zoom(&a->screen, &a->editor, a->pointer.at, notches);
    screen_lay_out(a);
    follow_pointer(a, (point){0, 0});
}

void mouse_leave(app *a) {
    a->pointer.in_window = false;
    ui_hover(&a->screen.controls, NULL);
    a->tool.cursor_shown = a->pointer.hold == HOLD_BOARD;
}
