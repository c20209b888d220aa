#include "os/system.h"

#include <glib.h>

language system_language(void) {
    return g_str_has_prefix(g_get_language_names()[0], "zh") ? LANG_ZH : LANG_EN;
}

/* fontconfig has its list ready. */
file_path system_font(font_file wanted) {
    (void)wanted;
    return (file_path){""};
}
