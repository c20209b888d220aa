#include "support/check.h"

#include "view/listing.h"

typedef struct {
    tc_chase *chase;
    tc_stepper axes;
    int32_t step;
} walk;

static void arrive(walk *w, tc_tile at) {
    w->axes.at = at;
    assert_true(++w->step <= tc_chase_result(w->chase)->steps);
    assert_tile(at, tc_chase_path(w->chase)[w->step]);
}

static tc_tile moved(const walk *w, tc_tile by) {
    return T(w->axes.at.col + by.col, w->axes.at.row + by.row);
}

#define step_aside() (w->axes.at = moved(w, w->axes.aside))
#define step_forward() arrive(w, moved(w, w->axes.forward))
#define move_to(col, row) arrive(w, T(col, row))
#include <listings.inc>

static walk begin(tc_tile to, tc_method method, tc_tie tie) {
    tc_options options = tc_defaults();
    options.method = method;
    options.tie = tie;
    walk w = {.axes = tc_stepper_start(T(0, 0), to, tie)};
    assert_int_equal(tc_chase_run(T(0, 0), to, &options, &w.chase), TC_OK);
    return w;
}

static void end(walk *w) {
    assert_int_equal(w->step, tc_chase_result(w->chase)->steps);
    tc_chase_free(w->chase);
}

TEST(every_listing_walks_the_tiles_of_the_library) {
    enum { REACH = 45, SIDE = 2 * REACH + 1 };
    void (*const loops[][2])(walk *, int, int) = {
        {integer_step, integer_stay}, {d_step, d_stay}, {e_step, e_stay}, {float_step, float_stay}};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const tc_tile to = {i % SIDE - REACH, i / SIDE - REACH};
        for (int loop = 0; loop < 2 * COUNT(loops) && (to.col || to.row); loop++) {
            walk w =
                begin(to, loop / 2 == LISTING_FLOAT ? TC_FLOAT : TC_BRESENHAM, (tc_tie)(loop % 2));
            loops[loop / 2][loop % 2](&w, (int)w.axes.dx, (int)w.axes.dy);
            end(&w);
        }
        walk w = begin(to, TC_BASIC, TC_TIE_STEP);
        basic(&w, 0, 0, to.col, to.row);
        end(&w);
    }
}

static bool highlights(listing which, tc_tile step, const char *code) {
    const sentence text = listing_text(which, false);
    int line = 0;
    for (const char *at = text.text; at < strstr(text.text, code); at++)
        line += *at == '\n';
    return listing_lines_run(which, step) >> line & 1;
}

TEST(the_branch_taken_is_highlighted) {
    assert_true(highlights(LISTING_INTEGER, T(-1, 1), "step_aside"));
    assert_false(highlights(LISTING_INTEGER, T(0, 1), "step_aside"));
    assert_true(highlights(LISTING_D, T(0, 1), "step_forward"));
    assert_true(highlights(LISTING_BASIC, T(-1, 1), "col--"));
    assert_true(highlights(LISTING_BASIC, T(-1, 1), "row++"));
    assert_false(highlights(LISTING_BASIC, T(-1, 0), "row++"));
}

RUN_TESTS(CASE(every_listing_walks_the_tiles_of_the_library), CASE(the_branch_taken_is_highlighted))
