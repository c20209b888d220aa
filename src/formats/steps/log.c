/* Lines are chosen by their wording and layout, and never by whether their tiles are right. */
#include "formats/steps/log.h"

#include "formats/steps/line.h"
#include "formats/steps/prompts.h"
#include "scene/scene.h"

#include <string.h>

typedef struct {
    line_reader reader;
    const log_line *lines; /* those with numbers */
    size_t count;
    const tc_tile *ends;
    bool takes_remarks;
} log_text;

/* Lines of one layout: as many words come before the numbers, which are paired alike. */
typedef struct {
    size_t first, last, lines, weight;
} layout;

enum { MAX_WORDS = 15, MAX_TILES_ON_REMARK = 2, ROW_WITH_COUNTER = 3 };

static const tc_tile *line_tiles(const log_text *log, const log_line *line) {
    return tiles_of(&log->reader.tiles) + line->first;
}

static const int32_t *line_loose(const log_text *log, const log_line *line) {
    return (const int32_t *)(const void *)log->reader.loose.bytes + line->first_loose;
}

static bool line_has(const log_line *line, char character) {
    return memchr(line->text.at, character, (size_t)(line->text.end - line->text.at)) != NULL;
}

static bool is_remark(const log_line *line) {
    return (line->meaning & (WORD_REMARK | WORD_MOVE)) == WORD_REMARK &&
           line->count <= MAX_TILES_ON_REMARK;
}

static bool may_be_step(const log_text *log, const log_line *line) {
    return line->count > 0 && (log->takes_remarks || !is_remark(line));
}

/* The layout with the most tiles, where bare and marked ones count for more; the last at a tie. */
static layout main_layout(const log_text *log) {
    layout all[2][MAX_WORDS + 1] = {0};
    layout best = {0};
    for (size_t i = 0; i < log->count; i++) {
        const log_line *line = &log->lines[i];
        if (!may_be_step(log, line))
            continue;
        layout *own = &all[line->is_marked][line->words < MAX_WORDS ? line->words : MAX_WORDS];
        own->first = own->lines++ ? own->first : i;
        own->last = i;
        /* Words with two tiles may be a title that names the ends. */
        const size_t tiles = line->words && line->count == 2 ? 1 : line->count;
        own->weight += tiles * (line->words ? 1U : 2U) * (line->is_marked ? 2U : 1U);
        if (own->weight >= best.weight)
            best = *own;
    }
    return best;
}

/* "Points: (0,0)" and then bare tiles: the heading and the first tile share a line. */
static bool shares_heading(const log_text *log, size_t first) {
    if (first == 0)
        return false;
    const log_line *body = &log->lines[first];
    const log_line *above = body - 1;
    return may_be_step(log, above) && above->count != 2 && above->number + 1 == body->number &&
           above->is_marked == body->is_marked && above->words > body->words &&
           !(above->meaning & WORD_FOX) && (first == 1 || !may_be_step(log, above - 1)) &&
           (above->is_marked || line_has(above, ':'));
}

/* "Start: (0,0)", where the steps then begin with the first move. */
static void add_named_start(step_list *list, const log_text *log, size_t first) {
    const tc_tile next = *line_tiles(log, &log->lines[first]);
    for (size_t i = first; i-- > 0;) {
        const log_line *line = &log->lines[i];
        if (line->count == 0 || !(line->meaning & WORD_START) || line->unusable)
            continue;
        if (!tile_equals(*line_tiles(log, line), next))
            add_tile(&list->tiles, *line_tiles(log, line));
        return;
    }
}

/* Whether each line is a move from one tile to another, and starts where the last one ended. */
static bool is_chain(const log_text *log, layout body) {
    const tc_tile *last = NULL;
    for (size_t i = body.first; i <= body.last; i++) {
        const log_line *line = &log->lines[i];
        if (!may_be_step(log, line))
            continue;
        if (line->count != 2 || (last && !tile_equals(*last, *line_tiles(log, line))))
            return false;
        last = line_tiles(log, line) + 1;
    }
    return true;
}

static bool refuse_line(const char *key, const log_line *line, problem *error) {
    return fail(error, key, digits(line->number), span_excerpt(line->text).text);
}

/* Among bare tiles, or right beside them, half a tile such as "NaN,3" must not pass for a remark.
 */
static bool check_whole(const log_text *log, layout body, problem *error) {
    const log_line *first = &log->lines[body.first];
    const log_line *last = &log->lines[body.last];
    for (const log_line *line = log->lines; line < log->lines + log->count && !last->words;
         line++) {
        if (!line->loose || line->number < first->number - 1 || line->number > last->number + 1)
            continue;
        const bool is_inside = line > first && line < last;
        const bool is_half = line->loose == 1 && line->words <= 2 && line_has(line, ',') &&
                             !line_has(line, ':') && !line_has(line, '=');
        if (is_half || (!line->words && !last->is_marked && (is_inside || line->loose > 1)))
            return refuse_line("problem.steps-odd", line, error);
    }
    return true;
}

static bool take_body(step_list *list, const log_text *log, layout body, problem *error) {
    const log_line *model = &log->lines[body.last];
    const bool chained = body.lines > 1 && is_chain(log, body);
    for (size_t i = body.first; i <= body.last; i++) {
        const log_line *line = &log->lines[i];
        const bool is_other_text = !line->is_marked && line->words && line->words != model->words;
        if (!may_be_step(log, line) || (is_other_text && i > body.first))
            continue;
        if (line->unusable)
            return number_refuse(line->unusable, line->number, error);
        /* Only a program that wraps its list has cause to print several tiles on each line. */
        const bool may_wrap =
            !model->words &&
            (log->ends || (line->is_marked && (line->count != 2 || model->count != 2)));
        if (line->count > 1 && body.lines > 1 && !chained && !may_wrap)
            return refuse_line("problem.steps-several", line, error);
        for (size_t j = chained && i > body.first; j < line->count; j++)
            add_tile(&list->tiles, line_tiles(log, line)[j]);
    }
    return true;
}

/* A tile after the list may be its last step, or only say where it should have ended. For a
 * program under test, either guess could hide a mistake or invent one. */
static bool take_ending(step_list *list, const log_text *log, layout body, problem *error) {
    if (body.last + 1 == log->count || list->tiles.failed)
        return true;
    const log_line *model = &log->lines[body.last];
    const log_line *line = model + 1;
    const tc_tile last = tiles_of(&list->tiles)[tiles_in(&list->tiles) - 1];
    if (line->count != 1 || line->unusable || line->is_marked != model->is_marked ||
        tile_equals(*line_tiles(log, line), last) || !tiles_touch(*line_tiles(log, line), last))
        return true;
    add_tile(&list->tiles, *line_tiles(log, line));
    return !log->ends || refuse_line("problem.steps-last", line, error);
}

static bool take_tiles(step_list *list, const log_text *log, layout body, problem *error) {
    body.first -= shares_heading(log, body.first);
    if (!log->ends)
        add_named_start(list, log, body.first);
    if (!check_whole(log, body, error) || !take_body(list, log, body, error) ||
        !take_ending(list, log, body, error))
        return false;
    const size_t prey = tiles_in(&log->reader.prey);
    if (prey == 1 || prey == tiles_in(&list->tiles))
        buffer_add(&list->prey, log->reader.prey.bytes, log->reader.prey.size);
    else if (prey)
        problem_prefix(&list->how, "problem.steps-prey-left-out");
    problem_prefix(&list->how, "problem.steps-from-lines", digits(log->lines[body.first].number),
                   digits(log->lines[body.last].number));
    return true;
}

static bool is_bare(const log_line *line) {
    return line->loose && (!line->words || line->meaning & (WORD_X | WORD_Y));
}

/* Three numbers a line are a step number, x and y, unless they look more like x, y and an error. */
static bool take_counted(step_list *list, const log_text *log, problem *error) {
    const int32_t *above = NULL;
    const log_line *jump = NULL;
    bool first_two_walk = true;
    for (const log_line *line = log->lines; line < log->lines + log->count; line++) {
        if (!is_bare(line))
            continue;
        const int32_t *row = line_loose(log, line);
        if (line->loose != ROW_WITH_COUNTER || (above ? *row != *above + 1 : *row < 0 || *row > 1))
            return refuse_line("problem.steps-odd", line, error);
        if (line->unusable)
            return number_refuse(line->unusable, line->number, error);
        const tc_tile tile = {row[1], row[2]};
        if (above && !jump && !tiles_touch(tile, (tc_tile){above[1], above[2]}))
            jump = line;
        first_two_walk &= !above || tiles_touch((tc_tile){0, row[1]}, (tc_tile){0, above[1]});
        add_tile(&list->tiles, tile);
        above = row;
    }
    problem_prefix(&list->how, "problem.steps-counted");
    return !(jump && first_two_walk) || refuse_line("problem.steps-odd", jump, error);
}

/* A number a line: x, and then y. */
static bool take_singles(step_list *list, const log_text *log, problem *error) {
    const log_line *x = NULL;
    for (const log_line *line = log->lines; line < log->lines + log->count; line++) {
        if (!is_bare(line))
            continue;
        if (line->loose != 1 ||
            (x ? line_has(x, ',') && line_has(line, ',') : line->meaning & WORD_Y))
            return refuse_line("problem.steps-odd", line, error);
        if (line->unusable)
            return number_refuse(line->unusable, line->number, error);
        if (x)
            add_tile(&list->tiles, (tc_tile){*line_loose(log, x), *line_loose(log, line)});
        x = x ? NULL : line;
    }
    problem_prefix(&list->how, "problem.steps-singles");
    return !x || refuse_line("problem.steps-odd", x, error);
}

static steps_outcome choose_lines(step_list *list, log_text *log, problem *error) {
    enum { MANY = 3 };
    layout body = main_layout(log);
    if (!body.lines) { /* a game may say "from" or "end" at every step */
        log->takes_remarks = true;
        body = main_layout(log);
        body.lines = body.lines < MANY ? 0 : body.lines;
    }
    const log_line *bare = NULL;
    for (size_t i = 0; i < log->count; i++)
        if (is_bare(&log->lines[i]) && !bare)
            bare = &log->lines[i];
    const bool is_slight = body.lines == 1 && body.weight == 1;
    if (bare && (!body.lines || is_slight))
        return (bare->loose == 1 ? take_singles : take_counted)(list, log, error) ? STEPS_READ
                                                                                  : STEPS_REFUSED;
    if (body.lines)
        return take_tiles(list, log, body, error) ? STEPS_READ : STEPS_REFUSED;
    if (log->ends || tiles_in(&log->reader.prey) < 2)
        return STEPS_ABSENT;
    buffer_add(&list->tiles, log->reader.prey.bytes, log->reader.prey.size);
    problem_prefix(&list->how, "problem.steps-only-prey");
    return STEPS_READ;
}

steps_outcome log_read(step_list *list, text_span text, const tc_tile *ends, problem *error) {
    log_text log = {.ends = ends};
    buffer lines = {0};
    int32_t number = 0;
    for (text_span next; span_next_line(&text, &next);) {
        const log_line line = line_read(&log.reader, without_prompts(next), ++number);
        if (line.count || line.loose)
            buffer_add(&lines, &line, sizeof line);
    }
    log.lines = (const void *)lines.bytes;
    log.count = lines.size / sizeof(log_line);
    const steps_outcome outcome = lines.failed || line_reader_failed(&log.reader)
                                      ? refuse(error, "problem.out-of-memory")
                                      : choose_lines(list, &log, error);
    buffer_free(&lines);
    line_reader_free(&log.reader);
    return outcome;
}
