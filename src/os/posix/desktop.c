#include "os/desktop.h"

#include <dlfcn.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#if defined(HAVE_X11) && defined(SDL_VIDEO_DRIVER_X11)

#include <SDL_syswm.h>
#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/keysym.h>
#include <limits.h>
#include <xkbcommon/xkbcommon.h>

/* The Xft.dpi resource, or 0. This is asked before there is a window to reach SDL's own connection
 * through. */
static double x11_dpi(void) {
    Display *server = XOpenDisplay(NULL);
    if (!server)
        return 0;
    const char *value = XGetDefault(server, "Xft", "dpi");
    const double dpi = value ? SDL_strtod(value, NULL) : 0;
    XCloseDisplay(server);
    return dpi;
}

static bool on_x11(SDL_Window *window, SDL_SysWMinfo *info) {
    SDL_VERSION(&info->version);
    return SDL_GetWindowWMInfo(window, info) && info->subsystem == SDL_SYSWM_X11;
}

/* SDL labels WM_NAME with the locale's encoding, which leaves a non-ASCII title unreadable to tools
 * such as xdotool. */
static void x11_set_name(SDL_Window *window, const char *title) {
    SDL_SysWMinfo system;
    if (!on_x11(window, &system))
        return;
    Display *server = system.info.x11.display;
    XChangeProperty(server, system.info.x11.window, XA_WM_NAME,
                    XInternAtom(server, "UTF8_STRING", False), CHAR_BIT, PropModeReplace,
                    (const unsigned char *)title, (int)strlen(title));
    XFlush(server);
}

/* SDL reports AltGr as either of two modifiers, depending on its version. */
static unsigned x11_modifiers(Display *server, unsigned modifiers) {
    const bool alt_gr = modifiers & (KMOD_RALT | KMOD_MODE);
    return (modifiers & KMOD_SHIFT ? ShiftMask : 0U) | (modifiers & KMOD_CAPS ? LockMask : 0U) |
           (alt_gr ? XkbKeysymToModifiers(server, XK_ISO_Level3_Shift) : 0U);
}

static bool x11_character(SDL_Window *window, SDL_Scancode key, unsigned modifiers,
                          uint32_t *character) {
    enum { KEYCODE_OFFSET = 8 }; /* under every driver */
    const KeyCode keycode = (KeyCode)(key_position(key) + KEYCODE_OFFSET);
    SDL_SysWMinfo system;
    if (keycode == KEYCODE_OFFSET || !on_x11(window, &system))
        return false;
    Display *server = system.info.x11.display;
    XkbStateRec keyboard;
    if (XkbGetState(server, XkbUseCoreKbd, &keyboard) != Success)
        return false;
    const unsigned state =
        XkbBuildCoreState(x11_modifiers(server, modifiers), (unsigned)keyboard.group);
    KeySym symbol = NoSymbol;
    XkbLookupKeySym(server, keycode, state, NULL, &symbol);
    *character = xkb_keysym_to_utf32((xkb_keysym_t)symbol);
    return true;
}

#else

static double x11_dpi(void) {
    return 0;
}

static void x11_set_name(SDL_Window *window, const char *title) {
    (void)window, (void)title;
}

static bool x11_character(SDL_Window *window, SDL_Scancode key, unsigned modifiers,
                          uint32_t *character) {
    (void)window, (void)key, (void)modifiers;
    *character = 0;
    return false;
}

#endif

static bool uses_x11(void) {
    return strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
}

/* SDL hands Xlib a UTF-8 title as if it were in the locale's encoding. Only LC_CTYPE changes, so
 * numbers are still written the C way. */
static void use_utf8(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "");
}

static void *SDLCALL malloc_terminated(size_t size) {
    enum { LEAST_CONVERTED_TEXT = 4 };
    return size == LEAST_CONVERTED_TEXT ? calloc(1, size + 1) : malloc(size);
}

/* Before 2.28, SDL on X11 converts a key such as ß into text that fills its buffer, with no room
 * for the terminator, and then reads past the end. */
static void terminate_key_text(void) {
    enum { FIXED_IN_MINOR = 28 };
    SDL_version linked;
    SDL_GetVersion(&linked);
    if (linked.minor < FIXED_IN_MINOR)
        SDL_SetMemoryFunctions(malloc_terminated, calloc, realloc, free);
}

bool desktop_start_video(void) {
    use_utf8();
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* SDL 3.4, under sdl2-compat, otherwise reports a click twice when the window manager relays
     * it. */
    SDL_SetHint("SDL_VIDEO_X11_XINPUT2", "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    if (uses_x11()) {
        /* The pixels are already drawn, and starting OpenGL costs more than it saves. */
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        terminate_key_text();
    }
    return true;
}

double desktop_scale(void) {
    enum { USUAL_DPI = 96 };
    return uses_x11() ? x11_dpi() / USUAL_DPI : 1;
}

void desktop_set_title(SDL_Window *window, const char *title) {
    SDL_SetWindowTitle(window, title);
    x11_set_name(window, title);
}

/* sdl2-compat, the SDL2 that chooses Wayland unasked, runs on SDL3, which knows every level. */
static bool sdl3_character(SDL_Scancode key, unsigned modifiers, uint32_t *character) {
    uint32_t (*key_from_scancode)(SDL_Scancode, uint16_t, bool) = NULL;
    void *sdl3 = dlopen("libSDL3.so.0", RTLD_LAZY | RTLD_NOLOAD);
    if (sdl3) {
        *(void **)&key_from_scancode = dlsym(sdl3, "SDL_GetKeyFromScancode");
        dlclose(sdl3);
    }
    if (!key_from_scancode)
        return false;
    const uint32_t keycode = key_from_scancode(key, (uint16_t)modifiers, false);
    *character = keycode & SDLK_SCANCODE_MASK ? 0 : keycode;
    return true;
}

bool desktop_character(SDL_Window *window, SDL_Scancode key, unsigned modifiers,
                       uint32_t *character) {
    return x11_character(window, key, modifiers, character) ||
           sdl3_character(key, modifiers, character);
}
