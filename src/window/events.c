#include "window/events.h"

#include "os/desktop.h"

#include <string.h>

enum { LAST_ASCII = 0x7F, LEVEL_MODIFIERS = KMOD_SHIFT | KMOD_RALT | KMOD_MODE };

static uint32_t lower_case(uint32_t character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static uint32_t character_of(uint32_t keycode) {
    return keycode & SDLK_SCANCODE_MASK ? 0 : keycode;
}

/* Of the US layout's shifted signs, only this one is a shortcut apart from its unshifted key. */
static uint32_t us_shifted(uint32_t character, unsigned modifiers) {
    return character == '/' && (modifiers & KMOD_SHIFT) ? '?' : character;
}

/* Text input would tell, but it lets an input method take the key, so the layout is asked directly.
 * SDL2 itself knows only what a key types with no modifier. */
static uint32_t typed_by(SDL_Window *window, SDL_Scancode key, unsigned modifiers) {
    uint32_t character = 0;
    if (!desktop_character(window, key, modifiers, &character))
        character = us_shifted(character_of((uint32_t)SDL_GetKeyFromScancode(key)), modifiers);
    return lower_case(character);
}

/* Every Latin layout has letters in the middle of the home row. */
static bool has_latin_letters(SDL_Window *window) {
    static const SDL_Scancode home[] = {SDL_SCANCODE_D, SDL_SCANCODE_F, SDL_SCANCODE_J,
                                        SDL_SCANCODE_K};
    for (size_t i = 0; i < SDL_arraysize(home); i++) {
        const uint32_t character = typed_by(window, home[i], KMOD_NONE);
        if (character >= 'a' && character <= 'z')
            return true;
    }
    return false;
}

static uint32_t us_legend(SDL_Keysym key) {
    const char *name = SDL_GetScancodeName(key.scancode);
    return strlen(name) == 1 ? us_shifted(lower_case((unsigned char)*name), key.mod) : 0;
}

/* What the key types, with A to Z in lower case, or 0. On a layout with no Latin letters, the keys
 * that type its own script stand for their US legends. Greek and Hebrew have signs on some letter
 * keys, which are still needed as letters. */
static uint32_t key_layout_character(SDL_Window *window, SDL_Keysym key) {
    const uint32_t typed = typed_by(window, key.scancode, key.mod);
    const bool plain_letter_key = key.scancode >= SDL_SCANCODE_A &&
                                  key.scancode <= SDL_SCANCODE_Z && !(key.mod & LEVEL_MODIFIERS);
    const bool by_position = (typed > LAST_ASCII || plain_letter_key) && !has_latin_letters(window);
    return by_position ? us_legend(key) : typed;
}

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
static bool translate_key(display *screen, const SDL_KeyboardEvent *from, event *to) {
    if (from->keysym.scancode >= SDL_NUM_SCANCODES)
        return false;
    uint32_t *pressed = &screen->pressed[from->keysym.scancode];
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

static point in_pixels(const display *screen, int x, int y) {
    const double density = display_density(screen);
    return (point){x * density, y * density};
}

/* Capturing the mouse brings the release of a drag that has left the window. */
static bool translate_button(const display *screen, const SDL_MouseButtonEvent *from, event *to) {
    const bool pressed = from->state == SDL_PRESSED;
    if (from->button > SDL_BUTTON_RIGHT)
        return false;
    SDL_CaptureMouse(pressed ? SDL_TRUE : SDL_FALSE);
    *to = (event){.kind = pressed ? EVENT_PRESS : EVENT_RELEASE,
                  .at = in_pixels(screen, from->x, from->y),
                  .button = (mouse_button)(from->button - SDL_BUTTON_LEFT),
                  .clicks = from->clicks};
    return true;
}

event resize_event(const display *screen) {
    return (event){EVENT_RESIZE, display_pixels(screen), .amount = display_scale(screen)};
}

static bool translate_window(const display *screen, const SDL_WindowEvent *from, event *to) {
    switch (from->event) {
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED: *to = resize_event(screen); return true;
    case SDL_WINDOWEVENT_LEAVE: *to = (event){.kind = EVENT_LEAVE}; return true;
    case SDL_WINDOWEVENT_FOCUS_LOST: *to = (event){.kind = EVENT_BLUR}; return true;
    default: return false;
    }
}

bool translate_event(display *screen, const SDL_Event *from, event *to) {
    switch (from->type) {
    case SDL_KEYUP:
    case SDL_KEYDOWN: return translate_key(screen, &from->key, to);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return translate_button(screen, &from->button, to);
    case SDL_WINDOWEVENT: return translate_window(screen, &from->window, to);
    case SDL_MOUSEMOTION:
        *to = (event){.kind = EVENT_MOVE, .at = in_pixels(screen, from->motion.x, from->motion.y)};
        return true;
    case SDL_TEXTINPUT: *to = (event){.kind = EVENT_TEXT, .text = from->text.text}; return true;
    case SDL_TEXTEDITING:
        *to = (event){.kind = EVENT_COMPOSE, .text = from->edit.text};
        return true;
    case SDL_MOUSEWHEEL:
        *to = (event){.kind = EVENT_WHEEL, .amount = from->wheel.preciseY};
        return true;
    default: return false;
    }
}
