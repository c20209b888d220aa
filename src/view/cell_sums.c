#include "view/cell_sums.h"

#include <stdlib.h>

static const double ROUNDING_SLACK = 1e-6;

cell_sums cell_sums_of(draw_list *list, const camera *cam, const cells *grid) {
    if (!grid->values)
        return (cell_sums){0};
    const box first = camera_tile(cam, grid->first);
    const int stride = grid->cols + 1;
    int32_t *sums = calloc((size_t)stride * ((size_t)grid->rows + 1), sizeof *sums);
    list->data.failed |= !sums;
    for (int row = 0; sums && row < grid->rows; row++) {
        int32_t in_row = 0;
        for (int col = 0; col < grid->cols; col++) {
            in_row += grid->values[row * grid->cols + col] != 0;
            sums[(row + 1) * stride + col + 1] = sums[row * stride + col + 1] + in_row;
        }
    }
    return (cell_sums){
        {first.x, first.y}, ldexp(cam->tile, grid->shift), grid->cols, grid->rows, sums};
}

void cell_sums_free(cell_sums *freed) {
    free(freed->sums);
}

typedef struct {
    int cell;
    double part;
} position;

static position position_of(double cells_in, int count) {
    if (cells_in >= count)
        return (position){count - 1, 1};
    return cells_in > 0 ? (position){(int)cells_in, cells_in - (int)cells_in} : (position){0, 0};
}

static double sum_to(const cell_sums *table, position x, position y) {
    const int32_t *above = &table->sums[y.cell * (table->cols + 1) + x.cell];
    const int32_t *below = above + table->cols + 1;
    return lerp(lerp(above[0], above[1], x.part), lerp(below[0], below[1], x.part), y.part);
}

double cell_sums_within(const cell_sums *table, box area) {
    if (!table->sums)
        return 0;
    const double side = table->side;
    const position left = position_of((area.x - table->corner.x) / side, table->cols);
    const position right = position_of((area.x + area.w - table->corner.x) / side, table->cols);
    const position top = position_of((area.y - table->corner.y) / side, table->rows);
    const position bottom = position_of((area.y + area.h - table->corner.y) / side, table->rows);
    const double count = sum_to(table, right, bottom) - sum_to(table, left, bottom) -
                         sum_to(table, right, top) + sum_to(table, left, top);
    return count > ROUNDING_SLACK ? count * side * side : 0;
}
