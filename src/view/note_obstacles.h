/* What there is on the board for a note's text to keep off. None of it depends on the playhead, so
 * that a text holds still for as long as it is shown. */
#pragma once

#include "view/note_shapes.h"
#include "view/obstacles.h"

obstacles obstacles_of_board(const view *v, const camera *cam); /* all but the notes */
void add_note_shape(obstacles *to, const note *one, note_shape shape, step_range steps);
void add_note_text(obstacles *to, box text, segment leader, step_range steps);
