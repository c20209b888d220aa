#pragma once

#include "export/outfile.h"
#include "scene/scene.h"

/* Replaces to.file only if that is a scene file, and keeps its comments. Where it is a picture, a
 * map or anything else, the scene gets a new name in to.folder instead. */
bool scene_file_save(const scene *saved, destination to, char name[PATH_SIZE], problem *error);
