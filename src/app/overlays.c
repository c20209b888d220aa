#include "app/overlays.h"

enum { TAG_HEIGHT = 20, TAG_PADDING = 6, LEAST_CURSOR = 8 };
enum { TIP_HEIGHT = 28, TIP_PADDING = 10, TIP_GAP = 6 };
enum { NOTICE_WIDTH = 560, NOTICE_PADDING = 12, NOTICE_MARGIN = 44 };

enum { PROGRESS_WIDTH = 340, PROGRESS_HEIGHT = 54, PROGRESS_BAR = 6 };

static box kept_inside(box area, box bounds) {
    area.x = clamp(area.x, bounds.x, bounds.x + bounds.w - area.w);
    area.y = clamp(area.y, bounds.y, bounds.y + bounds.h - area.h);
    return area;
}

static bool on_an_animal(const app *a) {
    const tc_chase *chase = a->sim.chase;
    const int32_t step = (int32_t)fmin(player_step(&a->player), tc_chase_result(chase)->steps);
    return tile_equals(a->cursor, tc_chase_path(chase)[step]) ||
           tile_equals(a->cursor, tc_chase_prey(chase, step));
}

void draw_cursor(const app *a, const view *v) {
    const camera *cam = &a->layout.cam;
    const point centre = camera_centre(cam, a->cursor);
    if (!a->cursor_shown || !board_contains(&a->sim.scene.chase, a->cursor))
        return;
    const double side = fmax(cam->tile - cam->gap, LEAST_CURSOR);
    const box outer = draw_clip(v->list, cam->viewport);
    if (!on_an_animal(a)) /* which the ring would cross out */
        draw_box(v->list, box_around(centre, side, side), camera_corner_radius(cam),
                 (paint){.stroke = v->theme->text, .width = 1.5});
    draw_clip(v->list, outer);

    const text_style type = aligned(view_type(TYPE_NOTE, v->theme->page), ALIGN_CENTRE);
    const phrase name = tile_text(a->cursor);
    const double above = animal_size(cam->tile) / 2 + TAG_HEIGHT / 2.0 + TIP_GAP;
    const box tag = kept_inside(
        box_around((point){centre.x, centre.y - above},
                   draw_text_width(v->list, type, name.text) + 2 * TAG_PADDING, TAG_HEIGHT),
        a->layout.window);
    draw_fill(v->list, tag, RADIUS_CONTROL, v->theme->text);
    draw_label(v->list, tag, type, name.text);
}

void draw_notice(const app *a, const view *v) {
    if (!a->notice.until)
        return;
    const char *text = a->notice.text.text;
    const text_style type =
        view_type(TYPE_BODY, a->notice.failure ? v->theme->danger : v->theme->text);
    const box stage = a->layout.stage;
    const double width = fmin(fmin(NOTICE_WIDTH, stage.w - 6 * NOTICE_PADDING),
                              draw_text_width(v->list, type, text) + 1);
    const double height = paragraph_height(v->list, width, type, text);
    box card =
        box_around(box_centre(stage), width + 4 * NOTICE_PADDING, height + 2 * NOTICE_PADDING);
    card.y = stage.y + stage.h - NOTICE_MARGIN - card.h;
    draw_card(v, card);
    box rest = box_inset(card, NOTICE_PADDING, NOTICE_PADDING);
    const box mark = cut_left(&rest, 2 * NOTICE_PADDING);
    draw_icon(v->list, a->notice.failure ? ICON_CLOSE : ICON_CHECK,
              (point){mark.x + ICON_SIZE / 2.0, mark.y + paragraph_line_height(type) / 2},
              a->notice.failure ? v->theme->danger : v->theme->accent);
    draw_paragraph(v->list, rest, type, text);
}

void draw_tooltip(const app *a, const view *v) {
    if (a->hovered == NO_WIDGET || a->menu != MENU_NONE || a->now < a->hovered_since + TOOLTIP_MS)
        return;
    const widget *item = &a->layout.widgets.items[a->hovered];
    const action_spec *spec = &ACTIONS[item->action.id];
    if (!item->tip && !spec->word)
        return;
    const phrase text =
        item->tip || !spec->keys
            ? phrase_of("%s", tr(v->lang, item->tip ? item->tip : spec->word))
            : phrase_of("%s", tr(v->lang, "tip.key", tr(v->lang, spec->word), spec->keys));
    const text_style type = aligned(view_type(TYPE_NOTE, v->theme->page), ALIGN_CENTRE);
    point centre = box_centre(item->area);
    const double away = (item->area.h + TIP_HEIGHT) / 2 + TIP_GAP;
    centre.y += centre.y < a->layout.window.h / 2 ? away : -away;
    const box tip = kept_inside(
        box_around(centre, draw_text_width(v->list, type, text.text) + 2 * TIP_PADDING, TIP_HEIGHT),
        box_inset(a->layout.window, TIP_GAP, TIP_GAP));
    draw_fill(v->list, tip, RADIUS_CONTROL, v->theme->text);
    draw_label(v->list, tip, type, text.text);
}

void progress_lay_out(app *a, const view *v) {
    if (!a->recording)
        return;
    const box stage = a->layout.stage;
    box card = box_around(box_centre(stage), PROGRESS_WIDTH, PROGRESS_HEIGHT);
    card.y = stage.y + NOTICE_PADDING;
    a->layout.progress = card;
    widgets_add(&a->layout.widgets, (widget){.kind = WIDGET_AREA, .disabled = true},
                card); /* shields the board */
    box row = box_inset(card, NOTICE_PADDING, (card.h - BUTTON_HEIGHT) / 2);
    widgets_add_right(&a->layout.widgets, v, &row,
                      button((action){.id = ACT_CANCEL}, ICON_NONE, tr(v->lang, "act.cancel")));
    cut_right(&row, TIP_GAP);
    a->layout.progress_bar = row;
}

void draw_progress(const app *a, const view *v) {
    if (!a->recording)
        return;
    box rest = a->layout.progress_bar;
    box bar = cut_bottom(&rest, PROGRESS_BAR);
    draw_card(v, a->layout.progress);
    draw_label(v->list, cut_top(&rest, TAG_HEIGHT), view_type(TYPE_BODY, v->theme->text),
               tr(v->lang, "notice.recording", phrase_int((int64_t)(100 * a->progress)).text));
    draw_fill(v->list, bar, PROGRESS_BAR, v->theme->edge);
    bar.w *= a->progress;
    draw_fill(v->list, bar, PROGRESS_BAR, v->theme->accent);
}
