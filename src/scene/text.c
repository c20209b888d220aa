#include "scene/text.h"

#include "base/utf8.h"
#include "scene/encoding.h"

#include <string.h>

bool lines_open(lines *reader, const char *bytes, size_t size, const char *file, problem *error) {
    *reader = (lines){.file = file};
    if (text_decode(bytes, size, &reader->text, error))
        return true;
    problem_prefix(error, "%s: ", file);
    return false;
}

void lines_free(lines *reader) {
    buffer_free(&reader->text);
}

void lines_fold_wide(lines *reader) {
    char *to = reader->text.bytes;
    for (const char *from = buffer_text(&reader->text); *from;) {
        const char *first = from;
        const uint32_t character = utf8_folded(utf8_next(&from));
        if (character <= INT8_MAX)
            *to++ = (char)character;
        else
            while (first < from)
                *to++ = *first++;
    }
    if (to) {
        *to = '\0';
        reader->text.size = (size_t)(to - reader->text.bytes);
    }
}

void lines_drop_fence(lines *reader) {
    static const char fence[] = "```";
    char *text = reader->text.bytes;
    char *opening = text ? text + strspn(text, " \t\r\n") : NULL;
    if (!opening || strncmp(opening, fence, strlen(fence)) != 0)
        return;
    memset(opening, ' ', strcspn(opening, "\r\n"));
    char *closing = strstr(opening, fence);
    if (closing)
        memset(closing, ' ', strlen(fence));
}

char *lines_next_whole(lines *reader) {
    if (reader->next >= reader->text.size)
        return NULL;
    char *line = reader->text.bytes + reader->next;
    const size_t size = strcspn(line, "\r\n");
    reader->next += size + (line[size] == '\r' && line[size + 1] == '\n' ? 2 : 1);
    reader->number++;
    line[size] = '\0';
    return line;
}

char *lines_next(lines *reader) {
    for (char *line; (line = lines_next_whole(reader));) {
        line = text_trim(line);
        if (*line)
            return line;
    }
    return NULL;
}

bool lines_blame(const lines *reader, problem *error) {
    problem_prefix(error, "%s:%d: ", reader->file, reader->number ? reader->number : 1);
    error->usage = false;
    return false;
}

static const char *last_character(const char *text, const char *end) {
    for (int size = 0; size < UTF8_MAX && end > text; size++)
        if ((*--end & 0xC0) != 0x80)
            break;
    return end;
}

/* The ASCII twin of the character that is exactly [from, to), or 0. */
static char twin_of(const char *from, const char *to) {
    const char twin = utf8_ascii_twin(utf8_next(&from));
    return (char)(from == to ? twin : 0);
}

char *text_trim(char *text) {
    for (const char *next = text; *text && utf8_ascii_twin(utf8_next(&next)) == ' ';)
        text += next - text;
    char *end = text + strlen(text);
    while (end > text && twin_of(last_character(text, end), end) == ' ')
        end -= end - last_character(text, end);
    *end = '\0';
    return text;
}

/* Moves both ends in by one quote, if they are a pair, and returns which it was. */
static char peel(const char **from, const char **to) {
    const char *inside = *from;
    if (*from == *to)
        return 0;
    const char quote = utf8_ascii_twin(utf8_next(&inside));
    const char *last = last_character(inside, *to);
    if ((quote != '"' && quote != '\'') || inside >= *to || twin_of(last, *to) != quote)
        return 0;
    *from = inside;
    *to = last;
    return quote;
}

/* Quotes around quoted text count too, which is how a caption keeps quotes of its own. */
bool text_is_quoted(const char *text) {
    const char *end = text + strlen(text);
    char innermost = 0;
    for (char quote; (quote = peel(&text, &end));)
        innermost = quote;
    while (innermost == '"' && text < end)
        if (utf8_ascii_twin(utf8_next(&text)) == innermost)
            return false;
    return innermost != 0;
}

char *text_unquote(char *text) {
    const char *from = text;
    const char *to = text + strlen(text);
    if (text_is_quoted(text))
        peel(&from, &to);
    text[to - text] = '\0';
    return text + (from - text);
}
