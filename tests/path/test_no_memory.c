/* Linked with a copy of the library whose allocations come here, to be failed one at a time. */
#include "support/boards.h"

typedef struct {
    long until_failure, live;
} ledger;

static ledger *books(void) {
    static ledger kept;
    return &kept;
}

void *counted_malloc(size_t size);
void *counted_calloc(size_t count, size_t size);
void *counted_realloc(void *block, size_t size);
void counted_free(void *block);

void *counted_realloc(void *block, size_t size) {
    if (books()->until_failure-- == 0)
        return NULL;
    books()->live += block == NULL;
    return realloc(block, size);
}

void *counted_malloc(size_t size) {
    return counted_realloc(NULL, size);
}

void *counted_calloc(size_t count, size_t size) {
    void *block = counted_malloc(count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void counted_free(void *block) {
    books()->live -= block != NULL;
    free(block);
}

/* A comb of walls, which makes every array grow, and a last column that cannot be reached. */
static tc_status use_everything(tc_method method) {
    enum { COLS = 160, ROWS = 4 };
    tc_grid *grid = NULL;
    tc_grid *copy = NULL;
    tc_chase *chase = NULL;
    tc_status status = tc_grid_create(COLS, ROWS, &grid);
    for (int32_t i = 0; status == TC_OK && i < COLS * ROWS; i++)
        tc_grid_set(grid, T(i % COLS, i / COLS), (i % 2 && i / COLS > 0) || i % COLS == COLS - 2);
    if (status == TC_OK)
        status = tc_grid_copy(grid, &copy);
    tc_options options = tc_defaults();
    options.grid = copy;
    options.method = method;
    options.prey = TC_PREY_WANDER;
    options.replan = TC_REPLAN_ALWAYS;
    options.max_steps = 200;
    if (status == TC_OK) {
        tc_grid_set(copy, T(COLS - 1, 1), false);
        status = tc_chase_run(T(0, 0), T(COLS - 1, 0), &options, &chase);
    }
    assert_true((status == TC_OK) == (chase != NULL));
    tc_chase_free(chase);
    tc_grid_free(copy);
    tc_grid_free(grid);
    return status;
}

TEST(each_allocation_can_fail_and_nothing_leaks) {
    for (tc_method method = TC_BRESENHAM; method <= TC_HUNT; method++) {
        long allowed = 0;
        for (tc_status status = TC_NO_MEMORY; status != TC_OK; allowed++) {
            books()->until_failure = allowed;
            status = use_everything(method);
            assert_int_equal(status, books()->until_failure < 0 ? TC_NO_MEMORY : TC_OK);
            assert_int_equal(books()->live, 0);
        }
        assert_true(allowed > 12);
    }
}

TEST(a_query_allocates_nothing_and_a_predator_can_try_again) {
    books()->until_failure = -1;
    tc_grid *grid = grid_from("..#../.....");
    tc_search *search;
    tc_predator *predator;
    tc_route route;
    tc_options options = tc_defaults();
    options.grid = grid;
    options.method = TC_ASTAR;
    assert_int_equal(tc_search_create(grid, &search), TC_OK);
    assert_int_equal(tc_predator_create(T(0, 0), &options, &predator), TC_OK);
    books()->until_failure = 0;
    for (tc_method method = TC_ASTAR; method <= TC_HUNT; method++)
        assert_int_equal(
            tc_search_route(search, T(0, 0), T(4, 0), method, TC_CORNERS_BLOCK, &route), TC_OK);
    assert_int_equal(tc_predator_step(predator, T(4, 0)), TC_NO_MEMORY);
    assert_int_equal(tc_predator_step(predator, T(4, 0)), TC_OK);
    assert_tile(tc_predator_tile(predator), T(1, 1));
    tc_predator_free(predator);
    tc_search_free(search);
    tc_grid_free(grid);
    assert_int_equal(books()->live, 0);
}

RUN_TESTS(CASE(each_allocation_can_fail_and_nothing_leaks),
          CASE(a_query_allocates_nothing_and_a_predator_can_try_again))
