#include "app/restore_banner.h"

#include "app/actions.h"
#include "draw/paragraph.h"

enum { MARGIN = 12, PADDING = 7, TEXT_INDENT = 7 };

static text_style body_type(const ui *controls) {
    return text_regular(TYPE_BODY, controls->colors.text);
}

void restore_banner_lay_out(restore_banner *banner, ui *controls, language in, box *stage) {
    if (!banner->shown)
        return;
    widget restore = action_button(ACT_RESTORE, ICON_NONE, tr(in, "bar.restore"));
    widget decline = action_button(ACT_DECLINE_RESTORE, ICON_CLOSE, "");
    decline.tip = ui_offers(controls, ACT_OPEN_RECENT) ? decline.tip : "act.discard-restore";
    restore.on = true;
    const double width = stage->w - 2 * (MARGIN + PADDING + BUTTON_GAP + TEXT_INDENT) -
                         widget_width(controls->list, &restore) - ui_width(controls, &decline);
    const double height =
        paragraph_height(controls->list, width, body_type(controls), banner->text.text);
    const double buttons = ui_target(controls, BUTTON_HEIGHT);
    cut_top(stage, MARGIN);
    banner->card = box_inset(cut_top(stage, fmax(height, buttons) + 2 * PADDING), MARGIN, 0);
    const point centre = box_centre(banner->card);
    box row = box_around(centre, banner->card.w - 2 * PADDING, buttons);
    ui_add_right(controls, &row, decline);
    ui_add_right(controls, &row, restore);
    banner->body = (box){row.x + TEXT_INDENT, centre.y - height / 2, width, height};
}

void restore_banner_draw(const restore_banner *banner, const ui *controls) {
    if (!banner->shown)
        return;
    draw_fill(controls->list, banner->card, RADIUS_PANEL, controls->colors.panel);
    draw_paragraph(controls->list, banner->body, body_type(controls), banner->text.text);
}
