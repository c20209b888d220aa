#include "scene/text.h"

#include "base/utf8.h"

#include <string.h>

static uint32_t unit_at(const unsigned char *bytes, bool big_endian) {
    return (uint32_t)(bytes[!big_endian] << 8 | bytes[big_endian]);
}

static bool decode_utf16(buffer *text, const unsigned char *bytes, size_t size, bool big_endian) {
    enum { HIGH = 0xD800, LOW = 0xDC00, HALF_BITS = 10 };
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t character = unit_at(bytes + i, big_endian);
        if (character >> HALF_BITS == LOW >> HALF_BITS)
            return false;
        if (character >> HALF_BITS == HIGH >> HALF_BITS) {
            i += 2;
            const uint32_t low = i + 1 < size ? unit_at(bytes + i, big_endian) : 0;
            if (low >> HALF_BITS != LOW >> HALF_BITS)
                return false;
            character = 0x10000 + ((character - HIGH) << HALF_BITS) + (low - LOW);
        }
        char encoded[UTF8_MAX];
        buffer_add(text, encoded, utf8_encode(character, encoded));
    }
    return size % 2 == 0;
}

bool lines_open(lines *reader, const char *bytes, size_t size, const char *file, problem *error) {
    static const char BOM[] = "\xEF\xBB\xBF";
    const unsigned char *raw = (const unsigned char *)bytes;
    const bool big_endian = size >= 2 && (raw[0] == 0 || (raw[0] == 0xFE && raw[1] == 0xFF));
    const bool little_endian = size >= 2 && (raw[1] == 0 || (raw[0] == 0xFF && raw[1] == 0xFE));
    *reader = (lines){.file = file};
    bool decoded = true;
    if (big_endian || little_endian)
        decoded = decode_utf16(&reader->text, raw, size, big_endian);
    else
        buffer_add(&reader->text, bytes, size);
    if (reader->text.failed)
        return out_of_memory(error);
    const char *text = buffer_text(&reader->text);
    if (!decoded || strlen(text) != reader->text.size)
        return fail(error,
                    "%s: this is not text in UTF-8 or UTF-16, nor a picture that tilechase wrote",
                    file);
    if (strncmp(text, BOM, strlen(BOM)) == 0)
        reader->next = strlen(BOM);
    return true;
}

void lines_free(lines *reader) {
    buffer_free(&reader->text);
}

char *lines_next(lines *reader) {
    while (reader->next < reader->text.size) {
        char *line = reader->text.bytes + reader->next;
        const size_t size = strcspn(line, "\r\n");
        reader->next += size + (line[size] == '\r' && line[size + 1] == '\n' ? 2 : 1);
        reader->number++;
        line[size] = '\0';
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
