#include "window/drop.h"

static void add_line(drop *gathered, const char *line) {
    if (gathered->files > 0)
        return;
    if (gathered->text.size > 0)
        buffer_puts(&gathered->text, "\n");
    buffer_puts(&gathered->text, line);
}

static void add_file(drop *gathered, const char *path) {
    if (gathered->files++ > 0)
        return;
    buffer_clear(&gathered->text);
    buffer_puts(&gathered->text, path);
}

bool drop_gather(drop *gathered, const SDL_Event *input) {
    switch (input->type) {
    case SDL_DROPBEGIN: drop_free(gathered); return false;
    case SDL_DROPTEXT: add_line(gathered, input->drop.file); break;
    case SDL_DROPFILE: add_file(gathered, input->drop.file); break;
    case SDL_DROPCOMPLETE:
        /* Part of a scene could pass for the whole, so running out of memory leaves no text. */
        if (gathered->text.failed)
            buffer_clear(&gathered->text);
        return gathered->text.size > 0 || gathered->text.failed;
    default: return false;
    }
    SDL_free(input->drop.file);
    return false;
}

void drop_free(drop *gathered) {
    buffer_free(&gathered->text);
    *gathered = (drop){0};
}
