#include "scene/placement.h"

#include <stdlib.h>

typedef struct {
    uint16_t col, row;
} queued_tile;

typedef struct {
    size_t count;
    tc_tile last; /* as many straight steps from the first as any */
} flood;

/* Breadth first. It walls in each tile that it reaches, so `scratch` is used up. */
static flood spread(tc_grid *scratch, queued_tile *queue, tc_tile from) {
    static const tc_tile sides[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    flood done = {1, from};
    queue[0] = (queued_tile){(uint16_t)from.col, (uint16_t)from.row};
    tc_grid_set(scratch, from, true);
    for (size_t i = 0; i < done.count; i++) {
        for (int side = 0; side < COUNT(sides); side++) {
            const tc_tile next = {queue[i].col + sides[side].col, queue[i].row + sides[side].row};
            if (tc_grid_wall(scratch, next))
                continue;
            tc_grid_set(scratch, next, true);
            queue[done.count++] = (queued_tile){(uint16_t)next.col, (uint16_t)next.row};
            done.last = next;
        }
    }
    return done;
}

static flood largest_region(tc_grid *scratch, queued_tile *queue, tc_tile size) {
    flood largest = {0};
    for (int32_t i = size.col * size.row - 1; i >= 0; i--) {
        const tc_tile tile = {i % size.col, i / size.col};
        const flood found = tc_grid_wall(scratch, tile) ? largest : spread(scratch, queue, tile);
        largest = found.count > largest.count ? found : largest;
    }
    return largest;
}

/* With `from` NULL or walled in, it turns to the largest region. */
static bool far_tile(const scene *board, const tc_tile *from, tc_tile *found, problem *error) {
    const tc_tile size = board->chase.size;
    if (!board_has_walls(&board->chase)) {
        *found = (tc_tile){from && 2 * from->col < size.col ? size.col - 1 : 0,
                           from && 2 * from->row < size.row ? size.row - 1 : 0};
        return true;
    }
    tc_grid *scratch = NULL;
    queued_tile *queue = malloc((size_t)size.col * (size_t)size.row * sizeof *queue);
    if (!queue || tc_grid_copy(board->chase.grid, &scratch) != TC_OK) {
        free(queue);
        return out_of_memory(error);
    }
    flood reached = from ? spread(scratch, queue, *from) : (flood){0};
    if (reached.count <= 1) {
        const flood elsewhere = largest_region(scratch, queue, size);
        reached = elsewhere.count ? elsewhere : reached;
    }
    tc_grid_free(scratch);
    free(queue);
    *found = reached.last;
    return reached.count > 0 || fail(error, "the map has no free tile to stand on");
}

bool placement_choose(scene *made, problem *error) {
    const bool start_given = made->origin[KEY_START] != FROM_DEFAULT;
    const bool end_given = made->origin[KEY_END] != FROM_DEFAULT;
    if (!tc_grid_wall(made->chase.grid, made->chase.start) &&
        !tc_grid_wall(made->chase.grid, made->chase.end))
        return true;
    return (start_given ||
            far_tile(made, end_given ? &made->chase.end : NULL, &made->chase.start, error)) &&
           (end_given || far_tile(made, &made->chase.start, &made->chase.end, error));
}
