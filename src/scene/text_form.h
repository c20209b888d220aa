/* Tells from a text's content which reader it is for. */
#pragma once

#include "scene/text.h"

typedef enum {
    TEXT_SCENE, /* or a Moving AI map, or nothing that we know */
    TEXT_MAZE,
    TEXT_NUMBER_ROWS,
    TEXT_NUMBER_LISTS,
    TEXT_JSON_OBJECT
} text_form;

/* Uses the reader up. `walls` is as typed after --walls, or NULL. */
text_form text_form_of(lines *reader, const char *walls);
