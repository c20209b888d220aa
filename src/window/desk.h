/* Carries out the app's requests that touch files, and tells it how they went. */
#pragma once

#include "app/app.h"

typedef struct {
    app *app;
    const char *out_dir;
} desk;

void desk_serve(desk *d, request wanted);
