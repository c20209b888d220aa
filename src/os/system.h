/* Clocks, threads, and what the program can learn of its surroundings. */
#pragma once

#include "base/translations.h"
#include "os/paths.h"

#include <stdbool.h>

int64_t clock_milliseconds(void); /* from any fixed start */
double clock_seconds(void);       /* likewise */
int64_t clock_calendar(void);     /* seconds since 1970 */
/* A calendar time in the local zone. `format` is as for strftime. */
phrase clock_format(int64_t when, const char *format);

typedef struct thread thread;
typedef void thread_work(void *data);

/* If no thread can be had, this does the work itself and returns NULL. */
thread *thread_start(thread_work *work, void *data);
void thread_join(thread *started); /* which may be NULL */
void thread_run_detached(thread_work *work, void *data);

long system_process_id(void);
language system_language(void);

typedef enum { FONT_FILE_REGULAR, FONT_FILE_BOLD, FONT_FILE_MONO, FONT_FILE_CHINESE } font_file;
/* Where such a font is known to be, which saves fontconfig's first search of them all; or "". */
file_path system_font(font_file wanted);
