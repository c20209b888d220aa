#include "app/transport.h"

#include "app/actions.h"
#include "app/menus.h"
#include "app/speeds.h"

enum { PLAY_WIDTH = 84, KNOB = 8, TRACK = 4, TICK = 3, LEAST_TICK_SPACING = 6 };
enum { WHOLE_ROW_FROM = 600, SHORTEST_TIMELINE = 72 };

static void add_button(ui *controls, box *row, action_id id, icon picture, bool disabled) {
    widget item = action_button(id, picture, "");
    item.disabled = disabled;
    ui_add_left(controls, row, item);
}

static text_style counter_type(const view *v) {
    return aligned(text_mono(TYPE_BODY, v->theme->text), ALIGN_CENTRE);
}

static phrase counter_text(const view *v, const player *clock, int32_t position) {
    const phrase steps = phrase_of("%d%s", clock->steps, clock->complete ? "" : "…");
    if (clock->lead == 0)
        return phrase_of("%d / %s", position, steps.text);
    if (position <= clock->lead)
        return phrase_of("%s", tr(v->lang, "search.counter", phrase_int(position).text,
                                  phrase_int(clock->lead).text));
    return phrase_of("%s", tr(v->lang, "search.walk-counter",
                              phrase_int(position - clock->lead).text, steps.text));
}

static double counter_width(const view *v, const player *clock, int32_t position) {
    return ceil(draw_text_width(v->list, counter_type(v), counter_text(v, clock, position).text));
}

static void add_buttons(ui *controls, const view *v, const player *clock, box *row, bool whole) {
    const bool at_first = player_position(clock) == 0;
    if (whole)
        add_button(controls, row, ACT_FIRST, ICON_FIRST, at_first);
    add_button(controls, row, ACT_BACK, ICON_BACK, at_first);
    widget play =
        action_button(ACT_PLAY, clock->playing ? ICON_PAUSE : ICON_PLAY,
                      whole ? tr(v->lang, clock->playing ? "bar.pause" : "bar.play") : "");
    play.on = true;
    ui_add(controls, play, cut_left(row, whole ? PLAY_WIDTH : FINGER_SIZE));
    cut_left(row, BUTTON_GAP);
    add_button(controls, row, ACT_FORWARD, ICON_FORWARD,
               player_position(clock) == player_length(clock));
    if (whole)
        add_button(controls, row, ACT_LAST, ICON_LAST, player_at_end(clock));
}

transport transport_lay_out(ui *controls, const view *v, const player *clock, box row,
                            folded_buttons *folded) {
    transport parts;
    const bool whole = row.w >= WHOLE_ROW_FROM;
    const widget speed = menu_button(MENU_SPEED, speed_text(v->lang, v->figure->speed).text);
    add_buttons(controls, v, clock, &row, whole);
    if (whole)
        ui_add_right(controls, &row, speed);
    else
        fold_button(folded, speed);
    const double widest =
        fmax(counter_width(v, clock, clock->lead), counter_width(v, clock, player_length(clock)));
    parts.counter = cut_right(&row, fmin(widest + GROUP_GAP, row.w - SHORTEST_TIMELINE));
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
    const int32_t steps = player_length(clock);
    const double part =
        steps ? (double)player_time(clock) / (double)playhead_at(steps) : clock->complete;
    box track = box_around(box_centre(strip), strip.w, TRACK);
    if (steps > 0 && strip.w / steps >= LEAST_TICK_SPACING)
        for (int32_t step = 0; step <= steps; step++)
            draw_fill(v->list,
                      (box){track.x + track.w * step / steps, track.y + 2 * TRACK, 1, TICK}, 0,
                      v->theme->edge);
    draw_fill(v->list, track, TRACK, v->theme->edge);
    const double search_width = clock->lead ? track.w * clock->lead / steps : 0;
    track.w *= part;
    draw_fill(v->list, track, TRACK, v->theme->accent);
    if (clock->lead) {
        draw_fill(v->list, (box){track.x, track.y, fmin(track.w, search_width), TRACK}, TRACK,
                  v->theme->dy1);
        draw_fill(v->list,
                  box_around((point){track.x + search_width, box_centre(track).y}, TICK, 2 * KNOB),
                  1, v->theme->muted);
    }
    draw_circle(v->list, (point){track.x + track.w, box_centre(track).y}, KNOB,
                (paint){.fill = v->theme->text});
}

void transport_draw(const transport *parts, const view *v, const player *clock) {
    draw_timeline(v, clock, parts->timeline);
    draw_label(v->list, parts->counter, counter_type(v),
               counter_text(v, clock, player_position(clock)).text);
}
