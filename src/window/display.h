/* An SDL window that shows pixels drawn elsewhere. */
#pragma once

#include "render/canvas.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer; /* NULL on X11, where pixels go straight to the window */
    SDL_Texture *texture;
    int width, height; /* of the texture */
    bool stale;        /* the window needs all of the next image, changed or not */
} display;

bool display_open(display *screen, const char *title, problem *error);
void display_close(display *screen);
point display_pixels(const display *screen);
double display_density(const display *screen); /* pixels to one unit of SDL's mouse positions */
bool display_show(display *screen, const image *picture, problem *error);

void display_set_icon(const display *screen, const image *emblem);
