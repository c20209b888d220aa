#include "window/task_progress.h"

enum { CARD_DELAY_MS = 250 }; /* a card for less would only flicker */

task_queue *task_progress_show(app *a, task_queue *const *queues, int count) {
    for (int i = 0; i < count; i++) {
        const task *running = task_queue_current(queues[i]);
        if (!running || SDL_GetTicks64() - queues[i]->busy_since < CARD_DELAY_MS)
            continue;
        const int percent = running->percent;
        app_show_task(a, tr(app_language(a), running->label, phrase_int(percent).text),
                      percent / 100.0);
        return queues[i];
    }
    return NULL;
}
