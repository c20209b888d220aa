#include "os/desktop.h"

#include <string.h>

/* SDL names a key for its US legend. */
unsigned key_position(SDL_Scancode key) {
    enum { FIRST_POSITION = 2, ISO_POSITION = 86 };
    static const char legends[] = "1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
    if (key == SDL_SCANCODE_NONUSBACKSLASH)
        return ISO_POSITION;
    const char *name = SDL_GetScancodeName(key);
    const char *found = strlen(name) == 1 ? strchr(legends, *name) : NULL;
    return found ? (unsigned)(FIRST_POSITION + (found - legends)) : 0;
}
