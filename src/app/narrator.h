#pragma once

#include "app/editor.h"
#include "app/narration.h"
#include "lesson/course.h"

narration narrate_course(const course *c, const notice *shown);
narration narrate_board(const view *v, const editor *ed, const ui *controls);
