/* What one key of a scene holds, and how --help describes it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef enum {
    VALUE_SIZE,
    VALUE_TILE,
    VALUE_CHOICE,
    VALUE_SWITCH, /* no or yes, and a bare flag means yes */
    VALUE_TEXT,
    VALUE_WHOLE,
    VALUE_DECIMAL,
    VALUE_STEP,
    VALUE_LAYERS,
    VALUE_MOVES,
    VALUE_PACK,
    VALUE_SEED,
    VALUE_AREA,
    VALUE_STEP_RANGE,
    VALUE_PANELS,
    VALUE_NOTE
} value_kind;

typedef struct {
    const char *name;
    value_kind kind;
    size_t offset;      /* of its field in a scene */
    const char *preset; /* the default as it would be typed, or NULL */
    const char *hint;   /* stands for the value in --help */
    const char *help;
    const char *const *choices;
    const int32_t *values; /* what each choice is kept as; NULL if that is its index */
    int32_t least, most;
} key_spec;
