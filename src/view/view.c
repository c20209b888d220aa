#include "view/view.h"

#include "scene/keys.h"

view view_of(draw_list *list, const story *told, int64_t playhead, bool in_window) {
    const scene *shown = &told->scene;
    return (view){list,
                  told,
                  &THEMES[shown->theme],
                  scene_language(shown),
                  scene_layers(shown, in_window),
                  playhead,
                  false};
}

bool view_shows(const view *v, layer which) {
    return v->layers >> which & 1;
}

language scene_language(const scene *shown) {
    return shown->lang == AUTOMATIC ? LANG_EN : (language)shown->lang;
}

bool language_available(fonts *library, language wanted, problem *why) {
    return !fonts_missing(library, WORD(wanted, "lang.sample")) ||
           fail(why, "no Chinese font was found, so this stays in English. Install one (Debian and "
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
    return phrase_of("%s", WORD(in, phrase_of("method.%s", METHOD_NAMES[method]).text));
}

bool caption_drawable(fonts *library, const scene *shown, problem *why) {
    const uint32_t missing = fonts_missing(library, shown->caption);
    return !missing ||
           fail(why,
                "no installed font has the caption's character U+%04X, so it is drawn as ?. "
                "For Chinese on Debian and Ubuntu: apt install fonts-wqy-microhei",
                (unsigned)missing);
}

text_style caption_type(const view *v) {
    return aligned(view_type(TYPE_CAPTION, v->theme->text), ALIGN_CENTRE);
}

phrase outcome_text(language in, const tc_chase *chase) {
    const tc_result *result = tc_chase_result(chase);
    return phrase_of("%s", SAY(in, phrase_of("outcome.%s", OUTCOME_NAMES[result->outcome]).text,
                               phrase_int(result->steps).text));
}

sentence lesson_words(language in, int lesson, const char *part) {
    return words_fill(in, phrase_of("lesson.%s.%s", LESSON_NAMES[lesson], part).text,
                      (const char *const[]){NULL});
}
