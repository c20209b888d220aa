#include "view/board/legend.h"

#include "draw/paragraph.h"
#include "scene/legend_entries.h"
#include "scene/methods.h"
#include "simulation/playhead.h"
#include "view/board/animals.h"
#include "view/board/sprites.h"
#include "view/layers/aim.h"
#include "view/layers/costs.h"
#include "view/layers/ground.h"
#include "view/layers/search.h"
#include "view/layers/track.h"
#include "view/layers/trails.h"
#include "view/notes/shapes.h"

#include <assert.h>
#include <string.h>

static_assert((int)LEGEND_NAME_COUNT == (int)SYMBOL_COUNT, "every symbol has a name");

enum { SWATCH = 12, SWATCH_GAP = 6, ENTRY_GAP = 16, MAX_ENTRIES = 2 * SYMBOL_COUNT };
/* The sizes at which the board's marks fill a swatch. */
enum { SPECK = 8, DOT_TILE = 24, MARKER_RADIUS = 5, STAR = 18, RING = 14, FOOTPRINT_TILE = 36 };
/* A longer chase is taken to have everything that its rules allow. */
enum { MAX_STEPS_READ = 256 };

static bool has(symbol_set symbols, board_symbol one) {
    return symbols & symbol_bit(one);
}

static bool shows_ray(const view *v) {
    for (int i = 0; i < notes_count(v->figure->notes); i++)
        if (notes_at(v->figure->notes, i)->kind == NOTE_RAY)
            return view_shows(v, LAYER_NOTES);
    return false;
}

/* Whether the layers and the rules leave a way for it to be drawn. */
static bool is_possible(const view *v, const camera *cam, board_symbol symbol) {
    const chase_settings *rules = v->rules;
    const method_abilities *can = rules_abilities(rules);
    const bool walled = v->sim->walled;
    const bool flees = rules->prey != TC_PREY_STILL;
    const bool searches = can->searches && !can->walks_field;
    const bool replays = searches && view_shows(v, LAYER_SEARCH);
    const bool has_searched =
        searches && view_shows(v, LAYER_PLAN) && !(replays && simulation_plans_once(v->sim));
    switch (symbol) {
    case SYMBOL_NONE:
    case SYMBOL_COUNT: return false;
    case SYMBOL_TRAIL: return view_shows(v, LAYER_TRAIL);
    case SYMBOL_AHEAD: return view_shows(v, LAYER_PLAN) || replays;
    case SYMBOL_RAY: return shows_ray(v);
    case SYMBOL_RIGHT:
    case SYMBOL_LINE_TILES: return shows_marks(v);
    case SYMBOL_WRONG: return shows_marks(v) && v->sim->review.first_wrong != NO_STEP;
    case SYMBOL_FAULT: return v->sim->review.fault_count > 0;
    case SYMBOL_RIVAL: return v->sim->rival;
    case SYMBOL_FOX:
    case SYMBOL_HARE:
    case SYMBOL_START:
    case SYMBOL_END: return true;
    case SYMBOL_PACK: return rules->pack.count > 0;
    case SYMBOL_LINE: return view_shows(v, LAYER_LINE) && (view_has_line(v) || shows_ray(v));
    case SYMBOL_CANDIDATES: return can->has_error && view_shows(v, LAYER_CANDIDATES);
    case SYMBOL_VALUES: return can->has_error && view_shows(v, LAYER_VALUES);
    case SYMBOL_NUMBERS: return view_shows(v, LAYER_NUMBERS);
    case SYMBOL_OPEN:
    case SYMBOL_CLOSED:
    case SYMBOL_NEXT: return replays;
    case SYMBOL_PARENTS: return replays && search_parents_fit(cam);
    case SYMBOL_COSTS: return replays && search_costs_fit(cam);
    case SYMBOL_FIELD: return view_shows(v, LAYER_FIELD);
    case SYMBOL_SEEN: return view_shows(v, LAYER_SIGHT);
    case SYMBOL_SHADE: return view_shows(v, LAYER_SIGHT) && walled;
    case SYMBOL_COSTLY: return board_has_costs(rules);
    case SYMBOL_WALL: return walled;
    case SYMBOL_PACK_TRAILS: return rules->pack.count > 0 && view_shows(v, LAYER_TRAIL);
    case SYMBOL_FOOTPRINTS: return flees && view_shows(v, LAYER_TRAIL);
    case SYMBOL_EXPLORED: return has_searched && !searches_by_jumps(rules) && !view_tints_ground(v);
    case SYMBOL_JUMP_POINTS:
        return has_searched && searches_by_jumps(rules) && (walled || rules->ways == FOUR_WAYS);
    case SYMBOL_RIVAL_PREY: return v->sim->rival && flees;
    case SYMBOL_REJECTED:
        return can->has_error && view_shows(v, LAYER_INSPECTOR) && !view_shows(v, LAYER_CANDIDATES);
    case SYMBOL_SIGHT: return walled && view_shows(v, LAYER_LINE);
    case SYMBOL_AIM: return flees && view_shows(v, LAYER_PLAN);
    case SYMBOL_BLOCKED: return walled && !can->searches;
    }
    return false;
}

static symbol_set when(bool condition, board_symbol symbol) {
    return condition ? symbol_bit(symbol) : 0;
}

/* What most chases never have, and the record of this one rules out. */
static symbol_set symbols_ruled_out(const view *v) {
    const simulation *sim = v->sim;
    const int32_t steps = tc_chase_result(sim->chase)->steps;
    symbol_set never = symbol_bit(SYMBOL_BLOCKED) | symbol_bit(SYMBOL_SIGHT) |
                       symbol_bit(SYMBOL_AIM) | when(sim->steps == steps, SYMBOL_RIVAL_PREY);
    if (steps > MAX_STEPS_READ)
        return 0;
    for (int32_t step = 0; step <= steps; step++) {
        const decision made = decision_at(v, step);
        const bool hares_part = sim->rival && !tile_equals(tc_chase_prey(sim->chase, step),
                                                           tc_chase_prey(sim->rival, step));
        tc_tile wall;
        never &= ~(when(decision_wall(v, &made, &wall), SYMBOL_BLOCKED) |
                   when(has_sight_line(v, &made), SYMBOL_SIGHT) |
                   when(aims_ahead(v, &made), SYMBOL_AIM) | when(hares_part, SYMBOL_RIVAL_PREY));
    }
    return never;
}

symbol_set symbols_expected(const view *v, const camera *cam) {
    symbol_set possible = 0;
    for (board_symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        possible |= when(is_possible(v, cam, symbol) && !symbol_is_replaced(v, symbol), symbol);
    return possible & ~symbols_ruled_out(v);
}

/* Of a symbol that is a coloured tile. */
static paint tile_paint(const view *v, board_symbol symbol) {
    const theme *colors = v->theme;
    const ground_colors ground = theme_ground(colors);
    switch (symbol) {
    case SYMBOL_TRAIL: return (paint){.fill = own_colors(v).walked};
    case SYMBOL_AHEAD: return (paint){.fill = ahead_color(v, false)};
    case SYMBOL_LINE_TILES: return (paint){.fill = colors->ahead};
    case SYMBOL_CLOSED:
    case SYMBOL_EXPLORED: return (paint){.fill = colors->explored};
    case SYMBOL_SEEN: return (paint){color_over(colors->tile, ground.light), colors->edge, 1, 0};
    case SYMBOL_SHADE:
        return (paint){color_over(colors->tile, ground.shade),
                       colors->is_grey ? colors->muted : colors->edge, 1, 0};
    default: return (paint){0};
    }
}

static void draw_animal_swatch(const view *v, bool is_prey, point centre) {
    const actor who = {.look = v->figure->style.sprites[is_prey ? ROLE_PREY : ROLE_PREDATOR],
                       .is_prey = is_prey};
    if (view_shows(v, LAYER_ANIMALS))
        draw_in_crowd(v->list, v->theme, who, centre, RING);
    else
        mark_animal(v, centre, MARKER_RADIUS, is_prey ? v->theme->hare : v->theme->fur);
}

static void draw_pack_trail_swatch(const view *v, box area, point low, point high) {
    const theme *colors = v->theme;
    const bool is_crowd = pack_is_crowd(v->sim->chase);
    const color trodden = color_over(colors->tile, pack_trail_color(colors, is_crowd));
    if (is_crowd && colors->is_grey)
        draw_fill(v->list, box_inset(area, 3, 3), 0, colors->ahead);
    else if (is_crowd)
        draw_fill(v->list, area, SWATCH / 4.0, trodden);
    else
        draw_line(v->list, low, high, (paint){.stroke = trodden, .width = 2});
}

static void draw_tile_swatch(const view *v, board_symbol symbol, point centre) {
    const theme *colors = v->theme;
    const box area = box_around(centre, SWATCH, SWATCH);
    switch (symbol) {
    case SYMBOL_RAY:
        if (colors->is_grey && v->sim->steps > 0)
            draw_fill(v->list, box_around(centre, SPECK, SPECK), 0, ray_color(v));
        else
            draw_fill(v->list, area, SWATCH / 4.0, ray_color(v));
        break;
    case SYMBOL_OPEN:
        draw_fill(v->list, area, SWATCH / 4.0, open_tile_color(colors));
        if (colors->is_grey)
            draw_fill(v->list, box_inset(area, 3, 3), 1, colors->plate);
        break;
    default: draw_box(v->list, area, SWATCH / 4.0, tile_paint(v, symbol)); break;
    }
}

static void draw_swatch(const view *v, board_symbol symbol, point centre) {
    const theme *colors = v->theme;
    const box area = box_around(centre, SWATCH, SWATCH);
    const point low = {area.x + 1, area.y + area.h - 1};
    const point high = {area.x + area.w - 1, area.y + 1};
    const color error = quantity_color(colors, form_quantity((error_form)v->figure->form));
    switch (symbol) {
    case SYMBOL_COSTS: break;
    case SYMBOL_LINE:
        draw_line(v->list, low, high, (paint){.stroke = colors->line, .width = 2});
        break;
    case SYMBOL_PACK_TRAILS: draw_pack_trail_swatch(v, area, low, high); break;
    case SYMBOL_RIVAL: mark_rival(v, centre, DOT_TILE, rival_color(v)); break;
    case SYMBOL_FOX:
    case SYMBOL_HARE: draw_animal_swatch(v, symbol == SYMBOL_HARE, centre); break;
    case SYMBOL_PACK:
        if (view_shows(v, LAYER_ANIMALS))
            draw_pack_swatch(v, centre, RING);
        else
            mark_animal(v, centre, MARKER_RADIUS, pack_fur(colors));
        break;
    case SYMBOL_CANDIDATES:
    case SYMBOL_REJECTED: mark_rejected(v, area, SWATCH / 4.0); break;
    case SYMBOL_VALUES: draw_text_centred(v->list, centre, text_bold(TYPE_NOTE, error), "±"); break;
    case SYMBOL_NUMBERS:
        draw_text_centred(v->list, centre, text_bold(TYPE_NOTE, colors->text), "#");
        break;
    case SYMBOL_NEXT: mark_next(v, centre, SWATCH); break;
    case SYMBOL_PARENTS: mark_parent(v, centre, PI, SWATCH / 2.0); break;
    case SYMBOL_FIELD: draw_field_swatch(v, area); break;
    case SYMBOL_WALL: draw_wall_swatch(v, area, SWATCH / 4.0); break;
    case SYMBOL_COSTLY: draw_cost_swatch(v, area); break;
    case SYMBOL_START: mark_start(v, centre, STAR, colors->text); break;
    case SYMBOL_END: mark_end(v, centre, SWATCH); break;
    case SYMBOL_FOOTPRINTS: mark_footprint(v, centre, FOOTPRINT_TILE, colors->muted); break;
    case SYMBOL_JUMP_POINTS:
        draw_fill(v->list, box_around(centre, SPECK, SPECK), 0, colors->dy1);
        break;
    case SYMBOL_RIVAL_PREY: mark_rival_prey(v, centre, RING); break;
    case SYMBOL_SIGHT: mark_sight_line(v, low, high); break;
    case SYMBOL_AIM: mark_aim(v, centre, RING); break;
    case SYMBOL_RIGHT:
    case SYMBOL_WRONG:
        mark_disc(v, centre, MARKER_RADIUS, symbol == SYMBOL_RIGHT);
        if (colors->is_grey && symbol == SYMBOL_WRONG) /* it holds a number, as no wall does */
            draw_text_centred(v->list, centre, text_bold(SPECK + 1, colors->on_accent), "1");
        break;
    case SYMBOL_FAULT:
    case SYMBOL_BLOCKED: mark_blocked(v, centre, SWATCH); break;
    default: draw_tile_swatch(v, symbol, centre); break;
    }
}

static const char *const LABEL_KEYS[SYMBOL_COUNT] = {
    [SYMBOL_AHEAD] = "legend.ahead",
    [SYMBOL_RAY] = "legend.ray",
    [SYMBOL_FOX] = "legend.fox",
    [SYMBOL_HARE] = "legend.hare",
    [SYMBOL_PACK] = "legend.pack",
    [SYMBOL_LINE] = "legend.line",
    [SYMBOL_CANDIDATES] = "legend.candidates",
    [SYMBOL_VALUES] = "legend.values",
    [SYMBOL_NUMBERS] = "legend.numbers",
    [SYMBOL_OPEN] = "legend.open",
    [SYMBOL_CLOSED] = "legend.closed",
    [SYMBOL_NEXT] = "legend.next",
    [SYMBOL_PARENTS] = "legend.parent",
    [SYMBOL_COSTS] = "legend.costs",
    [SYMBOL_FIELD] = "legend.field",
    [SYMBOL_SEEN] = "legend.seen",
    [SYMBOL_SHADE] = "legend.shade",
    [SYMBOL_COSTLY] = "legend.costly",
    [SYMBOL_WALL] = "legend.wall",
    [SYMBOL_START] = "legend.start",
    [SYMBOL_END] = "legend.end",
    [SYMBOL_PACK_TRAILS] = "legend.pack-trails",
    [SYMBOL_FOOTPRINTS] = "legend.footprints",
    [SYMBOL_EXPLORED] = "legend.explored",
    [SYMBOL_JUMP_POINTS] = "legend.jump",
    [SYMBOL_RIVAL_PREY] = "legend.rival-prey",
    [SYMBOL_REJECTED] = "legend.rejected",
    [SYMBOL_SIGHT] = "legend.sight",
    [SYMBOL_AIM] = "legend.old-aim",
    [SYMBOL_BLOCKED] = "legend.blocked",
    [SYMBOL_WRONG] = "legend.wrong",
    [SYMBOL_LINE_TILES] = "method.bresenham",
    [SYMBOL_FAULT] = "legend.fault",
};

static phrase label_of(const view *v, board_symbol symbol, symbol_set among) {
    const chase_settings *rules = v->rules;
    const char *key = LABEL_KEYS[symbol];
    const phrase method =
        v->track_is_yours ? view_phrase(v, "bar.yours") : method_text(v->lang, rules->method);
    choice drawn;
    switch (symbol) {
    case SYMBOL_RIGHT:
    case SYMBOL_TRAIL: return method;
    case SYMBOL_WRONG: return view_phrase(v, key, method.text);
    case SYMBOL_RIVAL: return method_text(v->lang, rival_method(rules));
    case SYMBOL_AHEAD:
        return view_phrase(v, has(among, SYMBOL_TRAIL) ? key : "legend.method-ahead", method.text);
    case SYMBOL_PACK: return view_phrase(v, key, digits(rules->pack.count));
    case SYMBOL_VALUES:
        return view_phrase(v, key,
                           quantity_symbol(form_quantity((error_form)v->figure->form), false));
    case SYMBOL_START: return view_phrase(v, key, tile_text(rules->start).text);
    case SYMBOL_END:
        return view_phrase(v, rules->prey == TC_PREY_STILL ? key : "legend.prey",
                           tile_text(rules->end).text);
    case SYMBOL_AIM: return view_phrase(v, rules->method == TC_INTERCEPT ? "legend.aim" : key);
    case SYMBOL_CANDIDATES: /* it names their step, unless the one legend serves several */
        return v->figure->panels.count == 0 && !(among & FOR_EVERY_STEP) && choice_drawn(v, &drawn)
                   ? view_phrase(v, "legend.candidates-for", digits(drawn.step))
                   : view_phrase(v, key);
    default: return view_phrase(v, key);
    }
}

phrase legend_label(const view *v, board_symbol symbol) {
    return label_of(v, symbol, symbol_bit(SYMBOL_TRAIL) | FOR_EVERY_STEP);
}

typedef struct {
    const view *board;
    board_symbol symbol;
    board_symbol name; /* by which an author chooses it */
    bool names_step;
    phrase label;
} entry;

typedef struct {
    entry at[MAX_ENTRIES];
    int count;
    bool has_status;
    phrase status; /* the author's words for it */
} entry_list;

/* Two boards share an entry unless their methods give it different colours. */
static bool is_listed(const entry_list *entries, const entry *sought) {
    for (const entry *next = entries->at; next < entries->at + entries->count; next++)
        if (next->symbol == sought->symbol && strcmp(next->label.text, sought->label.text) == 0 &&
            (next->symbol != SYMBOL_AHEAD ||
             own_colors(next->board).ahead == own_colors(sought->board).ahead))
            return true;
    return false;
}

/* The animals need no explaining, and with no chase a ray has the trail's colour and entry. */
symbol_set symbols_listed(const view *v, symbol_set drawn) {
    if (view_shows(v, LAYER_ANIMALS))
        drawn &= ~(symbol_bit(SYMBOL_FOX) | symbol_bit(SYMBOL_HARE));
    if (has(drawn, SYMBOL_TRAIL) && ray_color(v) == own_colors(v).walked)
        drawn &= ~symbol_bit(SYMBOL_RAY);
    return drawn;
}

static void add_entries(entry_list *to, const view *v, symbol_set symbols, bool is_rival) {
    symbols = *v->figure->legend ? symbols : symbols_listed(v, symbols);
    for (board_symbol symbol = SYMBOL_NONE + 1; symbol < SYMBOL_COUNT; symbol++) {
        if (!has(symbols, symbol))
            continue;
        const entry added = {v, symbol, is_rival && symbol == SYMBOL_TRAIL ? SYMBOL_RIVAL : symbol,
                             symbol == SYMBOL_CANDIDATES && v->figure->panels.count == 0 &&
                                 !(symbols & FOR_EVERY_STEP),
                             label_of(v, symbol, symbols)};
        if (!is_listed(to, &added) && to->count < MAX_ENTRIES)
            to->at[to->count++] = added;
    }
}

/* Keeps those that the author names, in that order and with those words. */
static void choose_entries(entry_list *entries, const view *v) {
    legend_entries chosen;
    entries->has_status = true;
    if (!legend_parse(v->figure->legend, &chosen, &(problem){0}) || chosen.count == 0)
        return;
    entries->has_status = has(chosen.named, SYMBOL_STATUS);
    entries->status = chosen.words[SYMBOL_STATUS];
    int kept = 0;
    for (int i = 0; i < chosen.count; i++) {
        for (int from = kept; from < entries->count; from++) {
            entry one = entries->at[from];
            if ((int)one.name != chosen.order[i])
                continue;
            if (*chosen.words[one.name].text) {
                one.label = chosen.words[one.name];
                one.names_step = false;
            }
            entries->at[from] = entries->at[kept];
            entries->at[kept++] = one;
        }
    }
    entries->count = kept;
}

static void list_entries(entry_list *entries, const view *v, symbol_set symbols) {
    entries->count = 0;
    add_entries(entries, v, symbols, false);
    choose_entries(entries, v);
}

static double label_width(const view *v, const char *text) {
    return draw_text_width(v->list, text_regular(TYPE_NOTE, 0), text);
}

static double label_indent(const entry *one) {
    return one->symbol == SYMBOL_COSTS ? 0 : SWATCH + SWATCH_GAP;
}

/* A label that changes with the step has room for the last. */
static double entry_width(const entry *one) {
    const view *v = one->board;
    const bool is_blocked = tc_chase_result(v->sim->chase)->outcome == TC_BLOCKED;
    const phrase widest = one->names_step ? view_phrase(v, "legend.candidates-for",
                                                        digits(v->sim->steps + is_blocked))
                                          : (phrase){0};
    return label_indent(one) + fmax(label_width(v, one->label.text), label_width(v, widest.text));
}

/* Of the chases that are drawn, the one that ends last. */
static const tc_result *last_result(const view *v) {
    const tc_result *own = tc_chase_result(v->sim->chase);
    const bool runs_on = v->sim->steps > own->steps && !symbol_is_replaced(v, SYMBOL_RIVAL);
    return runs_on ? tc_chase_result(v->sim->rival) : own;
}

/* It names the method, unless both end alike. */
static phrase ending_text(const view *v) {
    const tc_result *own = tc_chase_result(v->sim->chase);
    const bool is_rivals = last_result(v) != own;
    if (!v->sim->rival || symbol_is_replaced(v, SYMBOL_RIVAL) ||
        (!is_rivals && tc_chase_result(v->sim->rival)->outcome == own->outcome))
        return outcome_text(v);
    simulation alone;
    const view one = view_of_one(v, is_rivals, &alone);
    return tr_phrase(v->lang, "panel.method", method_text(v->lang, one.rules->method).text,
                     outcome_text(&one).text);
}

/* Until a chase has been worked out there is no total to give. */
static phrase footer_text(const view *v) {
    const int32_t step = step_at(v->playhead);
    const int32_t steps = last_result(v)->steps;
    if (view_is_searching(v))
        return search_title(v);
    if (last_result(v)->outcome == TC_RUNNING || view_has_no_chase(v))
        return (phrase){0};
    /* A count as well as the bar would make every step of a plain GIF store most of the picture. */
    if (step < steps && v->has_progress_bar && simulation_is_simple(v->sim))
        return (phrase){0};
    return step < steps ? view_phrase(v, "legend.step", digits(step), digits(v->sim->steps))
                        : ending_text(v);
}

/* Of the widest that it can be. */
static double footer_width(const entry_list *entries, const view *v) {
    if (*entries->status.text)
        return label_width(v, entries->status.text);
    if (!entries->has_status || view_has_no_chase(v))
        return 0;
    const phrase steps = phrase_int(v->sim->steps);
    const phrase tiles = phrase_int((int64_t)v->rules->size.col * v->rules->size.row);
    double width = label_width(v, tr(v->lang, "legend.step", steps.text, steps.text));
    if (last_result(v)->outcome != TC_RUNNING)
        width = fmax(width, label_width(v, ending_text(v).text));
    if (figure_needs_search(v->figure, v->rules))
        width = fmax(width, label_width(v, tr(v->lang, "search.title", tiles.text, tiles.text)));
    return width;
}

/* Moves `next` to a new line if it must. False if there is none left. */
static bool make_room(point *next, double width, box area) {
    if (next->x == 0 || next->x + width <= area.w)
        return true;
    if (next->y + 2 * LEGEND_LINE > area.h)
        return false;
    *next = (point){0, next->y + LEGEND_LINE};
    return true;
}

/* Leaves `next` after the last. False if some did not fit. */
static bool flow_entries(const entry_list *entries, box area, point *next, bool drawn) {
    *next = (point){0, 0};
    for (const entry *one = entries->at; one < entries->at + entries->count; one++) {
        const double width = entry_width(one);
        if (!make_room(next, width, area))
            return false;
        const view *v = one->board;
        const point at = {area.x + next->x, area.y + LEGEND_LINE / 2.0 + next->y};
        if (drawn) {
            draw_swatch(v, one->symbol, (point){at.x + SWATCH / 2.0, at.y});
            draw_label(v->list,
                       (box){at.x + label_indent(one), area.y + next->y, area.w - label_indent(one),
                             LEGEND_LINE},
                       text_regular(TYPE_NOTE, v->theme->muted), one->label.text);
        }
        next->x += width + ENTRY_GAP;
    }
    return true;
}

/* The footer goes where it would follow the longest legend, so that it holds still. On a slide it
 * follows this one. */
double draw_legend(const view *v, const camera *cam, symbol_set symbols, box area) {
    if (!view_shows(v, LAYER_LEGEND))
        return 0;
    entry_list entries = {0};
    point drawn;
    point next;
    list_entries(&entries, v, symbols);
    flow_entries(&entries, area, &drawn, true);
    list_entries(&entries, v, (symbols & ~FOR_EVERY_STEP) | symbols_expected(v, cam));
    if (flow_entries(&entries, area, &next, false) && entries.has_status &&
        make_room(&next, footer_width(&entries, v), area)) {
        const phrase status = *entries.status.text ? entries.status : footer_text(v);
        const bool follows = v->figure->height != AUTOMATIC && !v->is_recording &&
                             make_room(&drawn, label_width(v, status.text), area);
        draw_label(v->list,
                   (box){area.x, area.y + (follows ? drawn.y : next.y), area.w, LEGEND_LINE},
                   aligned(text_regular(TYPE_NOTE, v->theme->text), ALIGN_RIGHT), status.text);
    }
    return next.y + LEGEND_LINE;
}

/* Every path comes first, and what is only words last. */
double draw_shared_legend(const view *boards, const symbol_set *symbols, int count, box area) {
    if (!view_shows(boards, LAYER_LEGEND))
        return 0;
    const symbol_set groups[] = {symbol_bit(SYMBOL_TRAIL) | symbol_bit(SYMBOL_AHEAD),
                                 ~symbol_bit(SYMBOL_COSTS), symbol_bit(SYMBOL_COSTS)};
    entry_list entries = {0};
    for (int group = 0; group < COUNT(groups); group++)
        for (int i = 0; i < count; i++)
            add_entries(&entries, &boards[i], symbols[i] & groups[group], i > 0);
    choose_entries(&entries, boards);
    point next;
    flow_entries(&entries, area, &next, true);
    return next.y + LEGEND_LINE;
}

double legend_width(const view *v, symbol_set symbols) {
    entry_list entries = {0};
    list_entries(&entries, v, symbols);
    double width = footer_width(&entries, v);
    for (int i = 0; i < entries.count; i++)
        width += entry_width(&entries.at[i]) + ENTRY_GAP;
    return ceil(width);
}
