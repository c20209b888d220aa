#include "view/view.h"

#include "base/utf8.h"
#include "scene/methods.h"
#include "simulation/playhead.h"
#include "view/palette.h"

view view_of(draw_list *list, const figure_settings *shown, const simulation *sim, bool in_window) {
    view made = {.list = list,
                 .figure = shown,
                 .rules = &sim->rules,
                 .sim = sim,
                 .theme = {in_window ? THEMES[figure_theme(shown)] : figure_palette(shown)},
                 .lang = figure_language(shown),
                 .layers = figure_layers(shown, in_window)};
    if (sim->rival)
        palette_add_rival(made.theme, rival_method(&sim->rules));
    return made;
}

view view_of_one(const view *pair, bool rival, simulation *alone) {
    view v = *pair;
    simulation_borrow_one(alone, pair->sim, rival);
    v.sim = alone;
    v.rules = &alone->rules;
    return v;
}

void view_use_job(view *v, const chase_job *job) {
    v->plan = job->plans.ready;
    v->search = job->search.counted ? &job->search : NULL;
    v->overlays = &job->overlays;
}

bool view_shows_search(const view *v) {
    return view_shows(v, LAYER_SEARCH) && v->search && v->search->reached &&
           (simulation_plans_once(v->sim) ||
            tc_chase_reason(v->sim->chase, step_at(v->playhead)).planned_at == 0);
}

bool view_is_searching(const view *v) {
    return view_shows_search(v) && v->search->has_next && v->playhead == 0;
}

bool view_has_line(const view *v) {
    return rules_abilities(v->rules)->follows_line || simulation_lines_track(v->sim);
}

bool view_tints_ground(const view *v) {
    return view_shows(v, LAYER_FIELD) || view_shows(v, LAYER_SIGHT);
}

bool view_has_no_chase(const view *v) {
    return !view_shows(v, LAYER_ANIMALS) && tile_equals(v->rules->start, v->rules->end) &&
           !rules_use_track(v->rules);
}

sentence idle_layer_text(const figure_settings *shown, const chase_settings *rules, language in) {
    const int32_t method = rules->method;
    const int32_t layers = figure_layers(shown, false);
    if (layers >> LAYER_SEARCH & 1 && !rules_abilities(rules)->searches)
        return tr_sentence(in, "layer.no-search", method_text(in, method).text);
    if (layers >> LAYER_SEARCH & 1 && rules_abilities(rules)->walks_field)
        return tr_sentence(in, "layer.field-search", method_text(in, method).text);
    if (layers & (1 << LAYER_CANDIDATES | 1 << LAYER_VALUES) && !rules_abilities(rules)->has_error)
        return tr_sentence(in, "layer.no-error", method_text(in, method).text);
    if ((shown->show & ~shown->hide & ~layers) >> LAYER_INSPECTOR & 1)
        return tr_sentence(in, "layer.no-inspector");
    return (sentence){0};
}

language figure_language(const figure_settings *shown) {
    return shown->lang == AUTOMATIC ? LANG_EN : (language)shown->lang;
}

bool view_shows(const view *v, layer which) {
    return v->layers >> which & 1;
}

bool language_available(text_metrics metrics, language wanted, problem *error) {
    return !text_first_missing(metrics, tr(wanted, "lang.sample")) ||
           fail(error, "problem.no-chinese-font");
}

sentence view_translate(const view *v, bool is_rich, const char *const *parts) {
    const figure_style *style = &v->figure->style;
    char names[COUNT(style->names)][sizeof *style->names + MAX_ANIMAL_NAME] = {""};
    for (int i = 0; i < COUNT(names); i++) {
        char *end = names[i];
        for (const char *at = style->names[i]; *at; *end++ = *at++)
            if (is_rich && (*at == '[' || *at == ']'))
                *end++ = RICH_ESCAPE;
    }
    const bool lacks_prey = v->rules && rules_lack_prey(v->rules);
    return translate_named(
        v->lang, PARTS(names[0], lacks_prey ? tr(v->lang, "track.last-tile") : names[1]), parts);
}

phrase key_for_rules(const chase_settings *rules, const char *key) {
    const phrase costly = phrase_of("costly.%s", key);
    const phrase stair = phrase_of("stair.%s", key);
    if (board_has_costs(rules) && has_translation(costly.text))
        return costly;
    return rules->ways == FOUR_WAYS && has_translation(stair.text) ? stair : phrase_of("%s", key);
}

phrase tile_text(tc_tile tile) {
    return phrase_of("(%d, %d)", tile.col, tile.row);
}

phrase method_text(language in, int32_t method) {
    return tr_phrase(in, phrase_of("method.%s", METHOD_NAMES[method]).text);
}

phrase method_markup(language in, int32_t method) {
    return phrase_of("[%s|%s]", METHOD_NAMES[method], method_text(in, method).text);
}

phrase measure_text(double tiles) {
    return phrase_of("%.2f", tiles);
}

phrase search_title(const view *v) {
    return tr_phrase(v->lang, "search.title", digits(v->search->expanded),
                     digits(v->search->total));
}

/* The Unicode blocks of CJK punctuation, unified ideographs and full-width forms. */
static bool is_common_chinese(uint32_t character) {
    return (character >= 0x3000 && character <= 0x303F) ||
           (character >= 0x4E00 && character <= 0x9FFF) ||
           (character >= 0xFF00 && character <= 0xFF60);
}

bool text_drawable(text_metrics metrics, const char *text, problem *error) {
    const uint32_t missing = text_first_missing(metrics, text);
    if (!missing)
        return true;
    char itself[UTF8_MAX + 1] = "";
    utf8_encode(utf8_printable(missing) ? missing : '?', itself);
    const bool needs_font =
        is_common_chinese(missing) && !language_available(metrics, LANG_ZH, error);
    return fail(error, needs_font ? "problem.no-chinese-glyph" : "problem.no-glyph", itself,
                phrase_of("%04X", (unsigned)missing).text);
}

bool figure_texts_drawable(text_metrics metrics, const figure_settings *figure, problem *error) {
    bool drawable = text_drawable(metrics, figure->caption, error);
    const bool has_notes = figure_layers(figure, false) >> LAYER_NOTES & 1;
    for (int i = 0; drawable && has_notes && i < notes_count(figure->notes); i++)
        drawable = text_drawable(metrics, notes_at(figure->notes, i)->text, error);
    for (sprite_role role = 0; drawable && role < SPRITE_ROLES; role++) {
        const sprite *look = figure->style.sprites[role];
        char character[UTF8_MAX + 1] = "";
        if (look && look->kind == SPRITE_CHARACTER)
            utf8_encode(look->number, character);
        drawable = text_drawable(metrics, character, error);
    }
    return drawable;
}

text_style caption_type(const view *v) {
    return aligned(text_regular(TYPE_CAPTION, v->theme->text), ALIGN_CENTRE);
}

method_colors own_colors(const view *v) {
    return theme_method(v->theme, v->rules->method);
}

color rival_color(const view *v) {
    return method_color(v->theme, rival_method(v->rules));
}

phrase outcome_text(const view *v) {
    const tc_result *result = tc_chase_result(v->sim->chase);
    /* The timeline runs on with the other chase, so "still free" would name the wrong step. */
    if (result->outcome == TC_ESCAPED && result->steps < v->sim->steps)
        return tr_phrase(v->lang, result->steps ? "outcome.stopped" : "outcome.no-steps",
                         digits(result->steps));
    if (result->outcome == TC_ESCAPED && v->rules->method == TC_TRACK &&
        v->rules->prey == TC_PREY_STILL && !rules_lack_prey(v->rules))
        return tr_phrase(v->lang, "outcome.missed", digits(result->steps));
    return tr_phrase(v->lang,
                     phrase_of("outcome.%s", simulation_outcome(v->sim, v->sim->chase)).text,
                     digits(result->steps));
}
