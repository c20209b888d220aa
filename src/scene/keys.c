#include "scene/keys.h"

#include "base/names.h"
#include "scene/legend_entries.h"
#include "scene/methods.h"
#include "scene/note_syntax.h"

#include <string.h>

/* Each list is in the order of its enum. */
static const char *const FORMS[] = {"integer", "d", "e", NULL};
static const char *const THEMES[] = {"dark", "light", "print", "auto", NULL};
static const char *const Y_AXES[] = {"down", "up", NULL};
static const char *const VALUE_STYLES[] = {"numbers", "symbols", "blank", NULL};
static const char *const NO_YES[] = {"no", "yes", NULL};
static const char *const LANGUAGES[] = {"en", "zh", NULL};
static const char *const LAYERS[] = {"grid",    "coords", "line",      "trail",      "plan",
                                     "numbers", "legend", "inspector", "candidates", "deltas",
                                     "values",  "search", "animals",   "notes",      "field",
                                     "sight",   NULL};
const char *const OUTCOME_NAMES[] = {"caught", "blocked", "unreachable", "escaped", NULL};
static const char *const CORNERS[] = {"block", "cut", NULL};
static const char *const WAYS[] = {"8", "4", NULL};
static const char *const POLICIES[] = {"moved", "always", "never", "steady", NULL};
static const char *const TIES[] = {"step", "stay", "symmetric", NULL};

/* Not every tc_prey can be saved, so these have a list of their values. */
static const char *const PREY[] = {"still", "flee", "evade", "wander", "moves", "track", NULL};
static const int32_t PREY_VALUES[] = {TC_PREY_STILL,  TC_PREY_FLEE,  TC_PREY_EVADE,
                                      TC_PREY_WANDER, TC_PREY_MOVES, TC_PREY_TRACK};

#define FIELD(name) offsetof(scene, name)
#ifdef __wasm__
#define HELP(hint, help) NULL, NULL /* a page has no --help, and every reader downloads this */
#else
#define HELP(hint, help) hint, help
#endif

// clang-format off
const key_spec KEYS[KEY_COUNT] = {
    [KEY_SIZE] = {"size", VALUE_SIZE, FIELD(chase.size), "30x30", HELP("COLSxROWS",
        "the board, 1 to 4096 tiles a side"), .least = 1, .most = MAX_SIDE},
    [KEY_START] = {"start", VALUE_TILE, FIELD(chase.start), "20,2", HELP("COL,ROW",
        "the predator's tile, counted from 0,0"), .most = MAX_SIDE - 1},
    [KEY_END] = {"end", VALUE_TILE, FIELD(chase.end), "4,24", HELP("COL,ROW",
        "the prey's tile"), .most = MAX_SIDE - 1},
    [KEY_PACK] = {"pack", VALUE_PACK, FIELD(chase.pack), NULL, HELP("TILES",
        "up to 1000 more predators, as in \"1,1 5,9\""), .least = 0},
    [KEY_METHOD] = {"method", VALUE_CHOICE, FIELD(chase.method), "bresenham", HELP("NAME",
        "how the predator chases"), .choices = RIVAL_NAMES + 1},
    [KEY_COMPARE] = {"compare", VALUE_CHOICE, FIELD(chase.compare), "none", HELP("NAME",
        "a second method to run beside it"), .choices = RIVAL_NAMES},
    [KEY_TIE] = {"tie", VALUE_CHOICE, FIELD(chase.tie), "step", HELP("RULE",
        "when the line passes exactly between two tiles"), .choices = TIES},
    [KEY_CORNERS] = {"corners", VALUE_CHOICE, FIELD(chase.corners), "block", HELP("RULE",
        "whether a wall's corner stops a diagonal step"), .choices = CORNERS},
    [KEY_WAYS] = {"ways", VALUE_CHOICE, FIELD(chase.ways), "8", HELP("N",
        "the directions of a step; 4 has no diagonals"), .choices = WAYS},
    [KEY_PREY] = {"prey", VALUE_CHOICE, FIELD(chase.prey), "still", HELP("KIND",
        "what the prey does"), .choices = PREY, .values = PREY_VALUES},
    [KEY_PREY_MOVES] = {"prey-moves", VALUE_MOVES, FIELD(chase.moves), NULL, HELP("MOVES",
        "its moves, such as \"E*3 SE . N\", where . is a pause"), .most = MAX_TICKS},
    [KEY_PREY_PACE] = {"prey-pace", VALUE_WHOLE, FIELD(chase.prey_pace), "2", HELP("N",
        "it steps on every Nth tick"), .least = 1, .most = MAX_TICKS},
    [KEY_REPLAN] = {"replan", VALUE_CHOICE, FIELD(chase.replan), "steady", HELP("WHEN",
        "when the predator plans afresh"), .choices = POLICIES},
    [KEY_SEED] = {"seed", VALUE_SEED, FIELD(chase.seed), "1", HELP("N",
        "for prey that flees or wanders"), .least = 0},
    [KEY_MAX_STEPS] = {"max-steps", VALUE_WHOLE, FIELD(chase.max_steps), "1000", HELP("N",
        "when a moving prey has escaped"), .most = MAX_TICKS},
    [KEY_TRACK] = {"track", VALUE_TRACK, FIELD(chase.track), NULL, HELP("TILES",
        "the predator's own tiles, one a tick: \"0,0 1,1 2,1\""), .least = 0},
    [KEY_PREY_TRACK] = {"prey-track", VALUE_TRACK, FIELD(chase.prey_track), NULL, HELP("TILES",
        "the same for the prey"), .least = 0},
    [KEY_PACK_TRACKS] = {"pack-tracks", VALUE_TRACKS, FIELD(chase.pack_tracks), NULL, HELP("TILES",
        "the same for a pack: \"1,1 2,2 | 5,9 5,8\""), .least = 0},
    [KEY_STEP] = {"step", VALUE_STEP, FIELD(figure.step), NULL, HELP("N|last",
        "the step shown; 0 in the window and last in a picture"), .most = TC_MAX_STEPS},
    [KEY_EXPANDED] = {"expanded", VALUE_STEP, FIELD(figure.expanded), NULL, HELP("N|last",
        "shows the search, after it has taken N tiles"), .most = MAX_SIDE * MAX_SIDE},
    [KEY_FORM] = {"form", VALUE_CHOICE, FIELD(figure.form), "integer", HELP("NAME",
        "the form that the inspector leads with"), .choices = FORMS},
    [KEY_THEME] = {"theme", VALUE_CHOICE, FIELD(figure.theme), "dark", HELP("NAME",
        "the colours"), .choices = THEMES},
    [KEY_LANG] = {"lang", VALUE_CHOICE, FIELD(figure.lang), NULL, HELP("CODE",
        "the language; the window follows the locale"), .choices = LANGUAGES},
    [KEY_CAPTION] = {"caption", VALUE_TEXT, FIELD(figure.caption), NULL, HELP("TEXT",
        "a line of text shown with the picture"), .most = MAX_CAPTION},
    [KEY_SHOW] = {"show", VALUE_LAYERS, FIELD(figure.show), NULL, HELP("LAYERS",
        "layers to add, with commas between"), .choices = LAYERS},
    [KEY_HIDE] = {"hide", VALUE_LAYERS, FIELD(figure.hide), NULL, HELP("LAYERS",
        "layers to leave out"), .choices = LAYERS},
    [KEY_TILE] = {"tile", VALUE_WHOLE, FIELD(figure.tile), NULL, HELP("PIXELS",
        "a tile in a picture; 24, or less for a large board"), .least = 1, .most = 16384},
    [KEY_SCALE] = {"scale", VALUE_DECIMAL, FIELD(figure.scale), "1", HELP("FACTOR",
        "enlarges a picture for dense screens"), .least = THOUSAND / 4, .most = 16 * THOUSAND},
    [KEY_CROP] = {"crop", VALUE_SWITCH, FIELD(figure.crop), "no", HELP(NULL,
        "draw only the tiles around the chase"), .choices = NO_YES},
    [KEY_SPEED] = {"speed", VALUE_DECIMAL, FIELD(figure.speed), "6", HELP("STEPS",
        "steps a second"), .least = THOUSAND / 10, .most = 100000 * THOUSAND},
    [KEY_FPS] = {"fps", VALUE_WHOLE, FIELD(figure.fps), "25", HELP("FRAMES",
        "frames a second in a GIF or MP4, up to 50"), .least = 1, .most = 50},
    [KEY_AREA] = {"area", VALUE_AREA, FIELD(figure.area), NULL, HELP("TILES",
        "draw only the tiles between two corners, as in \"3,6 18,15\""), .least = 0},
    [KEY_WIDTH] = {"width", VALUE_WHOLE, FIELD(figure.width), NULL, HELP("PIXELS",
        "the whole picture's width, before scale"), .least = 200, .most = 16384},
    [KEY_TEXT_SIZE] = {"text-size", VALUE_WHOLE, FIELD(figure.text_size), NULL, HELP("PIXELS",
        "the type in a picture"), .least = 8, .most = 96},
    [KEY_PANELS] = {"panels", VALUE_PANELS, FIELD(figure.panels), NULL, HELP("STEPS",
        "a panel for each of 0-7 or 0,5,last; or compare"), .least = 0},
    [KEY_COLUMNS] = {"columns", VALUE_WHOLE, FIELD(figure.columns), NULL, HELP("N",
        "panels in a row"), .least = 1, .most = MAX_PANELS},
    [KEY_STEPS] = {"steps", VALUE_STEP_RANGE, FIELD(figure.steps), NULL, HELP("FROM-TO",
        "record only those steps"), .least = 0},
    [KEY_EMBED] = {"embed", VALUE_SWITCH, FIELD(figure.embed), "yes", HELP(NULL,
        "a picture carries its scene, so that it opens again"), .choices = NO_YES},
    [KEY_HEIGHT] = {"height", VALUE_WHOLE, FIELD(figure.height), NULL, HELP("PIXELS",
        "the whole picture's height, before scale"), .least = 100, .most = 16384},
    [KEY_DURATION] = {"duration", VALUE_DECIMAL, FIELD(figure.duration), NULL, HELP("SECONDS",
        "a recording's length, in place of a speed"), .least = THOUSAND / 2, .most = 3600 * THOUSAND},
    [KEY_LEGEND] = {"legend", VALUE_TEXT, FIELD(figure.legend), NULL, HELP("ENTRIES",
        "its entries and their words: \"trail: My path; line\""), .most = MAX_LEGEND},
    [KEY_VALUES] = {"values", VALUE_CHOICE, FIELD(figure.values), "numbers", HELP("HOW",
        "how the board writes its values"), .choices = VALUE_STYLES},
    [KEY_STYLE] = {"style", VALUE_TEXT, FIELD(figure.style.file), NULL, HELP("FILE",
        "figure keys to start from"), .most = MAX_FILE_NAME},
    [KEY_BACKGROUND] = {"background", VALUE_COLOR, FIELD(figure.style.colors[COLOR_BACKGROUND]), NULL,
        HELP("#RRGGBB", "the page behind it all; none is transparent"), .least = NO_BACKGROUND},
    [KEY_TILE_COLOR] = {"tile-color", VALUE_COLOR, FIELD(figure.style.colors[COLOR_TILE]), NULL,
        HELP("#RRGGBB", "the floor"), .least = 0},
    [KEY_WALL_COLOR] = {"wall-color", VALUE_COLOR, FIELD(figure.style.colors[COLOR_WALL]), NULL,
        HELP("#RRGGBB", "the walls"), .least = 0},
    [KEY_TRAIL_COLOR] = {"trail-color", VALUE_COLOR, FIELD(figure.style.colors[COLOR_TRAIL]), NULL,
        HELP("#RRGGBB", "the tiles walked"), .least = 0},
    [KEY_LINE_COLOR] = {"line-color", VALUE_COLOR, FIELD(figure.style.colors[COLOR_LINE]), NULL,
        HELP("#RRGGBB", "the true line"), .least = 0},
    [KEY_TEXT_COLOR] = {"text-color", VALUE_COLOR, FIELD(figure.style.colors[COLOR_TEXT]), NULL,
        HELP("#RRGGBB", "the text"), .least = 0},
    [KEY_NOTE_COLOR] = {"note-color", VALUE_COLOR, FIELD(figure.style.colors[COLOR_NOTE]), NULL,
        HELP("#RRGGBB", "labels, arrows and marks"), .least = 0},
    [KEY_DX_COLOR] = {"dx-color", VALUE_COLOR, FIELD(figure.style.colors[COLOR_DX]), NULL,
        HELP("#RRGGBB", "the quantity dx"), .least = 0},
    [KEY_DY_COLOR] = {"dy-color", VALUE_COLOR, FIELD(figure.style.colors[COLOR_DY]), NULL,
        HELP("#RRGGBB", "dy"), .least = 0},
    [KEY_K_COLOR] = {"k-color", VALUE_COLOR, FIELD(figure.style.colors[COLOR_K]), NULL,
        HELP("#RRGGBB", "the slope k"), .least = 0},
    [KEY_DY1_COLOR] = {"dy1-color", VALUE_COLOR, FIELD(figure.style.colors[COLOR_DY1]), NULL,
        HELP("#RRGGBB", "dy1"), .least = 0},
    [KEY_DY2_COLOR] = {"dy2-color", VALUE_COLOR, FIELD(figure.style.colors[COLOR_DY2]), NULL,
        HELP("#RRGGBB", "dy2"), .least = 0},
    [KEY_ERROR_COLOR] = {"error-color", VALUE_COLOR, FIELD(figure.style.colors[COLOR_ERROR]), NULL,
        HELP("#RRGGBB", "the error"), .least = 0},
    [KEY_PREDATOR_NAME] = {"predator-name", VALUE_TEXT, FIELD(figure.style.names[ROLE_PREDATOR]), NULL,
        HELP("WORD", "what the predator is called"), .most = MAX_ANIMAL_NAME},
    [KEY_PREY_NAME] = {"prey-name", VALUE_TEXT, FIELD(figure.style.names[ROLE_PREY]), NULL,
        HELP("WORD", "what the prey is called"), .most = MAX_ANIMAL_NAME},
    [KEY_PREDATOR_SPRITE] = {"predator-sprite", VALUE_SPRITE, FIELD(figure.style.sprites[ROLE_PREDATOR]),
        NULL, HELP("SPRITE", "a PNG file, one character, or a built-in figure"), .least = 0},
    [KEY_PREY_SPRITE] = {"prey-sprite", VALUE_SPRITE, FIELD(figure.style.sprites[ROLE_PREY]),
        NULL, HELP("SPRITE", "the same; built in: fox hare cat mouse ghost hero disc"), .least = 0},
    [KEY_FLOOR_SPRITE] = {"floor-sprite", VALUE_SPRITE, FIELD(figure.style.sprites[ROLE_FLOOR]),
        NULL, HELP("SPRITE", "a PNG file or one character"), .least = SPRITE_CHARACTER},
    [KEY_WALL_SPRITE] = {"wall-sprite", VALUE_SPRITE, FIELD(figure.style.sprites[ROLE_WALL]),
        NULL, HELP("SPRITE", "the same for walls"), .least = SPRITE_CHARACTER},
    [KEY_FONT] = {"font", VALUE_TEXT, FIELD(figure.style.font), NULL, HELP("FONT",
        "a family, or a TrueType or OpenType file"), .most = MAX_FILE_NAME},
    [KEY_Y_AXIS] = {"y-axis", VALUE_CHOICE, FIELD(figure.style.y_axis), "down", HELP("WAY",
        "up puts row 0 at the bottom"), .choices = Y_AXES},
    [KEY_LABEL] = {"label", VALUE_NOTE, FIELD(figure.notes), NULL, HELP("NOTE",
        "text pointing at a tile: \"3,2 TEXT\""), .least = 0},
    [KEY_ARROW] = {"arrow", VALUE_NOTE, FIELD(figure.notes), NULL, HELP("NOTE",
        "an arrow: \"1,1 4,2 [TEXT]\""), .least = 0},
    [KEY_MARK] = {"mark", VALUE_NOTE, FIELD(figure.notes), NULL, HELP("NOTE",
        "a highlighted tile or rectangle: \"3,2 [5,4] [TEXT]\""), .least = 0},
    [KEY_RAY] = {"ray", VALUE_NOTE, FIELD(figure.notes), NULL, HELP("NOTE",
        "one more Bresenham line: \"6,6 12,4\""), .least = 0},
};
// clang-format on

/* A later word on a layer overrides an earlier one, but a file may not contradict itself. */
static bool settle_layers(scene *changed, scene_key key, int32_t origin, problem *error) {
    const scene_key other = key == KEY_SHOW ? KEY_HIDE : KEY_SHOW;
    const int32_t both = changed->figure.show & changed->figure.hide;
    for (int i = 0; origin > FROM_DEFAULT && i < LAYER_COUNT; i++)
        if (both >> i & 1)
            return fail(error, "problem.shown-and-hidden", LAYERS[i]);
    key_set_number(changed, other, key_number(changed, other) & ~both);
    return true;
}

/* The search comes before the walk, so a flag for either overrides a file's key for the other. */
static void settle_moment(scene *changed, scene_key key, int32_t origin) {
    const figure_settings *shown = &changed->figure;
    const scene_key other = key == KEY_STEP ? KEY_EXPANDED : KEY_STEP;
    if (origin == FROM_FLAG && changed->origin[other] != FROM_FLAG && shown->expanded >= 0 &&
        shown->step != 0)
        key_set_number(changed, other, other == KEY_STEP ? 0 : STEP_LAST);
}

/* Two keys may each settle the frame, and two the size, so a flag for one drops a file's other. */
static void settle_framing(scene *changed, scene_key key) {
    figure_settings *shown = &changed->figure;
    const int32_t *origin = changed->origin;
    if (key == KEY_CROP && shown->crop && origin[KEY_AREA] != FROM_FLAG)
        shown->area = WHOLE_BOARD;
    if (key == KEY_AREA && area_is_given(shown->area) && origin[KEY_CROP] != FROM_FLAG)
        shown->crop = false;
    if (key == KEY_TILE && origin[KEY_WIDTH] != FROM_FLAG)
        shown->width = AUTOMATIC;
    if (key == KEY_TILE && origin[KEY_HEIGHT] != FROM_FLAG)
        shown->height = AUTOMATIC;
    if ((key == KEY_WIDTH || key == KEY_HEIGHT) && origin[KEY_TILE] != FROM_FLAG)
        shown->tile = AUTOMATIC;
    if (key == KEY_SPEED && origin[KEY_DURATION] != FROM_FLAG)
        shown->duration = AUTOMATIC;
}

/* A flag for one step, or for one method, drops a file's panels of several. */
static void settle_panels(scene *changed, scene_key key) {
    figure_settings *shown = &changed->figure;
    const bool overruled =
        (key == KEY_STEP && shown->panels.count) ||
        (key == KEY_COMPARE && shown->panels.compares && !changed->chase.compare);
    if (overruled && changed->origin[KEY_PANELS] != FROM_FLAG)
        shown->panels = (panel_list){0};
    if ((overruled || key == KEY_PANELS) && !panels_are_given(&shown->panels) &&
        changed->origin[KEY_COLUMNS] != FROM_FLAG)
        shown->columns = AUTOMATIC;
}

static void forget_file(figure_style *style, scene_key key) {
    if (key == KEY_FONT)
        *style->font_file = '\0';
    if (key == KEY_STYLE && name_equals(style->file, "none"))
        *style->file = '\0';
    style->is_read &= key != KEY_STYLE;
}

bool key_set(scene *changed, scene_key key, const char *typed, int32_t origin, problem *error) {
    const key_spec *spec = &KEYS[key];
    if (spec->kind == VALUE_NOTE)
        return notes_add_typed(&changed->figure.notes, (note_kind)(key - KEY_LABEL), typed, origin,
                               false, error);
    if (key == KEY_LEGEND && !legend_parse(typed, &(legend_entries){0}, error))
        return false;
    buffer plain = {0};
    value_simplify(typed, &plain);
    void *field = (char *)changed + spec->offset;
    const bool parsed = plain.failed ? out_of_memory(error)
                                     : value_parse(spec, typed, buffer_text(&plain), field, error);
    buffer_free(&plain);
    if (!parsed)
        return false;
    changed->origin[key] = origin;
    forget_file(&changed->figure.style, key);
    if (spec->kind == VALUE_STEP)
        settle_moment(changed, key, origin);
    if (origin == FROM_FLAG) {
        settle_framing(changed, key);
        settle_panels(changed, key);
    }
    /* Moves are meant to be played, unless the same file or command line says otherwise. */
    const int32_t prey_origin = changed->origin[KEY_PREY];
    if (key == KEY_PREY_MOVES && changed->chase.moves.size &&
        (prey_origin == FROM_DEFAULT || (origin == FROM_FLAG && prey_origin != FROM_FLAG)))
        changed->chase.prey = TC_PREY_MOVES;
    return spec->kind != VALUE_LAYERS || settle_layers(changed, key, origin, error);
}

const void *key_field(const scene *from, scene_key key) {
    return (const char *)from + KEYS[key].offset;
}

int32_t key_number(const scene *from, scene_key key) {
    return *(const int32_t *)key_field(from, key);
}

void key_set_number(scene *changed, scene_key key, int32_t number) {
    memcpy((char *)changed + KEYS[key].offset, &number, sizeof number);
}

int32_t key_choice_value(scene_key key, int index) {
    return KEYS[key].values ? KEYS[key].values[index] : index;
}

const char *key_choice_name(scene_key key, int32_t number) {
    return choice_name(&KEYS[key], number);
}

scene scene_defaults(void) {
    scene made = {.figure = {.step = AUTOMATIC,
                             .expanded = AUTOMATIC,
                             .lang = AUTOMATIC,
                             .tile = AUTOMATIC,
                             .width = AUTOMATIC,
                             .height = AUTOMATIC,
                             .duration = AUTOMATIC,
                             .text_size = AUTOMATIC,
                             .columns = AUTOMATIC,
                             .area = WHOLE_BOARD,
                             .steps = ALL_STEPS}};
    problem never;
    for (scene_key key = 0; key < KEY_COUNT; key++)
        if (KEYS[key].preset)
            key_set(&made, key, KEYS[key].preset, FROM_DEFAULT, &never);
    return made;
}

bool key_equals(const scene *a, const scene *b, scene_key key) {
    switch (KEYS[key].kind) {
    case VALUE_SIZE:
    case VALUE_TILE: return memcmp(key_field(a, key), key_field(b, key), sizeof(tc_tile)) == 0;
    case VALUE_SEED: return a->chase.seed == b->chase.seed;
    case VALUE_MOVES:
        return a->chase.moves.size == b->chase.moves.size &&
               memcmp(buffer_text(&a->chase.moves), buffer_text(&b->chase.moves),
                      a->chase.moves.size) == 0;
    case VALUE_PACK: return pack_equals(&a->chase.pack, &b->chase.pack);
    case VALUE_TRACK:
    case VALUE_TRACKS:
        return tracks_equal(*(shared_track *const *)key_field(a, key),
                            *(shared_track *const *)key_field(b, key));
    case VALUE_TEXT: return strcmp(key_field(a, key), key_field(b, key)) == 0;
    case VALUE_COLOR:
        return memcmp(key_field(a, key), key_field(b, key), sizeof(color_choice)) == 0;
    case VALUE_SPRITE:
        return sprites_equal(*(sprite *const *)key_field(a, key),
                             *(sprite *const *)key_field(b, key));
    case VALUE_AREA: return memcmp(key_field(a, key), key_field(b, key), sizeof(tile_area)) == 0;
    case VALUE_STEP_RANGE:
        return memcmp(key_field(a, key), key_field(b, key), sizeof(step_range)) == 0;
    case VALUE_PANELS: return memcmp(key_field(a, key), key_field(b, key), sizeof(panel_list)) == 0;
    case VALUE_NOTE: return notes_equal(a->figure.notes, b->figure.notes);
    default: return key_number(a, key) == key_number(b, key);
    }
}

static bool equal_before(const scene *a, const scene *b, scene_key end) {
    for (scene_key key = 0; key < end; key++)
        if (!key_equals(a, b, key))
            return false;
    return !board_differs(&a->chase, b->chase.grid);
}

bool scene_chases_equal(const scene *a, const scene *b) {
    return equal_before(a, b, KEY_STEP);
}

bool scene_equals(const scene *a, const scene *b) {
    return equal_before(a, b, KEY_COUNT);
}

bool key_is_of_look(scene_key key) {
    return key == KEY_THEME || key == KEY_TEXT_SIZE || (key > KEY_STYLE && key < KEY_LABEL);
}
