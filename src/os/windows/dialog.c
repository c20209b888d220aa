#include "os/dialog.h"
#include "os/windows/win32.h"

#include <glib.h>
#include <shobjidl.h>

enum { POLL_MS = 20, MAX_TYPES = 8 };

/* The dialog has a thread of its own, which a cancelled task leaves behind. It could not wait: the
 * window's thread waits for the task, and a dialog that closes waits for the window's thread. */
typedef struct {
    wide_text title, filter, all_files, patterns;
    bool saves;
    file_path path;
    HRESULT result;
    atomic_bool is_done;
} dialog_call;

static BOOL CALLBACK find_own_window(HWND window, LPARAM found) {
    DWORD process = 0;
    GetWindowThreadProcessId(window, &process);
    if (process != GetCurrentProcessId() || !IsWindowVisible(window) ||
        !(GetWindowLongW(window, GWL_STYLE) & WS_CAPTION))
        return TRUE;
    *(HWND *)found = window; // NOLINT(performance-no-int-to-ptr)
    return FALSE;
}

static void suggest(IFileDialog *dialog, const char *path) {
    IShellItem *folder = NULL;
    if (SUCCEEDED(SHCreateItemFromParsingName(wide_path(path_folder(path).text).text, NULL,
                                              &IID_IShellItem, (void **)&folder))) {
        IFileDialog_SetFolder(dialog, folder);
        IShellItem_Release(folder);
    }
    IFileDialog_SetFileName(dialog, wide(path_name(path)).text);
    /* So that it asks about replacing the very file that will be written. */
    if (*path_ending(path))
        IFileDialog_SetDefaultExtension(dialog, wide(path_ending(path) + 1).text);
}

static HRESULT read_choice(IFileDialog *dialog, file_path *path) {
    IShellItem *item = NULL;
    wchar_t *name = NULL;
    HRESULT result = IFileDialog_GetResult(dialog, &item);
    if (FAILED(result))
        return result;
    result = IShellItem_GetDisplayName(item, SIGDN_FILESYSPATH, &name);
    if (SUCCEEDED(result))
        *path = path_of_wide(name);
    CoTaskMemFree(name);
    IShellItem_Release(item);
    return result;
}

/* In a Save dialog the type that is chosen gives the ending, so each is listed by itself. */
static void set_types(IFileDialog *dialog, dialog_call *call) {
    COMDLG_FILTERSPEC types[MAX_TYPES] = {{call->filter.text, call->patterns.text}};
    UINT count = 1;
    for (wchar_t *next;
         call->saves && count + 1 < MAX_TYPES && (next = wcschr(types[count - 1].pszSpec, L';'));) {
        *next++ = L'\0';
        types[0].pszName = types[0].pszSpec;
        types[count++] = (COMDLG_FILTERSPEC){next, next};
    }
    types[count++] = (COMDLG_FILTERSPEC){call->all_files.text, L"*.*"};
    IFileDialog_SetFileTypes(dialog, count, types);
}

static HRESULT ask(IFileDialog *dialog, dialog_call *call) {
    const DWORD options = FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_PATHMUSTEXIST;
    IFileDialog_SetOptions(dialog,
                           options | (call->saves ? FOS_OVERWRITEPROMPT : FOS_FILEMUSTEXIST));
    IFileDialog_SetTitle(dialog, call->title.text);
    set_types(dialog, call);
    suggest(dialog, call->path.text);
    *call->path.text = '\0';
    HWND owner = NULL;
    EnumWindows(find_own_window, (LPARAM)&owner);
    const HRESULT shown = IFileDialog_Show(dialog, owner);
    if (shown == HRESULT_FROM_WIN32(ERROR_CANCELLED))
        return S_OK;
    return SUCCEEDED(shown) ? read_choice(dialog, &call->path) : shown;
}

static void *run_dialog(void *shared) {
    dialog_call *call = shared;
    IFileDialog *dialog = NULL;
    const HRESULT started = CoInitializeEx(NULL, COINIT_APARTMENTTHREADED);
    call->result = CoCreateInstance(call->saves ? &CLSID_FileSaveDialog : &CLSID_FileOpenDialog,
                                    NULL, CLSCTX_INPROC_SERVER, &IID_IFileDialog, (void **)&dialog);
    if (SUCCEEDED(call->result)) {
        call->result = ask(dialog, call);
        IFileDialog_Release(dialog);
    }
    call->is_done = true;
    if (SUCCEEDED(started))
        CoUninitialize();
    g_atomic_rc_box_release(call);
    return NULL;
}

bool dialog_show(dialog_words words, file_path *path, const atomic_bool *cancelled,
                 problem *error) {
    file_path patterns = path_of("%s", words.patterns);
    dialog_call *call = g_atomic_rc_box_new0(dialog_call);
    call->title = wide(words.title);
    call->filter = wide(words.filter);
    call->all_files = wide(words.all_files);
    call->patterns = wide(g_strdelimit(patterns.text, " ", ';'));
    call->saves = words.saves;
    call->path = *path;
    GThread *showing = g_thread_try_new("dialog", run_dialog, g_atomic_rc_box_acquire(call), NULL);
    if (showing)
        g_thread_unref(showing);
    else
        g_atomic_rc_box_release(call);
    while (showing && !call->is_done && !*cancelled)
        Sleep(POLL_MS);
    const bool is_answered = call->is_done && SUCCEEDED(call->result);
    *path = is_answered ? call->path : (file_path){""};
    g_atomic_rc_box_release(call);
    return is_answered || *cancelled || fail(error, "problem.dialog-failed");
}
