/* Finds the character that a key stands for as a shortcut. Text input would tell, but it lets an
 * input method take the key, so the layout is asked directly. */
#pragma once

#include <SDL.h>

/* What the key types, with A to Z in lower case, or 0. On a layout with no Latin letters, the
 * keys that type its own script stand for their US legends. */
uint32_t key_layout_character(SDL_Window *window, SDL_Keysym key);
