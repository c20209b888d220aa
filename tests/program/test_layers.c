/* Each layer of the board is looked for by its colour, on a tile where it must be and on one where
 * it must not. */
#include "support/driver.h"

#include "export/load.h"
#include "scene/finish.h"
#include "scene/keys.h"
#include "view/figure.h"

typedef struct {
    const char *layer, *scene;
    size_t ink; /* the offset of its colour in a theme */
    tc_tile on, off;
} expectation;

#define INK(name) offsetof(theme, name)
#define OPEN "size = 10x6\nstart = 1,1\nend = 8,4\n"
#define WALLED "start = 0,1\nend = 8,1\nmap:\n....#.....\n....#.....\n....#.....\n..........\n"
#define BARE "hide = coords, legend\n"

static const expectation EXPECTED[] = {
    {"ground", BARE OPEN, INK(tile), {9, 0}, {-1, 0}},
    {"coords", "hide = legend\n" OPEN, INK(muted), {-1, 0}, {3, 4}},
    {"walls", BARE WALLED, INK(wall), {4, 0}, {4, 3}},
    {"explored", BARE "method = astar\n" WALLED, INK(explored), {1, 0}, {9, 0}},
    {"plan", BARE "step = 2\n" OPEN, INK(ahead), {5, 3}, {2, 1}},
    {"plan after moving prey",
     BARE "step = 1\nprey-moves = N*3\n" OPEN,
     INK(ahead),
     {7, 4},
     {7, 1}},
    {"trail", BARE "step = 2\n" OPEN, INK(walked), {2, 1}, {5, 3}},
    {"jump points", BARE "method = jps\n" WALLED, INK(dy1), {5, 3}, {1, 0}},
    {"prey trail", BARE "step = 6\nprey-moves = N*3\n" OPEN, INK(muted), {8, 3}, {8, 0}},
    {"rejected", BARE "step = 2\nshow = inspector\n" OPEN, INK(muted), {3, 1}, {2, 2}},
    {"true line", BARE "step = 0\n" OPEN, INK(line), {4, 2}, {9, 0}},
    {"rival trail", BARE "method = basic\ncompare = bresenham\n" OPEN, INK(accent), {3, 2}, {3, 3}},
    {"numbers", BARE "show = numbers\n" OPEN, INK(on_walked), {3, 2}, {3, 3}},
    {"aim",
     "step = 3\nmethod = intercept\nprey-moves = N*4\nprey-pace = 1\nhide = line\n"
     "size = 10x9\nstart = 0,0\nend = 9,8\n",
     INK(line),
     {9, 0},
     {5, 7}},
    {"blocking wall", BARE WALLED, INK(danger), {4, 1}, {4, 0}},
    {"sight",
     BARE "method = astar\nstep = 1\nstart = 0,3\nend = 8,3\nmap:\n....#.....\n"
          "..........\n..........\n..........\n",
     INK(text),
     {5, 3},
     {5, 1}},
    {"start", BARE OPEN, INK(on_walked), {1, 1}, {3, 2}},
    {"end", "hide = coords, legend, line\nstep = 0\n" OPEN, INK(line), {8, 4}, {4, 2}},
    {"label", BARE "label = 7,1 A\n" OPEN, INK(note), {7, 1}, {1, 4}},
    {"mark", BARE "mark = 6,0 8,1\n" OPEN, INK(note), {7, 1}, {4, 1}},
    {"arrow", BARE "arrow = 1,4 4,4\n" OPEN, INK(note), {3, 4}, {6, 4}},
    {"ray", BARE "ray = 0,5 4,5\n" OPEN, INK(line), {2, 5}, {6, 5}},
    {"fox", BARE "step = 2\n" OPEN, INK(fur), {3, 2}, {1, 1}},
    {"hare", BARE "step = 2\n" OPEN, INK(hare), {8, 4}, {3, 2}},
    {"rival",
     "hide = coords, legend, trail, plan\nstep = 3\nmethod = basic\ncompare = bresenham\n" OPEN,
     INK(walked),
     {4, 2},
     {2, 1}},
};

static bool inks(const draw_list *list, const draw_command *command, color ink, box tile) {
    if (command->paint.fill != ink && command->paint.stroke != ink && command->text.ink != ink)
        return false;
    const point centre = box_centre(tile);
    if (command->kind != DRAW_MASK)
        return !box_empty(box_overlap(box_inset(command->area, -1, -1), box_inset(tile, 2, 2)));
    const int col = (int)floor((centre.x - command->area.x) / command->pitch);
    const int row = (int)floor((centre.y - command->area.y) / command->pitch);
    const uint8_t *cells = draw_data(list, command);
    return box_has(command->area, centre) && cells[row * command->cols + col] != 0;
}

static bool tile_has(const draw_list *list, const camera *cam, tc_tile tile, color ink) {
    for (size_t i = 0; i < draw_count(list); i++)
        if (inks(list, draw_at(list, i), ink, camera_tile(cam, tile)))
            return true;
    return false;
}

static void check_layer(const expectation *expected, font_set *fonts) {
    problem error;
    scene shown = scene_defaults();
    figure_layout layout;
    plan_cache plans = {0};
    draw_list list = {0};
    if (!load_bytes(&shown, expected->scene, strlen(expected->scene), expected->layer, &error) ||
        !scene_finish(&shown, expected->layer, &error))
        fail_msg("%s", error.text);
    simulation *sim = simulate(&shown);
    const int32_t step = shown.figure.step == AUTOMATIC ? sim->steps : shown.figure.step;
    while (plan_cache_lacks(&plans, sim, step))
        assert_true(plan_cache_advance(&plans, sim, step, NULL));
    assert_true(figure_lay_out(&layout, &shown.figure, sim, fonts_metrics(fonts), &error));
    figure_draw(&layout, playhead_at(step), plans.ready, NULL, NULL, &list);
    color ink;
    memcpy(&ink, (const char *)&THEMES[THEME_DARK] + expected->ink, sizeof ink);
    if (!tile_has(&list, &layout.cam, expected->on, ink))
        fail_msg("%s is missing", expected->layer);
    if (tile_has(&list, &layout.cam, expected->off, ink))
        fail_msg("%s is where it should not be", expected->layer);
    draw_free(&list);
    plan_cache_clear(&plans, NULL);
    simulation_release(sim, NULL);
    scene_free(&shown);
}

TEST(every_layer_is_drawn_where_it_belongs) {
    problem error;
    font_set *fonts = fonts_open(NULL, &error);
    for (int i = 0; i < COUNT(EXPECTED); i++)
        check_layer(&EXPECTED[i], fonts);
    fonts_close(fonts);
}

TEST(the_second_predator_shows_its_tiles_to_come) {
    app *a = open_app("size=10x6 start=1,1 end=8,4 compare=basic");
    const color pale =
        color_mix(THEMES[THEME_DARK].tile, method_color(&THEMES[THEME_DARK], TC_BASIC), 0.5);
    assert_true(tile_has(app_draw(a), &a->screen.layout.cam, T(3, 3), pale));
    assert_false(tile_has(app_draw(a), &a->screen.layout.cam, T(3, 2), pale));
    close_app(a);
}

RUN_TESTS(CASE(every_layer_is_drawn_where_it_belongs),
          CASE(the_second_predator_shows_its_tiles_to_come))
