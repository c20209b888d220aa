#include "os/console.h"

#include "os/files.h"
#include "os/windows/win32.h"

#include <fcntl.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <io.h>

/* NULL unless the stream is a console. isatty alone is also true of NUL. */
static HANDLE console_of(FILE *stream) {
    const int descriptor = _fileno(stream);
    if (descriptor < 0 || !_isatty(descriptor))
        return NULL;
    HANDLE handle = (HANDLE)_get_osfhandle(descriptor); // NOLINT(performance-no-int-to-ptr)
    return GetConsoleMode(handle, &(DWORD){0}) ? handle : NULL;
}

/* What is typed stays text, so that Ctrl+Z ends it. */
char **console_prepare(int *count, char **words) {
    FILE *const streams[] = {stdin, stdout, stderr};
    for (int i = 0; i < COUNT(streams); i++)
        if (_fileno(streams[i]) >= 0 && !console_of(streams[i]))
            _setmode(_fileno(streams[i]), _O_BINARY);
    words = g_win32_get_command_line();
    *count = (int)g_strv_length(words);
    return words;
}

static bool show(HANDLE console, const buffer *text) {
    g_autofree char *valid = g_utf8_make_valid(buffer_text(text), (gssize)text->size);
    glong length = 0;
    g_autofree gunichar2 *units = g_utf8_to_utf16(valid, -1, NULL, &length, NULL);
    return WriteConsoleW(console, units, (DWORD)length, &(DWORD){0}, NULL);
}

/* MinGW's vfprintf would write a byte at a time. */
int console_vprint(FILE *stream, const char *format, va_list arguments) {
    HANDLE console = console_of(stream);
    buffer text = {0};
    va_list again;
    va_copy(again, arguments);
    buffer_vprintf(&text, format, arguments);
    const int size = text.failed ? vfprintf(stream, format, again)
                     : console   ? (show(console, &text) ? (int)text.size : -1)
                                 : (int)fwrite(buffer_text(&text), 1, text.size, stream);
    va_end(again);
    buffer_free(&text);
    return size;
}

bool console_shows_errors(void) {
    return console_of(stderr) != NULL;
}

bool console_reader_left(void) {
    return _doserrno == ERROR_NO_DATA || _doserrno == ERROR_BROKEN_PIPE ||
           _doserrno == ERROR_PIPE_NOT_CONNECTED;
}

/* The C runtime of the program that is started takes the quotes off again. To it, backslashes are
 * special only before a quote. */
void console_add_word(buffer *line, const char *word) {
    const char *quote = !*word || strpbrk(word, " \t\n\"&|<>^();,") ? "\"" : "";
    buffer_puts(line, quote);
    for (const char *at = word; *at; at++) {
        const char after = at[strspn(at, "\\")];
        if (*at == '"' || (*at == '\\' && (after == '"' || (!after && *quote))))
            buffer_puts(line, "\\");
        buffer_add(line, at, 1);
    }
    buffer_puts(line, quote);
}

/* From Windows 11 24H2, the manifest keeps a double click from making one at all. */
static bool has_own_console(void) {
    DWORD sharers[2];
    return GetConsoleProcessList(sharers, 2) == 1;
}

static bool is_unseen(void) {
    return !GetStdHandle(STD_ERROR_HANDLE) || (console_of(stderr) && has_own_console());
}

/* Pictures are saved in the current folder, and one that holds programs is no place for them. */
static void leave_program_folder(void) {
    wide_text system = {L""};
    GetSystemDirectoryW(system.text, PATH_SIZE);
    const char *documents = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
    if (documents && (files_are_same(".", own_folder().text) ||
                      files_are_same(".", path_of_wide(system.text).text)))
        g_chdir(documents);
}

/* The streams go first, or they would write to whatever is next given their handles' numbers. */
void console_leave(bool has_words) {
    if (!is_unseen())
        return;
    FILE *const streams[] = {stdin, stdout, stderr};
    for (int i = 0; i < COUNT(streams); i++)
        if (console_of(streams[i]) && !freopen("NUL", i == 0 ? "rb" : "wb", streams[i]))
            return;
    FreeConsole();
    SetStdHandle(STD_ERROR_HANDLE, NULL);
    if (!has_words)
        leave_program_folder();
}

void console_alert(const char *text) {
    if (is_unseen())
        MessageBoxW(NULL, wide(text).text, L"tilechase", MB_ICONERROR);
}
