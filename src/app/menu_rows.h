/* The kinds of row that menus are made of, and what those are read from. */
#pragma once

#include "app/actions.h"
#include "app/editor.h"
#include "app/folded.h"
#include "lesson/progress.h"
#include "ui/menu.h"

typedef struct {
    phrase names[MOST_RECENT];
    int count;
} recent_files;

typedef struct {
    const editor *editor;
    const recent_files *recent;
    const progress *made;
    int selected_note;
    const folded_buttons *folded;
} menu_sources;

typedef struct {
    ui *controls;
    menu_sources from;
    const scene *shown;
    language lang;
} menu_builder;

void add_row(const menu_builder *to, ui_command command, const char *label, bool on);
void add_heading(const menu_builder *to, const char *key); /* NULL for a plain rule */
void add_action(const menu_builder *to, action_id id);
void add_setting(const menu_builder *to, scene_key key, int32_t value, const char *label);
void disable_last_row(const menu_builder *to, bool disabled);
