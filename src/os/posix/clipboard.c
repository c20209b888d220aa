#include "os/clipboard.h"

#include "os/process.h"

#include <SDL.h>
#include <errno.h>
#include <glib.h>

enum { PATIENCE_SECONDS = 10 };
/* On X11, SDL takes 3 ms a megabyte to copy, and at 16 MiB Xlib ends the program. */
enum { SLOW_FOR_SDL = 1000000, TOO_LARGE_FOR_SDL = 16000000 };

static bool is_x11(void) {
    return g_strcmp0(SDL_GetCurrentVideoDriver(), "x11") == 0;
}

bool clipboard_has_text_tool(void) {
    return is_x11() && program_is_installed("xclip");
}

typedef struct {
    const char *package;
    const char *words[7];
} tool;

static const tool X_COPY_TEXT = {"xclip", {"xclip", "-selection", "clipboard"}};
static const tool X_PASTE_TEXT = {"xclip", {"xclip", "-selection", "clipboard", "-o"}};
static const tool X_COPY_PNG = {"xclip", {"xclip", "-selection", "clipboard", "-t", "image/png"}};
static const tool X_PASTE_PNG = {"xclip",
                                 {"xclip", "-selection", "clipboard", "-t", "image/png", "-o"}};
static const tool WAYLAND_COPY_PNG = {"wl-clipboard", {"wl-copy", "--type", "image/png"}};
static const tool WAYLAND_PASTE_PNG = {"wl-clipboard", {"wl-paste", "--type", "image/png"}};

/* XWayland shares its clipboard with the desktop, so xclip can stand in there. */
static const tool *choose(const tool *on_x11, const tool *on_wayland) {
    const char *wayland = g_getenv("WAYLAND_DISPLAY");
    const bool stands_in =
        !program_is_installed(on_wayland->words[0]) && program_is_installed(on_x11->words[0]);
    return wayland && *wayland && !stands_in ? on_wayland : on_x11;
}

/* The tool ends once it has its input, and leaves a process behind to serve it. */
static bool copy(const tool *with, const buffer *bytes, const atomic_bool *cancelled,
                 problem *error) {
    child *running = child_start(with->words, (child_options){.takes_input = true});
    if (!running)
        return errno == ENOENT ? fail(error, "problem.tool-missing", with->words[0], with->package)
                               : fail_errno(error, "problem.cannot-run", with->words[0]);
    child_feed(running, bytes->bytes, bytes->size);
    const bool copied = child_wait(running, PATIENCE_SECONDS, cancelled) &&
                        child_exited_with(running, 0) && !child_unread(running);
    child_free(running);
    return copied || fail(error, "problem.tool-failed", with->words[0]);
}

/* SDL moves text in one X11 request, which is slow for a megabyte and fatal for 16. */
bool clipboard_copy_long_text(const buffer *text, bool *is_copied, const atomic_bool *cancelled,
                              problem *error) {
    const bool is_long = is_x11() && text->size >= SLOW_FOR_SDL;
    *is_copied = is_long && copy(&X_COPY_TEXT, text, cancelled, error);
    return *is_copied || !is_long || text->size < TOO_LARGE_FOR_SDL;
}

bool clipboard_copy_png(const buffer *png, const atomic_bool *cancelled, problem *error) {
    return copy(choose(&X_COPY_PNG, &WAYLAND_COPY_PNG), png, cancelled, error);
}

/* A tool exits with a failure if the clipboard holds another type, which is no failure here. */
static bool paste(const tool *with, buffer *bytes, const atomic_bool *cancelled, problem *error) {
    child *running = child_start(with->words, (child_options){.output_limit = MAX_FILE_SIZE});
    if (!running)
        return errno == ENOENT
                   ? fail(error, "problem.paste-needs-tool", with->words[0], with->package)
                   : fail_errno(error, "problem.cannot-run", with->words[0]);
    const buffer *output = &child_result(running)->output;
    const bool pasted = (child_wait(running, PATIENCE_SECONDS, cancelled) ||
                         fail(error, "problem.tool-failed", with->words[0])) &&
                        (output->size <= MAX_FILE_SIZE || fail(error, "problem.paste-too-large")) &&
                        (!output->failed || out_of_memory(error));
    if (pasted && child_exited_with(running, 0))
        buffer_add(bytes, output->bytes, output->size);
    child_free(running);
    return pasted;
}

/* Text comes first, since a spreadsheet also offers a picture of its cells. */
bool clipboard_paste(buffer *bytes, bool wants_text, const atomic_bool *cancelled, problem *error) {
    return (!wants_text || paste(&X_PASTE_TEXT, bytes, cancelled, error)) &&
           (bytes->size > 0 ||
            paste(choose(&X_PASTE_PNG, &WAYLAND_PASTE_PNG), bytes, cancelled, error));
}
