#include "runner/command.h"

#include "base/names.h"
#include "os/files.h"
#include "os/process.h"

#include <errno.h>
#include <string.h>

typedef struct {
    const char *extension, *tool;
    bool compiled;
} source_kind;

static const source_kind SOURCES[] = {{".c", "cc", true},     {".cpp", "c++", true},
                                      {".cc", "c++", true},   {".py", "python3", false},
                                      {".js", "node", false}, {".mjs", "node", false}};

/* These are only advised on. */
static const source_kind OTHER_SOURCES[] = {{".java", "java", false}, {".rb", "ruby", false},
                                            {".lua", "lua", false},   {".sh", "bash", false},
                                            {".go", "go run", false}, {".jar", "java -jar", false},
                                            {".rs", "rustc", true}};

static file_path built_file(const command_line *of) {
    return path_in(of->folder.text, phrase_of("chase%s", PROGRAM_ENDING).text);
}

static bool has_folder(const char *file) {
    return path_name(file) != file;
}

static const source_kind *kind_of(const char *file) {
    for (int i = 0; i < COUNT(SOURCES); i++)
        if (name_equals(path_ending(file), SOURCES[i].extension))
            return &SOURCES[i];
    return NULL;
}

static bool advise_on_file(const char *file, int failure, problem *error) {
    const char *extension = path_ending(file);
    if (kind_of(file) && !file_is_executable(file))
        return fail(error, "check.source-alone", file);
    if (name_equals(extension, ".txt") && kind_of(path_stem(file).text))
        return fail(error, "check.text-ending", file, path_name(path_stem(file).text));
    for (int i = 0; i < COUNT(OTHER_SOURCES); i++)
        if (strcmp(extension, OTHER_SOURCES[i].extension) == 0)
            return fail(error, OTHER_SOURCES[i].compiled ? "check.compile" : "check.interpret",
                        file, OTHER_SOURCES[i].tool);
    if (failure == ENOEXEC)
        return fail(error, "check.not-program", file);
    if (!file_is_executable(file))
        return fail(error, "check.not-executable", file);
    if (!has_folder(file))
        return fail(error, "check.needs-folder", file);
    return fail(error, failure == ENOENT ? "check.no-interpreter" : "check.not-program", file);
}

/* Fails with why a command could not be started, and what to type instead. */
bool command_advise(const char *name, int failure, problem *error) {
    const bool about_file = failure == ENOENT || failure == EACCES || failure == ENOEXEC;
    if (about_file && file_exists(name))
        return file_kind(name) == ENTRY_FOLDER ? fail(error, "check.folder", name)
                                               : advise_on_file(name, failure, error);
    if (failure == ENOENT)
        return fail(error, strchr(name, ' ') ? "check.quoted" : "check.not-found", name);
    errno = failure;
    return fail_errno(error, "check.cannot-run", name);
}

static bool starts_with(const char *name, const char *bytes) {
    mapped_file file;
    if (!file_map(name, &file))
        return false;
    const bool does = file.size >= strlen(bytes) && memcmp(file.bytes, bytes, strlen(bytes)) == 0;
    file_unmap(&file);
    return does;
}

/* Such a script may need the very interpreter that it names. */
static bool runs_by_itself(const char *name) {
    return has_folder(name) && file_is_executable(name) && starts_with(name, "#!");
}

static void add_word(command_line *to, const char *word) {
    buffer_add(&to->words, word, strlen(word) + 1);
    to->count++;
}

static bool compile(command_line *made, const char *tool, const char *source,
                    const atomic_bool *cancelled, buffer *complaints, problem *error) {
    enum { MAX_SECONDS = 120, MAX_COMPLAINTS = 1 << 20 };
    file_path folder;
    if (!folder_create_temporary(&folder, error))
        return false;
    made->folder = path_for_compiler(folder.text);
    const file_path built = built_file(made);
    add_word(made, built.text);
    child_run run;
    bool done =
        child_run_within(PARTS(tool, path_for_compiler(source).text, "-o", built.text, "-lm"),
                         (run_limits){"", MAX_SECONDS, MAX_COMPLAINTS, cancelled}, &run) ||
        fail_errno(error, "check.cannot-run", tool);
    if (done && (run.ending != CHILD_EXITED || run.code != 0)) {
        buffer_puts(complaints, buffer_text(&run.errors));
        done = fail(error, "check.does-not-compile", source, tool);
    }
    child_run_free(&run);
    return done;
}

bool command_prepare(command_line *made, const char *const *words, const atomic_bool *cancelled,
                     buffer *complaints, problem *error) {
    *made = (command_line){0};
    const char *name = words[0];
    const source_kind *kind = words[1] || file_kind(name) != ENTRY_FILE ? NULL : kind_of(name);
    const file_path source = path_of("%s%s", *name == '-' || *name == '@' ? "./" : "", name);
    const char *tool = kind ? program_named(kind->tool) : NULL;
    if (!kind || runs_by_itself(name)) {
        add_word(made, program_named(name));
        while (*++words)
            add_word(made, *words);
    } else if (starts_with(name, "\xFF\xFE") || starts_with(name, "\xFE\xFF")) {
        return fail(error, "check.utf-16", name, tool);
    } else if (!program_is_installed(tool)) {
        return fail(error, "check.no-tool", name, tool);
    } else if (!kind->compiled) {
        add_word(made, tool);
        add_word(made, source.text);
    } else if (!compile(made, tool, source.text, cancelled, complaints, error)) {
        return false;
    }
    return !made->words.failed || out_of_memory(error);
}

void command_free(command_line *freed) {
    if (*freed->folder.text) {
        file_remove(built_file(freed).text);
        folder_remove_if_empty(freed->folder.text);
    }
    buffer_free(&freed->words);
}
