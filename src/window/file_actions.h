/* Carries out the app's requests that touch files, and tells it how they went. No SDL. */
#pragma once

#include "app/app.h"
#include "export/job.h"

typedef struct {
    app *app;
    font_set *fonts;
    const char *out_dir;
    export_job *recording;
    char file[PATH_SIZE]; /* where `document` came from or was last saved, or "" */
    int document;
} desk;

void desk_serve(desk *d, request wanted);
void desk_work(desk *d);                       /* one more frame of the recording */
void desk_remember(desk *d, const char *file); /* as the source of the scene on show */
/* A failure leaves the scene as it was. */
void desk_open(desk *d, const char *path);
void desk_open_first(desk *d, const char *path, int files); /* says so if there were more */
void desk_paste(desk *d, const char *text);
void desk_close(desk *d);
