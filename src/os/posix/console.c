#include "os/console.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

char **console_prepare(int *count, char **words) { // NOLINT(readability-non-const-parameter)
    (void)count;
    return words;
}

int console_vprint(FILE *stream, const char *format, va_list arguments) {
    return vfprintf(stream, format, arguments);
}

bool console_shows_errors(void) {
    return isatty(STDERR_FILENO);
}

bool console_reader_left(void) {
    return errno == EPIPE;
}

void console_add_word(buffer *line, const char *word) {
    const char *quote = !*word || strpbrk(word, " \t\n'\"\\$`&|;<>()*?[]{}#~!") ? "'" : "";
    buffer_puts(line, quote);
    for (; *word; word++)
        buffer_printf(line, *word == '\'' ? "'\\%c'" : "%c", *word);
    buffer_puts(line, quote);
}

void console_leave(bool has_words) {
    (void)has_words;
}

void console_alert(const char *text) {
    (void)text;
}
