#include "app/actions.h"

#include "base/problem.h"

const action_spec ACTIONS[ACT_COUNT] = {
    [ACT_PLAY] = {.word = "act.play", .keys = "Space"},
    [ACT_FORWARD] = {.word = "act.forward", .keys = "→", .repeats = true},
    [ACT_BACK] = {.word = "act.back", .keys = "←", .repeats = true},
    [ACT_FIRST] = {.word = "act.first", .keys = "Home"},
    [ACT_LAST] = {.word = "act.last", .keys = "End"},
    [ACT_FASTER] = {.word = "act.faster", .keys = "+", .repeats = true},
    [ACT_SLOWER] = {.word = "act.slower", .keys = "−", .repeats = true},
    [ACT_NEXT_METHOD] = {.word = "act.next-method", .keys = "M"},
    [ACT_NEXT_COMPARE] = {.word = "act.next-compare", .keys = "C"},
    [ACT_WALL_TOOL] = {.word = "act.wall-tool", .keys = "W"},
    [ACT_STEER] = {.word = "act.steer", .keys = "H"},
    [ACT_PLACE_TOOL] = {.word = "act.place-tool"},
    [ACT_RESEED] = {.word = "act.reseed"},
    [ACT_INSPECTOR] = {.word = "act.inspector", .keys = "I"},
    [ACT_LESSONS] = {.word = "act.lessons", .keys = "L"},
    [ACT_NEXT_LESSON] = {.word = "act.next-lesson", .keys = "N"},
    [ACT_PREVIOUS_LESSON] = {.word = "act.previous-lesson", .keys = "Shift+N"},
    [ACT_CLOSE_LESSON] = {.word = "act.close-lesson"},
    [ACT_PICTURED_INSPECTOR] = {.word = "act.pictured-inspector"},
    [ACT_CURSOR] = {.word = "act.cursor", .keys = "Shift+←↑↓→", .repeats = true},
    [ACT_PLACE] = {.word = "act.place", .keys = "Enter"},
    [ACT_ZOOM_IN] = {.word = "act.zoom-in", .keys = "Ctrl++", .repeats = true},
    [ACT_ZOOM_OUT] = {.word = "act.zoom-out", .keys = "Ctrl+−", .repeats = true},
    [ACT_FIT] = {.word = "act.fit", .keys = "0"},
    [ACT_PNG] = {.word = "act.png", .keys = "S", .request = REQUEST_PNG},
    [ACT_WINDOW_PNG] = {.word = "act.window-png", .keys = "Shift+S", .request = REQUEST_WINDOW_PNG},
    [ACT_SVG] = {.word = "act.svg", .keys = "V", .request = REQUEST_SVG},
    [ACT_GIF] = {.word = "act.gif", .keys = "G", .request = REQUEST_GIF},
    [ACT_FRAMES] = {.word = "act.frames", .keys = "Shift+G", .request = REQUEST_FRAMES},
    [ACT_CAPTION] = {.word = "act.caption", .keys = "T"},
    [ACT_SAVE] = {.word = "act.save", .keys = "Ctrl+S", .request = REQUEST_SAVE},
    [ACT_COPY] = {.word = "act.copy", .keys = "Ctrl+C", .request = REQUEST_COPY},
    [ACT_PASTE] = {.word = "act.paste", .keys = "Ctrl+V", .request = REQUEST_PASTE},
    [ACT_UNDO] = {.word = "act.undo", .keys = "Ctrl+Z", .repeats = true},
    [ACT_REDO] = {.word = "act.redo", .keys = "Ctrl+Y", .repeats = true},
    [ACT_HELP] = {.word = "act.help", .keys = "?  F1"},
    [ACT_CANCEL] = {.word = "act.cancel", .keys = "Esc"},
    [ACT_QUIT] = {.word = "act.quit", .keys = "Ctrl+Q", .request = REQUEST_QUIT},
};

static const struct {
    uint32_t code;
    unsigned with;
    action_id id;
} BINDINGS[] = {
    {' ', 0, ACT_PLAY},
    {CODE_RIGHT, 0, ACT_FORWARD},
    {CODE_LEFT, 0, ACT_BACK},
    {CODE_HOME, 0, ACT_FIRST},
    {CODE_END, 0, ACT_LAST},
    {'+', 0, ACT_FASTER},
    {'=', 0, ACT_FASTER},
    {'-', 0, ACT_SLOWER},
    {'m', 0, ACT_NEXT_METHOD},
    {'c', 0, ACT_NEXT_COMPARE},
    {'i', 0, ACT_INSPECTOR},
    {'w', 0, ACT_WALL_TOOL},
    {'h', 0, ACT_STEER},
    {'l', 0, ACT_LESSONS},
    {'n', 0, ACT_NEXT_LESSON},
    {'n', WITH_SHIFT, ACT_PREVIOUS_LESSON},
    {CODE_LEFT, WITH_SHIFT, ACT_CURSOR},
    {CODE_RIGHT, WITH_SHIFT, ACT_CURSOR},
    {CODE_UP, WITH_SHIFT, ACT_CURSOR},
    {CODE_DOWN, WITH_SHIFT, ACT_CURSOR},
    {CODE_ENTER, 0, ACT_PLACE},
    {'+', WITH_CTRL, ACT_ZOOM_IN},
    {'=', WITH_CTRL, ACT_ZOOM_IN},
    {'-', WITH_CTRL, ACT_ZOOM_OUT},
    {'0', 0, ACT_FIT},
    {'0', WITH_CTRL, ACT_FIT},
    {'s', 0, ACT_PNG},
    {'s', WITH_SHIFT, ACT_WINDOW_PNG},
    {'v', 0, ACT_SVG},
    {'g', 0, ACT_GIF},
    {'g', WITH_SHIFT, ACT_FRAMES},
    {'t', 0, ACT_CAPTION},
    {'s', WITH_CTRL, ACT_SAVE},
    {'c', WITH_CTRL, ACT_COPY},
    {'v', WITH_CTRL, ACT_PASTE},
    {'z', WITH_CTRL, ACT_UNDO},
    {'y', WITH_CTRL, ACT_REDO},
    {'z', WITH_CTRL | WITH_SHIFT, ACT_REDO},
    {'?', 0, ACT_HELP},
    {'/', WITH_SHIFT, ACT_HELP},
    {CODE_F1, 0, ACT_HELP},
    {CODE_ESCAPE, 0, ACT_CANCEL},
    {'q', WITH_CTRL, ACT_QUIT},
};

static action_id bound_to(uint32_t code, unsigned with) {
    for (int i = 0; i < COUNT(BINDINGS); i++)
        if (BINDINGS[i].code == code && BINDINGS[i].with == with)
            return BINDINGS[i].id;
    return ACT_NONE;
}

/* Layouts differ in which signs need Shift, so it is ignored where it means nothing else. */
action action_for_key(uint32_t code, unsigned with) {
    const action_id id = bound_to(code, with);
    return (action){.id = id != ACT_NONE ? id : bound_to(code, with & WITH_CTRL),
                    .value = (int32_t)code};
}

tc_tile arrow_direction(uint32_t code) {
    return (tc_tile){(code == CODE_RIGHT) - (code == CODE_LEFT),
                     (code == CODE_DOWN) - (code == CODE_UP)};
}
