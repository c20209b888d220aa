/* Counts walls a word at a time, so that a whole 4096×4096 board can be shrunk in every frame. */
#include "view/cells.h"

#include <string.h>

enum { WORD = 64, BYTE = 8, LARGEST_SHIFT = 3 };

static const uint64_t EACH_BYTE = 0x0101010101010101;

/* Cuts 64 tiles into groups of 1 << shift, and leaves each group's count of walls in its place. */
static uint64_t count_groups(uint64_t walls, int shift) {
    static const uint64_t halves[] = {0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F};
    for (int level = 0; level < shift; level++)
        walls = (walls & halves[level]) + (walls >> (1 << level) & halves[level]);
    return walls;
}

static uint64_t walls_on_board(const tc_grid *grid, tc_tile board, tc_tile first) {
    const int32_t left = board.col - first.col;
    if (first.row >= board.row)
        return 0;
    return tc_grid_walls(grid, first) & (left < WORD ? (UINT64_C(1) << left) - 1 : UINT64_MAX);
}

/* Sums the rows of one band of cells. Lane i has a byte for the i-th group of each byte of tiles.
 */
static inline void cover_word(const tc_grid *grid, tc_tile board, tc_tile first, int shift,
                              uint8_t *cell, int count) {
    const int side = 1 << shift;
    const int lanes = BYTE >> shift;
    const uint64_t group_mask = EACH_BYTE * (uint64_t)((1 << side) - 1);
    uint64_t sums[BYTE] = {0};
    uint64_t any = 0;
    for (int row = 0; row < side; row++) {
        const uint64_t counts =
            count_groups(walls_on_board(grid, board, (tc_tile){first.col, first.row + row}), shift);
        any |= counts;
        for (int lane = 0; lane < lanes; lane++)
            sums[lane] += counts >> (lane * side) & group_mask;
    }
    if (!any)
        return;
    uint8_t levels[WORD];
    for (int lane = 0; lane < lanes; lane++) {
        /* To the nearest quarter. A half rounds up, which keeps a wall one tile thick in view. */
        const uint64_t quarters = shift == LARGEST_SHIFT
                                      ? (sums[lane] + EACH_BYTE * 8) >> 4 & EACH_BYTE * 7
                                  : shift == 2 ? (sums[lane] + EACH_BYTE * 2) >> 2 & EACH_BYTE * 7
                                               : sums[lane] << (2 - 2 * shift);
        for (int byte = 0; byte < BYTE; byte++)
            levels[byte * lanes + lane] = (uint8_t)(quarters >> byte * BYTE);
    }
    memcpy(cell, levels, (size_t)count);
}

static inline void cover(cells *made, const tc_grid *grid, tc_tile board, int shift) {
    const int per_word = WORD >> shift;
    for (int row = 0; row < made->rows; row++)
        for (int col = 0; col < made->cols; col += per_word)
            cover_word(
                grid, board,
                (tc_tile){made->first.col + (col << shift), made->first.row + (row << shift)},
                shift, &made->values[row * made->cols + col],
                made->cols - col < per_word ? made->cols - col : per_word);
}

/* Each size is its own call, so that the compiler can unroll it. */
cells cells_of_walls(draw_list *list, const camera *lens, const tc_grid *grid,
                     double least_pixels) {
    cells made = cells_create(list, lens, camera_range(lens),
                              fmin(least_pixels, ldexp(lens->tile * list->scale, LARGEST_SHIFT)));
    switch (made.values ? made.shift : -1) {
    case 0: cover(&made, grid, lens->board, 0); break;
    case 1: cover(&made, grid, lens->board, 1); break;
    case 2: cover(&made, grid, lens->board, 2); break;
    case LARGEST_SHIFT: cover(&made, grid, lens->board, LARGEST_SHIFT); break;
    default: break;
    }
    return made;
}
