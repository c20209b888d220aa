#include <iostream>
#include <tilechase/tilechase.h>
#include <vector>

int main() {
    std::vector<tc_tile> tiles(3);
    tc_line({0, 0}, {2, 1}, TC_TIE_STEP, tiles.data(), tiles.size());
    std::cout << tiles[1].col << ',' << tiles[1].row << '\n';
}
