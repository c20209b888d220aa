/* What a field holds, for the files that fill it and read it. */
#pragma once

#include "budget.h"
#include "field_tables.h"

#define NO_DISTANCE UINT64_MAX

typedef enum {
    FIELD_EMPTY,
    FIELD_CLEARING,
    FIELD_SPREADING,
    /* Only for a field that leads away: */
    FIELD_INVERTING,
    FIELD_RELAXING,
    FIELD_RESTORING,
    FIELD_DONE
} field_stage;

/* The tiles in the order they were settled, threats first, for a field that leads away. */
typedef struct {
    field_entry *entries;
    size_t capacity, count, threat_count;
    size_t next;       /* how far the present stage has got */
    uint64_t farthest; /* from the threats */
} settled_list;

/* A tile's mark is `top` less its distance. Each search raises `top` by more than any distance,
 * so the marks of earlier searches read as too far, and need no clearing. */
struct tc_field {
    const tc_grid *grid;
    uint64_t revision; /* of the grid when the search began */
    tc_corners corners;
    field_stage stage;
    bool leads_away, has_one_goal;
    uint64_t *marks;
    size_t mark_count, cleared;
    ptrdiff_t stride;
    uint64_t top, span;
    field_queue queue;
    settled_list settled;
    tuned_tables tables;
};

static inline uint64_t *mark_at(const tc_field *field, tc_tile tile) {
    return &field->marks[tile.row * field->stride + tile.col];
}

/* The best so far for a tile on the board: `span` or more if it has not been reached. */
static inline uint64_t distance_so_far(const tc_field *field, tc_tile tile) {
    return field->top - *mark_at(field, tile);
}

static inline void set_distance(tc_field *field, tc_tile tile, uint64_t distance) {
    *mark_at(field, tile) = field->top - distance;
}

/* Distances below this are final. */
static inline uint64_t settled_limit(const tc_field *field) {
    if (field->stage == FIELD_SPREADING && !field->leads_away)
        return (field->queue.level + 1) << LEVEL_SHIFT;
    return field->stage == FIELD_DONE ? field->span : 0;
}

static inline uint64_t settled_distance(const tc_field *field, tc_tile tile) {
    if (!on_grid(field->grid, tile))
        return NO_DISTANCE;
    const uint64_t distance = distance_so_far(field, tile);
    return distance < settled_limit(field) ? distance : NO_DISTANCE;
}
