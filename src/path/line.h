/* tc_line picks one of several ways to fill its tiles. Each writes the first `count` tiles of the
 * line, which must have that many, and the tests hold them all equal to this plain loop. */
#pragma once

#include <tilechase/tilechase.h>

void tc_fill_plain(tc_tile from, tc_tile to, tc_tie tie, tc_tile *tiles, size_t count);
