#include "web/app_requests.h"

#include "base/names.h"
#include "scene/writer.h"
#include "web/app_browser.h"
#include "web/app_links.h"
#include "web/app_notices.h"

#include <string.h>

/* A scene that came out of a picture or a map does not take that file's name. */
static scene_file file_to_save(const scene_file *opened) {
    const char *ending = strrchr(opened->path, '.');
    return ending && name_equals(ending, ".scene") ? *opened
                                                   : (scene_file){.path = "tilechase.scene"};
}

static void save_scene(app *a, const scene *shown, const char *text) {
    const document_state saved = app_document(a, 0);
    const scene_file file = file_to_save(saved.file);
    download_text(file.path, "application/octet-stream", text);
    app_mark_saved(a, saved.id, &file, shown);
    tell(a, "notice.saved", file.path);
}

static void send_scene(app *a, request_kind way) {
    const scene shown = app_scene(a);
    buffer text = {0};
    scene_write(&shown, &text);
    if (text.failed)
        warn(a, "notice.no-memory", "");
    else if (way == REQUEST_SAVE)
        save_scene(a, &shown, text.bytes);
    else
        copy_text(text.bytes, tr(app_language(a), "notice.copied"));
    buffer_free(&text);
}

static void restore(app *a, storage *kept) {
    const sentence name = tr_sentence(app_language(a), "recovery.last-visit");
    const char *text = kept->offered;
    if (!text || !open_scene_text(a, (source){text, strlen(text), name.text, 0}, true))
        return;
    storage_withdraw_offer(kept, a);
    tell(a, "notice.restored", "");
}

static void serve(app *a, storage *kept, picture_queue *pictures, request wanted) {
    switch (wanted.kind) {
    case REQUEST_PNG:
    case REQUEST_SVG:
    case REQUEST_COPY_PICTURE: pictures_add(pictures, a, wanted.kind); break;
    case REQUEST_WINDOW_PNG: picture_of_window(a); break;
    case REQUEST_CANCEL:
        pictures_cancel(pictures);
        tell(a, "notice.cancelled", "");
        break;
    case REQUEST_OPEN: choose_file(); break;
    case REQUEST_PASTE: read_clipboard(); break;
    case REQUEST_SAVE:
    case REQUEST_COPY_SCENE: send_scene(a, wanted.kind); break;
    case REQUEST_COPY_LINK: address_copy_link(a); break;
    case REQUEST_COPY_TEXT:
        copy_text(wanted.text, wanted.value ? tr(app_language(a), "notice.copied-code") : "");
        break;
    case REQUEST_RESTORE: restore(a, kept); break;
    case REQUEST_DECLINE_RESTORE: storage_discard_offer(kept, a); break;
    case REQUEST_REMEMBER_PROGRESS:
    case REQUEST_REMEMBER_WELCOME:
    case REQUEST_REMEMBER_THEME:
    case REQUEST_REMEMBER_LANGUAGE: storage_remember(kept, a, wanted); break;
    case REQUEST_NONE:
    case REQUEST_QUIT:
    case REQUEST_GIF:
    case REQUEST_FRAMES:
    case REQUEST_PICTURE_AS:
    case REQUEST_SAVE_AS:
    case REQUEST_OPEN_RECENT: break; /* the platform's table keeps these from being asked for */
    }
}

void requests_serve(app *a, storage *kept, picture_queue *pictures) {
    for (request wanted; (wanted = app_take_request(a)).kind != REQUEST_NONE;)
        serve(a, kept, pictures, wanted);
}
