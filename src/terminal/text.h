/* Text for a terminal, where a Chinese character takes two columns. */
#pragma once

#include "os/console.h"

/* In place of printf and puts, so that a Windows console shows more than ASCII. */
#define print(...) console_print(stdout, __VA_ARGS__)
#define print_line(text) print("%s\n", text)

bool output_flush(problem *error);    /* false if anything printed so far has failed */
void print_warning(const char *text); /* on standard error, after the program's name */

int display_width(const char *text);
/* Prints the text and a newline, broken into lines of under 80 columns. */
void print_wrapped(const char *text);
/* Prints a program's output indented and made printable, less the middle if it is long. A NUL
 * must follow the bytes. */
void print_quoted(const char *bytes, size_t size);
