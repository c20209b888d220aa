#include "cli/commands.h"

#include "formats/embedded_scene.h"
#include "formats/scenario.h"
#include "os/input.h"
#include "os/system.h"
#include "scene/methods.h"
#include "terminal/text.h"

static bool solve(const scene *map, tc_method method, const buffer *queries, problem *error) {
    const query *asked = (const void *)queries->bytes;
    const size_t count = queries->size / sizeof *asked;
    size_t mismatches = 0;
    const tc_corners corners = rules_corners(&map->chase);
    tc_field *field = NULL;
    tc_search *search = NULL;
    if ((method == TC_FIELD ? tc_field_create(map->chase.grid, &field)
                            : tc_search_create(map->chase.grid, &search)) != TC_OK)
        return out_of_memory(error);
    const double began = clock_seconds();
    for (size_t i = 0; i < count; i++, asked++) {
        tc_route route;
        tc_status status =
            field ? tc_field_compute(field, &asked->to, 1, corners)
                  : tc_search_route(search, asked->from, asked->to, method, corners, &route);
        const double cost = field ? tc_field_distance(field, asked->from) : tc_search_cost(search);
        status = status == TC_OK && cost < 0 ? TC_NO_ROUTE : status;
        if (query_matches(asked, status, cost))
            continue;
        mismatches++;
        print("line %d: %s to %s should be %s, and is %s\n", asked->line, coords(asked->from),
              coords(asked->to), phrase_decimal(asked->length, 4).text,
              status == TC_OK ? phrase_decimal(cost, 4).text : "unreachable");
    }
    print("%zu queries, %zu mismatches, %.1f µs a query\n", count, mismatches,
          1e6 * (clock_seconds() - began) / (double)count);
    tc_search_free(search);
    tc_field_free(field);
    const char *key =
        corners == TC_FOUR_WAYS ? "problem.lengths-differ-four-ways" : "problem.lengths-differ";
    return mismatches == 0 || fail(error, key, digits(mismatches), digits(count));
}

static bool check_settings(const scene *map, const char *name, problem *error) {
    if (map->origin[KEY_METHOD] == FROM_FLAG && !rules_abilities(&map->chase)->searches)
        return misuse(error, "problem.scen-method");
    return map->chase.grid || fail(error, "problem.no-map", name);
}

static bool check_is_text(const buffer *bytes, const char *name, problem *error) {
    const source_kind kind = source_kind_of(buffer_text(bytes), bytes->size);
    return kind == SOURCE_TEXT || fail(error, "problem.scenario-not-text", name,
                                       kind == SOURCE_SVG ? "an SVG or other XML" : "a picture");
}

static void print_faults(const scenario_faults *faults) {
    for (size_t i = 0; i < faults->count && i < MAX_FAULTS_LISTED; i++)
        print_warning(faults->first[i].text);
    if (faults->count > MAX_FAULTS_LISTED)
        print_warning(phrase_of("and %zu more", faults->count - MAX_FAULTS_LISTED).text);
}

static bool check_scenario(const scene *map, const buffer *bytes, const char *name,
                           problem *error) {
    const tc_method method =
        map->origin[KEY_METHOD] == FROM_FLAG ? (tc_method)map->chase.method : TC_JPS;
    buffer queries = {0};
    scenario_faults faults = {0};
    const bool read =
        check_is_text(bytes, name, error) &&
        scenario_read(map, buffer_text(bytes), bytes->size, name, &queries, &faults, error);
    print_faults(&faults);
    const size_t count = queries.size / sizeof(query);
    const bool matched = read && (count == 0 || solve(map, method, &queries, error));
    buffer_free(&queries);
    if (faults.count == 0)
        return matched;
    if (!matched)
        print_warning(error->text);
    return fail(error, "problem.queries-unusable", digits(faults.count),
                digits(faults.count + count));
}

bool scen_run(const arguments *given, problem *error) {
    if (given->file_count < 2)
        return misuse(error, "problem.scen-needs-files");
    source map;
    buffer bytes = {0};
    const bool matched = source_load(&map, given, error) &&
                         check_settings(&map.scene, map.name, error) &&
                         input_read(given->files[1], &bytes, error) &&
                         check_scenario(&map.scene, &bytes, input_name(given->files[1]), error);
    buffer_free(&bytes);
    scene_free(&map.scene);
    return matched;
}
