/* The sheet of every key and mouse gesture. */
#pragma once

#include "app/app.h"

void help_lay_out(app *a, const view *v);
void help_draw(const app *a, const view *v);
