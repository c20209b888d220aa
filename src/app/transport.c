#include "app/transport.h"

#include "app/actions.h"
#include "app/menus.h"
#include "app/speeds.h"

enum { PLAY_WIDTH = 84, KNOB = 8, TRACK = 4, TICK = 3, LEAST_TICK_SPACING = 6 };

static void add_button(ui *controls, box *row, action_id id, icon picture, bool disabled) {
    widget item = action_button(id, picture, "");
    item.disabled = disabled;
    ui_add_left(controls, row, item);
}

static text_style counter_type(const view *v) {
    return aligned(text_mono(TYPE_BODY, v->theme->text), ALIGN_CENTRE);
}

static phrase counter_text(const player *clock, int32_t step) {
    return phrase_of("%d / %d%s", step, clock->steps, clock->complete ? "" : "…");
}

static void add_buttons(ui *controls, const view *v, const player *clock, box *row) {
    const bool at_first = player_step(clock) == 0;
    add_button(controls, row, ACT_FIRST, ICON_FIRST, at_first);
    add_button(controls, row, ACT_BACK, ICON_BACK, at_first);
    widget play = action_button(ACT_PLAY, clock->playing ? ICON_PAUSE : ICON_PLAY,
                                tr(v->lang, clock->playing ? "bar.pause" : "bar.play"));
    play.on = true;
    ui_add(controls, play, cut_left(row, PLAY_WIDTH));
    cut_left(row, BUTTON_GAP);
    add_button(controls, row, ACT_FORWARD, ICON_FORWARD, player_step(clock) == clock->steps);
    add_button(controls, row, ACT_LAST, ICON_LAST, player_at_end(clock));
}

transport transport_lay_out(ui *controls, const view *v, const player *clock, box row) {
    transport parts;
    add_buttons(controls, v, clock, &row);
    ui_add_right(controls, &row,
                 menu_button(MENU_SPEED, speed_text(v->lang, v->figure->speed).text));
    const phrase widest = counter_text(clock, clock->steps);
    parts.counter =
        cut_right(&row, ceil(draw_text_width(v->list, counter_type(v), widest.text)) + GROUP_GAP);
    cut_left(&row, BUTTON_GAP);
    parts.timeline = box_inset(row, KNOB + BUTTON_GAP, 0);
    const widget timeline = {.kind = WIDGET_TRACK,
                             .track = parts.timeline,
                             .command = {.id = ACT_SEEK, .target = SEEK_TIMELINE},
                             .tip = "tip.timeline"};
    ui_add(controls, timeline, row);
    return parts;
}

static void draw_timeline(const view *v, const player *clock, box strip) {
    const int32_t steps = clock->steps;
    const double part = steps ? (double)v->playhead / (double)playhead_at(steps) : clock->complete;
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

void transport_draw(const transport *parts, const view *v, const player *clock) {
    draw_timeline(v, clock, parts->timeline);
    draw_label(v->list, parts->counter, counter_type(v),
               counter_text(clock, player_step(clock)).text);
}
