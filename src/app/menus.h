#pragma once

#include "app/app.h"

widget menu_button(menu which, const char *label);
/* Adds the rows of the open menu, beside the button that opens it. */
void menu_lay_out(app *a, const view *v);
phrase speed_text(language in, int32_t speed);
