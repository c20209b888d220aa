/* Where everything is, in layout units. Made again after every event. */
#pragma once

#include "app/status_line.h"
#include "app/transport.h"
#include "app/welcome.h"

#include "view/inspector.h"

typedef struct {
    box window, toolbar, bottom_bar, stage, caption, legend;
    transport transport;
    status_line status;

    inspector inspector;
    welcome welcome; /* in its place */
    camera cam;
} screen_layout;
