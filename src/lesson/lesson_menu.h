/* The list of lessons, under their parts, with those that are finished ticked and the current one
 * pointed at. */
#pragma once

#include "lesson/progress.h"
#include "ui/menu.h"

/* Each row's command is `id`, with the lesson as its target and its first unsolved page as value.
 */
void add_lesson_rows(ui *controls, language in, const progress *made, int32_t id);
