#include "scene/writer.h"

#include "base/phrase.h"
#include "scene/keys.h"
#include "scene/map.h"
#include "scene/moves.h"
#include "scene/text.h"

#include <inttypes.h>

static void write_layers(int32_t layers, const key_spec *spec, buffer *text) {
    for (int i = 0; i < LAYER_COUNT; i++)
        if (layers >> i & 1)
            buffer_printf(text, "%s%s", text->size ? ", " : "", spec->choices[i]);
}

static void write_number(int32_t number, const key_spec *spec, buffer *text) {
    if (number == AUTOMATIC)
        return;
    if (spec->kind == VALUE_CHOICE || spec->kind == VALUE_SWITCH)
        buffer_puts(text, spec->choices[number]);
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
    case VALUE_SEED: buffer_printf(text, "%" PRIu64, from->chase.seed); break;
    case VALUE_TEXT:
        buffer_printf(text, text_is_quoted(from->figure.caption) ? "\"%s\"" : "%s",
                      from->figure.caption);
        break;
    case VALUE_CHOICE:
    case VALUE_SWITCH:
    case VALUE_WHOLE:
    case VALUE_DECIMAL:
    case VALUE_STEP: write_number(key_number(from, key), spec, text); break;
    }
}

/* The oldest format that can hold it, so that an older tilechase opens all that it can draw. */
static int version_of(const figure_settings *shown) {
    return (shown->show | shown->hide) >> LAYER_CANDIDATES || shown->expanded != AUTOMATIC ? 2 : 1;
}

void scene_write(const scene *from, buffer *text) {
    buffer value = {0};
    buffer_printf(text, "tilechase = %d\n", version_of(&from->figure));
    for (scene_key key = 0; key < KEY_COUNT; key++) {
        buffer_clear(&value);
        write_value(from, key, &value);
        if (value.size)
            buffer_printf(text, "%s = %s\n", KEYS[key].name, value.bytes);
        text->failed |= value.failed;
    }
    buffer_free(&value);
    if (board_has_walls(&from->chase))
        map_write(from, text);
}
