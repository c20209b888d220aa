/* What the app is being used on. A zeroed one is a desktop. */
#pragma once

#include "draw/geometry.h"

typedef struct {
    bool compact; /* smaller than a desktop's window: parts fold or scroll, and targets are large */
    bool sideways; /* compact, with room for two columns */
    bool touch;    /* worked by a finger, so nothing hovers and no hint names a key */
} device;

enum { FINGER_SIZE = 40, COMPACT_MARGIN = 6 };
