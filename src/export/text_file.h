/* Writes text that was gathered in a buffer. One that ran out of memory leaves no file. */
#pragma once

#include "base/buffer.h"
#include "os/outfile.h"

bool text_file_write(const buffer *text, destination to, const char *ending, file_path *written,
                     problem *error);
/* All but the last step, which is outfile_place. `file` starts zeroed; free it either way. */
bool text_file_draft(outfile *file, const buffer *text, destination to, const char *ending,
                     problem *error);
