#pragma once

#include "ui/event.h"

/* `name` and `place` are a KeyboardEvent's key and code. The code is 0 for a key of no use. */
event key_event(const char *name, const char *place, bool shift, bool ctrl);
