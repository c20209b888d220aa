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
} simulation;

/* Runs a copy of a finished scene. On failure `told` is untouched; otherwise what it held is
 * freed, so it must be a story or zeroed. */
bool simulation_run(simulation *sim, const scene *from, problem *error);
void simulation_free(simulation *freed);
tc_options simulation_options(const scene *from, int32_t method);
/* No walls, a still prey and a plain line: nothing for the predator to know or miss. */
bool simulation_is_simple(const simulation *sim);
/* Whether the path to come is also the plan. */
bool simulation_plans_once(const simulation *sim);

/* Refuses a `step` key that lies past the end of the chase. */
bool simulation_check_step(const simulation *sim, const char *file, problem *error);
/* The step that the scene asks for, or `otherwise` if it does not say. */
int32_t simulation_step(const simulation *sim, int32_t otherwise);
