#pragma once

#include <stdlib.h>

/* The array with room for one more than `count`, or NULL, which leaves the old one as it was. */
static inline void *with_room(void *items, size_t item_size, size_t count, size_t *room) {
    enum { FIRST_ROOM = 64 };
    if (count < *room)
        return items;
    const size_t wanted = *room ? 2 * *room : FIRST_ROOM;
    void *grown = realloc(items, wanted * item_size);
    if (grown)
        *room = wanted;
    return grown;
}
