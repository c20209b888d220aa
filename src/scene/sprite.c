#include "scene/sprite.h"

#include "base/base64.h"
#include "base/hash.h"
#include "base/names.h"
#include "base/utf8.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

const char *const SPRITE_NAMES[] = {"fox", "hare", "disc", "ghost", "hero", "cat", "mouse", NULL};

static const char DATA[] = "data:image/png;base64,";

/* Takes the buffers of `value`. */
static bool replace(sprite **made, sprite value, problem *error) {
    sprite *copy = value.png.failed || value.path.failed ? NULL : malloc(sizeof *copy);
    if (!copy) {
        buffer_free(&value.png);
        buffer_free(&value.path);
        return out_of_memory(error);
    }
    memcpy(copy, &value, sizeof value);
    atomic_init(&copy->holders, 1);
    sprite_release(*made);
    *made = copy;
    return true;
}

static int64_t big_endian(const char *bytes) {
    int64_t value = 0;
    for (int i = 0; i < 4; i++)
        value = value * (UINT8_MAX + 1) + (uint8_t)bytes[i];
    return value;
}

static uint32_t checksum(const char *bytes, size_t size) {
    const uint32_t polynomial = 0xEDB88320;
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        sum ^= (uint8_t)bytes[i];
        for (int bit = 0; bit < CHAR_BIT; bit++)
            sum = sum >> 1 ^ (sum & 1 ? polynomial : 0);
    }
    return ~sum;
}

/* A chunk is a length, a type, its data, and a checksum of the last two: each but the data a word.
 */
static bool chunks_are_whole(const char *bytes, size_t size) {
    enum { SIGNATURE = 8, WORD = 4, AROUND = 3 * WORD };
    bool has_pixels = false;
    for (size_t at = SIGNATURE; size - at >= AROUND;) {
        const size_t length = (size_t)big_endian(bytes + at);
        const char *type = bytes + at + WORD;
        if (length > size - at - AROUND ||
            checksum(type, WORD + length) != big_endian(type + WORD + length))
            return false;
        if (memcmp(type, "IEND", WORD) == 0)
            return has_pixels;
        has_pixels |= memcmp(type, "IDAT", WORD) == 0;
        at += AROUND + length;
    }
    return false;
}

bool sprite_refuse_size(problem *error) {
    enum { KILOBYTE = 1024 };
    return fail(error, "problem.sprite-too-large", digits(MAX_SPRITE_SIDE),
                digits(MAX_SPRITE_FRAMES), digits(MAX_SPRITE_BYTES / KILOBYTE));
}

/* Nothing is unpacked here, so that a huge picture is refused before anything decodes it. */
bool sprite_from_png(const char *bytes, size_t size, const char *path, sprite **made,
                     problem *error) {
    static const char START[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    enum { WIDTH_AT = sizeof START - 1, HEIGHT_AT = WIDTH_AT + 4 };
    if (size < HEIGHT_AT + 4 || memcmp(bytes, START, WIDTH_AT) != 0)
        return fail(error, "problem.sprite-not-png");
    const int64_t width = big_endian(bytes + WIDTH_AT);
    const int64_t height = big_endian(bytes + HEIGHT_AT);
    const int64_t frames = height && width > height && width % height == 0 ? width / height : 1;
    if (size > MAX_SPRITE_BYTES || width < 1 || height < 1 || width / frames > MAX_SPRITE_SIDE ||
        height > MAX_SPRITE_SIDE || frames > MAX_SPRITE_FRAMES)
        return sprite_refuse_size(error);
    if (!chunks_are_whole(bytes, size))
        return fail(error, "problem.sprite-not-png");
    sprite value = {.kind = SPRITE_PNG,
                    .width = (int32_t)(width / frames),
                    .height = (int32_t)height,
                    .frames = (int32_t)frames,
                    .digest = hash_bytes(0, bytes, size)};
    buffer_add(&value.png, bytes, size);
    buffer_puts(&value.path, path);
    return replace(made, value, error);
}

static bool parse_data(const char *text, sprite **made, problem *error) {
    buffer bytes = {0};
    const bool parsed = (base64_decode(text, &bytes) || fail(error, "problem.sprite-not-png")) &&
                        (!bytes.failed || out_of_memory(error)) &&
                        sprite_from_png(buffer_text(&bytes), bytes.size, "", made, error);
    buffer_free(&bytes);
    return parsed;
}

bool sprite_parse(const char *text, bool of_tiles, sprite **made, problem *error) {
    enum { FIRST_SELECTOR = 0xFE00, SELECTORS = 16 };
    const char *rest = text;
    const uint32_t first = *text ? utf8_next(&rest) : 0;
    const char *after = rest;
    /* A pasted symbol often has a selector after it, which cannot be seen. */
    if (*after && utf8_next(&after) - FIRST_SELECTOR < SELECTORS)
        rest = after;
    if (!*rest && first != UTF8_INVALID && first > ' ' && utf8_printable(first))
        return replace(made, (sprite){.kind = SPRITE_CHARACTER, .number = first}, error);
    if (strncmp(text, DATA, strlen(DATA)) == 0)
        return parse_data(text + strlen(DATA), made, error);
    if (strpbrk(text, "./\\")) {
        sprite value = {.kind = SPRITE_UNREAD};
        buffer_puts(&value.path, text);
        return replace(made, value, error);
    }
    if (name_equals(text, "none")) {
        sprite_release(*made);
        *made = NULL;
        return true;
    }
    if (of_tiles)
        return misuse(error, "problem.not-a-tile-sprite", excerpt(text));
    const int index = name_index(SPRITE_NAMES, text);
    return index >= 0 ? replace(made, (sprite){.number = (uint32_t)index}, error)
                      : misuse(error, "problem.not-a-sprite", excerpt(text));
}

void sprite_write(const sprite *one, buffer *text) {
    char character[UTF8_MAX];
    if (!one)
        return;
    switch (one->kind) {
    case SPRITE_BUILT_IN: buffer_puts(text, SPRITE_NAMES[one->number]); break;
    case SPRITE_CHARACTER:
        buffer_add(text, character, (size_t)utf8_encode(one->number, character));
        break;
    case SPRITE_UNREAD: buffer_puts(text, buffer_text(&one->path)); break;
    case SPRITE_PNG:
        buffer_puts(text, DATA);
        base64_encode(one->png.bytes, one->png.size, text);
        break;
    }
}

bool sprites_equal(const sprite *a, const sprite *b) {
    return a == b ||
           (a && b && a->kind == b->kind && a->number == b->number && a->png.size == b->png.size &&
            memcmp(buffer_text(&a->png), buffer_text(&b->png), a->png.size) == 0);
}

void sprite_retain(sprite *shared) {
    if (shared)
        atomic_fetch_add(&shared->holders, 1);
}

void sprite_release(sprite *shared) {
    if (!shared || atomic_fetch_sub(&shared->holders, 1) > 1)
        return;
    buffer_free(&shared->png);
    buffer_free(&shared->path);
    free(shared);
}
