/* The last line of the window: what can be done next or how long work is going, the file, and
 * whether it has unsaved changes. */
#pragma once

#include "app/tool.h"
#include "view/view.h"

typedef struct {
    box area, file, unsaved;
    phrase file_name;
    sentence text;
    bool wraps;
    double progress; /* negative unless the text is about long work */
} status_line;

/* Long work gets a Stop or Continue button, at the right end of `buttons`. */
status_line status_line_lay_out(ui *controls, const editor *ed, const tool *hand, bool typing,
                                box area, box *buttons);
/* The progress runs along the top edge of `bar`. */
void status_line_draw(const status_line *status, const view *v, box bar);
