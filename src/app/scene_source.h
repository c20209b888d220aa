/* Where a scene came from, and whether it has been saved. */
#pragma once

#include "simulation/simulation.h"

typedef struct {
    char path[PATH_SIZE]; /* "" if the scene has no file */
    uint64_t digest;      /* of the file's bytes, as last read or written */
} scene_file;

/* A finished scene to put on the board. The app copies what it needs. */
typedef struct {
    const scene *scene;
    simulation *sim; /* its chase, if that has been started already, or NULL */
    scene_file file;

    bool unsaved; /* it is restored work, which its file does not have */
} opened_scene;

/* The latest state of one opened scene. Borrowed until the app next changes. */
typedef struct {
    int id; /* never used again for another */
    const scene *scene;
    const scene_file *file;
    uint64_t version; /* changes whenever the scene does */
    bool unsaved;
} document_state;

/* For a scene that does not name its own. */
typedef struct {
    int32_t lang, theme;
} appearance;
