#include "app/tool_options.h"

enum { MARGIN = 12, LEAST_COST = 2 };

static widget brush_button(const tool *hand, int32_t brush, const char *label) {
    static const char *const digits[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
    widget item = button((ui_command){.id = ACT_BRUSH, .value = '0' + brush}, ICON_NONE, label);
    item.on = hand->brush == brush;
    item.tip = brush == BRUSH_WALL ? "tip.brush-wall" : "tip.brush-cost";
    item.keys = digits[brush - 1];
    return item;
}

static box cut_row(const ui *controls, box *stage) {
    cut_top(stage, controls->device.compact ? BUTTON_GAP : MARGIN);
    const double margin = controls->device.compact ? COMPACT_MARGIN : MARGIN;
    return box_inset(cut_top(stage, ui_target(controls, BUTTON_HEIGHT)), margin, 0);
}

/* The first cost says what the digits are. They shrink for a mouse, and wrap for a finger. */
static void add_brushes(ui *controls, const tool *hand, language in, box *stage) {
    box row = cut_row(controls, stage);
    ui_add_left(controls, &row, brush_button(hand, BRUSH_WALL, tr(in, "brush.wall")));
    ui_add_left(controls, &row,
                brush_button(hand, LEAST_COST, tr(in, "brush.cost", phrase_int(LEAST_COST).text)));
    const double side = ui_target(
        controls, fmin(BUTTON_HEIGHT, floor(row.w / (TC_MAX_COST - LEAST_COST)) - BUTTON_GAP));
    for (int32_t cost = LEAST_COST + 1; cost <= TC_MAX_COST; cost++) {
        if (row.w < side)
            row = cut_row(controls, stage);
        ui_add(controls, brush_button(hand, cost, phrase_int(cost).text), cut_left(&row, side));
        cut_left(&row, BUTTON_GAP);
    }
}

static void add_pack_buttons(ui *controls, const pack_list *pack, language in, box *stage) {
    static const int32_t counts[] = {10, 100, MOST_PACK};
    box row = cut_row(controls, stage);
    for (int i = 0; i < COUNT(counts); i++) {
        const phrase count = phrase_int(counts[i]);
        widget item = action_button(ACT_SCATTER_PACK, ICON_NONE,
                                    i == 0 ? tr(in, "pack.add", count.text)
                                           : phrase_of("+%s", count.text).text);
        item.command.value = counts[i];
        item.disabled = pack->count == MOST_PACK;
        ui_add_left(controls, &row, item);
    }
    widget done = action_button(ACT_PACK_TOOL, ICON_NONE, tr(in, "pack.done"));
    done.on = true;
    done.tip = "tip.pack-done";
    ui_add_right(controls, &row, done);
    widget clear =
        action_button(ACT_CLEAR_PACK, ICON_BIN, tr(in, "pack.clear", phrase_int(pack->count).text));
    if (ui_width(controls, &clear) > row.w && !controls->device.compact)
        clear.label = phrase_int(pack->count);
    if (pack->count == 0)
        return;
    if (ui_width(controls, &clear) > row.w)
        row = cut_row(controls, stage);
    ui_add_left(controls, &row, clear);
}

void tool_options_lay_out(ui *controls, const tool *hand, const editor *ed, box *stage) {
    if (hand->mode == TOOL_WALL)
        add_brushes(controls, hand, editor_language(ed), stage);
    else if (hand->mode == TOOL_PACK)
        add_pack_buttons(controls, &ed->document.scene.chase.pack, editor_language(ed), stage);
}
