#include "view/legend_entries.h"

#include "view/animals.h"
#include "view/choice.h"
#include "view/cost_layer.h"
#include "view/field_layer.h"
#include "view/marks.h"
#include "view/note_shapes.h"
#include "view/pack_trails.h"
#include "view/search_layer.h"
#include "view/sprites.h"

#include <stdlib.h>

/* The sizes at which the board's marks fill a swatch. */
enum { SPECK = 8, DOT_TILE = 24, MARKER_RADIUS = 5, STAR = 18, RING = 14, FOOTPRINT_TILE = 36 };

static void add(legend_entries *to, bool shown, swatch kind, color ink, const char *label) {
    if (shown)
        to->at[to->count++] = (legend_entry){kind, ink, .label = phrase_of("%s", label)};
}

static void add_chasers(legend_entries *to, const view *v, symbol_set has) {
    const chase_settings *rules = v->rules;
    const phrase method = method_text(v->lang, rules->method);
    const bool has_trail = has & SYMBOL_TRAIL;
    const bool has_markers = has & SYMBOL_ANIMALS && !view_shows(v, LAYER_ANIMALS);
    add(to, has_trail, SWATCH_TILE, theme_method(v->theme, rules->method).walked, method.text);
    add(to, has & SYMBOL_AHEAD, SWATCH_TILE, theme_method(v->theme, rules->method).ahead,
        tr(v->lang, has_trail ? "legend.ahead" : "legend.method-ahead", method.text));
    add(to, has & SYMBOL_RAY && (v->sim->steps > 0 || !has_trail), SWATCH_TILE, ray_color(v),
        tr(v->lang, "legend.ray"));
    if (v->sim->rival)
        add(to, has & (SYMBOL_RIVAL | SYMBOL_ANIMALS), SWATCH_DOT,
            method_color(v->theme, rival_method(rules)),
            method_text(v->lang, rival_method(rules)).text);
    add(to, has_markers, SWATCH_MARKER, v->theme->fur, tr(v->lang, "legend.fox"));
    add(to, has_markers, SWATCH_MARKER, v->theme->hare, tr(v->lang, "legend.hare"));
    add(to, has & SYMBOL_PACK, view_shows(v, LAYER_ANIMALS) ? SWATCH_FACE : SWATCH_MARKER,
        pack_fur(v->theme), tr(v->lang, "legend.pack", phrase_int(rules->pack.count).text));
}

static phrase candidates_text(const view *v, int32_t step) {
    return phrase_of("%s", tr(v->lang, "legend.candidates-for", phrase_int(step).text));
}

/* It names their step, unless the one legend serves several. */
static void add_candidates(legend_entries *to, const view *v) {
    legend_entry entry = {SWATCH_DASHED_TILE,
                          .label = phrase_of("%s", tr(v->lang, "legend.candidates"))};
    choice drawn;
    if (v->figure->panels.count == 0)
        entry.widest = candidates_text(v, v->sim->steps);
    if (v->figure->panels.count == 0 && !v->has_progress_bar && choice_drawn(v, &drawn))
        entry.label = candidates_text(v, drawn.step);
    to->at[to->count++] = entry;
}

static void add_decision(legend_entries *to, const view *v, symbol_set has) {
    const quantity error = form_quantity((error_form)v->figure->form);
    const bool has_line = has & SYMBOL_LINE || (has & SYMBOL_RAY && view_shows(v, LAYER_LINE));
    add(to, has_line, SWATCH_LINE, v->theme->line, tr(v->lang, "legend.line"));
    if (has & SYMBOL_CANDIDATES)
        add_candidates(to, v);
    add(to, has & SYMBOL_VALUES, SWATCH_VALUE, quantity_color(v->theme, error),
        tr(v->lang, "legend.values", quantity_symbol(error, false)));
    add(to, has & SYMBOL_NUMBERS, SWATCH_DIGIT, v->theme->text, tr(v->lang, "legend.numbers"));
}

static void add_search(legend_entries *to, const view *v, symbol_set has) {
    const theme *colors = v->theme;
    add(to, has & SYMBOL_OPEN, SWATCH_TILE, open_tile_color(colors), tr(v->lang, "legend.open"));
    add(to, has & SYMBOL_CLOSED, SWATCH_TILE, colors->explored, tr(v->lang, "legend.closed"));
    add(to, has & SYMBOL_NEXT, SWATCH_NEXT, 0, tr(v->lang, "legend.next"));
    add(to, has & SYMBOL_PARENTS, SWATCH_PARENT, 0, tr(v->lang, "legend.parent"));
    add(to, has & SYMBOL_COSTS, SWATCH_NONE, 0, tr(v->lang, "legend.costs"));
}

static void add_ground(legend_entries *to, const view *v, symbol_set has) {
    const ground_colors ground = theme_ground(v->theme);
    const color tile = v->theme->tile;
    add(to, has & SYMBOL_FIELD, SWATCH_FIELD, 0, tr(v->lang, "legend.field"));
    add(to, has & SYMBOL_SEEN, SWATCH_EDGED_TILE, color_over(tile, ground.light),
        tr(v->lang, "legend.seen"));
    add(to, has & SYMBOL_SHADE, SWATCH_EDGED_TILE, color_over(tile, ground.shade),
        tr(v->lang, "legend.shade"));
    add(to, has & SYMBOL_COSTLY, SWATCH_COSTLY, 0, tr(v->lang, "legend.costly"));
}

static void add_places(legend_entries *to, const view *v, symbol_set has) {
    const chase_settings *rules = v->rules;
    add(to, has & SYMBOL_WALL, SWATCH_TILE, v->theme->wall, tr(v->lang, "legend.wall"));
    add(to, has & SYMBOL_START, SWATCH_START, v->theme->text,
        tr(v->lang, "legend.start", tile_text(rules->start).text));
    add(to, has & SYMBOL_END, SWATCH_END, 0,
        tr(v->lang, rules->prey == TC_PREY_STILL ? "legend.end" : "legend.prey",
           tile_text(rules->end).text));
}

/* These come and go, so they are last, where they move no others. */
static void add_passing(legend_entries *to, const view *v, symbol_set has) {
    const bool is_crowd = pack_is_crowd(v->sim->chase);
    add(to, has & SYMBOL_PACK_TRAILS, is_crowd ? SWATCH_TILE : SWATCH_LINE,
        color_over(v->theme->tile, pack_trail_color(v->theme, is_crowd)),
        tr(v->lang, "legend.pack-trails"));
    add(to, has & SYMBOL_FOOTPRINTS, SWATCH_FOOTPRINT, 0, tr(v->lang, "legend.footprints"));
    add(to, has & SYMBOL_EXPLORED, SWATCH_TILE, v->theme->explored, tr(v->lang, "legend.explored"));
    add(to, has & SYMBOL_JUMP_POINTS, SWATCH_SPECK, v->theme->dy1, tr(v->lang, "legend.jump"));
    add(to, has & SYMBOL_RIVAL_PREY, SWATCH_RIVAL_PREY, 0, tr(v->lang, "legend.rival-prey"));
    add(to, has & SYMBOL_REJECTED, SWATCH_DASHED_TILE, 0, tr(v->lang, "legend.rejected"));
    add(to, has & SYMBOL_SIGHT, SWATCH_SIGHT, 0, tr(v->lang, "legend.sight"));
    add(to, has & SYMBOL_AIM, SWATCH_AIM, 0,
        tr(v->lang, v->rules->method == TC_INTERCEPT ? "legend.aim" : "legend.old-aim"));
    add(to, has & SYMBOL_BLOCKED, SWATCH_BLOCKED, 0, tr(v->lang, "legend.blocked"));
}

legend_entries legend_entries_of(const view *v, symbol_set symbols) {
    const int cols = abs(v->rules->end.col - v->rules->start.col);
    const int rows = abs(v->rules->end.row - v->rules->start.row);
    legend_entries made = {0};
    add_chasers(&made, v, symbols);
    add_decision(&made, v, symbols);
    add_search(&made, v, symbols);
    add_ground(&made, v, symbols);
    add_places(&made, v, symbols);
    const bool has_deltas = simulation_is_simple(v->sim) && cols + rows > 0;
    add(&made, has_deltas && !view_shows(v, LAYER_DELTAS), SWATCH_NONE, 0,
        tr(v->lang, "legend.deltas", phrase_int(cols).text, phrase_int(rows).text));
    add_passing(&made, v, symbols);
    return made;
}

void draw_swatch(const view *v, const legend_entry *entry, point centre) {
    const box area = box_around(centre, SWATCH, SWATCH);
    const point low = {area.x + 1, area.y + area.h - 1};
    const point high = {area.x + area.w - 1, area.y + 1};
    const color ink = entry->ink;
    switch (entry->swatch) {
    case SWATCH_NONE: break;
    case SWATCH_TILE: draw_fill(v->list, area, SWATCH / 4.0, ink); break;
    case SWATCH_EDGED_TILE:
        draw_box(v->list, area, SWATCH / 4.0, (paint){ink, v->theme->edge, 1, 0});
        break;
    case SWATCH_DASHED_TILE: mark_rejected(v, area, SWATCH / 4.0); break;
    case SWATCH_SPECK: draw_fill(v->list, box_around(centre, SPECK, SPECK), 0, ink); break;
    case SWATCH_DOT: mark_rival(v, centre, DOT_TILE, ink); break;
    case SWATCH_MARKER: mark_animal(v, centre, MARKER_RADIUS, ink); break;
    case SWATCH_DIGIT:
    case SWATCH_VALUE:
        draw_text(v->list, centre, aligned(text_bold(TYPE_NOTE, ink), ALIGN_CENTRE),
                  entry->swatch == SWATCH_DIGIT ? "#" : "±");
        break;
    case SWATCH_LINE: draw_line(v->list, low, high, (paint){.stroke = ink, .width = 2}); break;
    case SWATCH_SIGHT: mark_sight_line(v, low, high); break;
    case SWATCH_START: mark_start(v, centre, STAR, ink); break;
    case SWATCH_END: mark_end(v, centre, SWATCH); break;
    case SWATCH_BLOCKED: mark_blocked(v, centre, SWATCH); break;
    case SWATCH_FOOTPRINT: mark_footprint(v, centre, FOOTPRINT_TILE); break;
    case SWATCH_AIM: mark_aim(v, centre, RING); break;
    case SWATCH_NEXT: mark_next(v, centre, SWATCH); break;
    case SWATCH_PARENT: mark_parent(v, centre, PI, SWATCH / 2.0); break;
    case SWATCH_RIVAL_PREY: mark_rival_prey(v, centre, RING); break;
    case SWATCH_COSTLY: draw_cost_swatch(v, area); break;
    case SWATCH_FIELD: draw_field_swatch(v, area); break;
    case SWATCH_FACE: draw_fox_face(v->list, v->theme, ink, centre, RING); break;
    }
}
