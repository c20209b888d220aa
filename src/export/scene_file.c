#include "export/scene_file.h"

#include "export/input.h"
#include "export/load.h"
#include "scene/reader.h"
#include "scene/writer.h"

#include <sys/stat.h>

static const char ENDING[] = ".scene";

/* Looks at the file as it is now, since it may have changed since it was opened. */
static bool take_comments(const char *path, buffer *comments) {
    problem unreadable;
    struct stat found;
    buffer bytes = {0};
    const bool is_scene = stat(path, &found) == 0 && S_ISREG(found.st_mode) &&
                          input_read(path, &bytes, &unreadable) &&
                          source_kind_of(buffer_text(&bytes), bytes.size) == SOURCE_SCENE &&
                          scene_comments(buffer_text(&bytes), bytes.size, comments);
    buffer_free(&bytes);
    return is_scene;
}

bool scene_file_save(const scene *saved, destination to, char name[PATH_SIZE], problem *error) {
    buffer text = {0};
    if (to.file && !take_comments(to.file, &text)) {
        buffer_clear(&text);
        to.file = NULL;
    }
    scene_write(saved, &text);
    outfile file = {0};
    const bool done = (!text.failed || out_of_memory(error)) &&
                      outfile_begin(&file, to, ENDING, error) &&
                      (fwrite(text.bytes, 1, text.size, file.stream) == text.size ||
                       outfile_failed(&file, error)) &&
                      outfile_place(&file, to, ENDING, error);
    snprintf(name, PATH_SIZE, "%s", done ? file.target : "");
    outfile_free(&file);
    buffer_free(&text);
    return done;
}
