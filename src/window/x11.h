/* What SDL2 does not report about an X11 desktop. Without Xlib, each answer is "unknown". */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* The Xft.dpi resource, which is how a desktop asks for larger windows, or 0. */
double x11_dpi(void);

/* Sets what the key types under `modifiers` in the current layout: 0 for a dead key. False if the
 * window is not on X11, or the key is outside the block that layouts rearrange. */
bool x11_character(SDL_Window *window, SDL_Scancode key, unsigned modifiers, uint32_t *character);
