/* Turns SDL's key events into the app's. */
#pragma once

#include "ui/event.h"

#include <SDL.h>

/* A zeroed keyboard has no key down. */
typedef struct {
    uint32_t pressed[SDL_NUM_SCANCODES]; /* the code that each key went down as, or 0 */
} keyboard;

/* False for a key that the app has no use for. */
bool keyboard_translate(keyboard *keys, const SDL_KeyboardEvent *from, event *to);
