#include "render/fonts.h"

#include "base/names.h"
#include "base/utf8.h"
#include "os/system.h"
#include "render/bidi.h"

#include <errno.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>

enum {
    MAX_FACES = 16,
    MAX_NAMED = 64,
    MEASURE_SIZE = 1024, /* large enough that whole-pixel advances are as good as exact */
    MEASURE_DPI = 72,
    KNOWN_SLOTS = 4096
};

typedef struct {
    uint32_t key; /* 0 while empty */
    glyph found;
} known_glyph;

struct font_set {
    file_path name;  /* as it was asked for, or "" */
    bool is_missing; /* no such family is installed, so these are the usual fonts */
    font_set *next_named;
    const font_set *original;   /* which owns the lock; NULL if this does */
    bool borrows_styles;        /* their files are the original's too */
    SDL_mutex *lock;            /* FreeType cannot open or close two faces at once */
    FcConfig *config;           /* loaded when first needed */
    font_face faces[MAX_FACES]; /* one for each style, then the fallbacks */
    int face_count;
    bool tried_chinese;
    known_glyph known[KNOWN_SLOTS];
};

TTF_Font *fonts_open_sized(const font_set *fonts, const font_face *face, int points, unsigned dpi) {
    SDL_LockMutex(fonts->lock);
    SDL_RWops *bytes = SDL_RWFromConstMem(face->mapped.bytes, (int)face->mapped.size);
    TTF_Font *font = TTF_OpenFontIndexDPIRW(bytes, 1, points, face->index, dpi, dpi);
    SDL_UnlockMutex(fonts->lock);
    return font;
}

void fonts_close_sized(const font_set *fonts, TTF_Font *font) {
    SDL_LockMutex(fonts->lock);
    TTF_CloseFont(font);
    SDL_UnlockMutex(fonts->lock);
}

static bool add_mapped(font_set *fonts, font_face face) {
    face.measurer = fonts_open_sized(fonts, &face, MEASURE_SIZE, MEASURE_DPI);
    if (!face.measurer)
        return false;
    TTF_SetFontHinting(face.measurer, TTF_HINTING_NONE);
    fonts->faces[fonts->face_count++] = face;
    return true;
}

static bool add_face(font_set *fonts, const char *path, int index) {
    font_face face = {.index = index};
    if (fonts->face_count == MAX_FACES)
        return false;
    const bool mapped = file_map(path, &face.mapped);
    if (!mapped && errno != EINVAL)
        TTF_SetError("%s", strerror(errno));
    else if (face.mapped.size == 0 || face.mapped.size > INT32_MAX)
        TTF_SetError("it is not a file of a usable size");
    else if (add_mapped(fonts, face))
        return true;
    file_unmap(&face.mapped);
    return false;
}

static FcPattern *best_match(font_set *fonts, const char *wish, uint32_t character) {
    if (!fonts->config)
        fonts->config = FcInitLoadConfigAndFonts();
    FcPattern *pattern = FcNameParse((const FcChar8 *)wish);
    FcCharSet *wanted = FcCharSetCreate();
    FcPattern *match = NULL;
    if (fonts->config && pattern && wanted && FcCharSetAddChar(wanted, character) &&
        FcPatternAddCharSet(pattern, FC_CHARSET, wanted) &&
        FcConfigSubstitute(fonts->config, pattern, FcMatchPattern)) {
        FcResult result;
        FcDefaultSubstitute(pattern);
        match = FcFontMatch(fonts->config, pattern, &result);
    }
    if (wanted)
        FcCharSetDestroy(wanted);
    if (pattern)
        FcPatternDestroy(pattern);
    return match;
}

/* fontconfig answers with its best font even when that lacks the character, so check. */
static bool add_match(font_set *fonts, const char *wish, uint32_t character) {
    FcPattern *match = best_match(fonts, wish, character);
    if (!match)
        return false;
    FcCharSet *coverage;
    FcChar8 *file;
    FcBool outline;
    int index;
    const bool added = FcPatternGetCharSet(match, FC_CHARSET, 0, &coverage) == FcResultMatch &&
                       FcCharSetHasChar(coverage, character) &&
                       FcPatternGetBool(match, FC_OUTLINE, 0, &outline) == FcResultMatch &&
                       outline && FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch &&
                       FcPatternGetInteger(match, FC_INDEX, 0, &index) == FcResultMatch &&
                       add_face(fonts, (const char *)file, index);
    FcPatternDestroy(match);
    return added;
}

/* fontconfig finds something for any name, so a family counts only if it is that one, or generic.
 */
static bool add_family(font_set *fonts, font_style style) {
    phrase plain = {""};
    for (const char *at = fonts->name.text; *at;) {
        char bytes[UTF8_MAX];
        utf8_append(plain.text, sizeof plain.text, bytes,
                    utf8_encode(utf8_folded(utf8_next(&at)), bytes));
    }
    const char *name = plain.text;
    buffer wish = {0};
    for (const char *at = name; *at; at++)
        buffer_printf(&wish, strchr("-:,\\", *at) ? "\\%c" : "%c", *at);
    buffer_puts(&wish, style == FONT_BOLD ? ":bold:outline=true:lang=en" : ":outline=true:lang=en");
    FcPattern *match = best_match(fonts, buffer_text(&wish), 'a');
    bool is_it = name_index(PARTS("serif", "sans-serif", "monospace"), name) >= 0;
    FcChar8 *family;
    for (int i = 0; match && FcPatternGetString(match, FC_FAMILY, i, &family) == FcResultMatch; i++)
        is_it |= FcStrCmpIgnoreCase(family, (const FcChar8 *)name) == 0;
    const bool added = is_it && add_match(fonts, buffer_text(&wish), 'a');
    if (match)
        FcPatternDestroy(match);
    buffer_free(&wish);
    return added;
}

/* Naming the language keeps the user's locale from changing which font a picture gets. */
static const char *const USUAL_FONTS[FONT_STYLE_COUNT] = {
    "DejaVu Sans,sans\\-serif:outline=true:lang=en",
    "DejaVu Sans,sans\\-serif:bold:outline=true:lang=en",
    "DejaVu Sans Mono,monospace:outline=true:lang=en"};

static bool add_known(font_set *fonts, font_file which) {
    const file_path file = system_font(which);
    return *file.text && add_face(fonts, file.text, 0);
}

static bool add_usual(font_set *fonts, font_style style) {
    static const font_file files[FONT_STYLE_COUNT] = {FONT_FILE_REGULAR, FONT_FILE_BOLD,
                                                      FONT_FILE_MONO};
    return add_known(fonts, files[style]) || add_match(fonts, USUAL_FONTS[style], 'a');
}

static bool add_styles(font_set *fonts, problem *error) {
    const char *file = path_is_absolute(fonts->name.text) ? fonts->name.text : NULL;
    for (int style = 0; style < FONT_STYLE_COUNT; style++) {
        if (file && !add_face(fonts, file, 0))
            return fail(error, "problem.bad-font", file, TTF_GetError());
        const bool wants_family = !file && *fonts->name.text && style != FONT_MONO;
        if (wants_family && add_family(fonts, (font_style)style))
            continue;
        fonts->is_missing |= wants_family;
        if (!file && !add_usual(fonts, (font_style)style))
            return fail(error, "problem.no-font");
    }
    return true;
}

font_set *fonts_open(const char *font, problem *error) {
    font_set *fonts = calloc(1, sizeof *fonts);
    if (!fonts || TTF_Init() != 0) {
        problem_set(error, false, "problem.ttf-start", fonts ? TTF_GetError() : "out of memory");
        free(fonts);
        return NULL;
    }
    fonts->name = path_of("%s", font);
    fonts->lock = SDL_CreateMutex();
    if ((fonts->lock || out_of_memory(error)) && add_styles(fonts, error))
        return fonts;
    fonts_close(fonts);
    return NULL;
}

/* Reads only what never changes after fonts_open, so the original may be in use meanwhile. */
font_set *fonts_copy(const font_set *original) {
    font_set *copy = calloc(1, sizeof *copy);
    if (!copy)
        return NULL;
    copy->original = original;
    copy->borrows_styles = true;
    copy->name = original->name;
    copy->lock = original->lock;
    for (int style = 0; style < FONT_STYLE_COUNT; style++) {
        if (!add_mapped(copy, original->faces[style])) {
            fonts_close(copy);
            return NULL;
        }
    }
    return copy;
}

static void close_one(font_set *fonts) {
    for (int i = 0; i < fonts->face_count; i++) {
        fonts_close_sized(fonts, fonts->faces[i].measurer);
        if (!fonts->borrows_styles || i >= FONT_STYLE_COUNT)
            file_unmap(&fonts->faces[i].mapped);
    }
    if (fonts->config)
        FcConfigDestroy(fonts->config);
    if (!fonts->original) {
        SDL_DestroyMutex(fonts->lock);
        TTF_Quit();
    }
    free(fonts);
}

void fonts_close(font_set *fonts) {
    while (fonts && fonts->next_named) {
        font_set *named = fonts->next_named;
        fonts->next_named = named->next_named;
        close_one(named);
    }
    if (fonts)
        close_one(fonts);
}

font_set *fonts_named(font_set *fonts, const char *font) {
    if (!font || !*font || strcmp(fonts->name.text, font) == 0)
        return fonts;
    int count = 1;
    font_set *last = fonts;
    for (font_set *next = fonts->next_named; next; next = next->next_named, count++) {
        if (strcmp(next->name.text, font) == 0)
            return next->is_missing ? fonts : next;
        last = next;
    }
    font_set *named = count < MAX_NAMED ? calloc(1, sizeof *named) : NULL;
    if (!named)
        return fonts;
    named->name = path_of("%s", font);
    named->original = fonts;
    named->lock = fonts->lock;
    if (!add_styles(named, &(problem){0}))
        named->is_missing = true;
    last->next_named = named;
    return named->is_missing ? fonts : named;
}

bool fonts_are_missing(const font_set *fonts) {
    return fonts->is_missing;
}

bool fonts_family_in(const char *file, phrase *family, problem *error) {
    font_set *fonts = fonts_open(file, error);
    if (!fonts)
        return false;
    *family = phrase_of("%s", fonts_family(fonts, FONT_REGULAR));
    utf8_make_printable(family->text);
    fonts_close(fonts);
    return true;
}

static bool provides(const font_face *candidate, uint32_t character) {
    return TTF_GlyphIsProvided32(candidate->measurer, character) != 0;
}

static const font_face *face_for(font_set *fonts, font_style style, uint32_t character) {
    if (!utf8_printable(character))
        return NULL;
    if (provides(&fonts->faces[style], character))
        return &fonts->faces[style];
    /* A named font borrows from the usual one first, as it does in a live figure. */
    if (*fonts->name.text && fonts->face_count == FONT_STYLE_COUNT)
        add_usual(fonts, FONT_REGULAR);
    /* A viewer of an SVG would not take a named family's missing signs from the monospaced one. */
    for (int i = 0; i < fonts->face_count; i++)
        if ((i != FONT_MONO || !*fonts->name.text) && provides(&fonts->faces[i], character))
            return &fonts->faces[i];
    if (!fonts->tried_chinese) {
        fonts->tried_chinese = true;
        if (add_known(fonts, FONT_FILE_CHINESE) &&
            provides(&fonts->faces[fonts->face_count - 1], character))
            return &fonts->faces[fonts->face_count - 1];
    }
    const bool added = add_match(
        fonts, "WenQuanYi Micro Hei,Noto Sans CJK SC,sans\\-serif:outline=true:lang=zh-cn",
        character);
    const font_face *newest = &fonts->faces[fonts->face_count - 1];
    return added && provides(newest, character) ? newest : NULL;
}

glyph fonts_glyph(font_set *fonts, font_style style, uint32_t character) {
    const uint32_t key = character * FONT_STYLE_COUNT + style + 1;
    known_glyph *known = &fonts->known[key % KNOWN_SLOTS];
    if (known->key == key)
        return known->found;
    const font_face *from = face_for(fonts, style, character);
    if (!from) {
        from = &fonts->faces[style];
        character = '?';
    }
    int advance = 0;
    TTF_GlyphMetrics32(from->measurer, character, NULL, NULL, NULL, NULL, &advance);
    *known = (known_glyph){key, {character, from, (double)advance / MEASURE_SIZE}};
    return known->found;
}

const char *fonts_family(const font_set *fonts, font_style style) {
    const char *family = TTF_FontFaceFamilyName(fonts->faces[style].measurer);
    return family ? family : "";
}

static glyph_metrics measure(void *fonts, font_style style, uint32_t character) {
    if (bidi_is_control(character))
        return (glyph_metrics){0};
    const glyph found = fonts_glyph(fonts, style, character);
    return (glyph_metrics){found.advance, found.character != character};
}

/* A letter that no font has in its joined shape is still better than a '?'. */
static glyph shaped_glyph(font_set *fonts, font_style style, const bidi_character *one) {
    if (!one->shaped)
        return (glyph){0};
    const glyph shaped = fonts_glyph(fonts, style, one->shaped);
    return shaped.character == one->shaped ? shaped : fonts_glyph(fonts, style, one->typed);
}

bool fonts_visual_text(font_set *fonts, font_style style, const char *text, buffer *visual) {
    bidi_line line;
    if (!bidi_arrange(text, &line))
        return false;
    for (int i = 0; i < line.count; i++) {
        char bytes[UTF8_MAX];
        const uint32_t character = shaped_glyph(fonts, style, &line.characters[i]).character;
        if (character)
            buffer_add(visual, bytes, utf8_encode(character, bytes));
    }
    free(line.characters);
    return !visual->failed;
}

static line_metrics measure_as_typed(font_set *fonts, font_style style, const char *text,
                                     character_place *places) {
    line_metrics line = {0};
    for (int i = 0; *text; i++) {
        const double advance = fonts_glyph(fonts, style, utf8_next(&text)).advance;
        if (places)
            places[i] = (character_place){line.width, advance, false};
        line.width += advance;
    }
    return line;
}

/* If memory runs out, it is the painting of the line that reports it. */
static line_metrics measure_line(void *fonts, font_style style, const char *text,
                                 character_place *places) {
    bidi_line arranged;
    if (!bidi_is_needed(text) || !bidi_arrange(text, &arranged))
        return measure_as_typed(fonts, style, text, places);
    line_metrics line = {.right_to_left = arranged.right_to_left};
    for (int i = 0; i < arranged.count; i++) {
        const bidi_character *one = &arranged.characters[i];
        const double advance = shaped_glyph(fonts, style, one).advance;
        if (places)
            places[one->index] = (character_place){line.width, advance, one->right_to_left};
        line.width += advance;
    }
    free(arranged.characters);
    return line;
}

static text_metrics metrics_named(void *fonts, const char *font) {
    font_set *named = fonts_named(fonts, font);
    text_metrics metrics = fonts_metrics(named);
    metrics.font =
        named->is_missing || strcmp(named->name.text, font) != 0 ? NULL : named->name.text;
    return metrics;
}

static box measure_ink(void *fonts, uint32_t character) {
    const glyph found = fonts_glyph(fonts, FONT_REGULAR, character);
    int left = 0;
    int right = 0;
    int bottom = 0;
    int top = 0;
    TTF_GlyphMetrics32(found.face->measurer, found.character, &left, &right, &bottom, &top, NULL);
    const double em = MEASURE_SIZE;
    return (box){left / em, -top / em, (right - left) / em, (top - bottom) / em};
}

static const char *lender(void *context, uint32_t character) {
    font_set *fonts = context;
    const font_face *face = fonts_glyph(fonts, FONT_REGULAR, character).face;
    return face == &fonts->faces[FONT_REGULAR] ? NULL : TTF_FontFaceFamilyName(face->measurer);
}

text_metrics fonts_metrics(font_set *fonts) {
    return (text_metrics){measure, measure_line, measure_ink, fonts, metrics_named, NULL, lender};
}
