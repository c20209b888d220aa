#include "export/still.h"

#include "export/png_file.h"

static bool write_png(const outfile *file, const draw_list *list, problem *why) {
    canvas *pixels = canvas_create();
    image picture;
    const bool written =
        pixels ? canvas_paint(pixels, list, &picture, why) && png_file_write(file, &picture, why)
               : out_of_memory(why);
    canvas_free(pixels);
    return written;
}

bool still_save(const draw_list *list, destination to, char name[PATH_SIZE], problem *why) {
    outfile file = {0};
    capture_name(name, to.folder, 1, ".png");
    const bool saved =
        (!to.folder || folder_make(to.folder, why)) &&
        outfile_open(&file, to.file ? to.file : name, why) && write_png(&file, list, why) &&
        (to.file ? outfile_replace(&file, why) : outfile_add(&file, to.folder, ".png", why));
    if (saved)
        snprintf(name, PATH_SIZE, "%s", file.target);
    outfile_free(&file);
    return saved;
}
