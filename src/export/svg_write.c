/* Written from the draw list, because cairo's own SVG is large and turns text into outlines. */
#include "export/svg_write.h"

#include "base/phrase.h"
#include "export/embedded_scene.h"

#include <string.h>

#define N(value) phrase_decimal(value, 2).text
#define FINE(value) phrase_decimal(value, 6).text /* for a length that is repeated many times */

static void write_escaped(FILE *out, const char *text) {
    while (*text) {
        const size_t plain = strcspn(text, "&<>");
        fwrite(text, 1, plain, out);
        text += plain;
        if (*text) {
            fputs(*text == '&' ? "&amp;" : *text == '<' ? "&lt;" : "&gt;", out);
            text++;
        }
    }
}

static void write_color(FILE *out, const char *attribute, color ink) {
    fprintf(out, " %s=\"#%06x\"", attribute, (unsigned)(ink & 0xFFFFFF));
    if (color_channel(ink, ALPHA) < 255)
        fprintf(out, " %s-opacity=\"%s\"", attribute, N(color_channel(ink, ALPHA) / 255.0));
}

static void end_with_paint(FILE *out, paint how) {
    if (how.fill)
        write_color(out, "fill", how.fill);
    if (how.stroke) {
        write_color(out, "stroke", how.stroke);
        fprintf(out, " stroke-width=\"%s\"", N(how.width));
    }
    if (how.dash > 0)
        fprintf(out, " stroke-dasharray=\"%s\"", N(how.dash));
    fputs("/>\n", out);
}

static void start_rect(FILE *out, box area, double radius) {
    fprintf(out, "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"", N(area.x), N(area.y),
            N(area.w), N(area.h));
    if (radius > 0)
        fprintf(out, " rx=\"%s\"", N(radius));
}

static void write_path(FILE *out, const path_node *nodes, size_t count, paint how) {
    fputs("<path d=\"", out);
    for (size_t i = 0; i < count; i++) {
        const path_verb verb = nodes[i].verb;
        fputc(i > 0 && verb == nodes[i - 1].verb ? ' ' : "MLCZ"[verb], out);
        if (verb != PATH_CLOSE)
            fprintf(out, "%s %s", N(nodes[i].x), N(nodes[i].y));
    }
    fputc('"', out);
    end_with_paint(out, how);
}

static void write_text(FILE *out, const draw_list *list, const draw_command *text) {
    static const char *const anchors[] = {"", " text-anchor=\"middle\"", " text-anchor=\"end\""};
    static const char *const classes[FONT_STYLE_COUNT] = {"", " font-weight=\"bold\"",
                                                          " class=\"mono\""};
    fprintf(out, "<text x=\"%s\" y=\"%s\" font-size=\"%s\"%s%s",
            N(text->area.x + text->area.w * align_part(text->text.align)),
            N(draw_snap(list, draw_baseline(text))), N(text->text.size), anchors[text->text.align],
            classes[text->text.font]);
    write_color(out, "fill", text->text.ink);
    fputs(" xml:space=\"preserve\">", out);
    write_escaped(out, draw_data(list, text));
    fputs("</text>\n", out);
}

static void write_tiles(FILE *out, const draw_command *tiles, size_t id) {
    const double side = tiles->pitch - tiles->gap;
    fprintf(out,
            "<pattern id=\"p%zu\" patternUnits=\"userSpaceOnUse\" x=\"%s\" y=\"%s\" width=\"%s\" "
            "height=\"%s\">",
            id, FINE(tiles->area.x), FINE(tiles->area.y), FINE(tiles->pitch), FINE(tiles->pitch));
    start_rect(out, (box){0, 0, side, side}, tiles->radius);
    end_with_paint(out, tiles->paint);
    fputs("</pattern>", out);
    start_rect(out, tiles->area, 0);
    fprintf(out, " fill=\"url(#p%zu)\"/>\n", id);
}

/* Each run of cells in a row is one stroke, a cell thick. */
static void write_runs(FILE *out, const draw_command *mask, const uint8_t *cells, int level) {
    for (int row = 0; row < mask->rows; row++, cells += mask->cols) {
        for (int col = 0, pen = -1; col < mask->cols; col++) {
            const int first = col;
            while (col < mask->cols && cells[col] == level)
                col++;
            if (col == first)
                continue;
            if (pen < 0)
                fprintf(out, "\nM%d %d.5h%d", first, row, col - first);
            else
                fprintf(out, "m%d 0h%d", first - pen, col - first);
            pen = col;
        }
    }
}

/* Each cell is a square, and a round-cornered stroke brings it out to its full size. */
static void write_spaced_mask(FILE *out, const draw_command *mask, const uint8_t *cells) {
    const double radius = mask->radius / mask->pitch;
    const phrase side = phrase_decimal(1 - mask->gap / mask->pitch - 2 * radius, 3);
    fprintf(out, "<path transform=\"translate(%s %s) scale(%s)\" d=\"",
            N(mask->area.x + mask->radius), N(mask->area.y + mask->radius), FINE(mask->pitch));
    for (int i = 0; i < mask->cols * mask->rows; i++)
        if (cells[i])
            fprintf(out, "M%d %dh%sv%sh-%sz\n", i % mask->cols, i / mask->cols, side.text,
                    side.text, side.text);
    fputc('"', out);
    end_with_paint(out,
                   (paint){mask->paint.fill, radius > 0 ? mask->paint.fill : 0, 2 * radius, 0});
}

static void write_mask(FILE *out, const draw_command *mask, const uint8_t *cells) {
    for (int level = 1; level <= MASK_FULL; level++) {
        if (!memchr(cells, level, mask->size))
            continue;
        fprintf(out,
                "<path transform=\"translate(%s %s) scale(%s)\" stroke-linecap=\"butt\" "
                "shape-rendering=\"crispEdges\" d=\"",
                N(mask->area.x), N(mask->area.y), FINE(mask->pitch));
        write_runs(out, mask, cells, level);
        fputc('"', out);
        end_with_paint(out,
                       (paint){.stroke = color_faded(mask->paint.fill, (double)level / MASK_FULL),
                               .width = 1});
    }
}

static void write_command(FILE *out, const draw_list *list, size_t index) {
    const draw_command *command = draw_at(list, index);
    switch (command->kind) {
    case DRAW_BOX:
        start_rect(out, command->area, command->radius);
        end_with_paint(out, command->paint);
        break;
    case DRAW_PATH:
        write_path(out, draw_data(list, command), command->size / sizeof(path_node),
                   command->paint);
        break;
    case DRAW_TEXT: write_text(out, list, command); break;
    case DRAW_TILES: write_tiles(out, command, index); break;
    case DRAW_MASK:
        (command->gap > 0 ? write_spaced_mask : write_mask)(out, command, draw_data(list, command));
        break;
    }
}

/* A font's name comes from its file, so only what is safe inside CSS and XML is kept. */
static phrase family_name(const font_set *fonts, font_style style) {
    phrase name = phrase_of("%s", fonts_family(fonts, style));
    for (char *at = name.text; *at; at++)
        if (*at < ' ' || *at > '~' || strchr("'\"\\&<>", *at))
            *at = ' ';
    return name;
}

static void write_header(FILE *out, const draw_list *list, const font_set *fonts,
                         const buffer *scene_text) {
    const double width = round(list->width * list->scale);
    const double height = round(list->height * list->scale);
    fprintf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
        "viewBox=\"0 0 %s %s\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
        width, height, FINE(width / list->scale), FINE(height / list->scale));
    fputs("<metadata>" SVG_SCENE_START, out);
    write_escaped(out, buffer_text(scene_text));
    fputs(SVG_SCENE_END "</metadata>\n", out);
    fprintf(out,
            "<style>text{font-family:'%s',Verdana,sans-serif;font-kerning:none;"
            "text-rendering:geometricPrecision}text.mono{font-family:'%s',monospace}</style>\n",
            family_name(fonts, FONT_REGULAR).text, family_name(fonts, FONT_MONO).text);
}

static bool same_box(box a, box b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

void svg_write(FILE *out, const draw_list *list, const font_set *fonts, const buffer *scene_text) {
    write_header(out, list, fonts, scene_text);
    for (size_t i = 0; i < draw_count(list);) {
        const box clip = draw_at(list, i)->clip;
        fprintf(out, "<clipPath id=\"c%zu\">", i);
        start_rect(out, clip, 0);
        fprintf(out, "/></clipPath><g clip-path=\"url(#c%zu)\">\n", i);
        for (; i < draw_count(list) && same_box(draw_at(list, i)->clip, clip); i++)
            write_command(out, list, i);
        fputs("</g>\n", out);
    }
    fputs("</svg>\n", out);
}
