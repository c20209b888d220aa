#include "window/file_prompt.h"

#include "window/notices.h"

/* Beside the document's file and with its name, or else where captures go. */
static file_path suggestion(const file_prompt *prompt, dialog_kind kind) {
    const char *source = app_document(prompt->app, 0).file->path;
    const file_path unnamed = path_of("%s/tilechase", prompt->out_dir ? prompt->out_dir : ".");
    const file_path model = path_absolute(*source ? source : unnamed.text);
    if (kind == DIALOG_OPEN)
        return path_folder(model.text);
    return path_of("%.*s%s", (int)(path_ending(model.text) - model.text), model.text,
                   kind == DIALOG_SAVE_SCENE ? ".scene" : EXPORT_ENDINGS[EXPORT_PNG]);
}

static bool take_picture(file_prompt *prompt, problem *error) {
    prompt->picture = picture_task_create(prompt->app, prompt->fonts);
    return prompt->picture || out_of_memory(error);
}

void file_prompt_ask(file_prompt *prompt, dialog_kind kind) {
    if (file_dialog_is_open(&prompt->dialog)) {
        notice_refused(prompt->app, "notice.dialog-open");
        return;
    }
    problem error;
    if ((kind != DIALOG_SAVE_PICTURE || take_picture(prompt, &error)) &&
        file_dialog_open(&prompt->dialog, kind, app_language(prompt->app),
                         suggestion(prompt, kind).text, &error))
        return;
    notice_failed(prompt->app, "notice.no-dialog", &error);
    file_prompt_close(prompt);
}

bool file_prompt_poll(file_prompt *prompt, file_choice *choice) {
    if (!file_dialog_is_open(&prompt->dialog))
        return false;
    problem error;
    const dialog_answer answer = file_dialog_poll(&prompt->dialog, &choice->path, &error);
    if (answer == DIALOG_CHOSEN) {
        choice->kind = prompt->dialog.kind;
        choice->picture = prompt->picture;
        prompt->picture = NULL;
    }
    if (answer == DIALOG_FAILED)
        notice_failed(prompt->app, "notice.no-dialog", &error);
    if (answer != DIALOG_WAITING)
        file_prompt_close(prompt);
    return answer == DIALOG_CHOSEN;
}

void file_prompt_close(file_prompt *prompt) {
    file_dialog_close(&prompt->dialog);
    picture_task_free(prompt->picture);
    prompt->picture = NULL;
}
