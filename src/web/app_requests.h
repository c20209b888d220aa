#pragma once

#include "web/app_pictures.h"
#include "web/app_storage.h"

/* Does, or starts, all that the app has asked for. */
void requests_serve(app *a, storage *kept, picture_queue *pictures);
