#include "os/desktop.h"

#include "os/windows/win32.h"

bool desktop_start_video(void) {
    /* SDL's units are then points, and the window has a pixel for each of the screen's. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    /* Without its list of candidates, an input method cannot type Chinese. */
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    /* The pixels are already drawn, so no graphics driver need come into it. */
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return SDL_Init(SDL_INIT_VIDEO) == 0;
}

double desktop_scale(void) {
    return 1;
}

void desktop_set_title(SDL_Window *window, const char *title) {
    SDL_SetWindowTitle(window, title);
}

bool desktop_character(SDL_Window *window, SDL_Scancode key, unsigned modifiers,
                       uint32_t *character) {
    enum { KEY_COUNT = 256, HELD = 0x80, TOGGLED = 1, LEAVE_DEAD_KEYS_ALONE = 4, MOST_TYPED = 4 };
    (void)window;
    const unsigned position = key_position(key);
    if (!position)
        return false;
    BYTE keys[KEY_COUNT] = {0};
    keys[VK_SHIFT] = modifiers & KMOD_SHIFT ? HELD : 0;
    keys[VK_CAPITAL] = modifiers & KMOD_CAPS ? TOGGLED : 0;
    keys[VK_CONTROL] = keys[VK_MENU] = modifiers & (KMOD_RALT | KMOD_MODE) ? HELD : 0; /* AltGr */
    wchar_t typed[MOST_TYPED];
    const int count = ToUnicode(MapVirtualKeyW(position, MAPVK_VSC_TO_VK), position, keys, typed,
                                MOST_TYPED, LEAVE_DEAD_KEYS_ALONE);
    *character = count == 1 ? typed[0] : 0;
    return true;
}
