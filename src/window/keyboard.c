#include "window/keyboard.h"

#include "window/key_layout.h"

static uint32_t named_code(SDL_Keycode key) {
    switch (key) {
    case SDLK_LEFT: return CODE_LEFT;
    case SDLK_RIGHT: return CODE_RIGHT;
    case SDLK_UP: return CODE_UP;
    case SDLK_DOWN: return CODE_DOWN;
    case SDLK_HOME: return CODE_HOME;
    case SDLK_END: return CODE_END;
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return CODE_ENTER;
    case SDLK_ESCAPE: return CODE_ESCAPE;
    case SDLK_BACKSPACE: return CODE_BACKSPACE;
    case SDLK_DELETE: return CODE_DELETE;
    case SDLK_TAB: return CODE_TAB;
    case SDLK_F1: return CODE_F1;
    case SDLK_SPACE: return ' ';
    case SDLK_KP_PLUS: return '+';
    case SDLK_KP_MINUS: return '-';
    case SDLK_KP_0: return '0';
    default: return 0;
    }
}

static event press_of(const SDL_KeyboardEvent *from) {
    const unsigned held = from->keysym.mod;
    const uint32_t named = named_code(from->keysym.sym);
    const uint32_t code =
        named ? named : key_layout_character(SDL_GetWindowFromID(from->windowID), from->keysym);
    /* The Shift that chose a sign is not also a modifier of it. */
    const bool shifted = (held & KMOD_SHIFT) && (named || (code >= 'a' && code <= 'z'));
    return (event){.kind = EVENT_KEY,
                   .code = code,
                   .with = (shifted ? WITH_SHIFT : 0U) |
                           (held & (KMOD_CTRL | KMOD_GUI) ? WITH_CTRL : 0U),
                   .repeat = from->repeat};
}

/* Modifiers and the layout may change while a key is down, so its release is not looked up anew.
 * A press with Alt is the window manager's. */
bool keyboard_translate(keyboard *keys, const SDL_KeyboardEvent *from, event *to) {
    if (from->keysym.scancode >= SDL_NUM_SCANCODES)
        return false;
    uint32_t *pressed = &keys->pressed[from->keysym.scancode];
    if (from->state == SDL_RELEASED) {
        *to = (event){.kind = EVENT_KEY_UP, .code = *pressed};
        *pressed = 0;
        return to->code != 0;
    }
    if (from->keysym.mod & KMOD_LALT)
        return false;
    *to = press_of(from);
    if (!from->repeat || !*pressed)
        *pressed = to->code;
    return to->code != 0;
}
