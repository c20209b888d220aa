#include "app/input.h"

#include "app/action_table.h"
#include "app/handlers/common.h"
#include "app/handlers/navigation.h"
#include "app/screen.h"
#include "course/commands.h"
#include "course/input.h"
#include "ui/menu.h"
#include "ui/pane.h"
#include "view/notes/notes.h"

enum { ROWS_A_NOTCH = 2, CLICK_SLIP = 4 };

static bool has_popup(const app *a) {
    return a->popup.menu != MENU_NONE;
}

static bool has_menu(const app *a) {
    return has_popup(a) && a->popup.menu != MENU_HELP;
}

scroll *input_pane(app *a) {
    return has_popup(a) ? &a->popup.pane : &a->screen.pane;
}

/* ---- Typing ---- */

/* A note is selected once it is typed, unless that has emptied and so deleted it. */
static void end_typing(app *a, bool keeps) {
    const bool was_note = prompt_is_on_board(&a->prompt);
    const int count = notes_count(editor_notes(&a->editor));
    if (keeps)
        prompt_accept(&a->prompt, &a->editor, a->screen.metrics);
    else
        prompt_cancel(&a->prompt, &a->editor);
    const bool remains = a->prompt.note < count && notes_count(editor_notes(&a->editor)) == count;
    if (was_note)
        a->tool.selected = remains ? a->prompt.note : NO_NOTE;
}

/* Shortcuts with Ctrl still reach the platform, and all but pasting end the typing first. */
static void type_key(app *a, event input) {
    const ui_command shortcut = action_for_key(input.code, input.with);
    if (*a->prompt.field.composing.text)
        return; /* the keys are the input method's */
    if (input.code == CODE_ENTER || input.code == CODE_ESCAPE) {
        end_typing(a, input.code == CODE_ENTER);
    } else if (!*a->prompt.field.text && shortcut.id == ACT_UNDO) {
        end_typing(a, true); /* so that a note just drawn can be taken back */
        run_action(a, shortcut);
    } else if (input.with == WITH_CTRL && (input.code == 'c' || input.code == 'x')) {
        const char *text = prompt_copy(&a->prompt, &a->editor, input.code == 'x');
        if (*text)
            requests_add(&a->requests, (request){REQUEST_COPY_TEXT, .text = text});
    } else if (input.with & WITH_CTRL && ACTIONS[shortcut.id].request != REQUEST_NONE) {
        if (shortcut.id != ACT_PASTE)
            end_typing(a, true);
        run_action(a, shortcut);
    } else {
        prompt_edit_key(&a->prompt, &a->editor, input);
    }
}

/* ---- Keys ---- */

static bool steers(const tool_state *tool, uint32_t code) {
    return tool->gesture.kind == GESTURE_STEER && code >= CODE_LEFT && code <= CODE_DOWN;
}

static void reveal_focus(app *a) {
    const widget *focused = ui_focused(&a->screen.controls);
    if (focused && has_menu(a))
        scroll_reveal(&a->popup.pane, focused->area);
    else
        pane_reveal_focus(input_pane(a), &a->screen.controls);
}

/* A menu that a key has opened takes the focus, wherever the pointer happens to rest. */
static void run_from_keyboard(app *a, ui_command command) {
    run_action(a, command);
    if (!has_menu(a) || command.id == ACT_TICK_WALL)
        return;
    screen_lay_out(a);
    ui_focus_popup(&a->screen.controls);
    reveal_focus(a);
}

static int focus_direction(const app *a, event input) {
    const tc_tile arrow = arrow_direction(input.code);
    if (input.code == CODE_TAB)
        return input.with & WITH_SHIFT ? -1 : 1;
    if (a->popup.menu == MENU_BLANK)
        return arrow.col + arrow.row;
    return has_menu(a) || (a->tab == TAB_LEARN && !a->course.open) ? arrow.row : 0;
}

static bool is_confirming(const app *a, event input) {
    return input.code == CODE_ENTER ||
           (input.code == ' ' && (shows_lesson(a) || a->popup.menu == MENU_WALLS));
}

static void confirm(app *a) {
    const widget *focused = ui_focused(&a->screen.controls);
    if (!focused && has_popup(a))
        ui_focus_popup(&a->screen.controls);
    else if (!focused)
        run_action(a, (ui_command){.id = ACT_COURSE});
    else if (!focused->disabled)
        run_from_keyboard(a, focused->command);
}

/* A stray key must not change the scene that waits behind a page, so few shortcuts get past it. */
static bool passes_lesson(const app *a, event input, ui_command shortcut) {
    if (course_is_typing(&a->course) && input.code < CODE_LEFT && !(input.with & WITH_CTRL))
        return false;
    return shortcut.id == ACT_LESSONS || shortcut.id == ACT_HELP || shortcut.id == ACT_WINDOW_PNG ||
           (input.with & WITH_CTRL && ACTIONS[shortcut.id].request != REQUEST_NONE);
}

static void press_key_in_lesson(app *a, event input) {
    if (has_popup(a)) {
        if (input.code == CODE_ESCAPE)
            close_popup(a);
        return;
    }
    const ui_command command = course_key(&a->course, &a->screen.controls, input);
    if (command.id)
        run_from_keyboard(a, command);
    if (command.id == COURSE_CLOSE)
        notice_show(&a->notice, false, tr(a->editor.lang, "course.left"));
    follow_course(a);
    reveal_focus(a);
}

static void press_key(app *a, event input) {
    ui *controls = &a->screen.controls;
    const ui_command shortcut = action_for_key(input.code, input.with);
    const bool lists_lessons = a->tab == TAB_LEARN && !a->course.open;
    if (a->prompt.open) {
        type_key(a, input);
    } else if (steers(&a->tool, input.code)) {
        steering_arrow(&a->tool.gesture.steering, input.code, true);
        steering_start(&a->tool.gesture.steering, &a->editor.playback.player);
    } else if (focus_direction(a, input)) {
        ui_move_focus(controls, focus_direction(a, input));
        reveal_focus(a);
    } else if (is_confirming(a, input) && (ui_focused(controls) || has_popup(a) || lists_lessons)) {
        if (!input.repeat)
            confirm(a);
    } else if (shows_lesson(a) && !passes_lesson(a, input, shortcut)) {
        press_key_in_lesson(a, input);
    } else if (shortcut.id == ACT_NONE || (input.repeat && !ACTIONS[shortcut.id].repeats)) {
        return;
    } else if (shortcut.id == ACT_WINDOW_PNG) {
        const popup pictured = a->popup;
        run_action(a, shortcut);
        a->popup = pictured.menu == MENU_BLANK ? a->popup : pictured;
    } else {
        run_from_keyboard(a, shortcut);
    }
}

static void release_key(tool_state *tool, uint32_t code) {
    if (steers(tool, code))
        steering_arrow(&tool->gesture.steering, code, false);
}

/* Characters come as text, and with Ctrl only those that edit or ask for something are keys. */
static bool is_for_field(event input, bool is_request) {
    if (input.code >= CODE_LEFT)
        return input.code != CODE_TAB && input.code != CODE_F1;
    const bool edits = input.code == 'a' || input.code == 'c' || input.code == 'x';
    return (input.with == WITH_CTRL && edits) || (input.with & WITH_CTRL && is_request);
}

bool input_claims_key(app *a, event input) {
    ui *controls = &a->screen.controls;
    const action_id id = (action_id)action_for_key(input.code, input.with).id;
    const bool is_shortcut = id != ACT_NONE && !a->platform.lacks[id];
    if (a->prompt.open)
        return is_for_field(input, is_shortcut && ACTIONS[id].request != REQUEST_NONE);
    if (input.code == CODE_TAB && ui_focus_would_wrap(controls, focus_direction(a, input))) {
        ui_focus(controls, NULL);
        return false;
    }
    const bool is_answer = shows_lesson(a) && input.code && !(input.with & WITH_CTRL);
    return is_shortcut || is_answer || input.code == CODE_UP || input.code == CODE_DOWN;
}

/* ---- The pointer ---- */

static bool over_menu(const app *a) {
    return has_menu(a) && box_has(menu_card(&a->popup.pane), a->pointer.at);
}

/* The margin of a menu hides what lies beneath it too. */
static const widget *widget_at_pointer(const app *a) {
    const ui *controls = &a->screen.controls;
    const widget *item = ui_hit(controls, a->pointer.at);
    return over_menu(a) && item && item < controls->items + controls->first_in_popup ? NULL : item;
}

static board_pointer board_pointer_of(const app *a) {
    board_pointer on = screen_board_pointer(a);
    on.by_finger = a->screen.touch;
    return on;
}

/* Handles, and the text of notes, may stand outside the tiles. */
static bool over_board(const app *a) {
    const board_pointer on = screen_board_pointer(a);
    const double reach = a->tab == TAB_FIGURE ? HANDLE_REACH : 0;
    return a->tab != TAB_LEARN && !has_popup(a) && !widget_at_pointer(a) &&
           box_has(box_inset(camera_board(on.cam), -reach, -reach), on.at);
}

static void slide(app *a) {
    const widget *item = ui_find(&a->screen.controls, (widget_id){.command = a->pointer.track});
    if (!item || box_empty(item->track))
        return;
    const double part = clamp((a->pointer.at.x - item->track.x) / item->track.w, 0, 1);
    run_action(a,
               (ui_command){item->command.id, item->command.target, (int32_t)(part * TRACK_PARTS)});
}

/* A drag that leaves the board slides along its edge. */
static void point_at_board(app *a, bool is_free) {
    const hold_kind hold = a->pointer.hold;
    if (is_free && a->tool.gesture.kind == GESTURE_NONE && !a->prompt.open)
        figure_stage_point(&a->screen.figure, a->pointer.at);
    board_pointer on = board_pointer_of(a);
    if (hold == HOLD_BOARD && on.by_finger && a->pointer.has_dragged)
        on.at = tool_follow_finger(&a->tool, &a->editor, on);
    a->tool.cursor_shown = hold == HOLD_BOARD || (is_free && over_board(a));
    const bool slips = hold == HOLD_BOARD && tool_carries(&a->tool) && !a->pointer.has_dragged;
    if (a->tool.cursor_shown && !slips)
        tool_move(&a->tool, &a->editor,
                  nearest_in(camera_range(on.cam), camera_pick(on.cam, on.at)));
    if (hold == HOLD_BOARD && !slips && a->tool.gesture.kind == GESTURE_NOTE)
        note_drag_point(&a->tool.gesture.note, &a->editor, on);
}

static void move_pointer(app *a, point at) {
    screen_state *screen = &a->screen;
    pointer_state *pointer = &a->pointer;
    const point moved = {at.x - pointer->at.x, at.y - pointer->at.y};
    const hold_kind hold = pointer->hold;
    pointer->at = at;
    pointer->in_window = true;
    pointer->has_dragged |=
        hypot(at.x - pointer->pressed_at.x, at.y - pointer->pressed_at.y) > CLICK_SLIP;
    if (hold == HOLD_PAN)
        zoom_pan(&screen->zoom, &screen->layout.cam, moved);
    else if (hold == HOLD_TRACK)
        slide(a);
    else if (hold == HOLD_SCROLL_BAR)
        scroll_drag_bar(input_pane(a), at);
    else if (hold == HOLD_TEXT && (moved.x != 0 || moved.y != 0))
        field_drag(&a->prompt.field, screen->metrics, at);
    const bool is_free = hold == HOLD_NONE || hold == HOLD_WIDGET;
    ui_hover(&screen->controls, is_free && !screen->touch ? widget_at_pointer(a) : NULL);
    if (a->tab != TAB_LEARN) {
        point_at_board(a, is_free);
    } else if (a->course.open) {
        course_point(&a->course, has_popup(a) ? (point){-1, -1} : at, hold == HOLD_BOARD);
        follow_course(a);
    }
}

static hold_kind press_widget(app *a, const widget *item) {
    if (!item->command.id || item->disabled)
        return HOLD_WIDGET;
    if (item->kind != WIDGET_TRACK) {
        run_action(a, item->command);
        return HOLD_WIDGET;
    }
    a->pointer.track = item->command;
    slide(a);
    return HOLD_TRACK;
}

static hold_kind press_board(app *a, event input) {
    if (shows_lesson(a)) {
        const bool held = input.button == BUTTON_LEFT && course_press(&a->course);
        follow_course(a);
        return held ? HOLD_BOARD : HOLD_NONE;
    }
    if (input.button == BUTTON_MIDDLE)
        return HOLD_PAN;
    if (!over_board(a))
        return HOLD_NONE;
    editor_refresh(&a->editor);
    screen_lay_out(a);
    const view v = screen_board_view(a);
    board_pointer on = board_pointer_of(a);
    on.clicks = input.clicks;
    tool_press(&a->tool, &a->editor, &v, on, input.button);
    if (a->tool.gesture.kind == GESTURE_NOTE)
        a->screen.section = SECTION_NOTES;
    return HOLD_BOARD;
}

static hold_kind press_beside_prompt(app *a, event input) {
    const widget *item = widget_at_pointer(a);
    scroll *pane = input_pane(a);
    if (!input.touch && scroll_bar_has(pane, a->pointer.at)) {
        scroll_drag_bar(pane, a->pointer.at);
        return HOLD_SCROLL_BAR;
    }
    if (!has_popup(a) && pane_strip_has(pane, a->pointer.at)) {
        pane_turn_page(pane);
        return HOLD_WIDGET;
    }
    if (item && input.button == BUTTON_LEFT && a->popup.menu != MENU_HELP)
        return press_widget(a, item);
    if (!has_popup(a))
        return press_board(a, input);
    if (!over_menu(a))
        close_popup(a);
    return HOLD_NONE;
}

static hold_kind press_with_prompt(app *a, event input) {
    if (box_has(a->prompt.field.area, a->pointer.at)) {
        field_press(&a->prompt.field, a->screen.metrics, a->pointer.at, input.clicks);
        return input.clicks > 1 ? HOLD_WIDGET : HOLD_TEXT;
    }
    const bool unused = prompt_is_on_board(&a->prompt) && !*a->prompt.field.text;
    end_typing(a, true);
    /* A click on the board only ends the typing, since the board may be about to shift under it. */
    return unused || widget_at_pointer(a) ? press_beside_prompt(a, input) : HOLD_NONE;
}

/* A browser counts a mouse's clicks, but not a finger's taps. */
static bool is_second_press(const app *a, event input) {
    enum { DOUBLE_TAP_MS = 400 };
    const point first = a->pointer.pressed_at;
    return input.touch ? a->now - a->pointer.pressed_ms < DOUBLE_TAP_MS &&
                             hypot(input.at.x - first.x, input.at.y - first.y) < FINGER_SIZE
                       : input.clicks == 2;
}

static void press(app *a, event input) {
    /* The first half of a double click or tap may have turned the page. */
    const bool is_stale = is_second_press(a, input) && shows_lesson(a) && a->course.is_fresh;
    if (a->pointer.hold != HOLD_NONE || is_stale)
        return;
    if (!has_popup(a))
        ui_focus(&a->screen.controls, NULL);
    a->screen.controls.hovered_ms = INT32_MIN / 2; /* a button that is used needs no tooltip */
    a->pointer.button = input.button;
    a->pointer.pressed_at = a->pointer.at;
    a->pointer.pressed_ms = a->now;
    a->course.is_fresh = false;
    a->pointer.has_dragged = false;
    a->pointer.player_before = a->editor.playback.player;
    a->pointer.selected_before = a->tool.selected;
    a->pointer.hold = a->prompt.open ? press_with_prompt(a, input) : press_beside_prompt(a, input);
}

static void release(app *a, mouse_button which) {
    if (which != a->pointer.button)
        return;
    const bool was_on_board = a->pointer.hold == HOLD_BOARD && a->tab != TAB_LEARN;
    const bool was_sliding = a->pointer.hold == HOLD_TRACK && a->pointer.track.id == ANSWER_SLIDE;
    a->pointer.hold = HOLD_NONE;
    if (was_sliding && shows_lesson(a) && a->course.page.script.slide)
        run_action(a, (ui_command){.id = ANSWER_SUBMIT});
    const action_id asked =
        was_on_board ? tool_release(&a->tool, &a->editor, board_pointer_of(a)) : ACT_NONE;
    if (asked != ACT_NONE)
        run_action(a, (ui_command){.id = (int32_t)asked});
}

static void turn_wheel(app *a, double notches) {
    scroll *pane = input_pane(a);
    if (has_popup(a) || a->tab == TAB_LEARN || box_has(pane->viewport, a->pointer.at))
        scroll_by(pane, -notches * ROWS_A_NOTCH * MENU_ROW_HEIGHT);
    else if (box_has(a->screen.layout.stage, a->pointer.at))
        screen_zoom(a, a->pointer.at, notches);
    screen_lay_out(a);
    move_pointer(a, a->pointer.at);
}

static void leave(app *a) {
    a->pointer.in_window = false;
    ui_hover(&a->screen.controls, NULL);
    a->tool.cursor_shown = a->pointer.hold == HOLD_BOARD;
    a->course.cursor_shown &= !a->screen.touch;
}

/* The window will not hear of the releases. */
static void let_go(app *a) {
    release(a, a->pointer.button);
    for (uint32_t code = CODE_LEFT; code <= CODE_DOWN; code++)
        release_key(&a->tool, code);
}

/* ---- Fingers ---- */

static void take_back_drag(app *a) {
    const hold_kind hold = a->pointer.hold;
    a->pointer.hold = HOLD_NONE;
    if (hold != HOLD_BOARD && hold != HOLD_TRACK)
        return;
    if (hold == HOLD_BOARD) {
        tool_cancel(&a->tool, &a->editor);
        a->tool.selected = a->pointer.selected_before;
    }
    playback_return_to(&a->editor.playback, &a->pointer.player_before);
}

static drag_meaning drag_on_board(app *a) {
    const view v = screen_board_view(a);
    const bool would_end_typing = a->prompt.open && *a->prompt.field.text;
    return !would_end_typing && tool_can_drag(&a->tool, &v, board_pointer_of(a)) ? DRAG_HOLDS
                                                                                 : DRAG_LANDS;
}

/* A slider keeps its drags, and a mouse keeps the bar of a menu. */
static drag_target target_of(app *a, event press) {
    const widget *item = widget_at_pointer(a);
    scroll *pane = input_pane(a);
    if ((item && item->kind == WIDGET_TRACK) ||
        (a->prompt.open && box_has(a->prompt.field.area, press.at)))
        return (drag_target){.meaning = DRAG_HOLDS};
    if ((press.touch || (a->screen.controls.device.compact && !has_popup(a))) &&
        box_has(pane->viewport, press.at))
        return (drag_target){DRAG_SCROLLS, .pane = pane};
    if (press.touch && over_board(a))
        return (drag_target){drag_on_board(a), .tile = screen_camera(&a->screen).tile};
    return (drag_target){.meaning = shows_lesson(a) && !item && !has_popup(a) ? DRAG_POINTS
                                                                              : DRAG_IS_IDLE};
}

/* The grip is taken afresh whenever a finger comes or goes, so that the board does not jump. */
static void follow_pinch(app *a, int count_before) {
    const point middle = finger_middle(&a->finger);
    const double spread = finger_spread(&a->finger);
    screen_state *screen = &a->screen;
    pointer_state *pointer = &a->pointer;
    if (a->tab == TAB_LEARN || has_popup(a) || !box_has(screen->layout.stage, a->finger.press.at)) {
        pointer->spread = 0;
    } else if (a->finger.count != count_before || pointer->spread == 0) {
        const camera cam = screen_camera(screen);
        pointer->pinched = zoom_grip_at(&cam, middle);
        pointer->spread = spread;
    } else {
        const view v = screen_view(screen, &a->editor);
        zoom_carry(&screen->zoom, &v, screen->layout.board_frame, pointer->pinched, middle,
                   spread / pointer->spread);
    }
}

finger_events input_sift(app *a, event input) {
    const int count_before = a->finger.count;
    drag_target target = {0};
    if (input.kind == EVENT_PRESS && a->pointer.hold == HOLD_NONE) {
        const point was_at = a->pointer.at;
        a->pointer.at = input.at;
        target = target_of(a, input);
        a->pointer.at = was_at;
    }
    const finger_events heard = finger_follow(&a->finger, input, target);
    if (a->finger.is_pinch && a->finger.count > 0 && input.touch)
        follow_pinch(a, count_before);
    return heard;
}

void input_route(app *a, event input) {
    if (input.kind == EVENT_PRESS || (input.kind == EVENT_RELEASE && a->pointer.hold != HOLD_NONE))
        move_pointer(a, input.at);
    switch (input.kind) {
    case EVENT_MOVE: move_pointer(a, input.at); break;
    case EVENT_PRESS: press(a, input); break;
    case EVENT_RELEASE: release(a, input.button); break;
    case EVENT_WHEEL: turn_wheel(a, input.amount); break;
    case EVENT_LEAVE: leave(a); break;
    case EVENT_BLUR: (input.touch ? take_back_drag : let_go)(a); break;
    case EVENT_KEY: press_key(a, input); break;
    case EVENT_KEY_UP: release_key(&a->tool, input.code); break;
    case EVENT_TEXT:
        if (a->prompt.open)
            prompt_insert(&a->prompt, &a->editor, input.text);
        break;
    case EVENT_COMPOSE: a->prompt.field.composing = phrase_of("%s", input.text); break;
    case EVENT_RESIZE: break; /* which is in pixels, and the app's own business */
    }
}
