#include "app/model/tryout.h"

#include "base/names.h"
#include "base/utf8.h"
#include "course/lessons.h"
#include "simulation/review.h"

#include <string.h>

enum { FIRST_LINES = 9, LAST_LINES = 4, QUOTED_WIDTH = 140, LONGEST_NUMBER = 6 };

void tryout_free(tryout *own) {
    buffer_free(&own->results.tiles);
}

void tryout_begin(tryout *own, const char *name, bool is_watched) {
    tryout_free(own);
    own->name = phrase_of("%s", name);
    utf8_make_printable(own->name.text);
    own->is_watched = is_watched;
    own->is_stale = true;
    own->results = (tryout_results){.lesson = NO_LESSON};
}

static const char *next_line(const char *text) {
    text += strcspn(text, "\r\n");
    return text + strspn(text, "\r\n");
}

/* A board's empty rows would crowd out the path. */
static const char *next_different(const char *line) {
    const size_t size = (size_t)(next_line(line) - line);
    const char *next = line + size;
    while (size > LONGEST_NUMBER && strncmp(next, line, size) == 0)
        next += size;
    return next;
}

static void quote_line(sentence *quoted, const char *text) {
    char line[QUOTED_WIDTH] = "";
    utf8_append(line, sizeof line, text, strcspn(text, "\r\n"));
    for (char *tab = strchr(line, '\t'); tab; tab = strchr(tab, '\t'))
        *tab = ' ';
    utf8_make_printable(line);
    sentence_add(quoted, line, SIZE_MAX);
    sentence_add(quoted, "\n", 1);
}

/* A compiler puts what matters first, and a traceback last. */
static sentence quote(const char *text) {
    sentence quoted = {""};
    int count = 0;
    for (const char *line = text; *line; line = next_different(line))
        count++;
    for (int i = 0; *text; i++, text = next_different(text)) {
        if (i < FIRST_LINES || i >= count - LAST_LINES)
            quote_line(&quoted, text);
        else if (i == FIRST_LINES)
            quote_line(&quoted, "…");
        if (i < FIRST_LINES && next_different(text) != next_line(text))
            quote_line(&quoted, "…");
    }
    return quoted;
}

void tryout_fail(tryout *own, const problem *error, const char *complaints) {
    trouble *found = &own->results.trouble;
    *found = (trouble){.words = quote(complaints)};
    for (language in = 0; in < LANG_COUNT; in++)
        sentence_add(&found->why[in], problem_text(error, in), SIZE_MAX);
    own->results.is_broken = true;
    own->results.has_line = false;
    own->is_stale = true;
}

void tryout_take_line(tryout *own, const trial *tried) {
    tryout_results *results = &own->results;
    results->trouble = (trouble){0};
    results->has_line = own->is_stale = true;
    results->line = tried->line;
    results->has_fixed_ends = tried->fixed_ends;
    results->typed = quote(trial_blames_source(tried) ? "" : tried->typed.text);
    results->printed = quote(buffer_text(&tried->run.output));
    results->wrong_step = tried->wrong_step;
    buffer_free(&results->tiles);
    const size_t count = (size_t)tried->steps.count;
    const bool has_tiles = trial_has_tiles(tried);
    problem wild;
    if (has_tiles && track_check(tried->steps.at, count, &wild)) {
        buffer_add(&results->tiles, tried->steps.at, count * sizeof(tc_tile));
        return;
    }
    results->trouble.words = quote(buffer_text(&tried->run.errors));
    for (language in = 0; in < LANG_COUNT; in++)
        sentence_add(&results->trouble.why[in],
                     has_tiles ? problem_text(&wild, in) : trial_failure_text(tried, in).text,
                     SIZE_MAX);
}

int direction_of(test_line line) {
    enum { QUARTER = COMPASS_POINTS / 4 };
    int32_t across = line.to.col - line.from.col;
    int32_t down = line.to.row - line.from.row;
    for (int turned = 0; turned < COMPASS_POINTS; turned += QUARTER) {
        if (across > 0 && down >= 0)
            return turned + (down > 0) + (down >= across) + (down > across);
        const int32_t was_across = across;
        across = down;
        down = -was_across;
    }
    return COMPASS_POINTS;
}

void tryout_take_cause(tryout *own, const diagnosis *found) {
    const char *lesson = diagnosis_lesson(found);
    own->results.cause = *found;
    if (own->results.has_fixed_ends) /* the pane says that itself */
        own->results.cause.key = NULL;
    own->results.lesson = lesson ? name_index(LESSON_NAMES, lesson) : NO_LESSON;
    own->results.is_judged = true;
}

void tryout_take_trials(tryout *own, const trial_list *trials) {
    tryout_results *results = &own->results;
    for (; results->tried < trials->count; results->tried++) {
        const trial *tried = &trials->at[results->tried];
        const int way = direction_of(tried->line);
        const bool is_right = tried->verdict == VERDICT_RIGHT_TILES;
        results->right += is_right;
        if (results->directions[way].verdict == DIRECTION_WRONG)
            continue;
        results->directions[way].verdict = is_right ? DIRECTION_RIGHT : DIRECTION_WRONG;
        results->directions[way].example = tried->line;
    }
    results->passes = trials_all_right(trials);
}

test_line line_of(const editor *ed) {
    return (test_line){ed->document.scene.chase.start, ed->document.scene.chase.end};
}

static bool is_on_board(test_line line, const editor *ed) {
    return tile_equals(line.from, line_of(ed).from) && tile_equals(line.to, line_of(ed).to);
}

bool preview_line(editor *ed, test_line line) {
    editor_preview(ed, (scene_edit){EDIT_ANIMAL, .animal = {KEY_START, line.from}});
    editor_preview(ed, (scene_edit){EDIT_ANIMAL, .animal = {KEY_END, line.to}});
    return is_on_board(line, ed);
}

bool tryout_has_line(const tryout *own, const editor *ed) {
    const tryout_results *results = &own->results;
    return results->has_line && (results->has_fixed_ends || is_on_board(results->line, ed));
}

/* The animals go to a program's fixed ends, and the board grows for them if it must. */
static void show_fixed_line(editor *ed, test_line line) {
    const tc_tile size = ed->document.scene.chase.size;
    const tc_tile needed = {
        (int32_t)clamp(fmax(line.from.col, line.to.col) + 2.0, size.col, MAX_SIDE),
        (int32_t)clamp(fmax(line.from.row, line.to.row) + 2.0, size.row, MAX_SIDE)};
    if (!tile_equals(needed, size))
        editor_resize(ed, needed);
    else if (fmin(fmin(line.from.col, line.to.col), fmin(line.from.row, line.to.row)) >= 0 &&
             fmax(fmax(line.from.col, line.to.col), fmax(line.from.row, line.to.row)) < MAX_SIDE)
        preview_line(ed, line);
}

void tryout_show(tryout *own, editor *ed) {
    if (!own->is_chosen || (!own->is_stale && ed->document.scene.chase.method == TC_TRACK) ||
        ed->terrain.grid)
        return;
    document_saving(&ed->document)->has_program = true;
    if (own->results.has_line && own->results.has_fixed_ends)
        show_fixed_line(ed, own->results.line);
    if (ed->terrain.grid)
        return;
    const buffer *tiles = &own->results.tiles;
    const tc_tile start = line_of(ed).from;
    scene_edit edit = {EDIT_TRACK, .track = {&start, 1}};
    if (tryout_has_line(own, ed) && tiles->size > 0) {
        edit.track.tiles = (const void *)tiles->bytes;
        edit.track.count = tiles->size / sizeof(tc_tile);
    }
    own->is_stale = false;
    editor_preview(ed, edit);
    editor_preview(ed, (scene_edit){EDIT_NUMBER, .number = {KEY_COMPARE, TC_BRESENHAM + 1}});
}

void mark_pasted_steps(scene *pasted, const load_options *read) {
    chase_settings *rules = &pasted->chase;
    const bool is_step_list = *read->note.text && rules->method == TC_TRACK;
    if (!is_step_list || rules->prey != TC_PREY_STILL || tracks_count(rules->pack_tracks) > 0 ||
        board_differs(rules, NULL))
        return;
    rules->compare = TC_BRESENHAM + 1;
    const tc_track steps = track_tiles(rules->track);
    for (int32_t step = 0; (size_t)step < steps.count; step++) {
        if (!verdict_on(rules, step, steps.tiles[step]).is_right) {
            pasted->figure.step = step;
            return;
        }
    }
}
