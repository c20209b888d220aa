/* The two candidate tiles and the true line between them, to scale and the way the board has them.
 */
#pragma once

#include "view/decision.h"

void draw_magnifier(const view *v, box square, const decision *made);
