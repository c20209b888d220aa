#include "base/utf8.h"

#include <string.h>

static size_t encoded_size(uint32_t character) {
    return 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
}

uint32_t utf8_next(const char **text) {
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return UTF8_INVALID;
    const size_t size = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t character = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (encoded_size(character) != size || surrogate || character > 0x10FFFF)
        return UTF8_INVALID;
    *text += size - 1;
    return character;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX]) {
    static const uint32_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t size = encoded_size(character);
    for (size_t i = size - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(lead[size] | character);
    return size;
}

bool utf8_contains(const char *text, uint32_t character) {
    while (*text)
        if (utf8_next(&text) == character)
            return true;
    return false;
}

int utf8_length(const char *text) {
    int length = 0;
    for (; *text; length++)
        utf8_next(&text);
    return length;
}

void utf8_append(char *text, size_t capacity, const char *more, size_t size) {
    const size_t used = strlen(text);
    size_t taken = strnlen(more, size);
    if (used + taken >= capacity) {
        taken = capacity - 1 - used;
        for (int i = 1; i < UTF8_MAX && taken > 0 && (more[taken] & 0xC0) == 0x80; i++)
            taken--;
    }
    memcpy(text + used, more, taken);
    text[used + taken] = '\0';
}

bool utf8_printable(uint32_t character) {
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    return !control && character != 0xFFFE && character != 0xFFFF && character != UTF8_INVALID;
}

void utf8_make_printable(char *text) {
    while (*text) {
        const char *next = text;
        const bool printable = utf8_printable(utf8_next(&next));
        const size_t size = (size_t)(next - text);
        if (!printable)
            memset(text, '?', size);
        text += size;
    }
}

char utf8_ascii_twin(uint32_t character) {
    enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
        return (char)(character - FULL_WIDTH_FIRST + '!');
    switch (character) {
    case '\t':
    case 0xA0:
    case 0x3000: return ' ';
    case 0xD7: return 'x';
    case 0x2018:
    case 0x2019: return '\'';
    case 0x201C:
    case 0x201D: return '"';
    case 0x3001: return ',';
    default: return (char)(character < 0x80 ? character : 0);
    }
}

uint32_t utf8_folded(uint32_t character) {
    const char twin = utf8_ascii_twin(character);
    return twin && character != '\t' ? (uint32_t)twin : character;
}

size_t escape_code_size(const char *text) {
    if (text[0] != '\033' || text[1] != '[')
        return 0;
    const size_t size = 2 + strspn(text + 2, "0123456789;:?");
    return size + (text[size] >= '@' && text[size] <= '~');
}
