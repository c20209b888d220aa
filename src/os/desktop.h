/* What SDL2 leaves undone, or does differently, on each kind of desktop. */
#pragma once

#include <SDL.h>
#include <stdbool.h>
#include <stdint.h>

bool desktop_start_video(void); /* in place of SDL_Init */
/* How much larger the desktop wants windows, where SDL's units do not allow for that already. */
double desktop_scale(void);
void desktop_set_title(SDL_Window *window, const char *title);

/* Sets what the key types under `modifiers` in the current layout: 0 for a dead key. False if the
 * desktop cannot tell. */
bool desktop_character(SDL_Window *window, SDL_Scancode key, unsigned modifiers,
                       uint32_t *character);
/* The key's number on a PC keyboard, or 0 if it is outside the block that layouts rearrange. */
unsigned key_position(SDL_Scancode key);
