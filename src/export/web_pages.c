#include "export/web_pages.h"

#include "base/hash.h"
#include "draw/svg.h"
#include "export/text_file.h"
#include "os/input.h"
#include "view/figure/alt_text.h"

#include <inttypes.h>
#include <string.h>

/* False, with what to install, in a build without them. */
static bool web_files_check(problem *error) {
    return WEB_SCRIPT || fail(error, "problem.no-web-compiler");
}

bool html_check(const figure_settings *shown, const chase_settings *board, problem *error) {
    return web_files_check(error) && board_fits_page(board, error) &&
           (shown->embed || misuse(error, "problem.page-needs-scene"));
}

/* With no background, it is the page that the other colours were chosen for. */
static void write_background(FILE *out, figure_settings shown, theme_name in) {
    shown.theme = (int32_t)in;
    fprintf(out, "body { background: #%06x; }\n",
            (unsigned)(figure_palette(&shown).page & 0xFFFFFF));
}

static void write_page_style(FILE *out, const figure_settings *shown) {
    fputs("<style>\n", out);
    write_background(out, *shown, figure_theme(shown));
    if (shown->theme == THEME_AUTO) {
        fputs("@media (prefers-color-scheme: dark) {\n", out);
        write_background(out, *shown, THEME_DARK);
        fputs("}\n", out);
    }
    fputs("@media print { body { background: none; } }\nbody { margin: 0; }\n"
          "svg { display: block; max-width: 100%; height: auto; margin: auto; }\n</style>\n",
          out);
}

/* The empty icon keeps a browser from asking the server for one. */
bool html_write(FILE *out, const still *picture, const char *family, const char *mono_family,
                problem *error) {
    const figure_settings *shown = &picture->settings;
    buffer title = {0};
    alt_text_title(shown, picture->sim, &title);
    fprintf(out,
            "<!doctype html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<link rel=\"icon\" href=\"data:,\">\n",
            tr(figure_language(shown), "web.lang"));
    xml_write_element(out, "title", buffer_text(&title));
    write_page_style(out, shown);
    fputs("<tile-chase>\n", out);
    const bool whole = (!title.failed || out_of_memory(error)) &&
                       still_write_svg(out, picture, family, mono_family, error);
    fprintf(out, "</tile-chase>\n<script>\n%s</script>\n</html>\n", WEB_SCRIPT);
    buffer_free(&title);
    return whole;
}

bool html_is_own(const char *page) {
    static const char end[] = "})();\n</script>\n</html>\n";
    const char *found = strstr(page, end);
    return found && strcmp(found, end) == 0 && strstr(page, "auto; }\n</style>\n<tile-chase>\n<") &&
           strstr(page, "</svg>\n</tile-chase>\n<script>\n// tilechase ");
}

typedef struct {
    const char *name;
    const char *comment_start, *comment_end;
    uint64_t unsealed; /* the digest of what version 1.1 wrote, which has no seal */
} site_file;

static const site_file SITE_FILES[] = {
    {"tilechase.js", "// ", "", UINT64_C(0xDEA240475F487E11)},
    {"index.html", "<!-- ", " -->", UINT64_C(0xAF4E562A50A8F0A8)}};

/* Leaves out the packed module, which differs from compiler to compiler. */
static uint64_t digest_without_module(const char *text, size_t size) {
    const char *module = strstr(text, "_MODULE = \"");
    const char *rest = module ? strchr(module, '\n') : NULL;
    if (!rest)
        return 0;
    return hash_bytes(hash_bytes(0, text, (size_t)(module - text)), rest,
                      size - (size_t)(rest - text));
}

/* A last line that tells whether the lines before it have been edited. */
static phrase seal_of(const site_file *kind, const char *text, size_t size) {
    return phrase_of("%stilechase checksum %016" PRIx64 "%s\n", kind->comment_start,
                     hash_bytes(0, text, size), kind->comment_end);
}

static bool is_unedited(const site_file *kind, const char *text, size_t size) {
    const size_t seal = strlen(seal_of(kind, "", 0).text);
    return digest_without_module(text, size) == kind->unsealed ||
           (size > seal && strcmp(text + size - seal, seal_of(kind, text, size - seal).text) == 0);
}

static bool may_replace(const void *kind, const char *path, problem *error) {
    buffer old = {0};
    const bool allowed =
        input_read(path, &old, error) &&
        (is_unedited(kind, buffer_text(&old), old.size) || fail(error, "problem.not-ours", path));
    buffer_free(&old);
    return allowed;
}

static bool write_draft(outfile *file, const site_file *kind, const char *text, const char *folder,
                        problem *error) {
    const file_path path = path_in(folder, kind->name);
    const destination to = {.file = path.text, .may_replace = may_replace, .context = kind};
    buffer sealed = {0};
    buffer_puts(&sealed, text);
    buffer_puts(&sealed, seal_of(kind, text, strlen(text)).text);
    const bool written = text_file_draft(file, &sealed, to, "", error);
    buffer_free(&sealed);
    return written;
}

bool site_write(const char *folder, problem *error) {
    const char *const texts[] = {WEB_SCRIPT, WEB_APP_PAGE};
    outfile files[COUNT(SITE_FILES)] = {0};
    bool well = web_files_check(error) && folder_make(folder, FOR_ANYONE, error);
    for (int i = 0; i < COUNT(files); i++)
        well = well && write_draft(&files[i], &SITE_FILES[i], texts[i], folder, error);
    for (int i = 0; i < COUNT(files); i++) {
        well = well && outfile_place(&files[i], error);
        outfile_free(&files[i]);
    }
    return well;
}
