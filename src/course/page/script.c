#include "course/page/script.h"

#include "base/names.h"
#include "scene/keys.h"

#include <string.h>

/* Each list is in the order of its enum, after the NONE. */
const char *const NUMBER_NAMES[] = {"dx",  "dy",   "long",  "short",  "k",      "start",
                                    "add", "take", "limit", "before", "tested", "after",
                                    "dy1", "dy2",  "step",  "steps",  "0",      NULL};
static const char *const KINDS[] = {"watch",   "end",    "choice", "number",   "walk",   "pick",
                                    "explore", "slider", "loop",   "function", "search", NULL};
static const char *const STRIPS[] = {"tested", "after", NULL};
static const char *const TABLES[] = {"rule", "threshold", "multiplier", "forms", "port", NULL};
static const char *const SKETCHES[] = {"gauge", "way-back", "straight", NULL};
static const char *const SLIDES[] = {"threshold", "multiplier", NULL};
static const char *const CLICKS[] = {"wall", "hare", NULL};
static const char *const GOALS[] = {"caught", "blocked", "seen", "parted", NULL};

typedef enum { AS_CHOICE, AS_SWITCH, AS_COUNT, AS_SCENE } field_type;

typedef struct {
    const char *key;
    size_t offset; /* of its field in a script */
    field_type type;
    const char *const *choices;
} field;

/* The keys that set one field. read_line has the others, and any that is left is a text. */
static const field FIELDS[] = {
    {"kind", offsetof(script, kind), AS_CHOICE, KINDS},
    {"strip", offsetof(script, strip), AS_CHOICE, STRIPS},
    {"table", offsetof(script, table), AS_CHOICE, TABLES},
    {"overlay", offsetof(script, overlay), AS_CHOICE, SKETCHES},
    {"then-overlay", offsetof(script, then_overlay), AS_CHOICE, SKETCHES},
    {"slide", offsetof(script, slide), AS_CHOICE, SLIDES},
    {"click", offsetof(script, click), AS_CHOICE, CLICKS},
    {"until", offsetof(script, until), AS_CHOICE, GOALS},
    {"runs-on", offsetof(script, runs_on), AS_SWITCH, NULL},
    {"ahead", offsetof(script, ahead), AS_SWITCH, NULL},
    {"moved", offsetof(script, moved), AS_SWITCH, NULL},
    {"played", offsetof(script, played), AS_SWITCH, NULL},
    {"own-path", offsetof(script, own_path), AS_SWITCH, NULL},
    {"random", offsetof(script, random), AS_SWITCH, NULL},
    {"mend", offsetof(script, mend), AS_SWITCH, NULL},
    {"eight-hares", offsetof(script, eight_hares), AS_SWITCH, NULL},
    {"typed", offsetof(script, typed), AS_SWITCH, NULL},
    {"starter", offsetof(script, starter), AS_SWITCH, NULL},
    {"expanded", offsetof(script, expanded), AS_COUNT, NULL},
    {"picks", offsetof(script, picks), AS_COUNT, NULL},
    {"then", offsetof(script, then), AS_SCENE, NULL},
    {"next-scene", offsetof(script, next_scene), AS_SCENE, NULL},
    {"wrong-scene", offsetof(script, wrong_scene), AS_SCENE, NULL},
};

enum { IN_COMMON, IN_HEAD, IN_PAGE, SECTION_COUNT };

/* The first fault ends the reading, so the functions that parse a value just return it. */
typedef struct {
    script *into;
    int section;
    lesson_line line;
    sentence value;
    bool failed;
    problem *error;
} reader;

#define refuse(r, ...) ((r)->failed = !fail((r)->error, __VA_ARGS__))

static bool apply_setting(scene *changed, phrase setting, problem *error) {
    const size_t name_size = strcspn(setting.text, "=");
    const phrase name = phrase_of("%.*s", (int)name_size, setting.text);
    for (scene_key key = 0; key < KEY_COUNT && setting.text[name_size]; key++)
        if (name_equals(name.text, KEYS[key].name))
            return key_set(changed, key, setting.text + name_size + 1, FROM_FLAG, error);
    return fail(error, "problem.not-a-scene-setting", excerpt(setting.text));
}

bool apply_settings(scene *changed, const char *settings, problem *error) {
    for (int i = 0; *list_word(settings, i).text; i++)
        if (!apply_setting(changed, list_word(settings, i), error))
            return false;
    return true;
}

const script_text *script_find(const script *s, const char *key) {
    for (int i = 0; i < s->text_count; i++)
        if (strcmp(s->texts[i].key.text, key) == 0)
            return &s->texts[i];
    return NULL;
}

static int blank_named(const script *s, const char *name) {
    int at = 0;
    while (at < s->blank_count && strcmp(s->blanks[at].name.text, name) != 0)
        at++;
    return at;
}

const blank *script_open_blank(const script *s, int index) {
    int at = 0;
    while (s->blanks[at].index != index)
        at++;
    return &s->blanks[at];
}

const blank *script_blank_in_code(const script *s, const char **code) {
    const char *name = *code + 1;
    *code = name + strspn(name, "abcdefghijklmnopqrstuvwxyz");
    const int at = blank_named(s, phrase_of("%.*s", (int)(*code - name), name).text);
    return at < s->blank_count ? &s->blanks[at] : NULL;
}

static bool has_room(reader *r, size_t wanted, size_t most) {
    if (wanted > most)
        refuse(r, "problem.lesson-too-much", digits(most));
    return !r->failed;
}

static int choose(reader *r, const char *const *names, const char *word) {
    int index = -1;
    r->failed = r->failed || !name_choose(names, word, &index, r->error);
    return index + 1;
}

static int32_t whole(reader *r, const char *word, int32_t least, int32_t most) {
    int32_t number = least;
    const key_spec spec = {.least = least, .most = most};
    r->failed = r->failed || !parse_whole(word, &spec, &number, r->error);
    return r->failed ? least : number;
}

static phrase short_value(reader *r) {
    has_room(r, strlen(r->value.text), sizeof(phrase) - 1);
    return phrase_of("%s", r->value.text);
}

static phrase scene_settings(reader *r) {
    scene trial = scene_defaults();
    r->failed = r->failed || !apply_settings(&trial, r->value.text, r->error);
    scene_free(&trial);
    return short_value(r);
}

static int word_count(reader *r, size_t most) {
    size_t count = 0;
    while (*list_word(r->value.text, (int)count).text)
        count++;
    return has_room(r, count, most) ? (int)count : 0;
}

static void read_steps(reader *r) {
    const char *text = r->value.text;
    const size_t size = strcspn(text, "-");
    const int32_t first = whole(r, phrase_of("%.*s", (int)size, text).text, 1, INT16_MAX);
    r->into->first_step = first;
    r->into->last_step = text[size] ? whole(r, text + size + 1, first, INT16_MAX) : first;
}

static void read_asked(reader *r) {
    r->into->ask_count = word_count(r, MAX_ASKED);
    for (int i = 0; i < r->into->ask_count; i++)
        r->into->ask[i] = (number_name)choose(r, NUMBER_NAMES, list_word(r->value.text, i).text);
}

static void read_shown(reader *r) {
    r->into->shown_count = word_count(r, MAX_ASKED);
    for (int i = 0; i < r->into->shown_count && !r->failed; i++)
        r->failed = !parse_pair(list_word(r->value.text, i).text, &KEYS[KEY_END],
                                &r->into->shown[i], r->error);
}

static void read_code(reader *r, bool continues) {
    sentence *code = &r->into->code;
    if (!continues)
        *code = (sentence){""};
    has_room(r, strlen(code->text) + strlen(r->value.text), sizeof *code - 2);
    sentence_add(code, "\n", continues);
    sentence_add(code, r->value.text, sizeof r->value);
}

/* A blank may be named before its options are given. */
static blank *blank_for(reader *r, const char *name) {
    script *s = r->into;
    const int at = blank_named(s, name);
    if (!has_room(r, (size_t)at + 1, MAX_BLANKS))
        return s->blanks;
    if (at == s->blank_count)
        s->blanks[s->blank_count++] = (blank){phrase_of("%s", name), .index = UNANSWERED};
    return &s->blanks[at];
}

static void read_open_blanks(reader *r) {
    for (int i = 0; i < MAX_BLANKS; i++)
        r->into->blanks[i].index = UNANSWERED;
    r->into->open_count = word_count(r, MAX_BLANKS);
    for (int i = 0; i < r->into->open_count; i++) {
        blank *open = blank_for(r, list_word(r->value.text, i).text);
        if (open->index != UNANSWERED)
            refuse(r, "problem.lesson-repeats", open->name.text);
        open->index = i;
    }
}

static void read_blank(reader *r, blank *made) {
    int marked = 0;
    made->count = 0;
    for (const char *next = r->value.text;
         *next && has_room(r, (size_t)made->count + 1, MAX_OPTIONS); made->count++) {
        made->right = *next == '*' ? made->count : made->right;
        marked += *next == '*';
        next += *next == '*';
        const size_t size = strcspn(next, "|");
        made->options[made->count] = phrase_of("%.*s", (int)size - (next[size] == '|'), next);
        next += size + strspn(next + size, "| ");
    }
    if (marked != 1 && !r->failed)
        refuse(r, "problem.blank-unmarked");
}

static bool cut_suffix(phrase *key, const char *suffix) {
    char *dot = strrchr(key->text, '.');
    const bool found = dot && strcmp(dot, suffix) == 0;
    if (found)
        *dot = '\0';
    return found;
}

static void read_text(reader *r) {
    script *s = r->into;
    phrase key = r->line.key;
    const language in = cut_suffix(&key, ".zh") ? LANG_ZH : LANG_EN;
    const bool touch = cut_suffix(&key, ".touch");
    const script_text *old = script_find(s, key.text);
    if (!old && !has_room(r, (size_t)s->text_count + 1, MAX_TEXTS))
        return;
    script_text *text = &s->texts[old ? old - s->texts : s->text_count++];
    if (!old || old->section != r->section)
        *text = (script_text){key, .section = r->section, .line = r->line.number};
    (touch ? text->touch_words : text->words)[in] = r->line.value;
}

static bool is(const reader *r, const char *key) {
    return strcmp(r->line.key.text, key) == 0;
}

/* What follows `stem` in the key, or NULL. */
static const char *after(const reader *r, const char *stem) {
    const char *key = r->line.key.text;
    return strncmp(key, stem, strlen(stem)) == 0 ? key + strlen(stem) : NULL;
}

static void read_field_or_text(reader *r) {
    for (const field *f = FIELDS; f < FIELDS + COUNT(FIELDS); f++) {
        if (!is(r, f->key))
            continue;
        void *to = (char *)r->into + f->offset;
        switch (f->type) {
        case AS_CHOICE: *(int *)to = choose(r, f->choices, r->value.text); return;
        case AS_SWITCH: *(bool *)to = choose(r, PARTS("yes", "no"), r->value.text) == 1; return;
        case AS_COUNT: *(int32_t *)to = whole(r, r->value.text, 0, INT16_MAX); return;
        case AS_SCENE: *(phrase *)to = scene_settings(r); return;
        }
    }
    read_text(r);
}

static void read_mistake(reader *r, int32_t at) {
    const bool negated = *r->value.text == '-';
    r->into->mistakes[at].negated = negated;
    r->into->mistakes[at].number = (number_name)choose(r, NUMBER_NAMES, r->value.text + negated);
}

static void read_line(reader *r, bool repeated) {
    script *s = r->into;
    if (is(r, "code"))
        read_code(r, repeated);
    else if (repeated)
        refuse(r, "problem.lesson-repeats", r->line.key.text);
    else if (is(r, "part"))
        whole(r, r->value.text, 1, INT16_MAX);
    else if (is(r, "optional"))
        choose(r, PARTS("yes", "no"), r->value.text);
    else if (is(r, "scene"))
        *(r->section == IN_PAGE ? &s->scene : &s->lesson_scene) = scene_settings(r);
    else if (is(r, "answer"))
        s->answer = whole(r, r->value.text, 1, MAX_OPTIONS);
    else if (is(r, "steps"))
        read_steps(r);
    else if (is(r, "ask"))
        read_asked(r);
    else if (is(r, "shown"))
        read_shown(r);
    else if (is(r, "blanks"))
        read_open_blanks(r);
    else if (after(r, "scene."))
        s->options[whole(r, after(r, "scene."), 1, MAX_OPTIONS)].scene = scene_settings(r);
    else if (after(r, "rule."))
        s->options[whole(r, after(r, "rule."), 1, MAX_OPTIONS)].rule = short_value(r);
    else if (after(r, "mistake."))
        read_mistake(r, whole(r, after(r, "mistake."), 1, MAX_OPTIONS));
    else if (after(r, "blank.") && !strchr(after(r, "blank."), '.'))
        read_blank(r, blank_for(r, after(r, "blank.")));
    else
        read_field_or_text(r);
}

static bool is_repeated(const reader *r, lesson_line earlier) {
    while (lesson_next(&earlier) && earlier.number < r->line.number)
        if (is(r, earlier.key.text))
            return true;
    return false;
}

static bool blame(const lesson_line *line, int number, problem *error) {
    problem_prefix(error, "problem.at-line", line->file.text, digits(number));
    return false;
}

static bool read_section(script *into, int section, lesson_line start, problem *error) {
    reader r = {into, section, start, .error = error};
    while (!r.failed && lesson_next(&r.line)) {
        r.value = rest_of_line(r.line.value ? r.line.value : "");
        if (r.line.value)
            read_line(&r, is_repeated(&r, start));
        else
            refuse(&r, "problem.expected-key", excerpt(r.line.key.text));
    }
    for (const script_text *text = into->texts; text < into->texts + into->text_count; text++) {
        if (!r.failed && !(text->words[LANG_EN] && text->words[LANG_ZH])) {
            refuse(&r, "problem.text-lacks", text->key.text, text->words[LANG_EN] ? ".zh" : "");
            r.line.number = text->line;
        }
    }
    return !r.failed || blame(&start, r.line.number, error);
}

/* What the rest of the course takes for granted. */
static bool is_playable(const script *s, problem *error) {
    for (const char *at = s->code.text; (at = strchr(at, '@'));) {
        const char *name = at + 1;
        const blank *found = script_blank_in_code(s, &at);
        if (!found || found->count == 0)
            return fail(error, "problem.page-lacks",
                        phrase_of("blank.%.*s", (int)(at - name), name).text);
    }
    return s->kind != KIND_NONE || fail(error, "problem.page-lacks", "kind");
}

bool script_read(script *into, lesson_line file, int page, problem *error) {
    lesson_line starts[SECTION_COUNT] = {lesson_file("common"), file, file};
    *into = (script){.lesson_has_deltas = strstr(file.rest, "deltas") != NULL};
    lesson_seek(&starts[IN_PAGE], page);
    for (int section = 0; section < SECTION_COUNT; section++)
        if (!read_section(into, section, starts[section], error))
            return false;
    return is_playable(into, error) || blame(&file, starts[IN_PAGE].number, error);
}
