/* Whether a picture has room for its notes' texts, at every step. */
#pragma once

#include "view/camera.h"
#include "view/view.h"

int notes_colliding(const view *v, const camera *cam); /* how many find no free place */
/* How much taller the frame should be, for texts that find no place in it, or only a distant one.
 */
double notes_room_below(const view *v, const camera *cam);
