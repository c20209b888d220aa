/* A scene together with its chase, computed whole and then only read. */
#pragma once

#include "scene/scene.h"

typedef struct outlook outlook;

typedef struct {
    scene scene;
    bool walled;
    outlook *outlook; /* a cache, which changes even in a const story */
    tc_chase *chase;
    tc_chase *rival; /* NULL unless the scene compares */
    int32_t steps;   /* of the longer */
    int32_t parting; /* the first step at which the two differ, or 0 */
} story;

/* Runs a copy of a finished scene. On failure `told` is untouched; otherwise what it held is
 * freed, so it must be a story or zeroed. */
bool story_tell(story *told, const scene *from, problem *why);
void story_free(story *freed);
tc_options story_options(const scene *from, int32_t method);
/* No walls, a still prey and a plain line: nothing for the predator to know or miss. */
bool story_is_simple(const story *told);
/* Whether the path to come is also the plan. */
bool story_plans_once(const story *told);

/* Refuses a `step` key that lies past the end of the chase. */
bool story_check_step(const story *told, const char *file, problem *why);
/* The step that the scene asks for, or `otherwise` if it does not say. */
int32_t story_step(const story *told, int32_t otherwise);
