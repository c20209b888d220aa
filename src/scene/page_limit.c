#include "scene/page_limit.h"

bool board_fits_page(const chase_settings *board, problem *error) {
    return (board->size.col <= MAX_PAGE_SIDE && board->size.row <= MAX_PAGE_SIDE) ||
           misuse(error,
                  "this board is %dx%d, and the limit in a web page is 1024 tiles a side; the "
                  "desktop program and its pictures take larger ones",
                  board->size.col, board->size.row);
}
