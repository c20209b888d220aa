/* Arrays that grow, and that are freed in slices. */
#pragma once

#include "budget.h"

/* A larger array, or NULL, which leaves the old one as it was. */
void *tc_array_grow(void *items, size_t item_size, size_t *capacity);

/* The same, but only if there is no space for one more than `count`. */
static inline void *array_reserve(void *items, size_t item_size, size_t count, size_t *capacity) {
    return count < *capacity ? items : tc_array_grow(items, item_size, capacity);
}

/* Frees the end of an array, and returns what is left of it: NULL once all is freed. */
void *tc_array_release(void *items, size_t item_size, size_t *capacity, work *budget);
