#include "os/system.h"

#include "os/files.h"
#include "os/windows/win32.h"

/* That of Windows' own menus. GLib would go by the format of dates and numbers. */
language system_language(void) {
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE ? LANG_ZH : LANG_EN;
}

/* DejaVu comes with the program, so that a picture is laid out as it is elsewhere. */
file_path system_font(font_file wanted) {
    static const char *const names[] = {[FONT_FILE_REGULAR] = "DejaVuSans.ttf",
                                        [FONT_FILE_BOLD] = "DejaVuSans-Bold.ttf",
                                        [FONT_FILE_MONO] = "DejaVuSansMono.ttf",
                                        [FONT_FILE_CHINESE] = "msyh.ttc"};
    wide_text windows = {L""};
    GetWindowsDirectoryW(windows.text, PATH_SIZE);
    const file_path base = wanted == FONT_FILE_CHINESE ? path_of_wide(windows.text) : own_folder();
    const file_path file = path_in(path_in(base.text, "fonts").text, names[wanted]);
    return file_exists(file.text) ? file : (file_path){""};
}
