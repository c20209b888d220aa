#include "cli/start_advice.h"

#include "base/error_translation.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *extension, *tool;
    bool compiled;
} SOURCES[] = {{".py", "python3", false}, {".js", "node", false},   {".mjs", "node", false},
               {".java", "java", false},  {".rb", "ruby", false},   {".lua", "lua", false},
               {".sh", "bash", false},    {".go", "go run", false}, {".jar", "java -jar", false},
               {".c", "cc", true},        {".cpp", "c++", true},    {".cc", "c++", true},
               {".rs", "rustc", true}};

static sentence advice_on_file(language in, const char *file, int failure) {
    const bool executable = access(file, X_OK) == 0;
    const char *extension = strrchr(file, '.');
    for (int i = 0; extension && i < COUNT(SOURCES); i++)
        if (strcmp(extension, SOURCES[i].extension) == 0)
            return tr_sentence(in, SOURCES[i].compiled ? "check.compile" : "check.interpret", file,
                               SOURCES[i].tool);
    if (!executable)
        return tr_sentence(in, "check.not-executable", file);
    if (!strchr(file, '/'))
        return tr_sentence(in, "check.needs-folder", file);
    return tr_sentence(in, failure == ENOENT ? "check.no-interpreter" : "check.not-program", file);
}

sentence start_advice(language in, const char *program, int failure) {
    struct stat file;
    const bool about_file = failure == ENOENT || failure == EACCES || failure == ENOEXEC;
    if (about_file && stat(program, &file) == 0)
        return S_ISDIR(file.st_mode) ? tr_sentence(in, "check.folder", program)
                                     : advice_on_file(in, program, failure);
    if (failure == ENOENT && strchr(program, ' '))
        return tr_sentence(in, "check.quoted", program);
    if (failure == ENOENT)
        return tr_sentence(in, "check.not-found", program);
    phrase chinese;
    error_translate_errno(chinese.text, sizeof chinese.text, failure);
    return tr_sentence(in, "check.cannot-run", program,
                       in == LANG_ZH ? chinese.text : strerror(failure));
}
