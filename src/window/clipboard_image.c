#include "window/clipboard_image.h"

#include "window/subprocess.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { POLL_MS = 5, PATIENCE_MS = 10000 };

typedef struct {
    const char *package;
    const char *words[6];
} clipboard_tool;

static const clipboard_tool XCLIP = {"xclip",
                                     {"xclip", "-selection", "clipboard", "-t", "image/png"}};
static const clipboard_tool WL_COPY = {"wl-clipboard", {"wl-copy", "--type", "image/png"}};

/* Both tools end once they have the picture, and leave a process behind to serve it. */
static bool await_tool(pid_t process) {
    for (int waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
        const int status = subprocess_status(process);
        if (status != STILL_RUNNING)
            return status == 0;
        SDL_Delay(POLL_MS);
    }
    subprocess_kill(process);
    return false;
}

/* False with errno set if the tool could not start. */
static bool start_tool(const clipboard_tool *tool, int picture, pid_t *process) {
    return subprocess_start(tool->words, picture, NO_STREAM, process);
}

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

static bool copy_from(int picture, problem *error) {
    const clipboard_tool *tool = is_set("WAYLAND_DISPLAY") ? &WL_COPY : &XCLIP;
    const char *name = tool->words[0];
    pid_t process;
    if (start_tool(tool, picture, &process))
        return await_tool(process) || fail(error, "%s failed", name);
    if (errno != ENOENT)
        return fail_errno(error, "cannot run %s: ", name);
    /* XWayland shares its clipboard with the desktop. */
    if (tool == &WL_COPY && is_set("DISPLAY") && start_tool(&XCLIP, picture, &process) &&
        await_tool(process))
        return true;
    return fail(error, "%s is not installed; it is in the package %s", name, tool->package);
}

bool clipboard_copy_png(const char *path, problem *error) {
    const int picture = open(path, O_RDONLY | O_CLOEXEC);
    if (picture < 0)
        return fail_errno(error, "cannot read %s: ", path);
    const bool copied = copy_from(picture, error);
    close(picture);
    return copied;
}
