#include "window/key_layout.h"

#include "window/x11.h"

#include <dlfcn.h>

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

/* sdl2-compat, the SDL2 that chooses Wayland unasked, runs on SDL3, which knows every level. */
static bool sdl3_character(SDL_Scancode key, unsigned modifiers, uint32_t *character) {
    void *sdl3 = dlopen("libSDL3.so.0", RTLD_LAZY | RTLD_NOLOAD);
    if (!sdl3)
        return false;
    uint32_t (*key_from_scancode)(SDL_Scancode, uint16_t, bool);
    *(void **)&key_from_scancode = dlsym(sdl3, "SDL_GetKeyFromScancode");
    if (key_from_scancode)
        *character = character_of(key_from_scancode(key, (uint16_t)modifiers, false));
    dlclose(sdl3);
    return key_from_scancode != NULL;
}

/* SDL2 itself knows only what a key types with no modifier. */
static uint32_t typed_by(SDL_Window *window, SDL_Scancode key, unsigned modifiers) {
    uint32_t character = 0;
    if (!x11_character(window, key, modifiers, &character) &&
        !sdl3_character(key, modifiers, &character))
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

/* Greek and Hebrew have signs on some letter keys, which are still needed as letters. */
uint32_t key_layout_character(SDL_Window *window, SDL_Keysym key) {
    const uint32_t typed = typed_by(window, key.scancode, key.mod);
    const bool plain_letter_key = key.scancode >= SDL_SCANCODE_A &&
                                  key.scancode <= SDL_SCANCODE_Z && !(key.mod & LEVEL_MODIFIERS);
    const bool by_position = (typed > LAST_ASCII || plain_letter_key) && !has_latin_letters(window);
    return by_position ? us_legend(key) : typed;
}
