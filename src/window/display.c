#include "window/display.h"

#include "app/window_size.h"
#include "os/desktop.h"

#include <string.h>

enum { LARGEST_SCREEN = 16384 };
static const double LEAST_SCALE = 0.5;

static bool on_driver(const char *name) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, name) == 0;
}

/* With no display SDL starts all the same, on a driver that shows nothing. */
static bool start_video(problem *error) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    return (desktop_start_video() && !on_driver("offscreen") && !on_driver("dummy")) ||
           fail(error, "problem.no-display");
}

/* Less a title bar at each end, since the window is centred without its frame. */
static point usable_screen(void) {
    enum { TITLE_BAR = 32 };
    SDL_Rect usable;
    return SDL_GetDisplayUsableBounds(0, &usable) == 0 ? (point){usable.w, usable.h - 2 * TITLE_BAR}
                                                       : (point){LARGEST_SCREEN, LARGEST_SCREEN};
}

/* The least window must fit on the screen, even on a small one that is set to 200%. */
static double scale_within(point usable) {
    const double most = fmin(usable.x / LEAST_WINDOW_WIDTH, usable.y / LEAST_WINDOW_HEIGHT);
    return fmax(LEAST_SCALE, fmin(fmax(1, desktop_scale()), most));
}

static int window_side(const display *screen, double wanted, int least, double usable) {
    const double scale = screen->desktop_scale;
    return (int)lround(fmax(least * scale, fmin(wanted * scale, usable)));
}

static bool create_window(display *screen, const char *title, point size) {
    const point usable = usable_screen();
    screen->desktop_scale = scale_within(usable);
    if (size.x <= 0 || size.y <= 0)
        size = (point){USUAL_WINDOW_WIDTH, USUAL_WINDOW_HEIGHT};
    screen->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      window_side(screen, size.x, LEAST_WINDOW_WIDTH, usable.x),
                                      window_side(screen, size.y, LEAST_WINDOW_HEIGHT, usable.y),
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!screen->window)
        return false;
    desktop_set_title(screen->window, title);
    SDL_SetWindowMinimumSize(screen->window, window_side(screen, 0, LEAST_WINDOW_WIDTH, usable.x),
                             window_side(screen, 0, LEAST_WINDOW_HEIGHT, usable.y));
    return true;
}

bool display_open(display *screen, const char *title, point size, problem *error) {
    *screen = (display){0};
    if (!start_video(error))
        return false;
    if (create_window(screen, title, size) && !on_driver("x11"))
        screen->renderer = SDL_CreateRenderer(screen->window, -1, 0);
    if (!screen->window || (!screen->renderer && !on_driver("x11")))
        return fail(error, "problem.cannot-open-window", SDL_GetError());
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

double display_scale(const display *screen) {
    return display_density(screen) * screen->desktop_scale;
}

point display_size(const display *screen) {
    const point pixels = display_pixels(screen);
    const double scale = display_scale(screen);
    return (point){round(pixels.x / scale), round(pixels.y / scale)};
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

/* Always whole rows. Where pitches match, SDL3 under sdl2-compat copies height × pitch bytes, which
 * from any column but the first runs past the end of both buffers. */
static bool show_through_texture(display *screen, const image *picture) {
    if (!fit_texture(screen, picture))
        return false;
    const SDL_Rect changed = part_to_show(screen, picture);
    const SDL_Rect part = {0, changed.y, picture->width, changed.h};
    const SDL_Rect all = {0, 0, picture->width, picture->height};
    if (SDL_UpdateTexture(screen->texture, &part, first_pixel(picture, part),
                          picture->width * (int)sizeof *picture->pixels) != 0 ||
        SDL_RenderCopy(screen->renderer, screen->texture, NULL, &all) != 0)
        return false;
    SDL_RenderPresent(screen->renderer);
    return true;
}

/* A row at a time, for the same reason, so that a small change stays a small copy. */
static bool copy_to_surface(const image *picture, SDL_Rect part, const SDL_Surface *surface) {
    const int depth = surface->format->BytesPerPixel;
    for (SDL_Rect row = part; row.y < part.y + part.h; row.y++) {
        char *to =
            (char *)surface->pixels + (ptrdiff_t)row.y * surface->pitch + (ptrdiff_t)row.x * depth;
        if (SDL_ConvertPixels(row.w, 1, SDL_PIXELFORMAT_RGB888, first_pixel(picture, row),
                              row.w * (int)sizeof *picture->pixels, surface->format->format, to,
                              row.w * depth) != 0)
            return false;
    }
    return true;
}

/* The window may have been resized since the picture was drawn. */
static bool show_directly(const display *screen, const image *picture) {
    const SDL_Surface *surface = SDL_GetWindowSurface(screen->window);
    const SDL_Rect wanted = part_to_show(screen, picture);
    SDL_Rect part;
    if (!surface || !SDL_IntersectRect(&wanted, &(SDL_Rect){0, 0, surface->w, surface->h}, &part))
        return surface != NULL;
    return copy_to_surface(picture, part, surface) &&
           SDL_UpdateWindowSurfaceRects(screen->window, &part, 1) == 0;
}

bool display_show(display *screen, const image *picture, problem *error) {
    if (!screen->stale && picture->changed.count == 0)
        return true;
    const bool shown =
        screen->renderer ? show_through_texture(screen, picture) : show_directly(screen, picture);
    screen->stale = false;
    return shown || fail(error, "problem.cannot-draw-window", SDL_GetError());
}

/* SDL_PollEvent(NULL) will not do: SDL 2.0.22 counts its own end-of-queue marker as an event. */
bool display_has_input(void) {
    SDL_PumpEvents();
    return SDL_HasEvents(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1) ||
           SDL_HasEvents(SDL_USEREVENT, SDL_LASTEVENT);
}

void display_set_title(const display *screen, const char *title) {
    if (strcmp(title, SDL_GetWindowTitle(screen->window)) != 0)
        desktop_set_title(screen->window, title);
}

void display_set_icon(const display *screen, const image *emblem) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, emblem->width, emblem->height, 0, SDL_PIXELFORMAT_RGB888);
    if (!surface)
        return;
    if (copy_to_surface(emblem, (SDL_Rect){0, 0, emblem->width, emblem->height}, surface))
        SDL_SetWindowIcon(screen->window, surface);
    SDL_FreeSurface(surface);
}
