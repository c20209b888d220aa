#pragma once

#include <tilechase/tilechase.h>

/* Checks all but the values of the moves, of which there may be millions. */
bool tc_options_valid(const tc_options *options);
size_t tc_move_count(const tc_options *options); /* 0 unless the prey plays them */
bool tc_moves_valid(const tc_options *options, size_t first, size_t end);
bool tc_can_stand(const tc_options *options, tc_tile tile);
