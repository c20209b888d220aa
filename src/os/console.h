/* The standard streams, which carry UTF-8 with plain newlines on every system. */
#pragma once

#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>

/* Call it first. Returns main's words in UTF-8, which last as long as the program. */
char **console_prepare(int *count, char **words);

/* As vfprintf, whose bytes a Windows console would read in its own code page. */
int console_vprint(FILE *stream, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
int console_print(FILE *stream, const char *format, ...) PRINTF_LIKE(2, 3);
bool console_shows_errors(void); /* standard error is a terminal */
bool console_reader_left(void);  /* the write that has just failed was to a closed pipe */
void console_add_word(buffer *line, const char *word); /* quoted if the user's shell needs that */

/* A double click on Windows brings a console of its own, which a window has no use for. With no
 * words on its command line, it also moves from the program's folder to the user's documents. */
void console_leave(bool has_words);
void console_alert(const char *text); /* in a box, if no one will have seen standard error */
