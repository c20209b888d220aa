#include "app/note_bar.h"

#include "app/actions.h"
#include "app/figure_menus.h"
#include "app/menus.h"
#include "scene/keys.h"

enum { MARGIN = 12, ROOMY_FROM = 720, LEAD_GAP = 8, SELECTED_WIDTH = 180 };

static text_style lead_type(color ink) {
    return text_regular(TYPE_BODY, ink);
}

static void add_chooser(ui *controls, const tool *hand, language in, box *row, bool roomy) {
    static const icon icons[] = {
        [NOTE_ARROW] = ICON_ARROW, [NOTE_MARK] = ICON_MARK, [NOTE_RAY] = ICON_RAY};
    static const char *const tips[] = {
        [NOTE_ARROW] = "tip.arrow", [NOTE_MARK] = "tip.mark", [NOTE_RAY] = "tip.ray"};
    for (int32_t kind = NOTE_ARROW; kind <= NOTE_RAY; kind++) {
        widget item = button((ui_command){.id = ACT_NOTE_KIND, .target = kind},
                             roomy ? icons[kind] : ICON_NONE,
                             tr(in, phrase_of("note-bar.%s", KEYS[KEY_LABEL + kind].name).text));
        item.on = (int32_t)hand->draws == kind;
        item.tip = tips[kind];
        item.keys = ACTIONS[ACT_NEXT_NOTE_KIND].keys;
        ui_add_left(controls, row, item);
    }
}

/* Short of room it is a square with only its icon. */
static void add_button(ui *controls, box *row, widget item, bool roomy) {
    if (roomy) {
        ui_add_right(controls, row, item);
        return;
    }
    item.label = (phrase){""};
    ui_add(controls, item, cut_right(row, ui_target(controls, BUTTON_HEIGHT)));
    cut_right(row, BUTTON_GAP);
}

static void add_selected(ui *controls, const note *selected, language in, box *row, bool roomy) {
    add_button(controls, row, action_button(ACT_DELETE, ICON_BIN, tr(in, "note-bar.delete")),
               roomy);
    const widget text = action_button(ACT_NOTE_TEXT, ICON_TEXT, tr(in, "note-bar.text"));
    const double reserved =
        roomy ? widget_width(controls->list, &text) : ui_target(controls, BUTTON_HEIGHT);
    widget steps = menu_button(MENU_NOTE_STEPS, steps_text(in, selected->shown_at).text);
    if (widget_width(controls->list, &steps) + BUTTON_GAP + reserved > row->w)
        steps.label = phrase_of("%s", tr(in, "note-bar.steps"));
    ui_add_right(controls, row, steps);
    if (selected->kind != NOTE_RAY)
        add_button(controls, row, text, roomy);
}

static box cut_row(const ui *controls, box *stage) {
    cut_top(stage, controls->device.compact ? BUTTON_GAP : MARGIN);
    return box_inset(cut_top(stage, ui_target(controls, BUTTON_HEIGHT)), MARGIN, 0);
}

box note_bar_lay_out(ui *controls, const tool *hand, const editor *ed, box *stage) {
    const language in = editor_language(ed);
    const note *selected = editor_note(ed, hand->selected);
    box row = cut_row(controls, stage);
    const bool roomy = row.w >= ROOMY_FROM;
    const double words = draw_text_width(controls->list, lead_type(0), tr(in, "note-bar.drag"));
    const box lead = cut_left(&row, roomy ? ceil(words) + LEAD_GAP : 0);
    add_chooser(controls, hand, in, &row, roomy);
    if (notes_count(editor_notes(ed)) > 0)
        add_button(controls, &row,
                   action_button(ACT_NEXT_NOTE, ICON_FORWARD, tr(in, "note-bar.next")), roomy);
    if (selected && controls->device.compact && row.w < SELECTED_WIDTH)
        row = cut_row(controls, stage);
    if (selected)
        add_selected(controls, selected, in, &row, roomy);
    return lead;
}

void note_bar_draw(const view *v, box lead) {
    if (!box_empty(lead))
        draw_label(v->list, lead, lead_type(v->theme->muted), tr(v->lang, "note-bar.drag"));
}
