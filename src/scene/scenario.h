/* A Moving AI .scen file: queries on one map, each with its known shortest length. */
#pragma once

#include "scene/scene.h"

typedef struct {
    tc_tile from, to;
    double length; /* 0 between different tiles means that there is no route */
    int32_t line;
} query;

/* Adds the queries to `queries`, as an array. */
bool scenario_read(const scene *map, const char *bytes, size_t size, const char *file,
                   buffer *queries, problem *error);
bool query_matches(const query *asked, tc_status status, double length);
