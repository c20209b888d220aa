/* GLib would need helper programs here, and could not end what a child has started. */
#include "os/spawn.h"
#include "os/console.h"
#include "os/files.h"
#include "os/windows/win32.h"

#include <errno.h>
#include <glib.h>
#include <signal.h>

enum { CHUNK = 1 << 16, DYING_MS = 5000 };

const char PROGRAM_ENDING[] = ".exe";

/* Only a named pipe can be read or written without waiting. */
typedef struct {
    HANDLE handle; /* NULL once it is closed */
    OVERLAPPED transfer;
    bool is_busy;
    char bytes[CHUNK];
} pipe_end;

struct spawned {
    HANDLE process, job;
    pipe_end pipes[CHILD_STREAM_COUNT];
};

/* ---- Finding a program ---- */

/* "" if there is none. A tool's name is not looked for in this folder, where a download may lie. */
static file_path program_file(const char *name) {
    const bool is_bare = path_name(name) == name;
    const file_path with_ending = path_of("%s%s", name, PROGRAM_ENDING);
    if (file_is_executable(name) || !is_bare)
        return file_is_executable(with_ending.text) ? with_ending : path_of("%s", name);
    const bool has_ending = g_ascii_strcasecmp(path_ending(name), PROGRAM_ENDING) == 0;
    const char *variable = g_getenv("PATH");
    g_auto(GStrv) folders = g_strsplit(variable ? variable : "", ";", -1);
    for (char **folder = folders; *folder; folder++) {
        const char *unquoted = g_strstrip(g_strdelimit(*folder, "\"", ' '));
        const file_path file = path_in(unquoted, has_ending ? name : with_ending.text);
        /* Not file_kind, which cannot open the links that the Microsoft Store makes. */
        if (*unquoted && GetFileAttributesW(wide(file.text).text) != INVALID_FILE_ATTRIBUTES)
            return file;
    }
    return (file_path){""};
}

bool program_is_installed(const char *name) {
    return *program_file(name).text;
}

/* Python's own installer puts only py on PATH, and Windows' python3 just advertises the Store. */
const char *program_named(const char *usual) {
    if (strcmp(usual, "python3") == 0)
        return program_is_installed("py") ? "py" : "python";
    return strcmp(usual, "cc") == 0 ? "gcc" : strcmp(usual, "c++") == 0 ? "g++" : usual;
}

/* ---- Starting and ending ---- */

static void close_handle(HANDLE handle) {
    if (handle && handle != INVALID_HANDLE_VALUE)
        CloseHandle(handle);
}

/* Returns the child's end. With no `ours`, that leads nowhere. */
static HANDLE open_stream(pipe_end *ours, bool is_input) {
    g_autofree char *unique = g_uuid_string_random();
    const wide_text name = wide(ours ? phrase_of("\\\\.\\pipe\\tilechase-%s", unique).text : "NUL");
    const DWORD mode = (is_input ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                       FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE;
    if (ours) {
        ours->transfer.hEvent = CreateEventW(NULL, TRUE, TRUE, NULL);
        HANDLE made =
            CreateNamedPipeW(name.text, mode, PIPE_REJECT_REMOTE_CLIENTS, 1, CHUNK, CHUNK, 0, NULL);
        ours->handle = made == INVALID_HANDLE_VALUE ? NULL : made;
        if (!ours->handle || !ours->transfer.hEvent)
            return INVALID_HANDLE_VALUE;
    }
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileW(name.text, is_input ? GENERIC_READ : GENERIC_WRITE | FILE_READ_ATTRIBUTES,
                       FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0, NULL);
}

/* With any NULs that it holds, and one more. NULL if there was no room for it. */
static wchar_t *utf16_of(const buffer *text) {
    wchar_t *units = text->failed ? NULL : g_try_new0(wchar_t, text->size + 1);
    if (units)
        MultiByteToWideChar(CP_UTF8, 0, text->bytes, (int)text->size, units, (int)text->size);
    return units;
}

/* Its own name has backslashes, since for a batch file cmd.exe reads it. */
static buffer command_of(const char *file, const char *const *words) {
    buffer line = {0};
    console_add_word(&line, path_for_message(file).text);
    while (*++words) {
        buffer_puts(&line, " ");
        console_add_word(&line, *words);
    }
    return line;
}

/* On a pipe Python would use the local code page, and stop at the first ■ that it printed. */
static buffer variables_for_child(void) {
    g_auto(GStrv) variables = g_environ_setenv(g_get_environ(), "PYTHONIOENCODING", "utf-8", TRUE);
    buffer block = {0};
    for (char **variable = variables; *variable; variable++)
        buffer_add(&block, *variable, strlen(*variable) + 1);
    return block;
}

/* It starts asleep, so that it is in its job before it can start others. */
static bool create_process(spawned *made, const char *file, const char *const *words,
                           STARTUPINFOEXW *how) {
    const DWORD flags = CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT |
                        EXTENDED_STARTUPINFO_PRESENT;
    buffer line = command_of(file, words);
    buffer block = variables_for_child();
    wchar_t *command = utf16_of(&line);
    wchar_t *variables = utf16_of(&block);
    PROCESS_INFORMATION started;
    SetLastError(ERROR_OUTOFMEMORY);
    const bool exists = command && variables &&
                        CreateProcessW(wide_path(file).text, command, NULL, NULL, TRUE, flags,
                                       variables, NULL, &how->StartupInfo, &started);
    const DWORD failure = GetLastError();
    g_free(command);
    g_free(variables);
    buffer_free(&line);
    buffer_free(&block);
    if (!exists)
        return set_errno(failure);
    made->process = started.hProcess;
    const bool runs = (AssignProcessToJobObject(made->job, made->process) &&
                       ResumeThread(started.hThread) != (DWORD)-1) ||
                      set_errno(GetLastError());
    if (!runs)
        TerminateProcess(made->process, 1);
    CloseHandle(started.hThread);
    return runs;
}

/* Only these three are inherited, or a child on another thread would keep this one's pipes open. */
static bool start_with(spawned *made, const char *file, const char *const *words, HANDLE *streams) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    void *attributes = g_malloc(size);
    STARTUPINFOEXW how = {{.cb = sizeof how,
                           .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                           .hStdInput = streams[CHILD_INPUT],
                           .hStdOutput = streams[CHILD_OUTPUT],
                           .hStdError = streams[CHILD_ERRORS]},
                          attributes};
    const bool has_list = InitializeProcThreadAttributeList(attributes, 1, 0, &size);
    const bool started = has_list && UpdateProcThreadAttribute(
                                         attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams,
                                         CHILD_STREAM_COUNT * sizeof *streams, NULL, NULL)
                             ? create_process(made, file, words, &how)
                             : set_errno(GetLastError());
    if (has_list)
        DeleteProcThreadAttributeList(attributes);
    g_free(attributes);
    return started;
}

/* Its processes end with this one, however that ends, and show no box when they crash. */
static bool create_job(spawned *made) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    made->job = CreateJobObjectW(NULL, NULL);
    return (made->job && SetInformationJobObject(made->job, JobObjectExtendedLimitInformation,
                                                 &limits, sizeof limits)) ||
           set_errno(GetLastError());
}

spawned *spawn(const char *const *words, child_options options) {
    const file_path file = program_file(words[0]);
    if (!file_is_executable(file.text) && (!*file.text || path_name(words[0]) != words[0])) {
        errno = file_exists(words[0]) ? ENOEXEC : ENOENT;
        return NULL;
    }
    spawned *made = g_new0(spawned, 1);
    HANDLE streams[CHILD_STREAM_COUNT] = {0};
    bool started = create_job(made);
    for (int i = 0; started && i < CHILD_STREAM_COUNT; i++) {
        const bool is_used = i == CHILD_INPUT ? options.takes_input : options.output_limit > 0;
        streams[i] = open_stream(is_used ? &made->pipes[i] : NULL, i == CHILD_INPUT);
        started = streams[i] != INVALID_HANDLE_VALUE || set_errno(GetLastError());
    }
    started = started && start_with(made, file.text, words, streams);
    const int cause = errno;
    for (int i = 0; i < CHILD_STREAM_COUNT; i++)
        close_handle(streams[i]);
    if (!started)
        spawn_free(made);
    errno = cause;
    return started ? made : NULL;
}

/* The signal that the same fault raises elsewhere, or 0 if the status is the program's own. */
static int signal_of(DWORD status) {
    enum { POSIX_ABORT = 6 };
    switch (status) {
    case STATUS_ACCESS_VIOLATION:
    case STATUS_STACK_OVERFLOW:
    case STATUS_HEAP_CORRUPTION: return SIGSEGV;
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
    case STATUS_INTEGER_OVERFLOW: return SIGFPE;
    case STATUS_ILLEGAL_INSTRUCTION: return SIGILL;
    case STATUS_STACK_BUFFER_OVERRUN: return POSIX_ABORT; /* which abort() also ends with */
    default: return 0;
    }
}

bool spawn_has_ended(const spawned *running, child_run *run) {
    DWORD status;
    if (WaitForSingleObject(running->process, 0) != WAIT_OBJECT_0 ||
        !GetExitCodeProcess(running->process, &status))
        return false;
    run->ending = signal_of(status) ? CHILD_CRASHED : CHILD_EXITED;
    run->code = signal_of(status) ? signal_of(status) : (int)status;
    return true;
}

void spawn_kill(const spawned *leader) {
    TerminateJobObject(leader->job, 1);
}

void spawn_free(spawned *ended) {
    if (ended->process)
        WaitForSingleObject(ended->process, DYING_MS);
    for (child_stream stream = CHILD_INPUT; stream < CHILD_STREAM_COUNT; stream++) {
        pipe_close(ended, stream);
        close_handle(ended->pipes[stream].transfer.hEvent);
    }
    close_handle(ended->process);
    close_handle(ended->job);
    g_free(ended);
}

bool process_has_ended(long id) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
    if (!process)
        return GetLastError() == ERROR_INVALID_PARAMETER;
    const bool has_ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return has_ended;
}

/* ---- Pipes ---- */

/* `is_done` is what ReadFile or WriteFile said. */
static void note_transfer(spawned *of, child_stream stream, BOOL is_done) {
    of->pipes[stream].is_busy = is_done || GetLastError() == ERROR_IO_PENDING;
    if (!of->pipes[stream].is_busy)
        pipe_close(of, stream);
}

static size_t finish_transfer(spawned *of, child_stream stream) {
    pipe_end *end = &of->pipes[stream];
    DWORD size = 0;
    end->is_busy = false;
    if (!GetOverlappedResult(end->handle, &end->transfer, &size, TRUE))
        pipe_close(of, stream);
    return size;
}

unsigned pipes_wait(spawned *of, bool has_input, int milliseconds) {
    HANDLE events[CHILD_STREAM_COUNT];
    DWORD count = 0;
    for (child_stream stream = CHILD_INPUT; stream < CHILD_STREAM_COUNT; stream++) {
        pipe_end *end = &of->pipes[stream];
        if (stream != CHILD_INPUT && end->handle && !end->is_busy)
            note_transfer(of, stream,
                          ReadFile(end->handle, end->bytes, CHUNK, NULL, &end->transfer));
        if (end->handle && (stream != CHILD_INPUT || has_input))
            events[count++] = end->transfer.hEvent;
    }
    if (count > 0)
        WaitForMultipleObjects(count, events, FALSE, (DWORD)milliseconds);
    else
        WaitForSingleObject(of->process, (DWORD)milliseconds);
    unsigned ready = 0;
    for (child_stream stream = CHILD_INPUT; stream < CHILD_STREAM_COUNT; stream++)
        if (pipe_is_open(of, stream) && (stream != CHILD_INPUT || has_input) &&
            WaitForSingleObject(of->pipes[stream].transfer.hEvent, 0) == WAIT_OBJECT_0)
            ready |= 1U << stream;
    return ready;
}

/* One call starts a write, and the next, with the same bytes, says how many went. */
size_t pipe_write(spawned *to, const char *bytes, size_t size) {
    pipe_end *end = &to->pipes[CHILD_INPUT];
    if (end->is_busy)
        return finish_transfer(to, CHILD_INPUT);
    const DWORD part = (DWORD)MIN(size, CHUNK);
    memcpy(end->bytes, bytes, part);
    note_transfer(to, CHILD_INPUT, WriteFile(end->handle, end->bytes, part, NULL, &end->transfer));
    return 0;
}

size_t pipe_read(spawned *from, child_stream stream, buffer *record) {
    const size_t size = finish_transfer(from, stream);
    if (size > 0 && record)
        buffer_add(record, from->pipes[stream].bytes, size);
    return size;
}

bool pipe_is_open(const spawned *of, child_stream stream) {
    return of->pipes[stream].handle != NULL;
}

void pipe_close(spawned *of, child_stream stream) {
    pipe_end *end = &of->pipes[stream];
    if (end->is_busy) {
        CancelIoEx(end->handle, &end->transfer);
        GetOverlappedResult(end->handle, &end->transfer, &(DWORD){0}, TRUE);
    }
    close_handle(end->handle);
    end->handle = NULL;
    end->is_busy = false;
}
