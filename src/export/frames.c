#include "export/frames.h"

#include "base/phrase.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LEAST_DIGITS = 3, NAME_SIZE = PATH_SIZE + 32 };

static bool claim_folder(frame_set *set, const char *parent, problem *error) {
    if (parent && !folder_make(parent, error))
        return false;
    for (int number = 1; capture_name(set->folder, parent, number, ""); number++) {
        set->made_folder = mkdir(set->folder, ANYONE_MAY_ENTER) == 0;
        if (set->made_folder)
            return true;
        if (errno != EEXIST)
            break;
    }
    return fail_errno(error, "cannot make the folder %s: ", set->folder);
}

bool frames_begin(frame_set *set, destination to, int count, problem *error) {
    *set = (frame_set){.files = calloc((size_t)count, sizeof *set->files), .count = count};
    if (!set->files)
        return out_of_memory(error);
    if (!to.file)
        return claim_folder(set, to.folder, error);
    snprintf(set->folder, sizeof set->folder, "%s", to.file);
    set->made_folder = access(to.file, F_OK) != 0;
    return folder_make(to.file, error);
}

static void name_frame(const frame_set *set, int index, char name[NAME_SIZE]) {
    const int digits = (int)strlen(phrase_int(set->count - 1).text);
    snprintf(name, NAME_SIZE, "%s/step-%0*d.png", set->folder,
             digits > LEAST_DIGITS ? digits : LEAST_DIGITS, index);
}

bool frames_open(frame_set *set, int index, problem *error) {
    char name[NAME_SIZE];
    name_frame(set, index, name);
    return outfile_open(&set->files[index], name, error);
}

bool frames_place(frame_set *set, problem *error) {
    for (int i = 0; i < set->count; i++)
        if (!outfile_replace(&set->files[i], error))
            return false;
    return true;
}

bool frames_have_leftovers(const frame_set *set) {
    char name[NAME_SIZE];
    name_frame(set, set->count, name);
    return set->files && access(name, F_OK) == 0;
}

void frames_free(frame_set *set) {
    for (int i = 0; set->files && i < set->count; i++)
        outfile_free(&set->files[i]);
    free(set->files);
    if (set->made_folder)
        rmdir(set->folder); /* which succeeds only if nothing was placed */
}
