#include "view/figure/alt_text.h"

#include "scene/keys.h"
#include "scene/methods.h"
#include "simulation/playhead.h"
#include "view/decision.h"
#include "view/figure/panels.h"
#include "view/figure/tiles.h"
#include "view/inspector/track_text.h"
#include "view/notes/live_text.h"

enum { MAX_QUOTED = 6, MAX_CHOICES = 4 };

typedef struct {
    const figure_settings *shown;
    const simulation *sim;
    language in;
    buffer *text;
    view v;
} writer;

#define words(w, ...) view_translate(&(w)->v, false, PARTS(__VA_ARGS__))
#define add(to, ...) buffer_puts((to)->text, words(to, __VA_ARGS__).text)

static bool shows(const writer *w, int32_t layers) {
    return figure_layers(w->shown, false) & layers;
}

static bool shows_chase(const writer *w) {
    return !view_has_no_chase(&w->v) &&
           shows(w, 1 << LAYER_ANIMALS | 1 << LAYER_TRAIL | 1 << LAYER_PLAN | 1 << LAYER_SEARCH);
}

/* Chinese puts no space between sentences. */
static void start_sentence(const writer *w) {
    buffer_puts(w->text, w->in == LANG_EN ? " " : "");
}

#define add_sentence(to, ...) (start_sentence(to), add(to, __VA_ARGS__))

/* Given empty values, a pattern for a list yields what goes between or before its items. */
static void start_item(const writer *w, int index, int count) {
    if (index > 0)
        add(w, index + 1 == count ? "alt.and" : "alt.comma", "", "");
}

static sentence counted(const writer *w, const char *noun, int64_t count) {
    return words(w, phrase_of("alt.%s%s", noun, count == 1 ? "" : "s").text, digits(count));
}

static sentence method_name(const writer *w, int32_t method) {
    return words(w, phrase_of("alt.method-%s", METHOD_NAMES[method]).text);
}

static sentence grid_text(const writer *w) {
    const tc_tile size = w->sim->rules.size;
    const sentence whole = words(w, w->sim->walled ? "alt.walled-grid" : "alt.grid",
                                 digits(size.col), digits(size.row));
    const bool is_whole = tile_equals(figure_tiles(w->shown, w->sim).count, size);
    return is_whole ? whole : words(w, "alt.part", whole.text);
}

static void add_setting(const writer *w) {
    const chase_settings *rules = &w->sim->rules;
    const char *const hares[] = {
        [TC_PREY_STILL] = "alt.hare-still",    [TC_PREY_FLEE] = "alt.hare-flees",
        [TC_PREY_WANDER] = "alt.hare-wanders", [TC_PREY_MOVES] = "alt.hare-moves",
        [TC_PREY_LIVE] = "alt.hare-moves",     [TC_PREY_EVADE] = "alt.hare-evades",
        [TC_PREY_TRACK] = "alt.hare-moves"};
    sentence methods = method_name(w, rules->method);
    if (w->sim->rival)
        methods = words(w, w->shown->panels.compares ? "alt.beside" : "alt.compared", methods.text,
                        method_name(w, rival_method(rules)).text);
    add(w, rules_lack_prey(rules) ? "alt.alone" : "alt.setting", grid_text(w).text,
        tile_text(rules->start).text,
        view_tr(&w->v, hares[rules->prey], tile_text(rules->end).text), methods.text);
    if (rules->pack.count > 0)
        add_sentence(w, rules->pack.count == 1 ? "alt.pack" : "alt.packs",
                     digits(rules->pack.count));
    if (rules->ways == FOUR_WAYS)
        add_sentence(w, "alt.four-ways");
}

static void describe_ground(const writer *w) {
    if (board_has_costs(&w->sim->rules))
        add_sentence(w, "alt.costs");
    if (shows(w, 1 << LAYER_FIELD))
        add_sentence(w, "alt.field");
    if (shows(w, 1 << LAYER_SIGHT))
        add_sentence(w, "alt.sight");
}

/* What has become of one fox by that step. */
static sentence fox_text(const writer *w, const tc_chase *chase, int32_t step) {
    const tc_result *result = tc_chase_result(chase);
    if (step < result->steps)
        return words(w, w->sim->rules.prey == TC_PREY_STILL ? "alt.at" : "alt.both-at",
                     tile_text(tc_chase_path(chase)[step]).text,
                     tile_text(tc_chase_prey(chase, step)).text);
    if (tc_chase_catcher(chase) > 0 && !rules_lack_prey(&w->sim->rules))
        return words(w, "alt.pack-caught", counted(w, "step", result->steps).text,
                     tile_text(tc_chase_prey(chase, result->steps)).text,
                     tile_text(tc_chase_predator(chase, (size_t)tc_chase_catcher(chase), 0)).text);
    const tc_tile where =
        result->outcome == TC_BLOCKED ? result->wall : tc_chase_path(chase)[result->steps];
    return words(w, phrase_of("alt.%s", simulation_outcome(w->sim, chase)).text,
                 counted(w, "step", result->steps).text, tile_text(where).text);
}

static sentence moment_text(const writer *w, int32_t step) {
    const simulation *sim = w->sim;
    const sentence own = fox_text(w, sim->chase, step);
    if (!sim->rival)
        return own;
    if (!sim->parting || step < sim->parting)
        return words(w, "alt.alike", own.text);
    return words(w, "alt.apart", method_name(w, sim->rules.method).text, own.text,
                 method_name(w, rival_method(&sim->rules)).text,
                 fox_text(w, sim->rival, step).text);
}

static bool is_searching(const writer *w) {
    return figure_needs_search(w->shown, &w->sim->rules) && w->shown->expanded >= 0;
}

static int32_t still_step(const writer *w) {
    const int32_t asked = w->shown->step;
    return is_searching(w) ? 0 : simulation_step(w->sim, asked == AUTOMATIC ? STEP_LAST : asked);
}

static void describe_still(const writer *w) {
    const int32_t step = still_step(w);
    if (is_searching(w))
        add(w, "alt.searching", counted(w, "tile", w->shown->expanded).text);
    else
        add(w, step == w->sim->steps ? "alt.end" : "alt.moment", moment_text(w, step).text,
            digits(step), digits(w->sim->steps));
}

/* Adds the steps of the panels or of the recording, and how the last of them looks. */
static void describe_series(const writer *w, const char *key, const step_range *ranges, int count) {
    step_range range = {0};
    add(w, key, "");
    for (int i = 0; i < count; i++) {
        range = simulation_range(w->sim, ranges[i]);
        start_item(w, i, count);
        add(w, range.first == range.last ? "alt.one-step" : "alt.step-range", digits(range.first),
            digits(range.last));
    }
    add(w, "alt.series-end", moment_text(w, range.last).text);
}

static sentence candidate_text(const writer *w, const choice *faced, bool diagonal) {
    const fraction distance = diagonal ? error_dy1(&faced->reason) : error_dy2(&faced->reason);
    return words(w, "alt.candidate", tile_text(diagonal ? faced->diagonal : faced->straight).text,
                 quantity_symbol(diagonal ? QUANTITY_DIAGONAL : QUANTITY_STRAIGHT, faced->steep),
                 exact_text(distance).text);
}

/* Those of a still, or of the first few panels. */
static void describe_candidates(const writer *w) {
    panel_set panels;
    panels_of(&panels, w->shown, w->sim);
    if (panels.count == 0 || panels.compares)
        panels = (panel_set){.count = 1, .steps = {still_step(w)}};
    for (int i = 0; i < panels.count && i < MAX_CHOICES; i++) {
        choice faced;
        if (!choice_at(&w->v, panels.steps[i] + 1, &faced))
            continue;
        const bool is_refused = faced.step > tc_chase_result(w->sim->chase)->steps;
        if (figure_conceals_values(w->shown))
            add_sentence(w, "alt.bare-candidates", digits(faced.step),
                         tile_text(faced.diagonal).text, tile_text(faced.straight).text);
        else
            add_sentence(
                w, is_refused ? "alt.refused" : "alt.candidates", digits(faced.step),
                candidate_text(w, &faced, true).text, candidate_text(w, &faced, false).text,
                tile_text(stepped_aside(&faced.reason) ? faced.diagonal : faced.straight).text);
    }
}

static void describe_track(const writer *w) {
    const track_review *review = &w->sim->review;
    if (rules_mark_track(&w->sim->rules)) {
        start_sentence(w);
        buffer_puts(w->text, marks_text(w->in, w->sim).text);
    }
    if (review->fault_count > 0) {
        start_sentence(w);
        buffer_puts(w->text, view_fault_text(&w->v, false, review->faults).text);
    }
}

/* Where both catch the hare at the same step, nothing else tells the two apart. */
static void describe_difference(const writer *w) {
    const simulation *sim = w->sim;
    const tc_result *own = tc_chase_result(sim->chase);
    const tc_result *rival = tc_chase_result(sim->rival);
    add_sentence(w, "alt.parting", digits(sim->parting), method_name(w, sim->rules.method).text,
                 measure_text(own->walked).text, method_name(w, rival_method(&sim->rules)).text,
                 measure_text(rival->walked).text);
    if (sim->rules.prey != TC_PREY_STILL)
        return;
    add_sentence(w, "alt.straying", measure_text(own->deviation).text,
                 measure_text(rival->deviation).text);
}

/* The first of the steps at which it shows, or NO_STEP. */
static int32_t first_seen(const writer *w, const note *one, const step_range *ranges, int count) {
    const step_range during = step_range_within(one->shown_at, w->sim->steps);
    for (int i = 0; i < count; i++) {
        const step_range range = simulation_range(w->sim, ranges[i]);
        const int32_t earliest = during.first > range.first ? during.first : range.first;
        if (earliest <= range.last && note_is_shown(one, earliest, w->sim->steps))
            return earliest;
    }
    return NO_STEP;
}

static void quote_note(const writer *w, const note *one, int32_t step) {
    view v = view_of(NULL, w->shown, w->sim, false);
    v.playhead = playhead_at(step);
    buffer store = {0};
    add(w, "alt.quoted", note_text_now(&v, one, &store));
    w->text->failed |= store.failed;
    buffer_free(&store);
}

static void describe_notes(const writer *w, const step_range *ranges, int count) {
    const note *quoted[MAX_QUOTED];
    int texts = 0;
    int rays = 0;
    for (int i = 0; i < notes_count(w->shown->notes); i++) {
        const note *one = notes_at(w->shown->notes, i);
        if (!note_is_pictured(w->shown, w->sim, one) ||
            first_seen(w, one, ranges, count) == NO_STEP)
            continue;
        rays += one->kind == NOTE_RAY;
        if (*one->text && texts++ < MAX_QUOTED)
            quoted[texts - 1] = one;
    }
    if (rays > 0)
        add_sentence(w, rays == 1 ? "alt.ray" : "alt.rays", digits(rays));
    if (texts == 0)
        return;
    add_sentence(w, texts == 1 ? "alt.note" : "alt.notes", "");
    const int items = texts > MAX_QUOTED ? MAX_QUOTED + 1 : texts;
    for (int i = 0; i < items; i++) {
        start_item(w, i, items);
        if (i < MAX_QUOTED)
            quote_note(w, quoted[i], first_seen(w, quoted[i], ranges, count));
        else
            add(w, "alt.more", digits(texts - MAX_QUOTED));
    }
    add(w, "alt.stop");
}

void alt_text_write(const figure_settings *shown, const simulation *sim, buffer *text) {
    const writer w = {shown, sim, figure_language(shown), text, view_of(NULL, shown, sim, false)};
    const bool has_panels = shown->panels.count > 0;
    const bool is_recording = shown->step == AUTOMATIC && shown->steps.first != AUTOMATIC;
    const step_range still = {still_step(&w), still_step(&w)};
    const step_range *ranges = has_panels     ? shown->panels.steps
                               : is_recording ? &shown->steps
                                              : &still;
    const int count = has_panels ? shown->panels.count : 1;
    if (shows_chase(&w)) {
        add_setting(&w);
        start_sentence(&w);
        if (ranges == &still)
            describe_still(&w);
        else
            describe_series(&w, has_panels ? "alt.panels" : "alt.recording", ranges, count);
        if (shows(&w, 1 << LAYER_CANDIDATES) && (has_panels || !is_recording))
            describe_candidates(&w);
        if (sim->rival && sim->parting && !figure_conceals_values(shown))
            describe_difference(&w);
        describe_track(&w);
    } else {
        add(&w, "alt.no-chase", grid_text(&w).text);
    }
    describe_ground(&w);
    describe_notes(&w, ranges, count);
}

void alt_text_title(const figure_settings *shown, const simulation *sim, buffer *text) {
    const writer w = {shown, sim, figure_language(shown), text, view_of(NULL, shown, sim, false)};
    const chase_settings *rules = &sim->rules;
    if (*shown->caption)
        buffer_puts(text, shown->caption);
    else if (shows_chase(&w))
        add(&w, "alt.title", method_text(w.in, rules->method).text, tile_text(rules->start).text,
            tile_text(rules->end).text);
    else
        add(&w, "alt.grid-title", digits(rules->size.col), digits(rules->size.row));
}
