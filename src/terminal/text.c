#include "terminal/text.h"

#include "base/utf8.h"

#include <string.h>

enum { LINE_WIDTH = 78, QUOTED_LINES = 16, QUOTED_WIDTH = 200 };

bool output_flush(problem *error) {
    return (fflush(stdout) == 0 && !ferror(stdout)) || fail_errno(error, "problem.cannot-print");
}

void print_warning(const char *text) {
    console_print(stderr, "tilechase: %s\n", text);
}

static int character_width(uint32_t character) {
    const bool chinese = character >= 0x2E80 && character <= 0x9FFF;
    const bool full_width = character >= 0xFF01 && character <= 0xFF60;
    return chinese || full_width ? 2 : 1;
}

int display_width(const char *text) {
    int width = 0;
    while (*text)
        width += character_width(utf8_next(&text));
    return width;
}

static bool is_ideograph(uint32_t character) {
    return character >= 0x4E00 && character <= 0x9FFF;
}

/* A space beside an operator or after "(3," is passed over, to keep a formula or tile whole. */
static bool space_may_break(const char *text, const char *space) {
    static const char *const operators[] = {"=", "+", "−", "≥", "<", ">", "?", ":", "+=", "-="};
    if (space - text >= 2 && space[-1] == ',' && space[-2] >= '0' && space[-2] <= '9')
        return false;
    for (int i = 0; i < COUNT(operators); i++) {
        const size_t size = strlen(operators[i]);
        const bool before = (size_t)(space - text) > size && *(space - size - 1) == ' ' &&
                            strncmp(space - size, operators[i], size) == 0;
        if (before || (strncmp(space + 1, operators[i], size) == 0 && space[size + 1] == ' '))
            return false;
    }
    return true;
}

static const char *first_line_end(const char *text) {
    const char *last_break = NULL;
    const char *next = text;
    for (int width = 0; *next;) {
        const char *at = next;
        const uint32_t character = utf8_next(&next);
        if (at > text && (character == ' ' ? space_may_break(text, at) : is_ideograph(character)))
            last_break = at;
        width += character_width(character);
        if (width > LINE_WIDTH && last_break)
            return last_break;
    }
    return next;
}

void print_wrapped(const char *text) {
    while (*text) {
        const char *end = first_line_end(text);
        print("%.*s\n", (int)(end - text) - (end[-1] == ' '), text);
        text = end + strspn(end, " ");
    }
}

static void print_quoted_line(const char *at, const char *end) {
    print("  | ");
    for (int shown = 0; at < end && shown < QUOTED_WIDTH; shown++) {
        const char *start = at;
        at += escape_code_size(at);
        if (at > start)
            continue;
        const uint32_t character = utf8_next(&at);
        if (utf8_printable(character))
            print("%.*s", (int)(at - start), start);
        else if (character != '\r' || at < end)
            print("%c", character == '\t' ? ' ' : '?');
    }
    print("%s", at < end ? "…\n" : "\n");
}

void print_quoted(const char *bytes, size_t size) {
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += bytes[i] == '\n' || i + 1 == size;
    for (size_t line = 0, at = 0; line < count; line++) {
        const char *newline = memchr(bytes + at, '\n', size - at);
        const size_t end = newline ? (size_t)(newline - bytes) : size;
        if (line < QUOTED_LINES / 2 || count - line <= QUOTED_LINES / 2)
            print_quoted_line(bytes + at, bytes + end);
        else if (line == QUOTED_LINES / 2)
            print_line("  …");
        at = end + 1;
    }
}
