#include "os/system.h"

#include <glib.h>
#include <unistd.h>

int64_t clock_milliseconds(void) {
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

double clock_seconds(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

int64_t clock_calendar(void) {
    return g_get_real_time() / G_USEC_PER_SEC;
}

phrase clock_format(int64_t when, const char *format) {
    g_autoptr(GDateTime) local = g_date_time_new_from_unix_local(when);
    g_autofree char *text = local ? g_date_time_format(local, format) : NULL;
    return phrase_of("%s", text ? text : "?");
}

typedef struct {
    thread_work *work;
    void *data;
} thread_call;

static void *run_call(void *call) {
    const thread_call copy = *(thread_call *)call;
    g_free(call);
    copy.work(copy.data);
    return NULL;
}

thread *thread_start(thread_work *work, void *data) {
    void *call = g_memdup2(&(thread_call){work, data}, sizeof(thread_call));
    GThread *started = g_thread_try_new("tilechase", run_call, call, NULL);
    if (!started)
        run_call(call);
    return (thread *)started;
}

void thread_join(thread *started) {
    if (started)
        g_thread_join((GThread *)started);
}

void thread_run_detached(thread_work *work, void *data) {
    thread *started = thread_start(work, data);
    if (started)
        g_thread_unref((GThread *)started);
}

long system_process_id(void) {
    return getpid();
}
