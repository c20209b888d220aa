#include "base/assets.h"

#include <string.h>

const char *asset_text(const char *name) {
    const asset *found = ASSETS;
    while (found->name && strcmp(found->name, name) != 0)
        found++;
    return found->text;
}
