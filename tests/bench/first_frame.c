/* Preloaded into a program, this ends it once its first frame is on the screen. */
#include <SDL.h>
#include <unistd.h>

void SDL_RenderPresent(SDL_Renderer *renderer) {
    SDL_RenderFlush(renderer);
    _exit(SDL_UpdateWindowSurface(SDL_RenderGetWindow(renderer)) != 0);
}
