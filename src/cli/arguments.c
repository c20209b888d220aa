#include "cli/arguments.h"

#include "base/names.h"
#include "os/files.h"
#include "scene/keys.h"
#include "view/inspector/program_text.h"

#include <string.h>

static bool find_flag(command which, const char *word, int *flag, problem *error) {
    const int dashes = word[1] == '-' ? 2 : 1;
    const phrase typed = phrase_of("%.*s", (int)strcspn(word, "="), word);
    const char *name = typed.text + dashes;
    const char *names[FLAG_COUNT + 1] = {0};
    for (*flag = 0; *flag < FLAG_COUNT; ++*flag) {
        const flag_spec spec = flag_at(*flag);
        if (dashes == 2 ? name_equals(name, spec.name) : *name && *name == spec.letter && !name[1])
            return true;
        names[*flag] = spec.name;
    }
    const char *nearest =
        name_equals(name, "title") ? KEYS[KEY_CAPTION].name : name_nearest(names, name);
    return nearest ? misuse(error, "problem.unknown-flag-guess", typed.text, nearest)
                   : misuse(error, "problem.unknown-flag", typed.text, COMMANDS[which].name);
}

static bool store_flag(arguments *parsed, int flag, const char *value, problem *error) {
    if (flag < OPTION_COUNT) {
        const flag_spec spec = flag_at(flag);
        parsed->options[flag] = value;
        return *value ||
               misuse(error, "problem.needs-value", phrase_of("--%s", spec.name).text, spec.hint);
    }
    if (parsed->setting_count == MAX_SETTINGS)
        return misuse(error, "problem.too-many-flags", digits(MAX_SETTINGS));
    parsed->settings[parsed->setting_count].key = (scene_key)(flag - OPTION_COUNT);
    parsed->settings[parsed->setting_count++].value = value;
    return true;
}

/* `next` is the word after the flag, or NULL. Returns how many words it used, or 0. */
static int take_flag(arguments *parsed, const char *word, const char *next, problem *error) {
    int flag;
    if (!find_flag(parsed->command, word, &flag, error))
        return 0;
    const flag_spec spec = flag_at(flag);
    const char *equals = strchr(word, '=');
    if (equals && !spec.hint && !spec.choices)
        return misuse(error, "problem.takes-no-value",
                      phrase_of("%.*s", (int)(equals - word), word).text);
    if (equals)
        return store_flag(parsed, flag, equals + 1, error);
    if (!spec.hint && !(spec.choices && next && name_index(spec.choices, next) >= 0))
        return store_flag(parsed, flag, "yes", error);
    if (!next || strncmp(next, "--", 2) == 0)
        return misuse(error, "problem.needs-value", word, spec.hint);
    return store_flag(parsed, flag, next, error) ? 2 : 0;
}

/* `after` is the key whose flag is just before the word, or KEY_COUNT. */
static bool is_rest_of_value(const char *word, scene_key after, bool needs_file) {
    const bool has_spaces = after == KEY_CAPTION || after == KEY_AREA || after == KEY_PACK ||
                            (after >= KEY_TRACK && after <= KEY_PACK_TRACKS) ||
                            (after >= KEY_LABEL && after <= KEY_RAY);
    return has_spaces && strcmp(word, "-") != 0 && !file_exists(word) &&
           !(needs_file && strpbrk(word, "./\\"));
}

static bool take_word(arguments *parsed, const char *word, scene_key after, problem *error) {
    const char *names[COMMAND_COUNT + 1] = {0};
    for (int i = 0; i < COMMAND_COUNT; i++)
        names[i] = COMMANDS[i].name;
    const int named = name_index(names, word);
    const bool first = !parsed->names_command && parsed->file_count == 0;
    const bool needs_file = parsed->file_count < COMMANDS[parsed->command].most_files;
    /* A file called "window" opens in the window, as any other does. */
    if (first && named >= 0 && !(named == COMMAND_WINDOW && file_exists(word))) {
        parsed->command = (command)named;
        parsed->names_command = true;
        return true;
    }
    if (is_rest_of_value(word, after, needs_file))
        return misuse(error, "problem.unexpected-word-quote", word, KEYS[after].name);
    /* A bare word that names no file was meant as a command. */
    if (first && !strpbrk(word, "./\\-") && !file_exists(word)) {
        const char *nearest = name_nearest(names, word);
        return nearest ? misuse(error, "problem.unknown-command-guess", word, nearest)
                       : misuse(error, "problem.neither-command-nor-file", word);
    }
    if (parsed->command == COMMAND_CODE && name_index(CODE_LANGUAGE_NAMES, word) >= 0)
        return misuse(error, "problem.unexpected-word-in", word);
    if (!needs_file)
        return misuse(error, "problem.unexpected-word", word, COMMANDS[parsed->command].name);
    parsed->files[parsed->file_count++] = word;
    return true;
}

/* Everything from the program's name on is its own, even what looks like a flag of ours. */
static int take_program(arguments *parsed, int count, char *const *words) {
    parsed->program = (const char *const *)words;
    parsed->program_word_count = count;
    return count;
}

/* Goes on after the first error, since a later --lang says how to word it. */
static bool take_words(arguments *parsed, int count, char *const *words, problem *error) {
    bool well = true;
    bool flags_ended = false;
    scene_key after = KEY_COUNT;
    problem later;
    for (int i = 1, used; i < count; i += used ? used : 1) {
        const int settings = parsed->setting_count;
        used = 1;
        if (!flags_ended && strcmp(words[i], "--") == 0)
            flags_ended = true;
        else if (!flags_ended && words[i][0] == '-' && words[i][1])
            used = take_flag(parsed, words[i], words[i + 1], well ? error : &later);
        else if (well && (parsed->command == COMMAND_CHECK || parsed->command == COMMAND_TRY))
            used = take_program(parsed, count - i, words + i);
        else if (well)
            used = take_word(parsed, words[i], after, error);
        well = well && used;
        after = parsed->setting_count > settings ? parsed->settings[settings].key : KEY_COUNT;
    }
    return well;
}

/* As the scene's key reads it, so that both take the same spellings. */
static bool read_language(arguments *parsed, problem *error) {
    scene asked = scene_defaults();
    bool well = true;
    for (int i = 0; i < parsed->setting_count; i++)
        if (parsed->settings[i].key == KEY_LANG &&
            !key_set(&asked, KEY_LANG, parsed->settings[i].value, FROM_FLAG, error))
            well = fail_within(error, "problem.in-flag", KEYS[KEY_LANG].name);
    parsed->lang = asked.figure.lang == LANG_ZH ? LANG_ZH : LANG_EN;
    scene_free(&asked);
    return well;
}

static bool check_flag(command which, int flag, problem *error) {
    if (command_takes(which, flag))
        return true;
    int owners = 0;
    const char *owner = NULL;
    for (command other = 0; other < COMMAND_COUNT; other++) {
        if (command_takes(other, flag) && owners++ == 0)
            owner = COMMANDS[other].name;
    }
    return owners <= 2 ? misuse(error, "problem.flag-belongs-to", flag_at(flag).name, owner)
                       : misuse(error, "problem.flag-does-not-apply", flag_at(flag).name,
                                COMMANDS[which].name);
}

static bool check_flags(const arguments *parsed, problem *error) {
    for (int i = 0; i < OPTION_COUNT; i++)
        if (parsed->options[i] && !check_flag(parsed->command, i, error))
            return false;
    for (int i = 0; i < parsed->setting_count; i++)
        if (!check_flag(parsed->command, OPTION_COUNT + (int)parsed->settings[i].key, error))
            return false;
    return parsed->file_count == 0 || !parsed->options[OPTION_LESSON] ||
           misuse(error, "problem.lesson-and-file");
}

bool arguments_parse(arguments *parsed, int count, char *const *words, problem *error) {
    *parsed = (arguments){0};
    const bool taken = take_words(parsed, count, words, error);
    const bool wants_help = taken && parsed->options[OPTION_HELP];
    const bool well = taken && !wants_help && check_flags(parsed, error);
    problem later;
    return (read_language(parsed, well ? error : &later) && well) || wants_help;
}

bool arguments_choice(const arguments *parsed, option which, int *index, problem *error) {
    const flag_spec spec = flag_at((int)which);
    return !parsed->options[which] ||
           name_choose(spec.choices, parsed->options[which], index, error) ||
           fail_within(error, "problem.in-flag", spec.name);
}

bool arguments_apply(const arguments *parsed, scene *changed, problem *error) {
    for (int i = 0; i < parsed->setting_count; i++) {
        const scene_key key = parsed->settings[i].key;
        if (!key_set(changed, key, parsed->settings[i].value, FROM_FLAG, error))
            return fail_within(error, "problem.in-flag", KEYS[key].name);
    }
    return true;
}
