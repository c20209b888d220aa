/* What is on show, in plain words for a screen reader. */
#pragma once

#include "base/translations.h"

typedef struct {
    sentence heading, text, task; /* of the course's page */
    sentence news;                /* the reply to an answer, or what the step on show decided */
    sentence notice;
    sentence control; /* the one that has the keyboard */
} narration;
