#include "os/clipboard.h"

#include <SDL.h>
#include <glib.h>

enum { LONGEST_URI = 4 * PATH_SIZE };

/* A comment of text/uri-list, or what GNOME's file managers put before the addresses. */
static bool is_preamble(const char *line) {
    static const char *const words[] = {"", "copy", "cut", "x-special/nautilus-clipboard", NULL};
    return *line == '#' || g_strv_contains(words, line);
}

/* "" unless it names a file on this machine. */
static file_path local_path(const char *uri) {
    g_autofree char *host = NULL;
    g_autofree char *path = g_filename_from_uri(uri, &host, NULL);
    const bool local = !host || g_ascii_strcasecmp(host, "localhost") == 0 ||
                       g_ascii_strcasecmp(host, g_get_host_name()) == 0;
    return path_of("%s", path && local ? path : "");
}

int file_uri_list(const char *text, file_path *first) {
    int count = 0;
    for (size_t size; *text; text += size + strspn(text + size, "\r\n")) {
        size = strcspn(text, "\r\n");
        if (size > LONGEST_URI)
            return 0;
        g_autofree char *line = g_strstrip(g_strndup(text, size));
        if (is_preamble(line))
            continue;
        const file_path path = local_path(line);
        if (!*path.text)
            return 0;
        if (count++ == 0)
            *first = path;
    }
    return count;
}

bool clipboard_set_text(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}

void clipboard_get_text(buffer *text) {
    char *got = SDL_GetClipboardText();
    buffer_puts(text, got ? got : "");
    SDL_free(got);
}
