/* What every part of a picture is drawn from. */
#pragma once

#include "draw/paragraph.h"

#include "base/translations.h"
#include "simulation/simulation.h"
#include "view/theme.h"

/* Time is an integer count of these, so that every seek to a moment gives the same picture. */
enum { STEP_TICKS = 1000000 };

typedef struct {
    draw_list *list;
    const simulation *sim;
    const theme *theme;
    language lang;
    int32_t layers;
    int64_t playhead;
    bool open_ended; /* the user is still playing the hare */
} view;

view view_of(draw_list *list, const simulation *sim, int64_t playhead, bool in_window);
bool view_shows(const view *v, layer which);
language scene_language(const scene *shown);
/* False, with what to install, if the fonts cannot write that language. */
bool language_available(text_metrics metrics, language wanted, problem *error);
bool caption_drawable(text_metrics metrics, const scene *shown, problem *error);
text_style caption_type(const view *v);
int32_t step_at(int64_t playhead); /* the step just taken, or being taken */
static inline int64_t playhead_at(int32_t step) {
    return (int64_t)step * STEP_TICKS;
}

text_style view_type(double size, color ink);
text_style view_bold(double size, color ink);
text_style view_mono(double size, color ink);
text_style aligned(text_style style, text_align align);
phrase tile_text(tc_tile tile);
phrase method_text(language in, int32_t method);

phrase outcome_text(language in, const tc_chase *chase);
