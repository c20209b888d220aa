#include "view/view.h"

#include "scene/keys.h"

view view_of(draw_list *list, const simulation *sim, int64_t playhead, bool in_window) {
    const scene *shown = &sim->scene;
    return (view){list,
                  sim,
                  &THEMES[shown->figure.theme],
                  scene_language(shown),
                  figure_layers(&shown->figure, in_window),
                  playhead,
                  false};
}

bool view_shows(const view *v, layer which) {
    return v->layers >> which & 1;
}

language scene_language(const scene *shown) {
    return shown->figure.lang == AUTOMATIC ? LANG_EN : (language)shown->figure.lang;
}

bool language_available(text_metrics metrics, language wanted, problem *error) {
    return !text_first_missing(metrics, tr(wanted, "lang.sample")) ||
           fail(error,
                "no Chinese font was found, so this stays in English. Install one (Debian and "
                "Ubuntu: apt install fonts-wqy-microhei)");
}

int32_t step_at(int64_t playhead) {
    return (int32_t)((playhead + STEP_TICKS - 1) / STEP_TICKS);
}

text_style view_type(double size, color ink) {
    return (text_style){.size = size, .ink = ink, .font = FONT_REGULAR};
}

text_style view_bold(double size, color ink) {
    return (text_style){.size = size, .ink = ink, .font = FONT_BOLD};
}

text_style view_mono(double size, color ink) {
    return (text_style){.size = size, .ink = ink, .font = FONT_MONO};
}

text_style aligned(text_style style, text_align align) {
    style.align = align;
    return style;
}

phrase tile_text(tc_tile tile) {
    return phrase_of("(%d, %d)", tile.col, tile.row);
}

phrase method_text(language in, int32_t method) {
    return phrase_of("%s", tr(in, phrase_of("method.%s", METHOD_NAMES[method]).text));
}

bool caption_drawable(text_metrics metrics, const scene *shown, problem *error) {
    const uint32_t missing = text_first_missing(metrics, shown->figure.caption);
    return !missing ||
           fail(error,
                "no installed font has the caption's character U+%04X, so it is drawn as ?. "
                "For Chinese on Debian and Ubuntu: apt install fonts-wqy-microhei",
                (unsigned)missing);
}

text_style caption_type(const view *v) {
    return aligned(view_type(TYPE_CAPTION, v->theme->text), ALIGN_CENTRE);
}

phrase outcome_text(language in, const tc_chase *chase) {
    const tc_result *result = tc_chase_result(chase);
    return phrase_of("%s", tr(in, phrase_of("outcome.%s", OUTCOME_NAMES[result->outcome]).text,
                              phrase_int(result->steps).text));
}
