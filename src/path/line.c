#include <tilechase/tilechase.h>

uint64_t tc_line(tc_tile from, tc_tile to, tc_tie tie, tc_tile *tiles, size_t capacity) {
    tc_stepper line = tc_stepper_start(from, to, tie);
    for (size_t i = 0; i < capacity; i++) {
        tiles[i] = line.at;
        if (!tc_stepper_next(&line))
            break;
    }
    return (uint64_t)line.dx + 1;
}
