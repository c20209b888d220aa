#include "os/dialog.h"

#include "os/process.h"

#include <errno.h>
#include <math.h>

enum { ZENITY_CHOSE = 0, ZENITY_DISMISSED = 1, ZENITY_MISUSED = 255 };

static child *run_zenity(dialog_words asked, const char *suggestion, const char *save_flag,
                         const atomic_bool *cancelled) {
    const file_path title = path_of("--title=%s", asked.title);
    const file_path start = path_of("--filename=%s", suggestion);
    const file_path some = path_of("--file-filter=%s | %s", asked.filter, asked.patterns);
    const file_path all = path_of("--file-filter=%s | *", asked.all_files);
    const char *save = asked.saves ? "--save" : NULL;
    const char *const words[] = {"zenity",   "--file-selection", title.text,
                                 start.text, some.text,          all.text,
                                 save,       save_flag,          NULL};
    /* In the C locale it would refuse Chinese words, and print names with ?s. */
    child *zenity =
        child_start(words, (child_options){.speaks_utf8 = true, .output_limit = PATH_SIZE});
    if (zenity)
        child_wait(zenity, INFINITY, cancelled);
    return zenity;
}

/* Only the last newline is zenity's own. */
static bool read_choice(const buffer *output, file_path *path) {
    const bool whole = output->size > 1 && output->bytes[output->size - 1] == '\n';
    *path = path_of("%.*s", whole ? (int)output->size - 1 : 0, buffer_text(output));
    return path_is_absolute(path->text);
}

bool dialog_show(dialog_words words, file_path *path, const atomic_bool *cancelled,
                 problem *error) {
    /* zenity 3 asks before replacing a file only with this flag. Later ones always ask, and are
     * dropping the flag. */
    child *zenity = run_zenity(words, path->text, "--confirm-overwrite", cancelled);
    if (zenity && child_exited_with(zenity, ZENITY_MISUSED)) {
        child_free(zenity);
        zenity = run_zenity(words, path->text, NULL, cancelled);
    }
    if (!zenity)
        return errno == ENOENT ? fail(error, "problem.tool-missing", "zenity", "zenity")
                               : fail_errno(error, "problem.cannot-run", "zenity");
    *path->text = '\0';
    const bool answered = child_exited_with(zenity, ZENITY_DISMISSED) ||
                          (child_exited_with(zenity, ZENITY_CHOSE) &&
                           read_choice(&child_result(zenity)->output, path));
    child_free(zenity);
    return answered || fail(error, "problem.tool-failed", "zenity");
}
