/* Carries out the app's requests that touch files, and tells it how they went. No SDL. */
#pragma once

#include "app/app.h"
#include "export/job.h"

typedef struct {
    app *app;
    font_set *fonts;
    const char *out_dir;
    export_job *recording;

} desk;

void desk_serve(desk *d, request wanted);
void desk_work(desk *d); /* one more frame of the recording */

/* A failure leaves the scene as it was. */
void desk_open(desk *d, const char *path);
void desk_open_first(desk *d, const char *path, int files); /* says so if there were more */
void desk_paste(desk *d, const char *text);
void desk_close(desk *d);
