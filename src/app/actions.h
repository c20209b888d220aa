/* The one table of actions. Keys, buttons, menus, tooltips and the help sheet all read it. */
#pragma once

#include "app/event.h"

#include <tilechase/tilechase.h>

/* In the order of the help sheet. */
typedef enum {
    ACT_NONE,
    ACT_PLAY,
    ACT_FORWARD,
    ACT_BACK,
    ACT_FIRST,
    ACT_LAST,
    ACT_FASTER,
    ACT_SLOWER,
    ACT_NEXT_METHOD,
    ACT_NEXT_COMPARE,
    ACT_WALL_TOOL,
    ACT_STEER,
    ACT_INSPECTOR,
    ACT_LESSONS,
    ACT_NEXT_LESSON,
    ACT_PREVIOUS_LESSON,
    ACT_CURSOR,
    ACT_PLACE,
    ACT_ZOOM_IN,
    ACT_ZOOM_OUT,
    ACT_FIT,
    ACT_PNG,
    ACT_WINDOW_PNG,
    ACT_SVG,
    ACT_GIF,
    ACT_FRAMES,
    ACT_CAPTION,
    ACT_SAVE,
    ACT_COPY,
    ACT_PASTE,
    ACT_UNDO,
    ACT_REDO,
    ACT_HELP,
    ACT_CANCEL,
    ACT_QUIT,
    ACT_SET,   /* gives the scene's key `target` a `value` */
    ACT_MENU,  /* opens the menu `target` */
    ACT_SEEK,  /* goes to the step under the pointer, on a strip of steps 0 to `value` */
    ACT_LAYER, /* turns the layer `target` on or off */
    ACT_PICTURED_INSPECTOR,
    ACT_PAGE, /* of the inspector */
    ACT_PLACE_TOOL,
    ACT_FILL,   /* with the terrain `target` */
    ACT_RESIZE, /* to `target` by `value`, or with 0 asks */
    ACT_RESEED,
    ACT_LESSON,
    ACT_CLOSE_LESSON,
    ACT_COUNT
} action_id;

typedef struct {
    action_id id;
    int32_t target, value;
} action;

typedef struct {
    const char *word; /* its name, as a key of the language tables */
    const char *keys; /* as shown to the user; NULL if it has none */
    bool repeats;     /* while its key is held */
    request request;
} action_spec;

extern const action_spec ACTIONS[ACT_COUNT];

action action_for_key(uint32_t code, unsigned with);
tc_tile arrow_direction(uint32_t code); /* 0,0 for any other key */
