/* Everything needed to replay a chase and draw it again. */
#pragma once

#include "base/buffer.h"

#include <tilechase/tilechase.h>

typedef enum {
    KEY_SIZE,
    KEY_START,
    KEY_END,
    KEY_METHOD,
    KEY_COMPARE,
    KEY_TIE,
    KEY_CORNERS,
    KEY_PREY,
    KEY_PREY_MOVES,
    KEY_PREY_PACE,
    KEY_REPLAN,
    KEY_SEED,
    KEY_MAX_STEPS,
    /* The keys from here on change how a chase looks, but not the chase. */
    KEY_STEP,
    KEY_FORM,
    KEY_THEME,
    KEY_LANG,
    KEY_CAPTION,
    KEY_SHOW,
    KEY_HIDE,
    KEY_TILE,
    KEY_SCALE,
    KEY_CROP,
    KEY_SPEED,
    KEY_FPS,
    KEY_COUNT
} scene_key;

typedef enum {
    LAYER_GRID,
    LAYER_COORDS,
    LAYER_LINE,
    LAYER_TRAIL,
    LAYER_PLAN,
    LAYER_NUMBERS,
    LAYER_LEGEND,
    LAYER_INSPECTOR,
    LAYER_COUNT
} layer;

enum {
    SCENE_VERSION = 1,
    MAX_SIDE = TC_MAX_SIDE,
    MAX_TICKS = 1000000,
    MAX_CAPTION = 500, /* characters */
    CAPTION_SIZE = 4 * MAX_CAPTION + 1,
    AUTOMATIC = -1, /* not given: whoever shows the scene chooses */
    STEP_LAST = -2,
    THOUSAND = 1000, /* fractions are kept as thousandths, so that they read back exactly */
    FROM_DEFAULT = 0,
    FROM_FLAG = -1
};

/* Choices are int32_t, not their enums, so that the table of keys can reach them all alike. */
typedef struct {
    tc_tile size, start, end;
    tc_grid *grid; /* NULL until a map is read or the scene is finished */
    tc_tile grid_size;
    int32_t method, tie, corners, prey, prey_pace, replan, max_steps;
    buffer moves;
    uint64_t seed;
    int32_t compare; /* 0 for none, or 1 + a method */
    int32_t step, form, theme, lang;
    int32_t show, hide; /* a bit for each layer that was asked for, or against */
    int32_t tile, scale, crop, speed, fps;
    char caption[CAPTION_SIZE];
    int32_t origin[KEY_COUNT]; /* the line that set each key, FROM_DEFAULT or FROM_FLAG */
} scene;

scene scene_defaults(void);
bool scene_copy(scene *to, const scene *from); /* on failure `to` holds nothing to free */
void scene_free(scene *freed);
bool scene_equals(const scene *a, const scene *b);
bool scene_contains(const scene *board, tc_tile tile);
bool scene_check_free(const scene *board, tc_tile tile, problem *why);
bool scene_has_walls(const scene *board); /* looks at every tile */
/* Gives the scene an empty grid, without freeing the one it had. On failure it is unchanged. */
bool scene_new_board(scene *changed, tc_tile size);
bool scene_jumps(const scene *shown); /* whether its method searches by jump points */
/* A bit for each layer that is drawn. Only the window has the inspector unasked. */
int32_t scene_layers(const scene *shown, bool in_window);

/* Checks the keys against each other and places the tiles that were not given. */
bool scene_finish(scene *made, const char *file, problem *why);
/* Starts the message with where `key` was set: a line of `file`, or a flag. */
bool scene_blame(const scene *made, scene_key key, const char *file, problem *why);

static inline bool tile_equals(tc_tile a, tc_tile b) {
    return a.col == b.col && a.row == b.row;
}

static inline int32_t rival_method(const scene *shown) {
    return shown->compare - 1;
}
