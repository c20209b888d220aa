/* The card that carries a lesson's words, above the live board. */
#pragma once

#include "app/app.h"

void guide_open(app *a, int lesson);
/* Takes the card's room off the top of the stage. */
void guide_lay_out(app *a, const view *v, box *stage);
void guide_draw(const app *a, const view *v);
