#pragma once

#include "base/translations.h"
#include "ui/ui.h"

/* A short text on a contrasting tag, centred on `centre` as far as `bounds` allow. */
void draw_tag(const ui *controls, point centre, double height, box bounds, const char *text);
/* Of the widget that the pointer has rested on. */
void draw_tooltip(const ui *controls, language in, box window);
