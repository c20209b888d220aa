#pragma once

#include "render/fonts.h"
#include "scene/scene.h"

typedef struct {
    const char *file;    /* that the scene came from, or NULL */
    const char *name;    /* what a message calls its source */
    int lesson;          /* or NO_LESSON */
    const char *out_dir; /* for captures; NULL is the current folder */
} window_options;

/* Runs until the user quits. */
bool window_run(const scene *first, font_set *fonts, window_options options, problem *error);
