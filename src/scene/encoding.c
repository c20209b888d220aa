#include "scene/encoding.h"

#include "scene/utf16.h"

#include <string.h>

static bool starts_with(const char *bytes, size_t size, const char *mark) {
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

const char *utf16_encoding(const char *bytes, size_t size) {
    if (size < 2)
        return NULL;
    if (!bytes[0] || starts_with(bytes, size, "\xFE\xFF"))
        return "UTF-16BE";
    return !bytes[1] || starts_with(bytes, size, "\xFF\xFE") ? "UTF-16LE" : NULL;
}

static bool not_text(problem *error) {
    return fail(error, "this is not text in UTF-8 or UTF-16, nor a picture that tilechase wrote");
}

static void drop_bom(buffer *text) {
    static const char BOM[] = "\xEF\xBB\xBF";
    if (!starts_with(buffer_text(text), text->size, BOM))
        return;
    text->size -= strlen(BOM);
    memmove(text->bytes, text->bytes + strlen(BOM), text->size + 1);
}

bool text_decode(const char *bytes, size_t size, buffer *text, problem *error) {
    const char *encoding = utf16_encoding(bytes, size);
    if (!encoding)
        buffer_add(text, bytes, size);
    else if (!utf16_to_utf8(encoding, bytes, size, text))
        return not_text(error);
    if (text->failed)
        return out_of_memory(error);
    drop_bom(text);
    return strlen(buffer_text(text)) == text->size || not_text(error);
}
