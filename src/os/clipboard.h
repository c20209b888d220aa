/* The clipboard, and the file:// addresses that file managers put on it. */
#pragma once

#include "base/buffer.h"
#include "os/paths.h"

#include <stdatomic.h>

/* Counts the local files that `text` lists, one a line, and gives the first one's path. 0 if the
 * text is anything but such a list. */
int file_uri_list(const char *text, file_path *first);

/* SDL2's clipboard, for the window's thread. It carries only text. */
void clipboard_get_text(buffer *text);
bool clipboard_set_text(const char *text);
bool clipboard_has_text_tool(void); /* with which clipboard_paste takes text, as well as a PNG */

/* These wait for other programs, so call them from a task. */
bool clipboard_copy_png(const buffer *png, const atomic_bool *cancelled, problem *error);
/* Copies text that is too long for SDL. If it succeeds without copying, SDL will do. */
bool clipboard_copy_long_text(const buffer *text, bool *is_copied, const atomic_bool *cancelled,
                              problem *error);
/* Fills the empty `bytes`, or leaves them empty if the clipboard has nothing of use. */
bool clipboard_paste(buffer *bytes, bool wants_text, const atomic_bool *cancelled, problem *error);
