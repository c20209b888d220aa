#pragma once

#include "scene/scene.h"

/* Where the default start or end is off the board or in a wall, picks free tiles far apart for
 * those that were not given, with a route between them if the board has one. */
bool placement_choose(scene *made, problem *error);
