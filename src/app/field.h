/* The caption above the board, and the field in its place where it or a board size is typed. */
#pragma once

#include "app/app.h"

void field_begin(app *a, scene_key key);
void field_finish(app *a);
void field_key(app *a, event input);
void field_insert(app *a, const char *text);
void field_compose(app *a, const char *text); /* what an input method has so far */

/* Takes the caption's room off the top of the stage. */
void field_lay_out(app *a, const view *v, box *stage);
void field_draw(const app *a, const view *v);
