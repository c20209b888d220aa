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
    {"rival trail", BARE "compare = basic\n" OPEN, INK(rival), {3, 3}, {3, 2}},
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
    {"fox", BARE "step = 2\n" OPEN, INK(fur), {3, 2}, {1, 1}},
    {"hare", BARE "step = 2\n" OPEN, INK(hare), {8, 4}, {3, 2}},
    {"rival",
     "hide = coords, legend, trail, plan\nstep = 3\ncompare = basic\n" OPEN,
     INK(rival),
     {4, 4},
     {3, 3}},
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
    simulation sim = {0};
    figure plan;
    draw_list list = {0};
    if (!load_bytes(&shown, expected->scene, strlen(expected->scene), expected->layer, &error) ||
        !scene_finish(&shown, expected->layer, &error) || !simulation_run(&sim, &shown, &error) ||
        !figure_plan(&plan, &sim, fonts_metrics(fonts), &error))
        fail_msg("%s", error.text);
    figure_draw(&plan, playhead_at(simulation_step(&sim, STEP_LAST)), &list);
    color ink;
    memcpy(&ink, (const char *)&THEMES[THEME_DARK] + expected->ink, sizeof ink);
    if (!tile_has(&list, &plan.cam, expected->on, ink))
        fail_msg("%s is missing", expected->layer);
    if (tile_has(&list, &plan.cam, expected->off, ink))
        fail_msg("%s is where it should not be", expected->layer);
    draw_free(&list);
    simulation_free(&sim);
    scene_free(&shown);
}

TEST(every_layer_is_drawn_where_it_belongs) {
    problem error;
    font_set *fonts = fonts_open(NULL, &error);
    for (int i = 0; i < COUNT(EXPECTED); i++)
        check_layer(&EXPECTED[i], fonts);
    fonts_close(fonts);
}

RUN_TESTS(CASE(every_layer_is_drawn_where_it_belongs))
