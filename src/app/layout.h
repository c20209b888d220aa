/* Where everything is, in layout units. Made again after every event. */
#pragma once

#include "app/folded.h"
#include "app/picture_panel.h"
#include "app/status_line.h"
#include "app/transport.h"
#include "app/welcome.h"

#include "view/inspector.h"

typedef struct {
    box window, toolbar, bottom_bar, stage, caption, legend, note_bar_lead;
    folded_buttons folded;
    transport transport;
    status_line status;

    inspector inspector;
    welcome welcome;       /* in its place */
    picture_panel picture; /* likewise */
    camera cam;
} screen_layout;
