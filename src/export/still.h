/* Saves one draw list as one picture. */
#pragma once

#include "draw/list.h"

/* Either `file`, which is replaced, or else the next free name in `folder` (NULL: this one). */
typedef struct {
    const char *file, *folder;
} destination;

bool still_save(const draw_list *list, destination to, char name[PATH_SIZE], problem *why);
