#pragma once

#include "app/app.h"

enum { BAR_MARGIN = 12 };

void toolbar_lay_out(app *a, const view *v);
