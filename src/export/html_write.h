/* A page that needs no other file: a figure's SVG, which its script brings to life. The SVG carries
 * the scene, both for that script and for opening the page again. */
#pragma once

#include "scene/scene.h"
#include "view/svg_write.h"

bool html_check(const chase_settings *board, problem *error); /* whether one can be written */
/* The caller checks the stream. */
void html_write(FILE *out, const figure_settings *shown, const draw_list *list, svg_texts texts);
