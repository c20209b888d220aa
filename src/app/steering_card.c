#include "app/steering_card.h"

#include "view/animals.h"
#include "view/sprites.h"

enum { WIDTH = 380, HEIGHT = 68, MARGIN = 12, PADDING = 12, COUNT_WIDTH = 44, TYPE_COUNT = 34 };

static bool covers(box card, const camera *cam, point animal) {
    return !box_empty(box_overlap(card, box_around(animal, 2 * cam->tile, 2 * cam->tile)));
}

/* At the top, the bottom or the middle: the first that leaves both animals in view. */
static box place_card(const view *v, const camera *cam, box stage) {
    const moment now = moment_of(v->sim->chase, cam, v->playhead);
    const double tops[] = {stage.y + MARGIN, stage.y + stage.h - MARGIN - HEIGHT,
                           box_centre(stage).y - HEIGHT / 2.0};
    box card = box_around(box_centre(stage), fmin(WIDTH, stage.w - MARGIN), HEIGHT);
    for (int i = 0; i < COUNT(tops); i++) {
        card.y = tops[i];
        if (!covers(card, cam, now.prey) && !covers(card, cam, now.predator))
            break;
    }
    return card;
}

void steering_card_draw(const steering *hands, const ui *controls, const view *v, const camera *cam,
                        box stage) {
    const int count = steering_count(hands);
    const box card = place_card(v, cam, stage);
    draw_card(v->list, &controls->colors, card);
    box rest = box_inset(card, PADDING, PADDING);
    const box mark = cut_left(&rest, COUNT_WIDTH);
    cut_left(&rest, PADDING);
    if (count)
        draw_label(v->list, mark, aligned(text_bold(TYPE_COUNT, v->theme->accent), ALIGN_CENTRE),
                   phrase_int(count).text);
    else
        draw_hare(v->list, v->theme, pose_at(box_centre(mark), mark.w / SPRITE_UNITS), (gait){0});
    draw_label(v->list, cut_top(&rest, rest.h / 2), text_bold(TYPE_CAPTION, v->theme->text),
               tr(v->lang, count ? "steer.counting" : "steer.ready"));
    draw_label(v->list, rest, text_regular(TYPE_BODY, v->theme->muted),
               tr(v->lang, ui_wording(controls, count ? "steer.how" : "steer.start").text));
}
