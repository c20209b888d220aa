/* Ctrl+C is held for as long as an event exists that is named for this process. So holds nest, and
 * the handler, which is given no pointer, can still find it. */
#include "os/signals.h"

#include "os/system.h"
#include "os/windows/win32.h"

#include <glib.h>

struct signal_watch {
    HANDLE stop, end;
    void (*on_stop)(void);
    GThread *thread;
};

static wide_text stop_name(void) {
    return wide(phrase_of("tilechase-stop-%ld", system_process_id()).text);
}

static HANDLE open_stop(void) {
    return OpenEventW(EVENT_MODIFY_STATE | SYNCHRONIZE, FALSE, stop_name().text);
}

static bool is_set(HANDLE event) {
    return WaitForSingleObject(event, 0) == WAIT_OBJECT_0;
}

static BOOL WINAPI on_console_event(DWORD kind) {
    HANDLE stop = open_stop();
    if (!stop)
        return FALSE;
    SetEvent(stop);
    CloseHandle(stop);
    /* A console that is closing ends the program once this returns, or after a few seconds. */
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

/* A child inherits the error mode, so one that lacks a DLL does not wait in a box. */
void signals_prepare(void) {
    SetConsoleCtrlHandler(on_console_event, TRUE);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
}

signal_hold signals_hold(void) {
    return (signal_hold){(uintptr_t)CreateEventW(NULL, TRUE, FALSE, stop_name().text)};
}

static HANDLE event_of(signal_hold hold) {
    return (HANDLE)hold.held; // NOLINT(performance-no-int-to-ptr)
}

bool signals_pending(void) {
    HANDLE stop = open_stop();
    const bool is_pending = stop && is_set(stop);
    if (stop)
        CloseHandle(stop);
    return is_pending;
}

void signals_release(signal_hold hold) {
    const bool was_pending = is_set(event_of(hold));
    CloseHandle(event_of(hold));
    if (was_pending && !signals_pending())
        ExitProcess(STATUS_CONTROL_C_EXIT);
}

static void *await_stop(void *started) {
    const signal_watch *watch = started;
    const HANDLE events[] = {watch->stop, watch->end};
    if (WaitForMultipleObjects(2, events, FALSE, INFINITE) == WAIT_OBJECT_0) {
        ResetEvent(watch->stop);
        watch->on_stop();
    }
    return NULL;
}

signal_watch *signal_watch_start(signal_hold hold, void (*on_stop)(void), problem *error) {
    signal_watch *watch = g_new(signal_watch, 1);
    *watch = (signal_watch){event_of(hold), CreateEventW(NULL, TRUE, FALSE, NULL), on_stop, NULL};
    watch->thread = watch->end ? g_thread_try_new("tilechase", await_stop, watch, NULL) : NULL;
    if (watch->thread)
        return watch;
    set_errno(GetLastError());
    (void)fail_errno(error, "problem.cannot-start-thread");
    CloseHandle(watch->end);
    g_free(watch);
    return NULL;
}

void signal_watch_stop(signal_watch *watch) {
    if (!watch)
        return;
    SetEvent(watch->end);
    g_thread_join(watch->thread);
    CloseHandle(watch->end);
    g_free(watch);
}
