/* What an animal or a tile is drawn as. */
#pragma once

#include "base/buffer.h"

#include <stdatomic.h>

typedef enum {
    SPRITE_FOX,
    SPRITE_HARE,
    SPRITE_DISC,
    SPRITE_GHOST,
    SPRITE_HERO,
    SPRITE_CAT,
    SPRITE_MOUSE
} built_in_sprite;

extern const char *const SPRITE_NAMES[]; /* of those, ending in NULL */

typedef enum {
    SPRITE_BUILT_IN,
    SPRITE_CHARACTER,
    SPRITE_PNG,
    SPRITE_UNREAD /* a file, which only a scene that is itself a file may have read */
} sprite_kind;

enum { MAX_SPRITE_BYTES = 256 * 1024, MAX_SPRITE_SIDE = 512, MAX_SPRITE_FRAMES = 16 };

/* It never changes, so copies of a scene share it. NULL is the usual drawing. */
typedef struct {
    atomic_int holders;
    sprite_kind kind;
    uint32_t number; /* a built_in_sprite, or the character */
    /* A PNG that is a whole number of times as wide as it is high is a strip of square frames. */
    int32_t width, height, frames; /* the size is one frame's */
    uint64_t digest;               /* of the PNG */
    buffer png, path;              /* `path` is empty unless it came from a file */
} sprite;

/* A built-in name, one character, a PNG as a data: address or a file's path; or "none". Tiles have
 * no built-in ones. Each replaces `*made`, or leaves it as it was. */
bool sprite_parse(const char *text, bool of_tiles, sprite **made, problem *error);
bool sprite_from_png(const char *bytes, size_t size, const char *path, sprite **made,
                     problem *error);
bool sprite_refuse_size(problem *error);            /* names the limits, and is always false */
void sprite_write(const sprite *one, buffer *text); /* a PNG as a data: address */
bool sprites_equal(const sprite *a, const sprite *b);
void sprite_retain(sprite *shared);
void sprite_release(sprite *shared);
