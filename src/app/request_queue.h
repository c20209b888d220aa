/* Requests that the platform has not taken yet. A capture waits here until its chase is complete.
 */
#pragma once

#include "app/request.h"

#include <stdbool.h>

enum { MOST_REQUESTS = 32 };

typedef struct {
    request items[MOST_REQUESTS];
    int count;
} request_queue;

bool request_is_capture(request_kind kind);
bool requests_add(request_queue *queue, request added); /* false if it is full */
request requests_take(request_queue *queue, bool chase_is_complete);

bool requests_drop_captures(request_queue *queue); /* false if there were none */
