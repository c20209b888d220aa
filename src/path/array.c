#include "array.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 64, BYTES_FREED_PER_WORK = 16, SMALLEST_SLICE = 1 << 18 };

/* glibc may copy a block of up to 32 MB in order to grow it, which takes many milliseconds, but it
 * remaps a larger one. So the sizes between are skipped; pages that are never used cost nothing. */
static size_t next_capacity(size_t capacity, size_t item_size) {
#ifdef __GLIBC__
    enum { QUICK_TO_COPY = 1 << 19, ALWAYS_REMAPPED = 33 << 20 };
    if (capacity * item_size >= QUICK_TO_COPY && 2 * capacity * item_size < ALWAYS_REMAPPED)
        return ALWAYS_REMAPPED / item_size;
#else
    (void)item_size;
#endif
    return capacity ? 2 * capacity : FIRST_CAPACITY;
}

void *tc_array_grow(void *items, size_t item_size, size_t *capacity) {
    const size_t wanted = next_capacity(*capacity, item_size);
    void *grown = realloc(items, wanted * item_size);
    if (grown)
        *capacity = wanted;
    return grown;
}

/* An allocator that copies in order to shrink would copy at every slice, so there the rest is freed
 * at once. */
static void *shrink_or_free(void *items, size_t bytes) {
    /* Volatile, or GCC reads the pointer after the realloc and then warns that it did. */
    const volatile uintptr_t address = (uintptr_t)items;
    void *smaller = bytes ? realloc(items, bytes) : NULL;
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
    const size_t kept = freed < *capacity ? *capacity - freed : 0;
    void *left = shrink_or_free(items, kept * item_size);
    *capacity = left ? kept : 0;
    return left;
}
