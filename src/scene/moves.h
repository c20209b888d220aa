/* The prey's moves as text, such as "E*3 SE . N". Each is kept as one tc_direction byte. */
#pragma once

#include "base/buffer.h"

#include <tilechase/tilechase.h>

bool moves_parse(const char *text, buffer *moves, problem *error);
void moves_write(const buffer *moves, buffer *text);
tc_direction move_toward(tc_tile offset); /* goes by its signs */
