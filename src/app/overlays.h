/* What floats over the rest for a moment. */
#pragma once

#include "app/app.h"

enum { TOOLTIP_MS = 350 };

void draw_cursor(const app *a, const view *v);
void draw_notice(const app *a, const view *v);
void draw_tooltip(const app *a, const view *v);

void progress_lay_out(app *a, const view *v);
void draw_progress(const app *a, const view *v);
