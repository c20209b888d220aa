#include "export/site_write.h"

#include "export/outfile.h"
#include "export/web_files.h"

#include <errno.h>
#include <string.h>

enum { LONGEST_MARK = 64 };

typedef struct {
    const char *name, *text;
    const char *mark; /* what every version of it starts with */
    char path[PATH_SIZE];
    outfile file;
} site_file;

static bool may_replace(const site_file *one, problem *error) {
    FILE *old = fopen(one->path, "rb");
    if (!old)
        return errno == ENOENT || fail_errno(error, "cannot read %s: ", one->path);
    char start[LONGEST_MARK] = {0};
    (void)!fread(start, 1, strlen(one->mark), old);
    fclose(old);
    return strcmp(start, one->mark) == 0 ||
           fail(error, "%s is there already, and tilechase did not write it; use another folder",
                one->path);
}

static bool prepare(site_file *one, const char *folder, problem *error) {
    if (snprintf(one->path, sizeof one->path, "%s/%s", folder, one->name) >= PATH_SIZE) {
        errno = ENAMETOOLONG;
        return fail_errno(error, "cannot make the folder %s: ", folder);
    }
    if (!may_replace(one, error) || !outfile_open(&one->file, one->path, error))
        return false;
    fputs(one->text, one->file.stream);
    return outfile_close(&one->file, error);
}

bool site_write(const char *folder, problem *error) {
    site_file files[] = {
        {.name = "tilechase.js", .text = WEB_SCRIPT, .mark = "// tilechase "},
        {.name = "index.html", .text = WEB_APP_PAGE, .mark = "<!doctype html>\n<!-- tilechase "}};
    bool well = web_files_check(error) && folder_make(folder, error);
    for (int i = 0; i < COUNT(files); i++)
        well = well && prepare(&files[i], folder, error);
    for (int i = 0; i < COUNT(files); i++) {
        well = well && outfile_replace(&files[i].file, error);
        outfile_free(&files[i].file);
    }
    return well;
}
