#include "app/rule_chips.h"

#include "app/actions.h"
#include "app/frame.h"
#include "scene/keys.h"

#include <stdlib.h>

enum { MARGIN = 12, CHIP_HEIGHT = 26, COMPACT_CHIP_HEIGHT = 36, CHIP_GAP = 6 };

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

void rule_chips_lay_out(ui *controls, const scene *shown, bool with_frame, box *stage) {
    static const scene_key rules[] = {KEY_REPLAN, KEY_TIE, KEY_CORNERS, KEY_PREY_PACE,
                                      KEY_MAX_STEPS};
    const language in = figure_language(&shown->figure);
    box row = {0};
    for (int i = 0; i < COUNT(rules); i++) {
        const int32_t value = key_number(shown, rules[i]);
        if (value != default_of(&KEYS[rules[i]]))
            add_chip(controls, chip_for(in, rules[i], value), &row, stage);
    }
    if (with_frame && framing_of(&shown->figure) != FRAMING_NONE)
        add_chip(controls,
                 button((ui_command){.id = ACT_FRAMING, .target = FRAMING_NONE}, ICON_CLOSE,
                        tr(in, "picture.remove-frame")),
                 &row, stage);
}
