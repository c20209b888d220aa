#include "scene/writer.h"

#include "base/phrase.h"
#include "scene/keys.h"
#include "scene/map.h"
#include "scene/moves.h"
#include "scene/note_syntax.h"
#include "scene/text.h"

#include <inttypes.h>

static void write_layers(int32_t layers, const key_spec *spec, buffer *text) {
    for (int i = 0; i < LAYER_COUNT; i++)
        if (layers >> i & 1)
            buffer_printf(text, "%s%s", text->size ? ", " : "", spec->choices[i]);
}

static void write_number(int32_t number, scene_key key, buffer *text) {
    const key_spec *spec = &KEYS[key];
    /* Format 1 has no `ways`, so its default goes unsaid. */
    if (number == AUTOMATIC || (key == KEY_WAYS && number == EIGHT_WAYS))
        return;
    if (spec->kind == VALUE_CHOICE || spec->kind == VALUE_SWITCH)
        buffer_puts(text, key_choice_name(key, number));
    else if (spec->kind == VALUE_DECIMAL)
        buffer_puts(text, phrase_decimal((double)number / THOUSAND, 3).text);
    else
        buffer_puts(text, number == STEP_LAST ? "last" : phrase_int(number).text);
}

static void write_value(const scene *from, scene_key key, buffer *text) {
    const key_spec *spec = &KEYS[key];
    const tc_tile *pair = key_field(from, key);
    switch (spec->kind) {
    case VALUE_SIZE: buffer_printf(text, "%dx%d", pair->col, pair->row); break;
    case VALUE_TILE: buffer_printf(text, "%d,%d", pair->col, pair->row); break;
    case VALUE_LAYERS: write_layers(key_number(from, key), spec, text); break;
    case VALUE_MOVES: moves_write(&from->chase.moves, text); break;
    case VALUE_PACK: pack_write(&from->chase.pack, text); break;
    case VALUE_SEED: buffer_printf(text, "%" PRIu64, from->chase.seed); break;
    case VALUE_TEXT:
        buffer_printf(text, text_is_quoted(from->figure.caption) ? "\"%s\"" : "%s",
                      from->figure.caption);
        break;
    case VALUE_AREA: write_area(from->figure.area, text); break;
    case VALUE_STEP_RANGE: write_step_range(from->figure.steps, text); break;
    case VALUE_PANELS: write_panels(&from->figure.panels, text); break;
    case VALUE_NOTE: break; /* see write_notes */
    case VALUE_CHOICE:
    case VALUE_SWITCH:
    case VALUE_WHOLE:
    case VALUE_DECIMAL:
    case VALUE_STEP: write_number(key_number(from, key), key, text); break;
    }
}

static void write_notes(const note_list *notes, buffer *text) {
    for (int i = 0; i < notes_count(notes); i++) {
        buffer_printf(text, "%s = ", KEYS[KEY_LABEL + notes_at(notes, i)->kind].name);
        note_write(notes_at(notes, i), text);
        buffer_puts(text, "\n");
    }
}

static bool fits_format_1(const chase_settings *rules) {
    return rules->method != TC_FIELD && rival_method(rules) != TC_FIELD &&
           rules->replan != TC_REPLAN_STEADY && rules->prey != TC_PREY_EVADE &&
           rules->ways == EIGHT_WAYS && rules->pack.count == 0 && !board_has_costs(rules);
}

/* The oldest format that can hold it, so that an older tilechase opens all that it can draw. */
static int version_of(const scene *from) {
    const figure_settings *shown = &from->figure;
    const scene plain = scene_defaults();
    if (!fits_format_1(&from->chase))
        return 2;
    for (scene_key key = KEY_AREA; key < KEY_COUNT; key++)
        if (!key_equals(from, &plain, key))
            return 2;
    return (shown->show | shown->hide) >> LAYER_CANDIDATES || shown->expanded != AUTOMATIC ? 2 : 1;
}

void scene_write(const scene *from, buffer *text) {
    buffer value = {0};
    buffer_printf(text, "tilechase = %d\n", version_of(from));
    for (scene_key key = 0; key < KEY_COUNT; key++) {
        buffer_clear(&value);
        write_value(from, key, &value);
        if (value.size)
            buffer_printf(text, "%s = %s\n", KEYS[key].name, value.bytes);
        text->failed |= value.failed;
    }
    buffer_free(&value);
    write_notes(from->figure.notes, text);
    if (board_differs(&from->chase, NULL))
        map_write(from, text);
}
