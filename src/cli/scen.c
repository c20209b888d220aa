#include "cli/scen.h"

#include "base/phrase.h"
#include "export/input.h"
#include "export/load.h"
#include "scene/keys.h"
#include "scene/methods.h"
#include "scene/scenario.h"

#include <stdio.h>
#include <time.h>

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static bool solve(const scene *map, tc_method method, const buffer *queries, problem *error) {
    const query *asked = (const void *)queries->bytes;
    const size_t count = queries->size / sizeof *asked;
    size_t mismatches = 0;
    tc_search *search;
    if (tc_search_create(map->chase.grid, &search) != TC_OK)
        return out_of_memory(error);
    const double began = microseconds();
    for (size_t i = 0; i < count; i++, asked++) {
        tc_route route;
        const tc_status status = tc_search_route(search, asked->from, asked->to, method,
                                                 (tc_corners)map->chase.corners, &route);
        if (query_matches(asked, status, route.length))
            continue;
        mismatches++;
        printf("line %d: %d,%d to %d,%d should be %s, and is %s\n", asked->line, asked->from.col,
               asked->from.row, asked->to.col, asked->to.row, phrase_decimal(asked->length, 4).text,
               status == TC_OK ? phrase_decimal(route.length, 4).text : "unreachable");
    }
    printf("%zu queries, %zu mismatches, %.1f µs a query\n", count, mismatches,
           (microseconds() - began) / (double)count);
    tc_search_free(search);
    return mismatches == 0 || fail(error, "%zu of %zu lengths do not match", mismatches, count);
}

static bool check_settings(const arguments *given, const scene *map, problem *error) {
    for (int i = 0; i < given->setting_count; i++)
        if (given->settings[i].key != KEY_METHOD && given->settings[i].key != KEY_CORNERS)
            return misuse(error, "scen takes --method and --corners, but not --%s",
                          KEYS[given->settings[i].key].name);
    if (map->origin[KEY_METHOD] == FROM_FLAG && !abilities_of(map->chase.method)->searches)
        return misuse(error, "--method: scen needs one that finds routes: astar, jps or hunt");
    return map->chase.grid || fail(error, "%s has no map in it", input_name(given->files[0]));
}

bool scen_run(const arguments *given, problem *error) {
    if (given->file_count < 2)
        return misuse(error, "scen needs two files: tilechase scen MAP SCEN");
    scene map = scene_defaults();
    buffer bytes = {0};
    buffer queries = {0};
    const bool matched =
        load_file(&map, given->files[0], error) && arguments_apply(given, &map, error) &&
        check_settings(given, &map, error) && input_read(given->files[1], &bytes, error) &&
        scenario_read(&map, buffer_text(&bytes), bytes.size, input_name(given->files[1]), &queries,
                      error) &&
        solve(&map, map.origin[KEY_METHOD] == FROM_FLAG ? (tc_method)map.chase.method : TC_JPS,
              &queries, error);
    buffer_free(&queries);
    buffer_free(&bytes);
    scene_free(&map);
    return matched;
}
