/* What the window remembers of the user's choices. `path` and `render` never read it. */
#pragma once

#include "base/problem.h"

#include <stdint.h>

/* AUTOMATIC where nothing is known. */
typedef struct {
    int32_t lang, theme;
    int32_t width, height; /* of the window */
    bool welcomed;         /* the welcome has been dismissed; writing false changes nothing */
} preferences;

extern const preferences NO_PREFERENCES;

preferences preferences_read(void); /* skips whatever is damaged */
/* The same, with the locale's language, the dark theme and a size of 0 where nothing is known. */
preferences preferences_for_launch(void);
/* Writes the fields that are known, and leaves the others as they are on disk. */
bool preferences_write(preferences changed, problem *error);
