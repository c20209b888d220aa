#include "window/file_uri.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { HOST_SIZE = 256 };

typedef struct {
    const char *at;
    size_t size;
} span;

static bool skip(span *text, const char *prefix) {
    const size_t size = strlen(prefix);
    if (size > text->size || strncasecmp(text->at, prefix, size) != 0)
        return false;
    *text = (span){text->at + size, text->size - size};
    return true;
}

static bool equals(span text, const char *word) {
    return skip(&text, word) && text.size == 0;
}

static span take_line(const char **text) {
    *text += strspn(*text, " \t\r\n");
    span line = {*text, strcspn(*text, "\r\n")};
    *text += line.size;
    while (line.size > 0 && strchr(" \t", line.at[line.size - 1]))
        line.size--;
    return line;
}

/* A comment of text/uri-list, or what GNOME's file managers put before the addresses. */
static bool is_preamble(span line) {
    return line.size == 0 || *line.at == '#' || equals(line, "copy") || equals(line, "cut") ||
           equals(line, "x-special/nautilus-clipboard");
}

static bool skip_local_host(span *address) {
    char own[HOST_SIZE] = "";
    const char *slash = memchr(address->at, '/', address->size);
    if (!slash)
        return false;
    const span host = {address->at, (size_t)(slash - address->at)};
    *address = (span){slash, address->size - host.size};
    return host.size == 0 || equals(host, "localhost") ||
           (gethostname(own, sizeof own - 1) == 0 && equals(host, own));
}

/* A % that starts no escape stands for itself, as it does in a browser. */
static char take_byte(span *text) {
    const char *at = text->at;
    const bool escaped = text->size >= 3 && at[0] == '%' && isxdigit((unsigned char)at[1]) &&
                         isxdigit((unsigned char)at[2]);
    const size_t used = escaped ? 3 : 1;
    *text = (span){at + used, text->size - used};
    if (!escaped)
        return *at;
    return (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, 16);
}

static bool decode(span address, char path[PATH_SIZE]) {
    if (!skip(&address, "file:") || (skip(&address, "//") && !skip_local_host(&address)))
        return false;
    size_t size = 0;
    while (address.size > 0 && size < PATH_SIZE - 1)
        path[size++] = take_byte(&address);
    path[size] = '\0';
    return address.size == 0 && *path == '/' && strlen(path) == size;
}

int file_uri_list(const char *text, char first[PATH_SIZE]) {
    char later[PATH_SIZE];
    int count = 0;
    while (*text) {
        const span line = take_line(&text);
        if (is_preamble(line))
            continue;
        if (!decode(line, count == 0 ? first : later))
            return 0;
        count++;
    }
    return count;
}
