/* Every size, offset and enum value of the released header. layout.c is compiled against each. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; /* NULL ends the list */
    size_t value;
} layout_fact;

const layout_fact *released_layout(void);
const layout_fact *current_layout(void);
