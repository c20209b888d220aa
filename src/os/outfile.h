/* A file that appears whole or not at all: a draft is written beside its target, then renamed.
 * Links are followed, and an old file keeps its permissions and hard links.
 *
 * GLib's own two calls will not do. g_file_replace truncates a linked file before writing it, and
 * g_file_set_contents drops links and owners. */
#pragma once

#include "os/files.h"

#include <stdio.h>

/* The first of `file`, `stem` and `folder` that is set says where a file goes. */
typedef struct {
    const char *file;   /* which is replaced */
    const char *stem;   /* a new STEM.ending, or if that is taken STEM-2.ending and so on */
    const char *folder; /* a new tilechase-NNN.ending there; NULL is the current folder */
    bool is_private;    /* a new file is for its owner alone */
    bool is_swept;      /* its folder has just had drafts_sweep */
    /* Asked about a file that is there already. May be NULL. */
    bool (*may_replace)(const void *context, const char *path, problem *error);
    const void *context;
} destination;

typedef struct {
    FILE *stream;
    char *target, *draft; /* a new file's target is settled only once it is placed */
    destination to;
    const char *ending;
    bool in_place; /* a rename would lose the owner or a hard link, so the bytes are copied over */
} outfile;

/* Borrows `ending`, and the names in `to` other than `file`. Free the file either way. */
bool outfile_open(outfile *file, destination to, const char *ending, problem *error);
/* Gets every byte to the disk, still as a draft. */
bool outfile_close(outfile *file, problem *error);
bool outfile_fill(outfile *file, const char *bytes, size_t size, problem *error); /* and closes */
bool outfile_place(outfile *file, problem *error); /* closes it first, if need be */
/* Also keeps the target's name locked throughout. `*lock` is its lock so far, or NULL. */
bool outfile_place_locked(outfile *file, file_lock **lock, problem *error);
void outfile_free(outfile *file); /* removes a draft that was not placed; safe on a zeroed one */
/* Says that the target could not be written, with errno as the cause. Always false. */
bool outfile_failed(const outfile *file, problem *error);

file_path destination_name(destination to, int number, const char *ending); /* from number 1 */
/* Removes the drafts that killed programs have left in a folder. */
void drafts_sweep(const char *folder);

/* Each system has its own. True if the draft now stands in for its target in all but its bytes. */
bool draft_copy_attributes(const outfile *file);
