#pragma once

#include "draw/canvas.h"
#include "export/outfile.h"

bool png_file_write(const outfile *file, const image *picture, const buffer *scene_text,
                    problem *why);
