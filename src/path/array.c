#include "array.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 64, BYTES_FREED_PER_WORK = 16, SMALLEST_SLICE = 1 << 18 };

void *tc_array_grow(void *items, size_t item_size, size_t *capacity) {
    const size_t wanted = *capacity ? 2 * *capacity : FIRST_CAPACITY;
    void *grown = realloc(items, wanted * item_size);
    if (grown)
        *capacity = wanted;
    return grown;
}

/* An allocator that copies in order to shrink would copy at every slice, so there the rest is freed
 * at once. */
static void *shrink_or_free(void *items, size_t bytes) {
    const uintptr_t address = (uintptr_t)items;
    void *smaller = realloc(items, bytes);
    if (smaller && (uintptr_t)smaller == address)
        return smaller;
    free(smaller ? smaller : items);
    return NULL;
}

/* The system takes about a millisecond to reclaim 8 MB. */
void *tc_array_release(void *items, size_t item_size, size_t *capacity, work *budget) {
    if (!items || *budget <= 0)
        return items;
    const size_t bytes = *capacity * item_size;
    const size_t paid = afford(budget, bytes / BYTES_FREED_PER_WORK, 1) * BYTES_FREED_PER_WORK;
    const size_t freed = (paid + SMALLEST_SLICE) / item_size;
    if (freed >= *capacity) {
        free(items);
        return NULL;
    }
    *capacity -= freed;
    return shrink_or_free(items, *capacity * item_size);
}
