#include "base/translations.h"

#include "base/assets.h"

#include <stdio.h>
#include <string.h>

static const char *find_entry(language in, const char *key) {
    static const char *const tables[LANG_COUNT] = {"translations/en.txt", "translations/zh.txt"};
    const phrase lead = phrase_of("\n%s = ", key);
    const char *entry = strstr(asset_text(tables[in]), lead.text);
    return entry ? entry + strlen(lead.text) : NULL;
}

static const char *value_at(const char *entry, const char *const *values) {
    for (int i = 0; entry[0] == '{' && values[i]; i++)
        if (entry[1] == '1' + i && entry[2] == '}')
            return values[i];
    return NULL;
}

sentence translate(language in, const char *const *parts) {
    const char *key = parts[0];
    const char *const *values = parts + 1;
    sentence made;
    const char *entry = find_entry(in, key);
    if (!entry) {
        snprintf(made.text, sizeof made.text, "⟦%s⟧", key);
        return made;
    }
    size_t size = 0;
    while (*entry && *entry != '\n' && *entry != '\r' && size + 1 < sizeof made.text) {
        const char *value = value_at(entry, values);
        const size_t taken = value ? strnlen(value, sizeof made.text - 1 - size) : 1;
        memcpy(made.text + size, value ? value : entry, taken);
        size += taken;
        entry += value ? strlen("{1}") : 1;
    }
    made.text[size] = '\0';
    return made;
}

void sentence_add(sentence *to, const char *text, size_t size) {
    const size_t room = sizeof to->text - strlen(to->text) - 1;
    strncat(to->text, text, size < room ? size : room);
}
