/* Preloaded into a program, this ends it once its first frame is on the screen. */
#include <SDL.h>
#include <dlfcn.h>
#include <unistd.h>

int SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *rects, int numrects) {
    int (*update)(SDL_Window *, const SDL_Rect *, int);
    *(void **)&update = dlsym(RTLD_NEXT, "SDL_UpdateWindowSurfaceRects");
    _exit(update(window, rects, numrects) != 0);
}
