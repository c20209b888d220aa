#pragma once

#include "scene/scene.h"

/* Writes every key that has a value, so that a later change of default cannot alter the scene. */
void scene_write(const scene *from, buffer *text);
