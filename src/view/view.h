/* What every part of a picture is drawn from. Drawing reads these and computes no chase. */
#pragma once

#include "base/translations.h"
#include "draw/paragraph.h"
#include "simulation/plan_cache.h"
#include "simulation/playhead.h"
#include "view/quantity.h"

typedef struct {
    draw_list *list;
    const figure_settings *figure;
    const chase_settings *rules;
    const simulation *sim;
    const chase_plan *plan; /* NULL, or for another step, until it has been worked out */
    const theme *theme;
    language lang;
    int32_t layers;
    int64_t playhead;
    quantity lit;     /* stands out, because the pointer is on its name */
    quantity unknown; /* is labelled "?", because a lesson asks for it */
} view;

/* At step 0, with no plan. */
view view_of(draw_list *list, const figure_settings *shown, const simulation *sim, bool in_window);
bool view_shows(const view *v, layer which);
bool view_conceals(const view *v, quantity which); /* its value is not to be shown */
bool figure_needs_plan(const figure_settings *shown, bool in_window);
language figure_language(const figure_settings *shown);
/* False, with what to install, if the fonts cannot write that language. */
bool language_available(text_metrics metrics, language wanted, problem *error);
bool caption_drawable(text_metrics metrics, const char *caption, problem *error);
text_style caption_type(const view *v);

phrase tile_text(tc_tile tile);
phrase method_text(language in, int32_t method);
phrase outcome_text(language in, const tc_chase *chase); /* of a finished one */
