#include "window/translate.h"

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
    return (event){
        .kind = EVENT_RESIZE, .at = display_pixels(screen), .amount = display_scale(screen)};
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
    case SDL_KEYDOWN: return keyboard_translate(&screen->keys, &from->key, to);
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
