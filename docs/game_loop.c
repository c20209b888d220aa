/* An enemy that hunts the player round a wall, one tick at a time. */
#include <stdio.h>
#include <tilechase/tilechase.h>

int main(void) {
    tc_grid *grid;
    if (tc_grid_create(12, 8, &grid) != TC_OK)
        return 1;
    for (int32_t row = 0; row < 6; row++)
        tc_grid_set(grid, (tc_tile){5, row}, true);

    tc_options options = tc_defaults();
    options.method = TC_HUNT;
    options.grid = grid;
    tc_predator *enemy;
    tc_status status = tc_predator_create((tc_tile){1, 1}, &options, &enemy);

    tc_tile player = {11, 7};
    for (int tick = 1; status == TC_OK; tick++) {
        status = tc_predator_step(enemy, player);
        const tc_tile at = tc_predator_tile(enemy);
        if (at.col == player.col && at.row == player.row) {
            printf("caught at %d,%d on tick %d\n", at.col, at.row, tick);
            break;
        }
        if (tick % 2 == 0 && player.row > 0) /* your game moves the player here */
            player.row--;
    }

    if (status != TC_OK)
        fprintf(stderr, "%s\n", tc_status_text(status));
    tc_predator_free(enemy);
    tc_grid_free(grid);
    return status != TC_OK;
}
