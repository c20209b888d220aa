/* A note as the value of its key: "@3-7 1,1 4,2 offset 0,-1.5 some text". */
#pragma once

#include "scene/notes.h"

/* An old note is one in a file of format 1 or 2, where all that follows its tiles is plain text.
 * The numbers may be typed as loosely as any value's. The text is taken as it is. */
bool note_parse(note_kind kind, const char *typed, bool is_old, note *parsed, problem *error);
bool notes_add_typed(note_list **notes, note_kind kind, const char *typed, int32_t origin,
                     bool is_old, problem *error);
void note_write(const note *one, bool is_old, buffer *text);
bool note_fits_format_2(const note *one);
