#pragma once

#include "scene/scene.h"

/* A reader's phone has little memory, and a search needs some for every tile. */
enum { MAX_PAGE_SIDE = 1024 };

bool board_fits_page(const chase_settings *board, problem *error);
