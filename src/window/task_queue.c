#include "window/task_queue.h"

#include <stdlib.h>

void *task_create(size_t size, const task_steps *steps, const char *label) {
    task *made = calloc(1, size);
    if (made) {
        made->steps = steps;
        made->label = label;
        made->percent = -1;
    }
    return made;
}

static int run_task(void *started) {
    task *t = started;
    t->succeeded = !t->cancelled && t->steps->run(t);
    t->ended = true;
    return 0;
}

/* If no thread can be had, a pause is better than lost work. */
static void start(task *t) {
    if (t->steps->begin)
        t->steps->begin(t);
    t->thread = SDL_CreateThread(run_task, "task", t);
    if (!t->thread)
        run_task(t);
}

void task_queue_add(task_queue *queue, task *added) {
    added->next = NULL;
    added->ended = false;
    task **end = &queue->first;
    while (*end)
        end = &(*end)->next;
    *end = added;
    if (queue->first == added) {
        queue->busy_since = SDL_GetTicks64();
        start(added);
    }
}

/* `finish` may add to this queue, which then starts the task itself if it is the only one. */
static void finish_first(task_queue *queue) {
    task *done = queue->first;
    task *waiting = done->next;
    SDL_WaitThread(done->thread, NULL);
    queue->first = waiting;
    done->steps->finish(done);
    if (waiting)
        start(waiting);
}

void task_queue_poll(task_queue *queue) {
    while (queue->first && queue->first->ended)
        finish_first(queue);
}

void task_queue_drain(task_queue *queue) {
    while (queue->first)
        finish_first(queue);
}

void task_queue_cancel(task_queue *queue) {
    for (task *t = queue->first; t; t = t->next)
        t->cancelled = true;
}

const task *task_queue_current(const task_queue *queue) {
    const task *t = queue->first;
    while (t && t->cancelled)
        t = t->next;
    return t;
}
