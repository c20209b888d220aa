/* Counts walls a word at a time, so that a whole 4096×4096 board can be shrunk in every frame. */
#include "view/coverage.h"

#include <string.h>

enum { WORD = 64, BYTE = 8, LARGEST_SHIFT = 3 };

static const uint64_t EACH_BYTE = 0x0101010101010101;

/* Cuts 64 tiles into groups of 1 << shift, and leaves each group's count of walls in its place. */
static inline uint64_t count_groups(uint64_t walls, int shift) {
    static const uint64_t halves[] = {0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F};
    for (int level = 0; level < shift; level++)
        walls = (walls & halves[level]) + (walls >> (1 << level) & halves[level]);
    return walls;
}

/* In each byte, to the nearest quarter. A half rounds up, which keeps a thin wall in view. */
static inline uint64_t in_quarters(uint64_t counts, int shift) {
    if (shift <= 1)
        return counts << (2 - 2 * shift);
    const int dropped = 2 * shift - 2;
    return (counts + (EACH_BYTE << (dropped - 1))) >> dropped & EACH_BYTE * (2 * MASK_FULL - 1);
}

/* One row of cells. Lane i of a word has a byte for the i-th group in each of its bytes. */
static inline void cover_row(const cells *made, const tc_grid *grid, int row, int shift) {
    const int side = 1 << shift;
    const int lanes = BYTE >> shift;
    const int first = made->first.col / WORD;
    const int end = (made->first.col + (made->cols << shift) - 1) / WORD + 1;
    uint64_t sums[BYTE][TC_ROW_WORDS];
    memset(sums, 0, (size_t)lanes * sizeof sums[0]);
    for (int i = 0; i < side; i++) {
        uint64_t walls[TC_ROW_WORDS];
        tc_grid_row(grid, made->first.row + (row << shift) + i, walls);
        for (int word = first; word < end; word++)
            for (int lane = 0; lane < lanes; lane++)
                sums[lane][word] += count_groups(walls[word], shift) >> (lane * side) &
                                    EACH_BYTE * (uint64_t)((1 << side) - 1);
    }
    uint8_t levels[TC_MAX_SIDE];
    for (int word = first; word < end; word++)
        for (int lane = 0; lane < lanes; lane++)
            for (int byte = 0; byte < BYTE; byte++)
                levels[(word * BYTE + byte) * lanes + lane] =
                    (uint8_t)(in_quarters(sums[lane][word], shift) >> byte * BYTE);
    memcpy(made->values + (ptrdiff_t)row * made->cols, levels + (made->first.col >> shift),
           (size_t)made->cols);
}

/* Each size is its own call, so that the compiler can unroll it. */
cells cells_of_walls(draw_list *list, const camera *cam, const tc_grid *grid, double least_pixels) {
    const double largest = ldexp(cam->tile * list->scale, LARGEST_SHIFT);
    const cells made = cells_create(list, cam, camera_range(cam), fmin(least_pixels, largest));
    for (int row = 0; made.values && row < made.rows; row++) {
        switch (made.shift) {
        case 0: cover_row(&made, grid, row, 0); break;
        case 1: cover_row(&made, grid, row, 1); break;
        case 2: cover_row(&made, grid, row, 2); break;
        default: cover_row(&made, grid, row, LARGEST_SHIFT); break;
        }
    }
    return made;
}
