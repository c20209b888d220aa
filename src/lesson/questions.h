#pragma once

#include "lesson/question.h"

const question *question_of(page_id id); /* NULL if its `kind` is none of them */
