/* An ffmpeg.exe for wine. It takes its frames and opens its output as a Windows program does, and
 * then has the host's ffmpeg do the work. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum { CHUNK = 1 << 16, MAX_WORDS = 64 };

static void (*wine_function(const char *library, const char *name))(void) {
    return (void (*)(void))GetProcAddress(GetModuleHandleA(library), name);
}

static char *host_path(const wchar_t *path) {
    return ((char *(*)(const wchar_t *))wine_function("kernel32", "wine_get_unix_file_name"))(path);
}

static BOOL save_input(const wchar_t *path) {
    char bytes[CHUNK];
    FILE *frames = _wfopen(path, L"wb");
    _setmode(_fileno(stdin), _O_BINARY);
    for (size_t size; frames && (size = fread(bytes, 1, sizeof bytes, stdin)) > 0;)
        fwrite(bytes, 1, size, frames);
    return frames && fclose(frames) == 0;
}

int main(int count, char **words) {
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    const wchar_t *output = wide[count - 1] + strlen("file:");
    wchar_t frames[MAX_PATH];
    FILE *opened = _wfopen(output, L"wb");
    if (count >= MAX_WORDS || !opened || fclose(opened) != 0 ||
        !GetTempFileNameW(L"C:\\", L"raw", 0, frames) || !save_input(frames))
        return 1;
    char *passed[MAX_WORDS] = {"ffmpeg"};
    for (int i = 1; i < count - 1; i++)
        passed[i] = strcmp(words[i], "pipe:0") == 0 ? host_path(frames) : words[i];
    passed[count - 1] = host_path(output);
    const int status =
        ((int (*)(char **, int))wine_function("ntdll", "__wine_unix_spawnvp"))(passed, TRUE);
    DeleteFileW(frames);
    return status;
}
