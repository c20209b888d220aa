/* Keeps the app's recent list and its offer to restore work in step with the state folder. */
#pragma once

#include "app/app.h"
#include "export/paths.h"
#include "window/task_queue.h"

typedef struct {
    app *app;
    task_queue *queue;
    file_path paths[MOST_RECENT]; /* of the entries on show: unsaved work, then recent files */
    int count;
    file_path offered; /* or "" */
    bool was_read;     /* the offer is made only the first time */
} recent_menu;

void recent_menu_refresh(recent_menu *menu);
void recent_menu_add(recent_menu *menu, const char *absolute_path); /* "" only refreshes */
void recent_menu_decline_offer(recent_menu *menu);                  /* the work stays in the list */
void recent_menu_withdraw_offer(recent_menu *menu);
