/* How each system finds and starts a program, and passes it bytes. process.h is built on this. */
#pragma once

#include "base/child_run.h"

bool program_is_installed(const char *name);
const char *program_named(const char *usual); /* what this system calls cc, c++ or python3 */
extern const char PROGRAM_ENDING[];           /* such as ".exe" */
bool process_has_ended(long id);

typedef struct {
    bool takes_input;    /* from child_feed; otherwise it has none */
    bool speaks_utf8;    /* whatever the locale, if it is built on GLib */
    size_t output_limit; /* a stream is recorded until it is past this; with 0, both are shut */
} child_options;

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
