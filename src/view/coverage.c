/* Counts walls a word at a time, so that a whole 4096×4096 board can be shrunk in every frame. */
#include "view/cells.h"

enum { WORD = 64, BYTE = 8, LARGEST_SHIFT = 3 };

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
    const uint64_t group_mask = 0x0101010101010101 * (uint64_t)((1 << side) - 1);
    uint64_t sums[BYTE] = {0};
    uint64_t any = 0;
    for (int row = 0; row < side; row++) {
        const uint64_t counts =
            count_groups(walls_on_board(grid, board, (tc_tile){first.col, first.row + row}), shift);
        any |= counts;
        for (int lane = 0; lane < lanes; lane++)
            sums[lane] += counts >> (lane * side) & group_mask;
    }
    /* To the nearest quarter, but a single thin wall is rounded up so as not to vanish. */
    for (int i = 0; any && i < count; i++) {
        const unsigned walls = (uint8_t)(sums[i % lanes] >> (i / lanes * BYTE));
        cell[i] = (uint8_t)((walls * MASK_FULL +
                             (unsigned)(side * side - 1) / (walls > (unsigned)side ? 2 : 1)) >>
                            2 * shift);
    }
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
cells cells_of_walls(draw_list *list, const camera *lens, const tc_grid *grid) {
    cells made = cells_create(list, lens, camera_range(lens),
                              fmin(1, ldexp(lens->tile * list->scale, LARGEST_SHIFT)));
    switch (made.values ? made.shift : -1) {
    case 0: cover(&made, grid, lens->board, 0); break;
    case 1: cover(&made, grid, lens->board, 1); break;
    case 2: cover(&made, grid, lens->board, 2); break;
    case LARGEST_SHIFT: cover(&made, grid, lens->board, LARGEST_SHIFT); break;
    default: break;
    }
    return made;
}
