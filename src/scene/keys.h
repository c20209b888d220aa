/* The one table of keys. It drives scene files, flags, --help and the menus. */
#pragma once

#include "scene/scene.h"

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
    VALUE_SEED
} value_kind;

typedef struct {
    const char *name;
    value_kind kind;
    size_t offset;      /* of its field in a scene */
    const char *preset; /* the default as it would be typed, or NULL */
    const char *hint;   /* stands for the value in --help */
    const char *help;
    const char *const *choices;
    int32_t least, most;
} key_spec;

extern const key_spec KEYS[KEY_COUNT];
extern const char *const *const METHOD_NAMES;
extern const char *const OUTCOME_NAMES[];

/* `origin` is a line number, FROM_FLAG or FROM_DEFAULT.  */
bool key_set(scene *changed, scene_key key, const char *typed, int32_t origin, problem *why);

const void *key_field(const scene *from, scene_key key);
/* For the keys that hold one number or choice. */
int32_t key_number(const scene *from, scene_key key);
void key_set_number(scene *changed, scene_key key, int32_t number);
