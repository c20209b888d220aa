/* How a platform differs from what the app would otherwise offer. */
#pragma once

#include "app/actions.h"

typedef struct {
    bool lacks[ACT_COUNT]; /* such an action has no menu row, button, key or line of help */
    bool is_web_page;      /* so a new board must pass board_fits_page */
} platform;
