#include "export/text_file.h"

bool text_file_draft(outfile *file, const buffer *text, destination to, const char *ending,
                     problem *error) {
    return (!text->failed || out_of_memory(error)) && outfile_open(file, to, ending, error) &&
           outfile_fill(file, buffer_text(text), text->size, error);
}

bool text_file_write(const buffer *text, destination to, const char *ending, file_path *written,
                     problem *error) {
    outfile file = {0};
    const bool done =
        text_file_draft(&file, text, to, ending, error) && outfile_place(&file, error);
    if (done)
        *written = path_absolute(to.file ? to.file : file.target);
    outfile_free(&file);
    return done;
}
