#include "window/preferences.h"

#include "base/names.h"
#include "os/user_files.h"
#include "scene/keys.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_SIDE = 16384, DECIMAL = 10 };

static const char PREFERENCES_FILE[] = "preferences";
static const char PROGRESS_FILE[] = "progress";
static const char *const NAMES[] = {"lang",    "theme",      "width", "height",
                                    "welcome", "arithmetic", NULL};

typedef struct {
    preference which;
    int32_t value;
} choice;

/* NULL for a number. */
static const char *const *words_for(preference which) {
    static const char *const switches[] = {"no", "yes", NULL};
    switch (which) {
    case PREFERRED_LANG: return KEYS[KEY_LANG].choices;
    case PREFERRED_THEME: return KEYS[KEY_THEME].choices;
    case PREFERRED_WIDTH:
    case PREFERRED_HEIGHT: return NULL;
    default: return switches;
    }
}

static int32_t parse_value(preference which, const char *value) {
    if (words_for(which)) {
        const int index = name_index(words_for(which), value);
        return index < 0 ? AUTOMATIC : index;
    }
    char *end;
    const long side = strtol(value, &end, DECIMAL);
    return *end || side < 1 || side > LARGEST_SIDE ? AUTOMATIC : (int32_t)side;
}

static phrase take_word(const char **line) {
    static const char separators[] = " \t\r=";
    const char *start = *line + strspn(*line, separators);
    *line = start + strcspn(start, separators);
    return phrase_of("%.*s", (int)(*line - start), start);
}

static preferences parse(char *text) {
    preferences found;
    for (int i = 0; i < PREFERENCE_COUNT; i++)
        found.of[i] = AUTOMATIC;
    for (const char *line; (line = user_file_next_line(&text));) {
        const int which = name_index(NAMES, take_word(&line).text);
        if (which >= 0)
            found.of[which] = parse_value((preference)which, take_word(&line).text);
    }
    return found;
}

preferences preferences_read(void) {
    buffer text = user_file_read(USER_CONFIG, PREFERENCES_FILE);
    const preferences found = parse(text.bytes);
    buffer_free(&text);
    return found;
}

static void merge_choice(char *old, const void *change, buffer *text) {
    const choice *chosen = change;
    preferences now = parse(old);
    now.of[chosen->which] = chosen->value;
    for (int i = 0; i < PREFERENCE_COUNT; i++) {
        const char *const *words = words_for((preference)i);
        if (now.of[i] != AUTOMATIC)
            buffer_printf(text, "%s = %s\n", NAMES[i],
                          words ? words[now.of[i]] : digits(now.of[i]));
    }
}

bool preference_write(preference which, int32_t value, problem *error) {
    return user_file_update(USER_CONFIG, PREFERENCES_FILE, merge_choice, &(choice){which, value},
                            error);
}

progress progress_file_read(void) {
    buffer text = user_file_read(USER_STATE, PROGRESS_FILE);
    const progress made = progress_read(buffer_text(&text));
    buffer_free(&text);
    return made;
}

void progress_file_follow(app *a) {
    const progress own = app_progress(a);
    progress both = progress_file_read();
    progress_add(&both, &own);
    app_restore_progress(a, &both);
}

static void merge_progress(char *old, const void *change, buffer *text) {
    buffer_puts(text, progress_merge(change, old ? old : "").text);
}

typedef struct {
    task task;
    request wanted;
    progress made;
} remember_task;

static bool remember(task *t) {
    const remember_task *job = (remember_task *)t;
    const int32_t value = job->wanted.value;
    switch (job->wanted.kind) {
    case REQUEST_REMEMBER_WELCOME: return preference_write(PREFERRED_WELCOME, false, &t->error);
    case REQUEST_REMEMBER_THEME: return preference_write(PREFERRED_THEME, value, &t->error);
    case REQUEST_REMEMBER_LANGUAGE: return preference_write(PREFERRED_LANG, value, &t->error);
    case REQUEST_REMEMBER_ARITHMETIC:
        return preference_write(PREFERRED_ARITHMETIC, value != 0, &t->error);
    default:
        return user_file_update(USER_STATE, PROGRESS_FILE, merge_progress, &job->made, &t->error);
    }
}

task *remember_task_create(app *a, request wanted) {
    static const task_kind kind = {.run = remember, .failure = "notice.not-remembered"};
    remember_task job = {.wanted = wanted, .made = app_progress(a)};
    return task_create(&kind, a, &job.task, sizeof job);
}
