/* Decides whom an event is for: a sheet, a menu, a widget or the board. */
#include "app/input.h"

#include "app/field.h"
#include "app/placing.h"
#include "app/run_action.h"
#include "app/screen.h"
#include "app/steering.h"

static void hover(app *a, int index) {
    if (index != a->hovered)
        a->hovered_since = a->now;
    a->hovered = index;
}

static bool over_board(const app *a) {
    return a->menu == MENU_NONE && !a->help && a->hovered == NO_WIDGET &&
           box_has(camera_board(&a->layout.cam), a->pointer);
}

/* The visible tile nearest the pointer, so that a drag slides along the board's edge. */
static tc_tile tile_at_pointer(const app *a) {
    const tile_range seen = camera_range(&a->layout.cam);
    const tc_tile tile = camera_pick(&a->layout.cam, a->pointer);
    return (tc_tile){(int32_t)clamp(tile.col, seen.first.col, seen.first.col + seen.count.col - 1),
                     (int32_t)clamp(tile.row, seen.first.row, seen.first.row + seen.count.row - 1)};
}

static void seek(app *a) {
    const double part = (a->pointer.x - a->seek_strip.x) / a->seek_strip.w;
    player_jump(&a->player, (int32_t)lround(clamp(part, 0, 1) * fmin(a->seek_steps, a->sim.steps)));
}

static void move(app *a, point pixels) {
    const point to = {pixels.x / a->scale, pixels.y / a->scale};
    if (a->panning)
        zoom_pan(&a->zoom, &a->layout.cam, (point){to.x - a->pointer.x, to.y - a->pointer.y});
    a->pointer = to;
    const bool dragging = a->held && a->gesture != GESTURE_NONE;
    const int hit = dragging ? NO_WIDGET : widgets_hit(&a->layout.widgets, to);
    hover(a, a->help && hit < a->layout.first_overlaid ? NO_WIDGET : hit);
    a->cursor_shown = a->gesture != GESTURE_SEEK && (dragging || over_board(a));
    if (a->gesture == GESTURE_SEEK)
        seek(a);
    else if (a->cursor_shown)
        placing_move(a, tile_at_pointer(a));
}

static void activate(app *a, const widget *item) {
    if (item->disabled || item->kind == WIDGET_HEADING)
        return;
    const bool closes_own_menu = item->action.id == ACT_MENU && item->action.target == (int)a->menu;
    if (item->kind == WIDGET_ITEM)
        hover(a, NO_WIDGET);
    a->menu = MENU_NONE;
    if (!closes_own_menu)
        run_action(a, item->action);
    if (item->action.id == ACT_SEEK) {
        a->gesture = GESTURE_SEEK;
        a->seek_strip = item->strip;
        a->seek_steps = item->action.value;
        seek(a);
    }
}

static void press(app *a, mouse_button which) {
    if (a->held)
        return;
    a->holder = which;
    if (a->field.open) {
        if (box_has(a->layout.caption, a->pointer))
            return;
        field_finish(a);
        if (a->hovered == NO_WIDGET)
            return; /* the board has just shifted under the pointer */
    }
    if (a->help) {
        a->help = false;
    } else if (a->hovered != NO_WIDGET && which == BUTTON_LEFT) {
        a->held = true;
        activate(a, &a->layout.widgets.items[a->hovered]);
    } else if (a->menu != MENU_NONE) {
        if (!box_has(a->layout.menu, a->pointer))
            a->menu = MENU_NONE;
    } else if (which == BUTTON_MIDDLE) {
        a->panning = true;
    } else if (over_board(a)) {
        a->held = true;
        placing_press(a, a->cursor, which);
    }
}

static void release(app *a, mouse_button which) {
    if (which == BUTTON_MIDDLE)
        a->panning = false;
    if (which == a->holder && a->held) {
        a->held = false;
        placing_release(a);
    }
}

static void wheel(app *a, double notches) {
    if (a->menu != MENU_NONE || a->help || !box_has(a->layout.stage, a->pointer))
        return;
    zoom_action(a, a->pointer, notches);
    screen_lay_out(a);
    move(a, (point){a->pointer.x * a->scale, a->pointer.y * a->scale});
}

static void walk_menu(app *a, int direction) {
    const widgets *all = &a->layout.widgets;
    const int first = a->layout.first_overlaid;
    const int count = all->count - first;
    int index = a->hovered >= first ? a->hovered - first : direction > 0 ? -1 : 0;
    for (int tried = 0; tried < count; tried++) {
        index = (index + direction + count) % count;
        if (all->items[first + index].kind == WIDGET_ITEM) {
            hover(a, first + index);
            return;
        }
    }
}

static bool steers(const app *a, event input) {
    return a->gesture == GESTURE_STEER && input.code >= CODE_LEFT && input.code <= CODE_DOWN;
}

static void key(app *a, event input) {
    const action what = action_for_key(input.code, input.with);
    const bool in_menu = a->menu != MENU_NONE;
    if (a->field.open) {
        field_key(a, input);
    } else if (steers(a, input)) {
        steering_arrow(a, input.code, true);
    } else if (in_menu && arrow_direction(input.code).row != 0) {
        walk_menu(a, arrow_direction(input.code).row);
    } else if (in_menu && input.code == CODE_ENTER && a->hovered != NO_WIDGET) {
        activate(a, &a->layout.widgets.items[a->hovered]);
    } else if (what.id != ACT_NONE && (!input.repeat || ACTIONS[what.id].repeats)) {
        const bool only_closes = what.id == ACT_CANCEL && (in_menu || a->help);
        if (what.id != ACT_WINDOW_PNG) {
            a->menu = MENU_NONE;
            a->help = a->help && what.id == ACT_HELP;
        }
        if (!only_closes)
            run_action(a, what);
    }
}

void input_handle(app *a, event input) {
    switch (input.kind) {
    case EVENT_MOVE: move(a, input.at); break;
    case EVENT_PRESS:
        move(a, input.at);
        press(a, input.button);
        break;
    case EVENT_RELEASE:
        if (a->held)
            move(a, input.at);
        release(a, input.button);
        break;
    case EVENT_WHEEL: wheel(a, input.amount); break;
    case EVENT_LEAVE:
        hover(a, NO_WIDGET);
        a->cursor_shown = a->cursor_shown && a->held;
        break;
    case EVENT_BLUR:
        release(a, a->holder);
        a->steering.held = 0;
        release(a, BUTTON_MIDDLE);
        break;
    case EVENT_KEY: key(a, input); break;
    case EVENT_KEY_UP:
        if (steers(a, input))
            steering_arrow(a, input.code, false);
        break;
    case EVENT_TEXT:
        if (a->field.open)
            field_insert(a, input.text);
        break;
    case EVENT_COMPOSE: field_compose(a, input.text); break;
    case EVENT_RESIZE: screen_resize(a, input.at, input.amount); break;
    }
}
