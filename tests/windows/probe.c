/* Does to tilechase what only another Windows program can.
 *   probe hold FILE            keeps it open, as a viewer does, until it is killed
 *   probe screen COMMAND       runs that in a console, and writes what is shown to screen.txt
 *   probe interrupt COMMAND    likewise, with a Ctrl+C once a file called now exists
 *   probe pixel X Y            prints that of the clipboard's bitmap, and leaves only the bitmap
 *   probe copy FILE            puts it on the clipboard as Explorer does */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <shlobj.h>

enum { COLUMNS = 80, POLL_MS = 20 };

static DWORD run(wchar_t *command, DWORD flags, BOOL interrupts) {
    PROCESS_INFORMATION started;
    DWORD status = 1;
    if (!CreateProcessW(NULL, command, NULL, NULL, FALSE, flags, NULL, NULL,
                        &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW)}, &started))
        return status;
    while (interrupts && GetFileAttributesW(L"now") == INVALID_FILE_ATTRIBUTES)
        Sleep(POLL_MS);
    if (interrupts && SetConsoleCtrlHandler(NULL, TRUE))
        GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    WaitForSingleObject(started.hProcess, INFINITE);
    GetExitCodeProcess(started.hProcess, &status);
    return status;
}

static int write_screen(DWORD status) {
    FILE *out = fopen("screen.txt", "wb");
    wchar_t row[COLUMNS];
    char bytes[4 * COLUMNS];
    DWORD size;
    if (!out)
        return 1;
    for (COORD at = {0};
         ReadConsoleOutputCharacterW(GetStdHandle(STD_OUTPUT_HANDLE), row, COLUMNS, at, &size) &&
         size > 0;
         at.Y++)
        fprintf(out, "%.*s\n",
                WideCharToMultiByte(CP_UTF8, 0, row, (int)size, bytes, sizeof bytes, NULL, NULL),
                bytes);
    fprintf(out, "status %lx, code page %u\n", status, GetConsoleOutputCP());
    return fclose(out);
}

/* It starts itself again, to get a console whatever wine was given. */
static int in_console(wchar_t *command, BOOL interrupts) {
    if (GetEnvironmentVariableW(L"HAS_CONSOLE", NULL, 0)) {
        SetConsoleCtrlHandler(NULL, FALSE);
        return write_screen(run(command, 0, interrupts));
    }
    SetEnvironmentVariableW(L"HAS_CONSOLE", L"yes");
    return (int)run(GetCommandLineW(), CREATE_NO_WINDOW, FALSE);
}

static int print_pixel(int x, int y) {
    HDC memory = CreateCompatibleDC(NULL);
    HANDLE bitmap = CopyImage(GetClipboardData(CF_BITMAP), IMAGE_BITMAP, 0, 0, 0);
    HGDIOBJ before = SelectObject(memory, bitmap);
    const COLORREF color = GetPixel(memory, x, y);
    SelectObject(memory, before);
    printf("%02X%02X%02X", GetRValue(color), GetGValue(color), GetBValue(color));
    return !(EmptyClipboard() && SetClipboardData(CF_BITMAP, bitmap));
}

static int copy_file(const wchar_t *name) {
    struct {
        DROPFILES header;
        wchar_t path[MAX_PATH + 1];
    } *files = GlobalAlloc(GPTR, sizeof *files);
    files->header = (DROPFILES){.pFiles = sizeof files->header, .fWide = TRUE};
    GetFullPathNameW(name, MAX_PATH, files->path, NULL);
    return !(EmptyClipboard() && SetClipboardData(CF_HDROP, files));
}

int main(int count, char **words) {
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    if (strcmp(words[1], "screen") == 0 || strcmp(words[1], "interrupt") == 0)
        return in_console(wide[2], *words[1] == 'i');
    if (strcmp(words[1], "hold") == 0 && _wfopen(wide[2], L"rb")) {
        puts("held");
        fflush(stdout);
        Sleep(INFINITE);
    }
    if (!OpenClipboard(NULL))
        return 1;
    const int status = strcmp(words[1], "copy") == 0
                           ? copy_file(wide[2])
                           : print_pixel(strtol(words[2], NULL, 10), strtol(words[3], NULL, 10));
    CloseClipboard();
    return status;
}
