#include "app/key_input.h"

#include "app/run_action.h"
#include "app/screen.h"

static void copy_selection(app *a, bool cut) {
    const char *text = prompt_copy(&a->prompt, &a->editor, cut);
    if (*text)
        requests_add(&a->requests, (request){REQUEST_COPY_TEXT, .text = text});
}

/* Shortcuts with Ctrl still reach the platform, and all but pasting end the typing first. */
static void type_key(app *a, event input) {
    const ui_command shortcut = action_for_key(input.code, input.with);
    if (*a->prompt.field.composing.text)
        return; /* the keys are the input method's */
    if (input.code == CODE_ENTER) {
        run_end_typing(a, true);
    } else if (input.code == CODE_ESCAPE) {
        run_end_typing(a, false);
    } else if (input.with == WITH_CTRL && (input.code == 'c' || input.code == 'x')) {
        copy_selection(a, input.code == 'x');
    } else if (input.with & WITH_CTRL && ACTIONS[shortcut.id].request != REQUEST_NONE) {
        if (shortcut.id != ACT_PASTE)
            run_end_typing(a, true);
        run_action(a, shortcut);
    } else {
        prompt_edit_key(&a->prompt, &a->editor, input);
    }
}

static bool steers(const tool *hand, uint32_t code) {
    return hand->gesture.kind == GESTURE_STEER && code >= CODE_LEFT && code <= CODE_DOWN;
}

static void reveal_focus(popup *shown, const ui *controls) {
    const widget *focused = ui_focused(controls);
    if (focused && shown->menu != MENU_NONE)
        scroll_reveal(&shown->pane, focused->area);
}

/* A menu that a key has opened takes the focus, wherever the pointer happens to rest. */
static void run_from_keyboard(app *a, ui_command command) {
    run_action_over_popup(a, command);
    if (a->popup.menu == MENU_NONE)
        return;
    screen_lay_out(a);
    ui_focus_popup(&a->screen.controls);
    reveal_focus(&a->popup, &a->screen.controls);
}

static int focus_direction(const popup *shown, event input) {
    if (input.code == CODE_TAB)
        return input.with & WITH_SHIFT ? -1 : 1;
    return shown->menu != MENU_NONE ? arrow_direction(input.code).row : 0;
}

static void use_focused(app *a) {
    const widget *focused = ui_focused(&a->screen.controls);
    if (!focused)
        ui_focus_popup(&a->screen.controls);
    else if (!focused->disabled)
        run_from_keyboard(a, focused->command);
}

void key_press(app *a, event input) {
    ui *controls = &a->screen.controls;
    const ui_command shortcut = action_for_key(input.code, input.with);
    if (a->prompt.open) {
        type_key(a, input);
    } else if (steers(&a->tool, input.code)) {
        steering_arrow(&a->tool.gesture.steering, input.code, true);
        steering_start(&a->tool.gesture.steering, &a->editor.playback.player);
    } else if (focus_direction(&a->popup, input)) {
        ui_move_focus(controls, focus_direction(&a->popup, input));
        reveal_focus(&a->popup, controls);
        pane_reveal_focus(&a->screen.side_pane.pane, controls);
    } else if (shortcut.id == ACT_NONE || (input.repeat && !ACTIONS[shortcut.id].repeats)) {
        return;
    } else if (input.code == CODE_ENTER && (ui_focused(controls) || popup_is_open(&a->popup))) {
        use_focused(a);
    } else if (shortcut.id == ACT_WINDOW_PNG) {
        run_action(a, shortcut); /* with any popup left open, to be in the picture */
    } else {
        run_from_keyboard(a, shortcut);
    }
}

void key_release(tool *hand, uint32_t code) {
    if (steers(hand, code))
        steering_arrow(&hand->gesture.steering, code, false);
}

/* Characters come as text, and with Ctrl only those that edit or ask for something are keys. */
static bool is_for_field(event input, bool is_request) {
    if (input.code >= CODE_LEFT)
        return input.code != CODE_TAB && input.code != CODE_F1;
    const bool edits = input.code == 'a' || input.code == 'c' || input.code == 'x';
    return (input.with == WITH_CTRL && edits) || (input.with & WITH_CTRL && is_request);
}

static bool claim_tab(ui *controls, event input) {
    if (!ui_focus_would_wrap(controls, input.with & WITH_SHIFT ? -1 : 1))
        return true;
    ui_focus(controls, NULL);
    return false;
}

bool key_claim(app *a, event input) {
    const action_id id = (action_id)action_for_key(input.code, input.with).id;
    const bool is_shortcut = id != ACT_NONE && !a->platform.lacks[id];
    if (a->prompt.open)
        return is_for_field(input, is_shortcut && ACTIONS[id].request != REQUEST_NONE);
    if (input.code == CODE_TAB && !(input.with & WITH_CTRL))
        return claim_tab(a->course.open ? &a->course.controls : &a->screen.controls, input);
    if (a->course.open)
        return input.code && input.code != CODE_F1 && !(input.with & WITH_CTRL);
    return is_shortcut || input.code == CODE_UP || input.code == CODE_DOWN;
}
