/* Gives every wrong answer that the course offers, and holds its reason to what really happens. */
#include "support/driver.h"

#include "course/commands.h"
#include "course/course.h"

/* What the reply says of the fox, against the row that is nearest the line in each column. */
static void check_claims(const page *p, const char *reply) {
    const trail *path = p->trails;
    const tc_tile from = path->run.tiles[0];
    const int dx = path->hare.col - from.col, dy = path->hare.row - from.row;
    int step = 1, off = 0;
    for (; step <= path->run.steps && !off; step++)
        off = path->run.tiles[step].row - from.row - (2 * dy * step + dx) / (2 * dx);
    if (strstr(reply, "too soon") || strstr(reply, "counted twice") ||
        strstr(reply, "half a tile."))
        assert_true(off > 0);
    if (strstr(reply, "should have stepped") || strstr(reply, "half the drift") ||
        strstr(reply, "lags") || strstr(reply, "never grows"))
        assert_true(off < 0);
    if (strstr(reply, "At step"))
        assert_contains(reply, phrase_of("At step %d ", step - 1).text);
    if (strstr(reply, "happens to come out right"))
        assert_true(!off && trail_caught(path));
}

/* Every option of a choice, and every combination of the options of blanks. */
static int check_offered_answers(course *c, page_id id) {
    page *p = &c->page;
    int checked = 0;
    course_open(c, id, LANG_EN, 0);
    int count = p->script.open_count > 0;
    for (int i = 0; i < p->script.open_count; i++)
        count *= script_open_blank(&p->script, i)->count;
    while (count < MAX_OPTIONS && *p->script.options[count + 1].rule.text)
        count++;
    for (int tried = 0; tried < count; tried++) {
        course_run(c, (ui_command){.id = COURSE_RESET});
        course_run(c, (ui_command){.id = ANSWER_OPTION, .value = tried + 1});
        for (int i = 0, rest = tried; i < p->script.open_count; i++) {
            const blank *open = script_open_blank(&p->script, i);
            for (const char *at = open->options[rest % open->count].text; *at; at++)
                course_key_for_question(c, (uint32_t)*at);
            course_run(c, (ui_command){p->script.typed ? ANSWER_SUBMIT : ANSWER_FILL_BLANK, i,
                                       rest % open->count});
            rest /= open->count;
        }
        rich_strip(p->feedback.text.text);
        if (p->trail_count == 1)
            check_claims(p, p->feedback.text.text);
        else if (p->feedback.verdict != VERDICT_RIGHT)
            assert_null(strstr(p->feedback.text.text, "8 of 8"));
        checked++;
    }
    return checked;
}

TEST(what_a_reply_claims_of_the_fox_is_true) {
    course *c = calloc(1, sizeof *c);
    assert_non_null(c);
    int checked = 0;
    for (page_id id = {0, 0}; lesson_part(id.lesson) == 1; id.lesson++)
        for (id.page = 0; id.page < lesson_page_count(id.lesson); id.page++)
            checked += check_offered_answers(c, id);
    assert_true(checked > 100);
    course_close(c);
    free(c);
}

/* ---- Part two ---- */

enum { WIDEST_BOARD = 32 };

/* A wrong answer, and the page as it stands after it. */
typedef struct {
    const page *page;
    const chase_settings *board;
    const tc_tile *path;
    tc_result result;
    tc_tile fox, tile; /* where the fox stands, and what was clicked */
    int typed;
    const char *reply;
} attempt;

static bool is_free(const attempt *a, tc_tile tile) {
    return board_contains(a->board, tile) && !tc_grid_wall(a->board->grid, tile);
}

/* No lesson lets a step cut a corner. */
static bool can_step(const attempt *a, tc_tile from, tc_tile to) {
    const int across = abs(to.col - from.col), down = abs(to.row - from.row);
    const bool four_ways = a->board->method == TC_FIELD;
    return across <= 1 && down <= 1 && across + down > 0 && !(four_ways && across && down) &&
           is_free(a, from) && is_free(a, to) && is_free(a, T(from.col, to.row)) &&
           is_free(a, T(to.col, from.row));
}

/* Bellman and Ford's way, which the library does not use. */
static double shortest(const attempt *a, tc_tile from, tc_tile to) {
    const int width = a->board->size.col, count = width * a->board->size.row;
    double least[WIDEST_BOARD][WIDEST_BOARD];
    for (int i = 0; i < WIDEST_BOARD * WIDEST_BOARD; i++)
        least[i / WIDEST_BOARD][i % WIDEST_BOARD] = INFINITY;
    least[from.row][from.col] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < 9 * count; i++) {
            const tc_tile at = {i / 9 % width, i / 9 / width}, by = {i % 3 - 1, i % 9 / 3 - 1};
            const tc_tile next = {at.col + by.col, at.row + by.row};
            const double length = least[at.row][at.col] + hypot(by.col, by.row);
            if (can_step(a, at, next) && length < least[next.row][next.col]) {
                least[next.row][next.col] = length;
                changed = true;
            }
        }
    }
    return least[to.row][to.col];
}

/* The tile nearest the line after `step` steps. A tie goes toward `to`, unless it `stays`. */
static tc_tile nearest(tc_tile from, tc_tile to, int step, bool stays) {
    const int across = to.col - from.col, down = to.row - from.row;
    const int length = abs(across) > abs(down) ? abs(across) : abs(down);
    const int cols = (2 * abs(across) * step + length - stays) / (2 * length);
    const int rows = (2 * abs(down) * step + length - stays) / (2 * length);
    return T(from.col + (across < 0 ? -cols : cols), from.row + (down < 0 ? -rows : rows));
}

/* The first step that is not on the line between the starting tiles, or 0. */
static int leaves_line_at(const attempt *a) {
    const tc_tile from = a->board->start, to = a->board->end;
    for (int step = 1; step <= a->result.steps; step++)
        if (!tile_equals(a->path[step], nearest(from, to, step, a->board->tie == TC_TIE_STAY)))
            return step;
    return 0;
}

/* Whether the number that follows `words` in the reply is `value`, as far as it is rounded. */
static bool says(const attempt *a, const char *words, double value) {
    const char *at = strstr(a->reply, words);
    assert_non_null(at);
    at += strlen(words);
    const bool negative = strncmp(at, "−", strlen("−")) == 0;
    const double said = strtod(at + (negative ? strlen("−") : 0), NULL);
    return fabs((negative ? -said : said) - value) < 0.05;
}

static bool is_caught(const attempt *a) {
    return a->result.outcome == TC_CAUGHT;
}

static bool rows_at_the_tie(const attempt *a, int there, int back) {
    const tc_tile from = a->board->start, to = a->board->end;
    return a->path[2].row == there &&
           nearest(to, from, 2, a->board->tie == TC_TIE_STAY).row == back;
}

static bool both_step_aside(const attempt *a) {
    return rows_at_the_tie(a, a->board->end.row, a->board->start.row);
}

static bool both_stay(const attempt *a) {
    return rows_at_the_tie(a, a->board->start.row, a->board->end.row);
}

static bool is_no_candidate(const attempt *a) {
    return a->tile.col != a->fox.col + 1 || a->tile.row < a->fox.row ||
           a->tile.row > a->fox.row + 1;
}

static bool adds_up_to_a_half(const attempt *a) {
    const tc_tile end = a->board->end;
    return says(a, "You said ", a->typed) && 2 * 3 * end.row == end.col;
}

static bool floats_agree(const attempt *a) {
    return tile_equals(a->board->end, a->tile) && is_caught(a) && !leaves_line_at(a);
}

static bool is_no_place(const attempt *a) {
    return !is_free(a, a->tile) || tile_equals(a->tile, a->board->start);
}

static bool is_no_wall(const attempt *a) {
    return is_free(a, a->tile);
}

static tc_tile next_on_line(const attempt *a) {
    return nearest(a->board->start, a->board->end, a->result.steps + 1, false);
}

static bool is_blocked(const attempt *a) {
    return !leaves_line_at(a) && !can_step(a, a->path[a->result.steps], next_on_line(a)) &&
           a->result.outcome == TC_BLOCKED && !is_free(a, a->result.wall);
}

static bool stops_before_a_wall(const attempt *a) {
    return is_blocked(a) && tile_equals(a->result.wall, next_on_line(a)) &&
           says(a, "stops after ", a->result.steps);
}

static bool line_is_clear(const attempt *a) {
    const tc_tile from = a->board->start;
    const double steps = fmax(abs(a->tile.col - from.col), abs(a->tile.row - from.row));
    return tc_sees(a->board->grid, from, a->tile, TC_CORNERS_BLOCK) &&
           says(a, "all of its ", steps);
}

static bool is_open(const attempt *a, tc_tile tile) {
    tc_node node;
    return search_replay_node(&a->page->job.search, tile, &node) && !node.closed;
}

static bool is_not_open(const attempt *a) {
    return !is_open(a, a->tile);
}

static double still_to_go(const attempt *a, tc_tile tile) {
    const int across = abs(a->board->end.col - tile.col), down = abs(a->board->end.row - tile.row);
    return abs(across - down) + sqrt(2) * fmin(across, down);
}

/* The arrows back to the fox, which for an open tile may not yet be the shortest way, and h. */
static double promise_of(const attempt *a, tc_tile tile) {
    double length = still_to_go(a, tile);
    for (tc_node node; !tile_equals(tile, a->board->start); tile = node.parent) {
        assert_true(search_replay_node(&a->page->job.search, tile, &node));
        length += hypot(tile.col - node.parent.col, tile.row - node.parent.row);
    }
    return length;
}

static bool another_promises_less(const attempt *a) {
    double least = INFINITY;
    for (tc_tile at = {0, 0}; at.row < a->board->size.row; at.row++)
        for (at.col = 0; at.col < a->board->size.col; at.col++)
            least = is_open(a, at) ? fmin(least, promise_of(a, at)) : least;
    return says(a, "open tile promises ", least) &&
           !says(a, "open tile promises ", promise_of(a, a->tile));
}

static bool no_way_is_shorter(const attempt *a) {
    const double least = shortest(a, a->board->start, a->tile) + still_to_go(a, a->tile);
    return says(a, "at least ", least) && another_promises_less(a);
}

static bool promises_that_so_far(const attempt *a) {
    return says(a, "that tile promises ", promise_of(a, a->tile)) && another_promises_less(a);
}

static bool both_are_shortest(const attempt *a) {
    const double length = shortest(a, a->board->start, a->board->end);
    return says(a, " walks ", length) &&
           says(a, *a->reply == 'H' ? "and A* " : "and hunt ", length);
}

static bool goes_by_the_door(const attempt *a) {
    bool by_door = false;
    for (int step = 0; step <= a->result.steps; step++)
        by_door |= !is_free(a, T(a->path[step].col, 0));
    return by_door && is_caught(a) &&
           !tc_sees(a->board->grid, a->board->start, a->tile, TC_CORNERS_BLOCK);
}

static bool one_fox_runs(const attempt *a) {
    return is_caught(a) && a->board->pack.count == 0;
}

static bool is_not_one_more(const attempt *a) {
    return says(a, "You said ", a->typed) &&
           a->typed != (int)shortest(a, a->board->start, a->board->end);
}

static bool is_not_beside(const attempt *a) {
    return !can_step(a, a->fox, a->tile);
}

static bool goes_uphill(const attempt *a) {
    const double there = shortest(a, a->tile, a->board->end);
    const double here = shortest(a, a->fox, a->board->end);
    return there > here && says(a, "tile is ", there) && says(a, "only ", here);
}

static bool turns_late(const attempt *a) {
    const int step = leaves_line_at(a);
    return step > 0 && a->path[step].row == a->board->start.row;
}

static bool strays_that_far(const attempt *a) {
    const tc_tile end = a->board->end;
    double most = 0;
    for (const tc_tile *at = a->path; at <= a->path + a->result.steps; at++)
        most = fmax(most, abs(at->col * end.row - at->row * end.col) / hypot(end.col, end.row));
    return turns_late(a) && says(a, "strays ", most);
}

static bool starts_afresh(const attempt *a) {
    const tc_tile end = a->board->end;
    return says(a, "You said ", a->typed) && says(a, "work out ", a->fox.col - end.col) &&
           says(a, " + ", 2 * (end.row - a->fox.row));
}

static bool catches_off_the_dots(const attempt *a) {
    const tc_tile from = a->board->start;
    return is_caught(a) && turns_late(a) &&
           nearest(from, a->board->end, leaves_line_at(a) - 1, false).row == from.row;
}

static bool ends_where_the_hare_began(const attempt *a) {
    const int length = a->board->end.col - a->board->start.col;
    const int left = leaves_line_at(a); /* past the end, the line goes on and the fox does not */
    return !is_caught(a) && (!left || left > length) &&
           tile_equals(a->path[a->result.steps], a->board->end);
}

static bool hare_stays_free(const attempt *a) {
    return !is_caught(a) && says(a, "After ", a->result.steps);
}

static const struct {
    const char *words;
    bool (*holds)(const attempt *a);
} CLAIMS[] = {
    {"only to one of the two dashed tiles", is_no_candidate},
    {"its “aside” is up", both_step_aside},
    {"Both step aside at the tie", both_step_aside},
    {"both stay straight", both_stay},
    {"Three times 1/6 is ½", adds_up_to_a_half},
    {"the two chases agree", floats_agree},
    {"needs a free tile of its own", is_no_place},
    {"Its next tile is the crossed wall", stops_before_a_wall},
    {"no wall on that tile", is_no_wall},
    {"Still blocked", is_blocked},
    {"The line is clear", line_is_clear},
    {"not open", is_not_open},
    {"A way through that tile is at least", no_way_is_shorter},
    {"the best way to it found so far", promises_that_so_far},
    {" walks ", both_are_shortest},
    {"went by the door", goes_by_the_door},
    {"one route, for one fox", one_fox_runs},
    {"the least number beside the fox", is_not_one_more},
    {"only to a free tile beside it", is_not_beside},
    {"going uphill", goes_uphill},
    {"runs level for far too long", strays_that_far},
    {"The old error is gone", starts_afresh},
    {"catches the hare, but it leaves the dots at their first side step", catches_off_the_dots},
    {"arrives where the hare used to be", ends_where_the_hare_began},
    {"runs level and turns late", turns_late},
    {"runs to where the hare began, and misses", ends_where_the_hare_began},
    {"the hare is still free", hare_stays_free},
};

/* A reason with no row in CLAIMS fails, so a new one can't go unchecked. */
static void check_reason(page *p, attempt made, bool met[COUNT(CLAIMS)]) {
    if (p->feedback.verdict == VERDICT_RIGHT)
        return;
    rich_strip(p->feedback.text.text);
    made.page = p;
    made.board = &p->scene.chase;
    made.path = tc_chase_path(p->job.sim->chase);
    made.result = *tc_chase_result(p->job.sim->chase);
    made.fox = made.path[p->step > 0 ? p->step - 1 : 0];
    made.reply = p->feedback.text.text;
    int claim = 0;
    while (claim < COUNT(CLAIMS) && !strstr(made.reply, CLAIMS[claim].words))
        claim++;
    if (claim == COUNT(CLAIMS) || !CLAIMS[claim].holds(&made))
        fail_msg("%s %d, tile %d,%d: %s: %s", LESSON_NAMES[p->id.lesson], p->id.page + 1,
                 made.tile.col, made.tile.row, claim == COUNT(CLAIMS) ? "unchecked" : "untrue",
                 made.reply);
    met[claim] = true;
}

/* Gives a page's answer number `n`: an option, a number near 0, or a tile. False past the last. */
static bool give_answer(course *c, int n, attempt *made) {
    enum { FARTHEST_NUMBER = 20 };
    const page *p = &c->page;
    const tc_tile size = p->scene.chase.size;
    if (p->script.kind == KIND_CHOICE)
        return course_key_for_question(c, (uint32_t)('1' + n));
    if (p->script.kind == KIND_NUMBER) {
        made->typed = n - FARTHEST_NUMBER;
        c->page.given.typed = phrase_int(made->typed);
        course_run(c, (ui_command){.id = ANSWER_SUBMIT});
        return made->typed <= FARTHEST_NUMBER;
    }
    if (!question_of(p)->click || page_only_runs(p) || n == size.col * size.row)
        return false;
    made->tile = T(n % size.col, n / size.col);
    course_click_tile(c, made->tile);
    return true;
}

/* Every answer to each thing that the page asks in turn. */
static void check_page(course *c, page_id id, bool met[COUNT(CLAIMS)]) {
    course_open(c, id, LANG_EN, 0);
    for (int item = 0; item == 0 || item < c->page.item_count; item++) {
        for (int n = 0;; n++) {
            attempt made = {0};
            course_run(c, (ui_command){.id = COURSE_RESET});
            for (int shown = 0; shown < item; shown++)
                course_run(c, (ui_command){.id = COURSE_SHOW_ME});
            if (!give_answer(c, n, &made))
                break;
            check_reason(&c->page, made, met);
        }
    }
}

TEST(every_reason_in_part_two_is_true_of_its_answer) {
    course *c = calloc(1, sizeof *c);
    assert_non_null(c);
    bool met[COUNT(CLAIMS)] = {false};
    for (page_id id = {0, 0}; id.lesson < lesson_count(); id.lesson++)
        for (id.page = 0; lesson_part(id.lesson) > 1 && id.page < lesson_page_count(id.lesson);
             id.page++)
            check_page(c, id, met);
    for (int claim = 0; claim < COUNT(CLAIMS); claim++)
        if (!met[claim])
            fail_msg("no reply says \"%s\"", CLAIMS[claim].words);
    course_close(c);
    free(c);
}

RUN_TESTS(CASE(what_a_reply_claims_of_the_fox_is_true),
          CASE(every_reason_in_part_two_is_true_of_its_answer))
