/* A note as the value of its key: "@3-7 1,1 4,2 some text". */
#pragma once

#include "scene/notes.h"

/* The numbers may be typed as loosely as any value's. The text is taken as it is. */
bool note_parse(note_kind kind, const char *typed, note *parsed, problem *error);
void note_write(const note *one, buffer *text);
