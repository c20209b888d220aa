#include "export/html_write.h"

#include "export/web_files.h"
#include "scene/page_limit.h"
#include "view/view.h"

bool html_check(const chase_settings *board, problem *error) {
    return web_files_check(error) && board_fits_page(board, error);
}

/* The empty icon keeps a browser from asking the server for one. */
void html_write(FILE *out, const figure_settings *shown, const draw_list *list, svg_texts texts) {
    fprintf(out,
            "<!doctype html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<link rel=\"icon\" href=\"data:,\">\n",
            tr(figure_language(shown), "web.lang"));
    xml_write_element(out, "title", texts.title);
    fprintf(out,
            "<style>\nbody { margin: 0; background: #%06x; }\n"
            "svg { display: block; max-width: 100%%; height: auto; margin: auto; }\n</style>\n"
            "<tile-chase>\n",
            (unsigned)(THEMES[shown->theme].page & 0xFFFFFF));
    svg_write(out, list, texts);
    fprintf(out, "</tile-chase>\n<script>\n%s</script>\n</html>\n", WEB_SCRIPT);
}
