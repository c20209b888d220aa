/* Joins the Note tool to the text field, for the text of a note. */
#pragma once

#include "app/prompt.h"
#include "app/tool.h"

void type_new_label(prompt *typing, tool *hand, editor *ed, const view *v, const camera *cam);
/* Says so if the selected note can have none. */
void type_note_text(prompt *typing, const tool *hand, editor *ed, const view *v, const camera *cam);
/* Of any text. A note is selected once it is typed, unless that has emptied and so deleted it. */
void end_typing(prompt *typing, tool *hand, editor *ed, text_metrics metrics, bool keeps);
