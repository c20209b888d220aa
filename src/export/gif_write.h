/* Streams a looping GIF, storing of each frame only the pixels that changed. */
#pragma once

#include "export/outfile.h"
#include "export/palette.h"

typedef struct gif_writer gif_writer;

/* Borrows the file and the palette. `first` gives the size. */
gif_writer *gif_begin(const outfile *file, palette *colors, const image *first,
                      const buffer *scene_text, problem *error);
bool gif_add(gif_writer *writer, const image *frame, int centiseconds, problem *error);
/* Writes the trailer and frees the writer. The caller checks the stream. */
void gif_end(gif_writer *writer);
