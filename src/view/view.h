/* What every part of a picture is drawn from. Drawing reads these and computes no chase. */
#pragma once

#include "base/translations.h"
#include "simulation/job.h"
#include "view/board/camera.h"
#include "view/quantity.h"

typedef struct {
    draw_list *list;
    const figure_settings *figure;
    const chase_settings *rules;
    const simulation *sim;
    const chase_plan *plan;        /* NULL, or for another step, until it has been worked out */
    const search_replay *search;   /* NULL unless the search layer has something to show */
    const overlay_cache *overlays; /* may be NULL, or for another step, as the plan may */
    theme theme[1];                /* held, since a figure has its own; used as a pointer */
    language lang;
    int32_t layers;
    int64_t playhead;
    quantity lit;              /* stands out, because the pointer is on its name */
    quantity unknown;          /* is labelled "?", because a lesson asks for it */
    const tc_tile *wrong_tile; /* that a learner chose, or NULL */
    const tc_tile *cursor;     /* the tile that the keyboard is on, or NULL */
    bool has_progress_bar;     /* which says how far it has got */
    bool is_recording;         /* so labels keep one size, and fractions one denominator */
    bool pale_trail;           /* so that the geometry on top of it stands out */
    bool small_animals;        /* since they would hide much of a panel */
    bool touch;                /* the reader has a finger, not a mouse */
    bool step_is_next;         /* the board is one step behind this playhead */
    bool track_is_yours;       /* it comes from the user's program, and is named so */
    bool crowds_costs;  /* a lesson on a small screen needs g and h on the tiles all the same */
    bool conceals_next; /* a lesson asks which tile the search takes next */
} view;

/* At step 0, with no plan. The window's own board keeps the plain theme. */
view view_of(draw_list *list, const figure_settings *shown, const simulation *sim, bool in_window);
/* One of two compared chases, as if it had run alone. It points into `alone`. */
view view_of_one(const view *pair, bool rival, simulation *alone);
void view_use_job(view *v, const chase_job *job); /* for its plan, search and overlays */
bool view_shows(const view *v, layer which);
bool view_shows_search(const view *v); /* until the predator plans afresh */
bool view_is_searching(const view *v); /* the walk has yet to begin */
bool view_has_line(const view *v);     /* a true line to draw */
bool view_tints_ground(const view *v); /* by the field or by sight */
/* Hidden animals that start on one tile: how an author asks for a board with only notes. */
bool view_has_no_chase(const view *v);
/* Why a layer that is on has nothing to draw with this method, or an empty text. */
sentence idle_layer_text(const figure_settings *shown, const chase_settings *rules, language in);
language figure_language(const figure_settings *shown);
/* False, with what to install, if the fonts cannot write that language. */
bool language_available(text_metrics metrics, language wanted, problem *error);
bool text_drawable(text_metrics metrics, const char *text, problem *error);
bool figure_texts_drawable(text_metrics metrics, const figure_settings *figure, problem *error);
text_style caption_type(const view *v);
method_colors own_colors(const view *v); /* of the first method */
color rival_color(const view *v);

#define tr_phrase(in, ...) phrase_of("%s", tr(in, __VA_ARGS__))

/* As tr, with the figure's names for the animals. For rich text, a name's brackets are escaped. */
sentence view_translate(const view *v, bool is_rich, const char *const *parts);
#define view_tr(v, ...) view_translate(v, false, PARTS(__VA_ARGS__)).text
#define view_phrase(v, ...) phrase_of("%s", view_tr(v, __VA_ARGS__))
#define view_rich(v, ...) view_translate(v, true, PARTS(__VA_ARGS__))

/* An entry may be worded otherwise as "costly.KEY" for costs, and as "stair.KEY" for four ways. */
phrase key_for_rules(const chase_settings *rules, const char *key);
phrase tile_text(tc_tile tile);
phrase method_text(language in, int32_t method);
phrase method_markup(language in, int32_t method); /* rich text in its colour */
phrase measure_text(double tiles);
phrase search_title(const view *v); /* how far the search on show has got */
phrase outcome_text(const view *v); /* of a finished chase */
