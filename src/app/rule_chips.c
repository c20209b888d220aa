#include "app/rule_chips.h"

#include "app/actions.h"
#include "app/frame.h"
#include "scene/keys.h"
#include "scene/methods.h"

#include <stdlib.h>

enum { MARGIN = 12, CHIP_HEIGHT = 26, COMPACT_CHIP_HEIGHT = 36, CHIP_GAP = 6 };
enum { LARGE_PACK = 10 };

static int32_t default_of(const key_spec *spec) {
    enum { DECIMAL = 10 };
    return spec->choices ? 0 : (int32_t)strtol(spec->preset, NULL, DECIMAL);
}

static widget chip_for(language in, scene_key key, int32_t value) {
    const key_spec *spec = &KEYS[key];
    const phrase name = spec->choices ? phrase_of("rule.%s-%s", spec->name, spec->choices[value])
                        : key == KEY_PREY_PACE && value == 1 ? phrase_of("rule.full-pace")
                                                             : phrase_of("rule.%s", spec->name);
    widget chip = button((ui_command){ACT_SET, (int32_t)key, default_of(spec)}, ICON_CLOSE,
                         tr(in, name.text, phrase_int(value).text));
    chip.tip = "tip.reset-rule";
    chip.has_dot = true;
    return chip;
}

static widget pack_chip(language in, int32_t size) {
    widget chip =
        action_button(ACT_CLEAR_PACK, ICON_CLOSE, tr(in, "legend.pack", phrase_int(size).text));
    chip.has_dot = true;
    return chip;
}

static bool searches_for_many(const chase_settings *rules) {
    const method_abilities *method = abilities_of(rules->method);
    return rules->pack.count >= LARGE_PACK && method->searches && !method->walks_field;
}

static widget field_chip(language in) {
    widget chip =
        button((ui_command){ACT_SET, KEY_METHOD, TC_FIELD}, ICON_FORWARD, tr(in, "pack.try-field"));
    chip.tip = "tip.try-field";
    return chip;
}

static void add_chip(ui *controls, widget chip, box *row, box *stage) {
    const double width = widget_width(controls->list, &chip);
    if (width > row->w) {
        cut_top(stage, row->h > 0 || controls->device.compact ? CHIP_GAP : MARGIN);
        *row =
            box_inset(cut_top(stage, controls->device.compact ? COMPACT_CHIP_HEIGHT : CHIP_HEIGHT),
                      MARGIN, 0);
    }
    ui_add(controls, chip, cut_left(row, fmin(width, row->w)));
    cut_left(row, CHIP_GAP);
}

void rule_chips_lay_out(ui *controls, const scene *shown, tool_mode in_hand, box *stage) {
    static const scene_key rules[] = {KEY_REPLAN, KEY_TIE,       KEY_CORNERS,
                                      KEY_WAYS,   KEY_PREY_PACE, KEY_MAX_STEPS};
    const language in = figure_language(&shown->figure);
    const int32_t pack_size = shown->chase.pack.count;
    box row = {0};
    for (int i = 0; i < COUNT(rules); i++) {
        const int32_t value = key_number(shown, rules[i]);
        if (value != default_of(&KEYS[rules[i]]))
            add_chip(controls, chip_for(in, rules[i], value), &row, stage);
    }
    if (pack_size > 0 && in_hand != TOOL_PACK)
        add_chip(controls, pack_chip(in, pack_size), &row, stage);
    if (searches_for_many(&shown->chase))
        add_chip(controls, field_chip(in), &row, stage);
    if (in_hand != TOOL_PICTURE && framing_of(&shown->figure) != FRAMING_NONE)
        add_chip(controls,
                 button((ui_command){.id = ACT_FRAMING, .target = FRAMING_NONE}, ICON_CLOSE,
                        tr(in, "picture.remove-frame")),
                 &row, stage);
}
