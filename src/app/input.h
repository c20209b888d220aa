#pragma once

#include "app/app.h"

void input_handle(app *a, event input);
