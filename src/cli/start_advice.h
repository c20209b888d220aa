/* Why a learner's command could not be started, and what to type instead. */
#pragma once

#include "base/translations.h"

/* `failure` is the errno. */
sentence start_advice(language in, const char *program, int failure);
