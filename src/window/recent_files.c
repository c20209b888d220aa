#include "window/recent_files.h"

#include "window/user_files.h"

#include <string.h>
#include <unistd.h>

static const char FILE_NAME[] = "recent";

void recent_files_read(recent_files *into) {
    const file_path folder = user_state_folder();
    buffer text = {0};
    if (*folder.text)
        user_file_read(path_of("%s/%s", folder.text, FILE_NAME).text, &text);
    into->count = 0;
    char *rest = text.bytes;
    for (const char *line;
         into->count < MOST_RECENT_FILES && (line = user_file_next_line(&rest));) {
        const file_path path = user_file_parse_path(line);
        if (*path.text == '/' && access(path.text, F_OK) == 0)
            into->paths[into->count++] = path;
    }
    buffer_free(&text);
}

static void add_line(buffer *text, const char *path) {
    user_file_add_path(text, path);
    buffer_puts(text, "\n");
}

static void put_first(char *old, const void *newest, buffer *text) {
    add_line(text, newest);
    int count = 1;
    for (const char *line; count < MOST_RECENT_FILES && (line = user_file_next_line(&old));) {
        const file_path path = user_file_parse_path(line);
        if (*path.text == '/' && strcmp(path.text, newest) != 0) {
            add_line(text, path.text);
            count++;
        }
    }
}

bool recent_files_add(const char *absolute_path, problem *error) {
    return user_file_update(user_state_folder().text, FILE_NAME, put_first, absolute_path, error);
}
