/* The least that shows a frame, by the same quick way that tilechase uses. */
#include <SDL.h>

int main(void) {
    const SDL_Rect all = {0, 0, 1280, 800};
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return 1;
    SDL_Window *window = SDL_CreateWindow("bare", 0, 0, all.w, all.h, SDL_WINDOW_RESIZABLE);
    return !window || SDL_FillRect(SDL_GetWindowSurface(window), &all, 1) != 0 ||
           SDL_UpdateWindowSurfaceRects(window, &all, 1) != 0;
}
