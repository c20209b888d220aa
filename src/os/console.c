#include "os/console.h"

int console_print(FILE *stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int size = console_vprint(stream, format, arguments);
    va_end(arguments);
    return size;
}
