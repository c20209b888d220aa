/* Everything needed to replay a chase and draw it again. */
#pragma once

#include "scene/notes.h"
#include "scene/style.h"
#include "scene/track.h"

#include <stdatomic.h>

typedef enum {
    KEY_SIZE,
    KEY_START,
    KEY_END,
    KEY_PACK,
    KEY_METHOD,
    KEY_COMPARE,
    KEY_TIE,
    KEY_CORNERS,
    KEY_WAYS,
    KEY_PREY,
    KEY_PREY_MOVES,
    KEY_PREY_PACE,
    KEY_REPLAN,
    KEY_SEED,
    KEY_MAX_STEPS,
    KEY_TRACK, /* these three need format 3 */
    KEY_PREY_TRACK,
    KEY_PACK_TRACKS,
    /* The keys from here on change how a chase looks, but not the chase. */
    KEY_STEP,
    KEY_EXPANDED,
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
    KEY_AREA, /* from here on, all need format 2 */
    KEY_WIDTH,
    KEY_TEXT_SIZE,
    KEY_PANELS,
    KEY_COLUMNS,
    KEY_STEPS,
    KEY_EMBED, /* from here to the notes, all need format 3 */
    KEY_HEIGHT,
    KEY_DURATION,
    KEY_LEGEND,
    KEY_VALUES,
    KEY_STYLE,
    KEY_BACKGROUND,
    KEY_TILE_COLOR,
    KEY_WALL_COLOR,
    KEY_TRAIL_COLOR,
    KEY_LINE_COLOR,
    KEY_TEXT_COLOR,
    KEY_NOTE_COLOR,
    KEY_DX_COLOR,
    KEY_DY_COLOR,
    KEY_K_COLOR,
    KEY_DY1_COLOR,
    KEY_DY2_COLOR,
    KEY_ERROR_COLOR,
    KEY_PREDATOR_NAME,
    KEY_PREY_NAME,
    KEY_PREDATOR_SPRITE,
    KEY_PREY_SPRITE,
    KEY_FLOOR_SPRITE,
    KEY_WALL_SPRITE,
    KEY_FONT,
    KEY_Y_AXIS,
    /* These may be repeated, and all add to the one list of notes. */
    KEY_LABEL,
    KEY_ARROW,
    KEY_MARK,
    KEY_RAY,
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
    LAYER_CANDIDATES, /* the first that needs format 2 */
    LAYER_DELTAS,
    LAYER_VALUES,
    LAYER_SEARCH,
    LAYER_ANIMALS,
    LAYER_NOTES,
    LAYER_FIELD,
    LAYER_SIGHT,
    LAYER_COUNT
} layer;

enum { EIGHT_WAYS, FOUR_WAYS };

enum { MAX_PICTURE_SIDE = 16384, MAX_PICTURE_PIXELS = 64000000 };

enum {
    SCENE_VERSION = 3, /* the newest that is read */
    MAX_SIDE = TC_MAX_SIDE,
    MAX_PACK = TC_MAX_PACK,
    MAX_TICKS = 1000000,
    MAX_CAPTION = 500, /* characters */
    CAPTION_SIZE = 4 * MAX_CAPTION + 1,

    FROM_DEFAULT = 0,
    FROM_FLAG = -1,
    FROM_STYLE = -2
};

/* The foxes that a scene adds to the one on `start`. Zeroed, it is empty. */
typedef struct {
    int32_t count;
    tc_tile tiles[MAX_PACK];
} pack_list;

/* Choices are int32_t, not their enums, so that the table of keys can reach them all alike. */

/* The half that decides the chase. */
typedef struct {
    tc_tile size, start, end;
    pack_list pack; /* on free tiles, none on `start` or `end` */
    /* NULL until a map is read or the scene is finished. Copies share it, since copying a large one
     * takes longer than a frame, so call board_unshare before changing it. A wall costs 1. */
    tc_grid *grid;
    atomic_int *grid_holders;
    int32_t method, tie, prey, prey_pace, replan, max_steps;
    int32_t corners, ways; /* read them through rules_corners */
    int32_t compare;       /* 0 for none, or 1 + a method */
    buffer moves;
    /* TC_TRACK needs the first, and TC_PREY_TRACK the second. Under TC_TRACK the foxes of the pack
     * take the third's in order, and any that are left over stand. */
    shared_track *track, *prey_track, *pack_tracks;
    bool end_is_tracks; /* nothing gave `end`, so it is where the fox's track stops */
    uint64_t seed;
} chase_settings;

/* The half that decides only how it looks. */
typedef struct {
    int32_t step, expanded, form, theme, lang;
    int32_t show, hide; /* a bit for each layer that was asked for, or against */
    int32_t tile, scale, crop, speed, fps;
    int32_t width, height, text_size, columns, embed;
    int32_t duration, values;
    tile_area area;
    step_range steps; /* that a recording has */
    panel_list panels;
    note_list *notes;
    char caption[CAPTION_SIZE];
    char legend[4 * MAX_LEGEND + 1]; /* its entries and their words, or "" for all that is drawn */
    figure_style style;
} figure_settings;

typedef struct {
    chase_settings chase;
    figure_settings figure;
    tc_tile grid_size;         /* which a --size flag may contradict until the scene is finished */
    int32_t origin[KEY_COUNT]; /* the line that set each key, or one of the FROM_ values */
    bool names_version;        /* as every file that tilechase writes does */
} scene;

/* On failure `to` holds nothing to free. */
bool chase_settings_copy(chase_settings *to, const chase_settings *from);
void chase_settings_free(chase_settings *freed);
figure_settings figure_settings_copy(const figure_settings *from);
void figure_settings_free(figure_settings *freed);
void figure_drop_panels(figure_settings *shown);
bool scene_copy(scene *to, const scene *from);
void scene_free(scene *freed);

/* These three are false when out of memory, and then change nothing. */
bool scene_new_board(scene *changed, tc_tile size);
bool scene_take_board(scene *changed, tc_grid *grid, tc_tile size); /* frees it if it fails */
bool board_unshare(chase_settings *board);

int32_t pack_find(const pack_list *pack, tc_tile tile); /* the index of the fox on it, or -1 */
bool pack_equals(const pack_list *a, const pack_list *b);

bool board_contains(const chase_settings *board, tc_tile tile);
bool board_check_on(const chase_settings *board, tc_tile tile, problem *error);
bool board_check_free(const chase_settings *board, tc_tile tile, problem *error);
bool board_has_animal(const chase_settings *board, tc_tile tile); /* the pack included */
bool board_has_walls(const chase_settings *board);
/* Compares walls and costs with another grid of the same size, or with open ground if NULL. */
bool board_differs(const chase_settings *board, const tc_grid *other);
/* A bit for each layer that is drawn. Only the window has the inspector unasked. */
int32_t figure_layers(const figure_settings *shown, bool in_window);

/* Where the reader's mode is not known, `auto` is light. */
static inline theme_name figure_theme(const figure_settings *shown) {
    return shown->theme == THEME_AUTO ? THEME_LIGHT : (theme_name)shown->theme;
}

static inline bool board_has_costs(const chase_settings *board) {
    return board->grid && tc_grid_cost_row(board->grid, 0);
}

/* Which steps are legal. With four ways there is no corner to cut. */
static inline tc_corners rules_corners(const chase_settings *rules) {
    return rules->ways == FOUR_WAYS ? TC_FOUR_WAYS : (tc_corners)rules->corners;
}

static inline bool tile_equals(tc_tile a, tc_tile b) {
    return a.col == b.col && a.row == b.row;
}

static inline tc_tile nearest_on(tc_tile size, tc_tile tile) {
    return (tc_tile){tile.col < size.col ? tile.col : size.col - 1,
                     tile.row < size.row ? tile.row : size.row - 1};
}

static inline int32_t rival_method(const chase_settings *rules) {
    return rules->compare - 1;
}

/* False for a choice of `track` that has none to follow. */
bool rules_allow(const chase_settings *rules, scene_key key, int32_t value);

static inline scene_key key_of_note(const note *one) {
    return (scene_key)(KEY_LABEL + (int)one->kind);
}

/* Reports what the library returned, in every language. Always false. */
bool fail_status(problem *error, tc_status status);

bool board_fits_page(const chase_settings *board, problem *error);
