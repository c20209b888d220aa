/* The caption above the board, and the field it is typed in. */
#pragma once

#include "app/app.h"

void caption_begin(app *a);
void caption_finish(app *a);
void caption_key(app *a, event input);
void caption_insert(app *a, const char *text);
void caption_compose(app *a, const char *text); /* what an input method has so far */

/* Takes the caption's room off the top of the stage. */
void caption_lay_out(app *a, const view *v, box *stage);
void caption_draw(const app *a, const view *v);
