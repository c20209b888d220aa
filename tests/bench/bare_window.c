/* The least that shows a frame, with the same quick-start hints that tilechase uses. */
#include <SDL.h>

int main(void) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_Window *window;
    SDL_Renderer *renderer;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(1280, 800, 0, &window, &renderer) != 0)
        return 1;
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    return 0;
}
