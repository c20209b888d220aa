/* What posix/ and windows/ each supply to the files beside this one. Nothing else includes it. */
#pragma once

#include "os/dialog.h"
#include "os/outfile.h"
#include "os/process.h"

#include <SDL.h>

/* ---- Files. A call that fails leaves the cause in errno. ---- */

typedef struct {
    entry_kind kind;
    uint64_t disk, number; /* which together tell one file from another */
    int64_t size, changed_at;
} file_facts;

bool file_inspect(const char *path, file_facts *found); /* follows links; "-" is standard input */
int file_open_at_once(const char *path); /* to read, without waiting for a pipe's writer */
bool file_rename(const char *from, const char *to); /* replaces `to` in one step */
/* Whether the draft now stands in for its target in everything but its bytes. */
bool draft_copy_attributes(const outfile *file);
bool process_has_ended(long id);

/* ---- A child and its pipes ---- */

typedef enum { CHILD_INPUT, CHILD_OUTPUT, CHILD_ERRORS, CHILD_STREAM_COUNT } child_stream;
typedef struct spawned spawned;

spawned *spawn(const char *const *words, child_options options); /* as child_start */
bool spawn_has_ended(const spawned *running, child_run *run);    /* and if so, sets how */
void spawn_kill(const spawned *leader);                          /* with all that it started */
void spawn_free(spawned *ended);

/* A bit for each stream that is ready, within that time. */
unsigned pipes_wait(spawned *of, bool has_input, int milliseconds);
/* For a stream that is ready. These return the bytes passed, and close a pipe that has ended. */
size_t pipe_write(spawned *to, const char *bytes, size_t size);
size_t pipe_read(spawned *from, child_stream stream, buffer *record); /* NULL drops them */
bool pipe_is_open(const spawned *of, child_stream stream);
void pipe_close(spawned *of, child_stream stream);

/* ---- The desktop ---- */

typedef struct {
    const char *title, *filter, *all_files;
    const char *patterns; /* such as "*.c *.py" */
    bool saves;
} dialog_words;

bool dialog_show(dialog_words words, file_path *path, const atomic_bool *cancelled, problem *error);

/* The key's number on a PC keyboard, or 0 if it is outside the block that layouts rearrange. */
unsigned key_position(SDL_Scancode key);
