#include "view/notes/live_text.h"

#include "scene/methods.h"
#include "simulation/playhead.h"
#include "view/board/label.h"
#include "view/decision.h"
#include "view/notes/shapes.h"

#include <string.h>

static phrase quantity_now(const view *words, live_value which) {
    static const quantity named[LIVE_COUNT] = {[LIVE_DX] = QUANTITY_DX,
                                               [LIVE_DY] = QUANTITY_DY,
                                               [LIVE_K] = QUANTITY_SLOPE,
                                               [LIVE_DY1] = QUANTITY_DIAGONAL,
                                               [LIVE_DY2] = QUANTITY_STRAIGHT};
    const decision made = decision_named(words);
    tc_reason reason = made.reason;
    const quantity shown = named[which] ? named[which] : form_quantity(form_explained(words));
    if (figure_conceals_values(words->figure))
        return phrase_of("%s", words->figure->values == VALUES_BLANK
                                   ? BLANK
                                   : quantity_symbol(shown, made.axes.forward.row != 0));
    const bool starts = reason.move == TC_MOVE_START && rules_abilities(words->rules)->has_error &&
                        reason.dx > 0 && which != LIVE_DY1 && which != LIVE_DY2;
    if ((which > LIVE_DY && !starts && !error_was_tested(&reason)) ||
        (which == LIVE_ERROR_AFTER && made.refused))
        return phrase_of("–");
    reason.tested = starts || which == LIVE_ERROR_BEFORE ? reason.before
                    : which == LIVE_ERROR_AFTER          ? reason.after
                                                         : reason.tested;
    return quantity_text(words, shown, &reason);
}

static sentence value_now(const view *v, live_value which) {
    const view words = view_for_words(v);
    const int32_t step = step_at(words.playhead);
    const char *name = v->figure->style.names[which == LIVE_PREY];
    const note_follows animal = which == LIVE_PREY_TILE ? FOLLOWS_PREY : FOLLOWS_PREDATOR;
    phrase value;
    sentence text = {""};
    switch (which) {
    case LIVE_STEP: value = phrase_int(step); break;
    case LIVE_STEPS: value = phrase_int(v->sim->steps); break;
    case LIVE_PREDATOR:
    case LIVE_PREY:
        if (!*name)
            return tr_sentence(v->lang, which == LIVE_PREY ? "word.hare" : "word.fox");
        memcpy(text.text, name, strlen(name));
        return text;
    case LIVE_PREDATOR_TILE:
    case LIVE_PREY_TILE:
        value = tile_text(animal_tile(v->sim, animal, step - words.step_is_next));
        break;
    default: value = quantity_now(&words, which);
    }
    memcpy(text.text, value.text, sizeof value.text);
    return text;
}

static sentence widest_value(const view *v, const note *one, live_value which) {
    const step_range steps = simulation_range(v->sim, one->shown_at);
    const int samples =
        1 + MAX_SAMPLES * MAX_SAMPLES / (MAX_SAMPLES + notes_count(v->figure->notes));
    view at = *v;
    sentence widest = {""};
    double most = 0;
    /* A step's label shows from the moment that the step before it is over. */
    for (int32_t step = steps.last; step >= steps.first - 1 && step >= 0;
         step -= 1 + (steps.last - steps.first) / samples) {
        at.playhead = playhead_at(step);
        const sentence value = value_now(&at, which);
        const double width = draw_text_width(v->list, text_regular(1, 0), value.text);
        if (width > most)
            widest = value;
        most = fmax(most, width);
    }
    return widest;
}

static const char *fill(const view *v, const note *one, bool widest, buffer *store) {
    if (!note_is_live(one))
        return one->text;
    const char *rest = one->text;
    live_value which;
    buffer_clear(store);
    for (const char *at; (at = live_value_find(rest, &which)); rest = strchr(at, '}') + 1) {
        buffer_add(store, rest, (size_t)(at - rest));
        buffer_puts(store, (widest ? widest_value(v, one, which) : value_now(v, which)).text);
    }
    buffer_puts(store, rest);
    if (v->list)
        v->list->data.failed |= store->failed;
    return buffer_text(store);
}

const char *note_text_now(const view *v, const note *one, buffer *store) {
    return fill(v, one, false, store);
}

const char *note_text_widest(const view *v, const note *one, buffer *store) {
    return fill(v, one, true, store);
}
