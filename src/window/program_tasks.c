#include "window/program_tasks.h"

#include "base/hash.h"
#include "export/text_file.h"

#include <stdlib.h>
#include <string.h>

typedef enum { RUN_BUILD, RUN_LINE, RUN_TEST } run_kind;

typedef struct {
    task task;
    own_program *own;
    run_kind kind;
    bool worked;
    buffer complaints;
    test_line line;
    trial result;
    diagnosis found;
} run_task;

/* A failure belongs in the pane, so the task itself always succeeds. */
static bool run(task *t) {
    run_task *job = (run_task *)t;
    own_program *own = job->own;
    if (job->kind == RUN_BUILD) {
        own->built = program_open((const char *const *)own->words, &t->cancelled, &job->complaints,
                                  &t->error);
        job->worked = own->built != NULL;
    } else if (job->kind == RUN_LINE) {
        job->worked = program_try(own->built, job->line, &job->result, &t->cancelled, &t->error);
    } else {
        job->worked = program_try_next(own->built, own->trials, &t->cancelled, &t->error);
        if (job->worked && trials_are_done(own->trials))
            job->found = diagnose(own->trials, trials_first_wrong(own->trials));
    }
    return true;
}

static void finish(task *t) {
    const run_task *job = (run_task *)t;
    if (t->cancelled)
        return;
    if (!job->worked)
        app_program_failed(t->app, &t->error, buffer_text(&job->complaints));
    else if (job->kind == RUN_LINE)
        app_program_ran(t->app, &job->result);
    else if (job->kind == RUN_TEST)
        app_program_tested(t->app, job->own->trials,
                           trials_are_done(job->own->trials) ? &job->found : NULL);
}

static void clear(task *t) {
    buffer_free(&((run_task *)t)->complaints);
    trial_free(&((run_task *)t)->result);
}

static void start_next(own_program *own) {
    static const task_kind running = {.run = run, .finish = finish, .clear = clear};
    run_task job = {.own = own, .kind = RUN_BUILD};
    if (own->built && app_program_lacks_line(own->app, &job.line))
        job.kind = RUN_LINE;
    else if (own->built && !trials_are_done(own->trials))
        job.kind = RUN_TEST;
    else if (own->built)
        return;
    task_queue_add(&own->queue, task_create(&running, own->app, &job.task, sizeof job));
}

/* 0 if no word of the command is a file. */
static uint64_t stamp_of(char *const *words) {
    uint64_t stamp = 0;
    for (; *words; words++) {
        const int64_t state[] = {file_changed_at(*words), file_size(*words)};
        if (strcmp(*words, "-") != 0 && file_kind(*words) == ENTRY_FILE)
            stamp = hash_bytes(stamp, state, sizeof state);
    }
    return stamp;
}

static void forget_runs(own_program *own) {
    task_queue_cancel(&own->queue);
    task_queue_drain(&own->queue);
    program_close(own->built);
    own->built = NULL;
    if (own->trials)
        trials_free(own->trials);
}

static void start_afresh(own_program *own) {
    sentence name = {""};
    for (char **word = own->words; *word; word++) {
        sentence_add(&name, word == own->words ? "" : " ", SIZE_MAX);
        sentence_add(&name, path_name(*word), SIZE_MAX);
    }
    forget_runs(own);
    own->stamp = stamp_of(own->words);
    app_program_changed(own->app, name.text, own->stamp != 0);
}

void own_program_close(own_program *own) {
    forget_runs(own);
    for (char **word = own->words; word && *word; word++)
        free(*word);
    free((void *)own->words);
    free(own->trials);
    *own = (own_program){.app = own->app};
}

void own_program_choose(own_program *own, const char *const *words) {
    size_t count = 0;
    while (words[count])
        count++;
    own_program_close(own);
    own->words = (char **)calloc(count + 1, sizeof *own->words);
    own->trials = calloc(1, sizeof *own->trials);
    bool copied = own->words && own->trials;
    for (size_t i = 0; copied && i < count; i++) {
        own->words[i] = strdup(words[i]);
        copied = own->words[i] != NULL;
    }
    if (!copied) {
        own_program_close(own);
        app_warn(own->app, "notice.no-memory");
        return;
    }
    start_afresh(own);
    app_show_program(own->app);
}

void own_program_update(own_program *own) {
    if (!own->words)
        return;
    task_queue_poll(&own->queue);
    if (clock_milliseconds() >= own->look_at) {
        own->look_at = clock_milliseconds() + WATCH_MS / 2;
        if (stamp_of(own->words) != own->stamp)
            start_afresh(own);
    }
    if (!own->queue.first && !app_program_is_broken(own->app))
        start_next(own);
}

typedef struct {
    task task;
    own_program *own;
    code_language in;
    file_path path; /* without its ending, until it is written */
} starter_task;

static bool write_starter(task *t) {
    starter_task *job = (starter_task *)t;
    buffer text = {0};
    program_write(&text, job->in, LOOP_STARTER);
    const bool written = text_file_write(&text, (destination){.stem = job->path.text},
                                         CODE_ENDINGS[job->in], &job->path, &t->error);
    buffer_free(&text);
    return written;
}

static void choose_starter(task *t) {
    const starter_task *job = (starter_task *)t;
    if (t->cancelled)
        return;
    own_program_choose(job->own, (const char *const[]){job->path.text, NULL});
    notice_file(t->app, "notice.starter", job->path.text);
}

task *starter_task_create(own_program *own, code_language in, const char *folder) {
    static const task_kind writing = {
        .run = write_starter, .finish = choose_starter, .failure = "notice.not-saved"};
    starter_task job = {.own = own, .in = in, .path = path_in(folder, "chase")};
    return task_create(&writing, own->app, &job.task, sizeof job);
}
