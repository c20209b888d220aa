#include "window/display.h"

#include "app/app.h"

static bool on_driver(const char *name) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, name) == 0;
}

/* With no display SDL starts all the same, on a driver that shows nothing. */
static bool start_video(problem *error) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");

    if (SDL_Init(SDL_INIT_VIDEO) != 0 || on_driver("offscreen") || on_driver("dummy"))
        return fail(error,
                    "there is no display to open a window on. \"tilechase path\" prints a chase "
                    "and \"tilechase render -o chase.png\" draws one, and neither needs one");
    /* The pixels are already drawn, and on X11 starting OpenGL costs more than it saves. */
    if (on_driver("x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

static SDL_Rect first_size(void) {
    SDL_Rect size = {.w = USUAL_WINDOW_WIDTH, .h = USUAL_WINDOW_HEIGHT};
    SDL_Rect usable;
    if (SDL_GetDisplayUsableBounds(0, &usable) == 0) {
        size.w = SDL_clamp(usable.w, LEAST_WINDOW_WIDTH, size.w);
        size.h = SDL_clamp(usable.h, LEAST_WINDOW_HEIGHT, size.h);
    }
    return size;
}

bool display_open(display *screen, const char *title, problem *error) {
    *screen = (display){0};
    if (!start_video(error))
        return false;
    const SDL_Rect size = first_size();
    screen->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w,
                                      size.h, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (screen->window && !on_driver("x11"))
        screen->renderer = SDL_CreateRenderer(screen->window, -1, 0);
    if (!screen->window || (!screen->renderer && !on_driver("x11")))
        return fail(error, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(screen->window, LEAST_WINDOW_WIDTH, LEAST_WINDOW_HEIGHT);
    SDL_StopTextInput(); /* or an input method would eat the shortcuts */
    return true;
}

/* On X11, SDL wakes itself by messaging the window over a second connection. If the window is
 * destroyed with one of those in flight, Xlib ends the program with status 1. So there the window
 * is only hidden, and goes when the process does. */
void display_close(display *screen) {
    if (screen->window && on_driver("x11")) {
        SDL_HideWindow(screen->window);
        return;
    }
    if (screen->renderer)
        SDL_DestroyRenderer(screen->renderer);
    SDL_Quit();
}

point display_pixels(const display *screen) {
    int width = 1;
    int height = 1;
    if (screen->renderer)
        SDL_GetRendererOutputSize(screen->renderer, &width, &height);
    else
        SDL_GetWindowSize(screen->window, &width, &height);
    return (point){width, height};
}

double display_density(const display *screen) {
    int width = 0;
    SDL_GetWindowSize(screen->window, &width, NULL);
    return width > 0 ? display_pixels(screen).x / width : 1;
}

static bool fit_texture(display *screen, const image *picture) {
    if (screen->texture && screen->width == picture->width && screen->height == picture->height)
        return true;
    if (screen->texture)
        SDL_DestroyTexture(screen->texture);
    screen->width = picture->width;
    screen->height = picture->height;
    screen->stale = true;
    screen->texture = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_RGB888,
                                        SDL_TEXTUREACCESS_STREAMING, screen->width, screen->height);
    return screen->texture != NULL;
}

static SDL_Rect part_to_show(const display *screen, const image *picture) {
    const pixel_box changed = picture->changed.extent;
    return screen->stale ? (SDL_Rect){0, 0, picture->width, picture->height}
                         : (SDL_Rect){changed.x, changed.y, changed.w, changed.h};
}

static const uint32_t *first_pixel(const image *picture, SDL_Rect part) {
    return picture->pixels + (ptrdiff_t)part.y * picture->width + part.x;
}

static bool show_through_texture(display *screen, const image *picture) {
    if (!fit_texture(screen, picture))
        return false;
    const SDL_Rect part = part_to_show(screen, picture);
    const SDL_Rect all = {0, 0, picture->width, picture->height};
    if (SDL_UpdateTexture(screen->texture, &part, first_pixel(picture, part),
                          picture->width * (int)sizeof *picture->pixels) != 0 ||
        SDL_RenderCopy(screen->renderer, screen->texture, NULL, &all) != 0)
        return false;
    SDL_RenderPresent(screen->renderer);
    return true;
}

/* The window may have been resized since the picture was drawn. */
static bool show_directly(const display *screen, const image *picture) {
    SDL_Surface *surface = SDL_GetWindowSurface(screen->window);
    const SDL_Rect wanted = part_to_show(screen, picture);
    SDL_Rect part;
    if (!surface || !SDL_IntersectRect(&wanted, &(SDL_Rect){0, 0, surface->w, surface->h}, &part))
        return surface != NULL;
    char *to = (char *)surface->pixels + (ptrdiff_t)part.y * surface->pitch +
               (ptrdiff_t)part.x * surface->format->BytesPerPixel;
    return SDL_ConvertPixels(part.w, part.h, SDL_PIXELFORMAT_RGB888, first_pixel(picture, part),
                             picture->width * (int)sizeof *picture->pixels, surface->format->format,
                             to, surface->pitch) == 0 &&
           SDL_UpdateWindowSurfaceRects(screen->window, &part, 1) == 0;
}

bool display_show(display *screen, const image *picture, problem *error) {
    if (!screen->stale && picture->changed.count == 0)
        return true;
    const bool shown =
        screen->renderer ? show_through_texture(screen, picture) : show_directly(screen, picture);
    screen->stale = false;
    return shown || fail(error, "cannot draw the window: %s", SDL_GetError());
}

void display_set_icon(const display *screen, const image *emblem) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, emblem->width, emblem->height, 0, SDL_PIXELFORMAT_RGB888);
    if (!surface)
        return;
    memcpy(surface->pixels, emblem->pixels, (size_t)surface->pitch * (size_t)surface->h);
    SDL_SetWindowIcon(screen->window, surface);
    SDL_FreeSurface(surface);
}
