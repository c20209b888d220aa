#include "app/transport.h"

#include "app/menus.h"
#include "app/toolbar.h"

enum { TOP_MARGIN = 8, PLAY_WIDTH = 84, KNOB = 8, TRACK = 4, TICK = 3, LEAST_TICK_SPACING = 6 };

static widget transport_button(action_id id, icon picture, bool disabled) {
    widget item = button((action){.id = id}, picture, "");
    item.disabled = disabled;
    return item;
}

static text_style counter_type(const view *v) {
    return aligned(view_mono(TYPE_BODY, v->theme->text), ALIGN_CENTRE);
}

static phrase counter_text(int32_t step, int32_t steps) {
    return phrase_of("%d / %d", step, steps);
}

static void add_buttons(app *a, const view *v, box *row) {
    widgets *all = &a->layout.widgets;
    const bool at_first = player_step(&a->player) == 0;
    const bool at_last = player_step(&a->player) == a->sim.steps;
    const bool playing = a->player.playing;
    widgets_add_left(all, v, row, transport_button(ACT_FIRST, ICON_FIRST, at_first));
    widgets_add_left(all, v, row, transport_button(ACT_BACK, ICON_BACK, at_first));
    widget play = button((action){.id = ACT_PLAY}, playing ? ICON_PAUSE : ICON_PLAY,
                         tr(v->lang, playing ? "bar.pause" : "bar.play"));
    play.on = true;
    widgets_add(all, play, cut_left(row, PLAY_WIDTH));
    cut_left(row, BUTTON_GAP);
    widgets_add_left(all, v, row, transport_button(ACT_FORWARD, ICON_FORWARD, at_last));
    widgets_add_left(all, v, row, transport_button(ACT_LAST, ICON_LAST, at_last));
}

void transport_lay_out(app *a, const view *v) {
    layout *parts = &a->layout;
    box rest = box_inset(parts->transport, BAR_MARGIN, 0);
    cut_top(&rest, TOP_MARGIN);
    box row = cut_top(&rest, BUTTON_HEIGHT);
    parts->hint = rest;
    add_buttons(a, v, &row);
    widgets_add_right(&parts->widgets, v, &row,
                      menu_button(MENU_SPEED, speed_text(v->lang, a->sim.scene.figure.speed).text));
    const phrase widest = counter_text(a->sim.steps, a->sim.steps);
    parts->counter =
        cut_right(&row, ceil(draw_text_width(v->list, counter_type(v), widest.text)) + GROUP_GAP);
    cut_left(&row, BUTTON_GAP);
    parts->timeline = box_inset(row, KNOB + BUTTON_GAP, 0);
    const widget strip = {.kind = WIDGET_AREA,
                          .strip = parts->timeline,
                          .action = {.id = ACT_SEEK, .value = a->sim.steps},
                          .tip = "tip.timeline"};
    widgets_add(&parts->widgets, strip, row);
}

static void draw_timeline(const app *a, const view *v) {
    const box strip = a->layout.timeline;
    const int32_t steps = a->sim.steps;
    const double part = steps ? (double)v->playhead / (double)playhead_at(steps) : 1;
    box track = box_around(box_centre(strip), strip.w, TRACK);
    if (steps > 0 && strip.w / steps >= LEAST_TICK_SPACING)
        for (int32_t step = 0; step <= steps; step++)
            draw_fill(v->list,
                      (box){track.x + track.w * step / steps, track.y + 2 * TRACK, 1, TICK}, 0,
                      v->theme->edge);
    draw_fill(v->list, track, TRACK, v->theme->edge);
    track.w *= part;
    draw_fill(v->list, track, TRACK, v->theme->accent);
    draw_circle(v->list, (point){track.x + track.w, box_centre(track).y}, KNOB,
                (paint){.fill = v->theme->text});
}

static const char *hint_key(const app *a) {
    if (a->field.open)
        return "hint.field";
    switch (a->gesture) {
    case GESTURE_STEER: return a->player.playing ? "hint.steering" : "hint.steer";
    case GESTURE_AIM: return "hint.aim";
    case GESTURE_DRAG_START:
    case GESTURE_DRAG_END: return "hint.drag";
    default: break;
    }
    if (a->wall_tool)
        return "hint.walls";
    if (a->player.playing)
        return "hint.playing";
    if (player_step(&a->player) == 0)
        return "hint.start";
    return player_step(&a->player) == a->sim.steps ? "hint.end" : "hint.stepping";
}

void transport_draw(const app *a, const view *v) {
    draw_fill(v->list, a->layout.transport, 0, v->theme->panel);
    draw_timeline(a, v);
    draw_label(v->list, a->layout.counter, counter_type(v),
               counter_text(player_step(&a->player), a->sim.steps).text);
    draw_label(v->list, a->layout.hint, view_type(TYPE_NOTE, v->theme->muted),
               tr(v->lang, hint_key(a)));
}
