/* What a figure shows when it is given no flags: its legend, footer, coordinates and edges. */
#include "support/picture.h"

#include "app/screen.h"
#include "render/canvas.h"
#include "scene/keys.h"
#include "scene/methods.h"
#include "simulation/playhead.h"
#include "view/board/animals.h"
#include "view/board/legend.h"
#include "view/figure/still.h"
#include "view/layers/coords.h"
#include "view/layers/layer_table.h"
#include "view/layers/search.h"
#include "view/notes/shapes.h"

#include <stdio.h>

enum { SETTINGS_SIZE = 200 };
enum { CURVE_SLACK = 3 }; /* a curve's area takes in its control points, which lie outside it */

static void open_picture(picture *p, const char *settings, bool walled) {
    const scene shown = scene_with(settings);
    for (int32_t row = 1; walled && row <= 5; row++)
        tc_grid_set(shown.chase.grid, T(6, row), true);
    for (int32_t col = 11; walled && col <= 12; col++)
        tc_grid_set(shown.chase.grid, T(col, 5), true);
    if (walled && strstr(settings, "show=field"))
        tc_grid_set_cost(shown.chase.grid, T(1, 7), 4);
    lay_out_picture(p, shown);
    job_restart(&p->job, p->sim);
    p->job.needs = figure_needs(&p->shown.figure, &p->sim->rules, false);
    p->job.needs.search = false;
}

static void go_to(picture *p, int64_t playhead) {
    assert_int_equal(job_finish(&p->job, (instant){playhead, STEP_LAST}), TC_OK);
    view_use_job(&p->v, &p->job);
    p->v.playhead = playhead;
    draw_begin(&p->list, p->layout.metrics, p->layout.width, p->layout.height, 1);
}

static void draw_still(picture *p, int32_t step) {
    go_to(p, playhead_at(step));
    draw_legend(&p->v, &p->layout.cam, draw_board(&p->v, &p->layout.cam), p->layout.legend);
}

static bool says(const picture *p, const char *text) {
    for (size_t i = 0; i < draw_count(&p->list); i++) {
        const draw_command *command = draw_at(&p->list, i);
        if (command->kind == DRAW_TEXT && strcmp(draw_data(&p->list, command), text) == 0)
            return true;
    }
    return false;
}

#define BOARD "size=16x8 start=0,0 end=9,4 "

static const struct {
    const char *settings, *entry;
    int32_t with, without; /* a step at which the legend has it, and one at which it has not */
} ENTRIES[] = {
    {BOARD "method=hunt prey=flee", "Jump points", 0, 8},
    {BOARD "method=hunt prey=flee", "Planned", 0, 16},
    {BOARD "method=hunt prey=flee", "Hare's tracks", 8, 0},
    {BOARD "method=hunt prey=flee compare=basic", "Its own hare", 8, 0},
    {BOARD "method=bresenham", "Start (0, 0)", 1, 0},
    {BOARD "method=bresenham", "Wall in the way", 5, 4},
    {BOARD "method=astar", "Line of sight", 9, 1},
    {BOARD "method=bresenham show=inspector", "Not chosen", 2, 0},
    {BOARD "method=bresenham show=candidates", "Candidates for step 3", 2, 5},
    {BOARD "method=hunt prey=flee", "Step 0 of 16", 0, 16},
    {BOARD "method=hunt prey=flee", "Step 15 of 16", 15, 14},
    {BOARD "method=hunt prey=flee", "Caught at step 16", 16, 0},
    {BOARD "pack=15,0", "Pack's trails", 2, 0},
    {BOARD "pack=15,0 area=13,0~15,2", "Pack of 1 more", 0, 5},
    {BOARD "method=astar show=sight area=8,2~10,4", "Out of sight", 0, 10},
    {BOARD "method=astar show=sight area=8,2~10,4", "In sight", 10, 0},
    {BOARD "method=bresenham", "Blocked after step 5", 5, 4},
};

TEST(a_still_explains_what_its_step_shows) {
    for (int i = 0; i < COUNT(ENTRIES); i++) {
        picture p;
        open_picture(&p, ENTRIES[i].settings, true);
        draw_still(&p, ENTRIES[i].with);
        if (!says(&p, ENTRIES[i].entry))
            fail_msg("\"%s\" is missing", ENTRIES[i].entry);
        draw_still(&p, ENTRIES[i].without);
        if (says(&p, ENTRIES[i].entry))
            fail_msg("\"%s\" is listed out of sight", ENTRIES[i].entry);
        close_picture(&p);
    }
}

TEST(what_lies_outside_the_area_is_not_listed) {
    picture p;
    open_picture(&p, BOARD "method=astar area=8,2~10,6 show=field", true);
    draw_still(&p, p.sim->steps);
    assert_true(says(&p, "End (9, 4)"));
    assert_true(says(&p, "Distance to the hare"));
    assert_false(says(&p, "Costly ground"));
    assert_false(says(&p, "Wall") || says(&p, "Start (0, 0)"));
    close_picture(&p);
}

static void open_random_picture(picture *p, uint64_t *seed) {
    static const char *const extras[] = {"",
                                         "prey=flee",
                                         "prey=wander replan=never",
                                         "prey=flee compare=basic",
                                         "tile=60",
                                         "compare=astar",
                                         "prey=wander hide=animals",
                                         "show=values,numbers",
                                         "tile=7",
                                         "tile=32",
                                         "show=inspector",
                                         "show=candidates",
                                         "show=field",
                                         "show=sight prey=evade",
                                         "ways=4 replan=steady prey=wander show=candidates",
                                         "pack=6,0~6,7 prey=evade"};
    const tc_tile start = {random_below(seed, 6), random_below(seed, 8)};
    const tc_tile end = {7 + random_below(seed, 5), (6 + random_below(seed, 7)) % 8};
    const char *method = METHOD_NAMES[random_below(seed, TC_FIELD + 1)];
    char settings[SETTINGS_SIZE];
    snprintf(settings, sizeof settings, "size=12x8 max-steps=30 start=%d,%d end=%d,%d method=%s %s",
             start.col, start.row, end.col, end.row, method,
             extras[random_below(seed, COUNT(extras))]);
    open_picture(p, settings, random_below(seed, 2));
}

TEST(the_legend_has_room_for_every_step) {
    uint64_t seed = 1;
    for (int round = 0; round < 200; round++) {
        picture p;
        open_random_picture(&p, &seed);
        const camera *cam = &p.layout.cam;
        for (int32_t step = 0; step <= p.sim->steps; step++) {
            go_to(&p, playhead_at(step));
            const symbol_set drawn = draw_board(&p.v, cam);
            assert_int_equal(drawn & ~symbols_expected(&p.v, cam), 0);
            assert_true(draw_legend(&p.v, cam, drawn, p.layout.legend) == p.layout.legend.h);
        }
        close_picture(&p);
    }
}

/* How to tell, by shape and colour alone, the commands that an entry explains. */
typedef struct {
    const char *label, *synonym; /* how it starts */
    unsigned kinds;
    color fill, other_fill, stroke; /* of any opacity */
    size_t nodes;                   /* of a path, if that matters */
    color other_stroke;
} look;

enum { BOX = 1 << DRAW_BOX, PATH = 1 << DRAW_PATH, MASK = 1 << DRAW_MASK, TILES = BOX | MASK };
enum { LOOKS = 21 };
/* A mark that an animal stands on may peep out by this many pixels, and have no entry. */
enum { PEEPING = 120 };

static look look_of(const view *v, int index) {
    const theme *t = v->theme;
    const method_colors own = theme_method(t, v->rules->method);
    const ground_colors ground = theme_ground(t);
    const look looks[LOOKS] = {
        {"Start", NULL, PATH, .fill = t->text, t->on_walked},
        {"End", "Hare from", BOX, .stroke = t->line},
        {"True line", NULL, PATH, .stroke = t->line, 2},
        {"Where it aims", "Intercept point", PATH, .stroke = t->line, 8},
        {"Planned", ", planned", TILES, .fill = own.ahead, color_mix(own.ahead, own.walked, 0.3)},
        {"Ray", ray_color(v) == own.walked ? "Bresenham" : NULL, TILES, .fill = ray_color(v)},
        {"Wall", NULL, TILES, .fill = t->wall, ground.lit_wall},
        {"Wall in the way", NULL, BOX, .fill = t->danger},
        {"Line of sight", NULL, PATH, .stroke = t->text},
        {"Hare's tracks", NULL, PATH, .stroke = t->muted, 4},
        {"Explored", "Closed", TILES, .fill = t->explored},
        {"Open", NULL, TILES, .fill = open_tile_color(t)},
        {"Jump points", NULL, MASK, .fill = t->dy1},
        {"Parent", NULL, PATH, .fill = t->muted},
        {"Not chosen", "Candidates", BOX, .stroke = t->muted, .other_stroke = t->tile},
        {"Fox", NULL, BOX, .fill = t->fur, .stroke = t->contour},
        {"Hare", NULL, BOX, .fill = t->hare, .stroke = t->contour},
        {"Pack's trails", NULL, PATH, .stroke = t->fur},
        {"In sight", NULL, TILES, .fill = ground.light},
        {"Out of sight", NULL, TILES, .fill = ground.shade},
        {"Distance to the hare", NULL, TILES, .fill = ground.field}};
    return looks[index];
}

static bool same_hue(color a, color b) {
    return a && b && color_solid(a) == color_solid(b);
}

static bool has_look(const draw_command *command, look wanted) {
    const paint how = command->paint;
    const bool is_circle = command->kind == DRAW_BOX && command->radius * 2 >= command->area.w;
    const bool is_limb = command->kind == DRAW_PATH && wanted.stroke == THEMES[THEME_DARK].fur &&
                         color_solid(how.stroke) == how.stroke;
    return wanted.kinds >> command->kind & 1 && !is_limb && (wanted.fill || !is_circle) &&
           (!wanted.fill || same_hue(how.fill, wanted.fill) ||
            same_hue(how.fill, wanted.other_fill)) &&
           (!wanted.stroke || same_hue(how.stroke, wanted.stroke) ||
            same_hue(how.stroke, wanted.other_stroke)) &&
           (!wanted.nodes || command->size == wanted.nodes * sizeof(path_node));
}

static bool lists(const draw_list *list, box legend, look wanted) {
    for (size_t i = 0; i < draw_count(list); i++) {
        const draw_command *command = draw_at(list, i);
        if (command->kind != DRAW_TEXT || !box_has(legend, box_centre(command->area)))
            continue;
        const char *text = draw_data(list, command);
        const size_t size = strlen(wanted.label);
        if ((wanted.synonym && strstr(text, wanted.synonym)) ||
            (!strncmp(text, wanted.label, size) && (!text[size] || !strncmp(text + size, " (", 2))))
            return true;
    }
    return false;
}

/* By more than the smoothed corner of a tile does under another. */
static bool differ(color a, color b) {
    return abs(color_channel(a, RED) - color_channel(b, RED)) > 6 ||
           abs(color_channel(a, GREEN) - color_channel(b, GREEN)) > 6;
}

/* How many pixels change when the commands of that look are taken off the boards. */
static int pixels_of(const draw_list *list, box boards, look wanted, canvas *onto) {
    draw_list without = *list;
    without.commands = (buffer){0};
    for (size_t i = 0; i < draw_count(list); i++) {
        const draw_command *command = draw_at(list, i);
        if (!has_look(command, wanted) ||
            !box_has(box_inset(boards, -1, -1), box_centre(command->clip)) ||
            command->clip.h == list->height)
            buffer_add(&without.commands, command, sizeof *command);
    }
    int changed = 0;
    if (draw_count(&without) < draw_count(list)) {
        problem error;
        image painted;
        buffer whole = {0};
        assert_true(canvas_paint(onto, list, &painted, &error));
        const size_t count = (size_t)painted.width * (size_t)painted.height;
        buffer_add(&whole, painted.pixels, count * sizeof *painted.pixels);
        assert_true(canvas_paint(onto, &without, &painted, &error));
        const color *before = (const void *)whole.bytes;
        for (size_t i = 0; i < count; i++)
            changed += differ(before[i], painted.pixels[i]);
        buffer_free(&whole);
    }
    buffer_free(&without.commands);
    return changed;
}

/* Adds to `listed` how often each look has had an entry. */
static void check_legend(const view *v, box boards, box legend, const char *where, int *listed) {
    canvas *onto = canvas_create(test_fonts());
    for (int i = 0; i < LOOKS; i++) {
        const look wanted = look_of(v, i);
        const bool has_entry = lists(v->list, legend, wanted);
        const int pixels = pixels_of(v->list, boards, wanted, onto);
        if (has_entry ? pixels == 0 : pixels > PEEPING)
            fail_msg("%s: \"%s\" has %d pixels and %s entry", where, wanted.label, pixels,
                     has_entry ? "an" : "no");
        listed[i] += has_entry;
    }
    canvas_free(onto);
}

static phrase random_pair(uint64_t *seed, const char *key) {
    const tc_tile from = random_tile(seed, T(12, 8));
    const tc_tile to = {(from.col + 1 + random_below(seed, 11)) % 12, random_below(seed, 8)};
    return phrase_of("%s=%d,%d~%d,%d", key, from.col, from.row, to.col, to.row);
}

static sentence random_settings(uint64_t *seed, const char *more) {
    static const char *const extras[] = {"prey=flee",       "prey=wander replan=never",
                                         "hide=animals",    "show=inspector",
                                         "show=candidates", "show=field",
                                         "show=sight",      "show=search",
                                         "ways=4",          "pack=6,0~6,7",
                                         "hide=trail",      "tile=12",
                                         "tile=44"};
    const char *method = METHOD_NAMES[random_below(seed, TC_FIELD + 1)];
    const tc_tile start = random_tile(seed, T(6, 8));
    const tc_tile end = {7 + random_below(seed, 4), random_below(seed, 8)};
    const char *first = extras[random_below(seed, COUNT(extras))];
    const char *second = extras[random_below(seed, COUNT(extras))];
    const phrase ray = random_pair(seed, "ray");
    sentence made;
    snprintf(made.text, sizeof made.text,
             "size=12x8 max-steps=20 start=%d,%d end=%d,%d method=%s %s %s %s %s", start.col,
             start.row, end.col, end.row, method, first, second,
             random_below(seed, 6) ? "" : ray.text, more);
    return made;
}

TEST(a_picture_lists_what_its_pixels_show) {
    uint64_t seed = 4;
    int listed[LOOKS] = {0};
    for (int round = 0; round < 400; round++) {
        const int32_t step = random_below(&seed, 9);
        const phrase area = random_pair(&seed, "area");
        const sentence settings =
            random_settings(&seed, phrase_of("%s=%d%s %s", round % 5 ? "step" : "panels", step,
                                             round % 5 ? "" : ",last", round % 2 ? area.text : "")
                                       .text);
        picture p;
        open_picture(&p, settings.text, round % 3);
        problem error;
        still made;
        assert_true(still_begin(&made, &p.shown.figure, p.sim, NULL, p.layout.metrics, &error));
        while (!made.is_drawn)
            assert_true(still_advance(&made, &error));
        p.v.list = &made.list;
        const box legend = made.layout.legend;
        const box boards = made.layout.panels.count ? (box){0, 0, made.layout.width, legend.y}
                                                    : made.layout.cam.frame;
        check_legend(&p.v, boards, legend, settings.text, listed);
        still_free(&made);
        close_picture(&p);
    }
    for (int i = 0; i < LOOKS; i++)
        assert_true(listed[i] > 0);
}

TEST(so_does_the_window_and_its_board_holds_still) {
    uint64_t seed = 5;
    int listed[LOOKS] = {0};
    for (int round = 0; round < 20; round++) {
        const sentence settings = random_settings(&seed, "");
        app *a = open_app(settings.text);
        const screen_layout *parts = &a->screen.layout;
        app_draw(a);
        const camera before = parts->cam;
        for (int32_t step = 0; step < 9; step += 1 + random_below(&seed, 6)) {
            player_jump(&a->editor.playback.player, step);
            finish_work(a);
            app_draw(a);
            const view v = app_view(a);
            check_legend(&v, parts->cam.frame, parts->legend, settings.text, listed);
            assert_memory_equal(&parts->cam, &before, sizeof before);
        }
        close_app(a);
    }
    assert_true(listed[0] > 0);
}

TEST(no_animal_hangs_off_the_board) {
    uint64_t seed = 2;
    for (int round = 0; round < 200; round++) {
        picture p;
        open_random_picture(&p, &seed);
        const box board = box_inset(camera_board(&p.layout.cam), -CURVE_SLACK, -CURVE_SLACK);
        for (int64_t time = 0; time <= playhead_at(p.sim->steps); time += STEP_TICKS / 4) {
            go_to(&p, time);
            draw_rival(&p.v, &p.layout.cam);
            draw_predator(&p.v, &p.layout.cam);
            draw_prey(&p.v, &p.layout.cam);
            for (size_t i = 0; i < draw_count(&p.list); i++) {
                const box area = draw_at(&p.list, i)->area;
                if (!box_has(board, (point){area.x, area.y}) ||
                    !box_has(board, (point){area.x + area.w, area.y + area.h}))
                    fail_msg("round %d at %lld: %g,%g %gx%g is off %g,%g %gx%g", round,
                             (long long)time, area.x, area.y, area.w, area.h, board.x, board.y,
                             board.w, board.h);
            }
        }
        close_picture(&p);
    }
}

TEST(any_area_has_enough_coordinates_to_count_from) {
    uint64_t seed = 3;
    for (int round = 0; round < 100; round++) {
        const tc_tile low = random_tile(&seed, T(280, 280));
        const tc_tile more = random_tile(&seed, T(20, 20));
        picture p;
        open_picture(&p,
                     phrase_of("size=300x300 area=%d,%d~%d,%d", low.col, low.row,
                               low.col + more.col, low.row + more.row)
                         .text,
                     false);
        go_to(&p, 0);
        draw_coords(&p.v, &p.layout.cam);
        int cols = 0;
        for (size_t i = 0; i < draw_count(&p.list); i++)
            cols += box_centre(draw_at(&p.list, i)->area).y < p.layout.cam.viewport.y;
        assert_true(cols >= fmax(1, fmin(3, floor((more.col + 1) / 2.0))));
        assert_true((int)draw_count(&p.list) - cols >= fmin(3, more.row + 1));
        check_text_layout(&p.list, 0, "coordinates");
        close_picture(&p);
    }
}

TEST(small_walls_are_solid) {
    picture p;
    open_picture(&p, BOARD "tile=8 hide=legend", true);
    draw_still(&p, 0);
    int masks = 0;
    for (size_t i = 0; i < draw_count(&p.list); i++) {
        const draw_command *command = draw_at(&p.list, i);
        if (command->paint.fill == p.v.theme->wall)
            masks += command->kind == DRAW_MASK && command->gap == 0 ? 1 : -1;
    }
    assert_int_equal(masks, 1);
    close_picture(&p);
}

RUN_TESTS(CASE(a_still_explains_what_its_step_shows),
          CASE(what_lies_outside_the_area_is_not_listed), CASE(the_legend_has_room_for_every_step),
          CASE(a_picture_lists_what_its_pixels_show),
          CASE(so_does_the_window_and_its_board_holds_still), CASE(no_animal_hangs_off_the_board),
          CASE(any_area_has_enough_coordinates_to_count_from), CASE(small_walls_are_solid))
