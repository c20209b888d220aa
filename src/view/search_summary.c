#include "view/search_summary.h"

enum { PADDING = 16, GAP = 14, COST_PLACES = 2 };

static void add_paragraph(const view *v, box *rest, text_style type, const char *text) {
    draw_paragraph(v->list, cut_top(rest, paragraph_height(v->list, rest->w, type, text)), type,
                   text);
    cut_top(rest, GAP);
}

void draw_search_summary(const view *v, box panel) {
    const search_replay *search = v->search;
    const theme *colors = v->theme;
    box rest = box_inset(panel, PADDING, PADDING);
    add_paragraph(v, &rest, text_bold(TYPE_TITLE, colors->text),
                  tr(v->lang, "search.title", phrase_int(search->expanded).text,
                     phrase_int(search->total).text));
    tc_node next;
    if (!v->conceals_next && search_replay_node(search, search->next, &next)) {
        add_paragraph(v, &rest, text_regular(TYPE_CAPTION, colors->text),
                      tr(v->lang, "search.next", tile_text(next.tile).text));
        add_paragraph(v, &rest, text_bold(TYPE_TITLE, colors->dy1),
                      phrase_of("f = %s + %s = %s", phrase_decimal(next.cost, COST_PLACES).text,
                                phrase_decimal(next.estimate, COST_PLACES).text,
                                phrase_decimal(next.cost + next.estimate, COST_PLACES).text)
                          .text);
    }
    add_paragraph(v, &rest, text_regular(TYPE_BODY, colors->muted),
                  tr(v->lang, key_for_rules(v->rules, "search.explained").text));
}
