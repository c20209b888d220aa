/* What the tuned search of a field looks up instead of working out. */
#pragma once

#include "field_queue.h"
#include "grid.h"

/* What a step in each direction adds to a tile's place, its entry and its distance. */
typedef struct {
    ptrdiff_t place;
    field_entry entry;
    uint32_t length;
} step_change;

enum { WALL_PATTERNS = 1 << 9, THREE_TILES = 7 };

typedef struct {
    bool is_made;
    tc_corners corners;
    step_change steps[TC_PAUSE];
    uint8_t onward[TC_PAUSE + 1]
                  [WALL_PATTERNS]; /* the ways to try, by the way a tile was entered */
} tuned_tables;

/* Does nothing if they are already made for these corners. */
void tc_make_field_tables(tuned_tables *tables, tc_corners corners, ptrdiff_t stride);

/* A bit for each of the nine tiles round this one, row by row. */
static inline unsigned walls_round(const bit_plane *plane, tc_tile tile) {
    return (unsigned)((plane_bits(plane, tile.row - 1, tile.col - 1) & THREE_TILES) |
                      (plane_bits(plane, tile.row, tile.col - 1) & THREE_TILES) << 3 |
                      (plane_bits(plane, tile.row + 1, tile.col - 1) & THREE_TILES) << 6);
}

static inline uint64_t step_length(tc_direction way) {
    return way % 2 ? DIAGONAL : STRAIGHT;
}
