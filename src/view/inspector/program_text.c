#include "view/inspector/program_text.h"

#include "base/assets.h"

#include <string.h>

const char *const CODE_LANGUAGE_NAMES[] = {"c", "python", "javascript", NULL};
const char *const CODE_ENDINGS[] = {".c", ".py", ".js", NULL};
const char *const CODE_LOOP_NAMES[] = {"course", "textbook", "all-octant", NULL};

static const struct {
    const char *asset, *function_start;
} PROGRAMS[CODE_IN_COUNT] = {
    [CODE_IN_C] = {"code/chase.c", "void chase("},
    [CODE_IN_PYTHON] = {"code/chase.py", "def chase("},
    [CODE_IN_JAVASCRIPT] = {"code/chase.js", "function chase("},
};

static const char *program_text(code_language in) {
    return asset_text(PROGRAMS[in].asset);
}

/* A function runs to the next blank line, or to the end. The web figure has only some texts. */
static sentence function_in(const char *text, code_language in) {
    sentence cut = {""};
    const char *start = text ? strstr(text, PROGRAMS[in].function_start) : NULL;
    const char *end = start ? strstr(start, "\n\n") : NULL;
    if (start)
        sentence_add(&cut, start, end ? (size_t)(end - start) + 1 : strlen(start));
    return cut;
}

sentence function_text(code_language in, code_loop loop) {
    const phrase other =
        phrase_of("code/%s.txt", loop == LOOP_STARTER ? "starter" : CODE_LOOP_NAMES[loop]);
    return function_in(loop == LOOP_COURSE ? program_text(in) : asset_text(other.text), in);
}

void program_write(buffer *to, code_language in, code_loop loop) {
    const char *program = program_text(in);
    const char *start = strstr(program, PROGRAMS[in].function_start);
    buffer_add(to, program, (size_t)(start - program));
    buffer_puts(to, function_text(in, loop).text);
    buffer_puts(to, start + strlen(function_text(in, LOOP_COURSE).text));
}
