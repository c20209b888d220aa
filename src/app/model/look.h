/* The changes that the Figure tab makes to a picture's look. Each is one step of the history. */
#pragma once

#include "app/model/editor.h"
#include "scene/legend_entries.h"
#include "ui/text_field.h"
#include "view/view.h"

/* Under `theme = auto`, which of its two looks is on show, and is the one that is changed. */
theme_name look_theme(const editor *ed);
uint32_t look_color(const editor *ed, color_role role); /* as a color_choice holds it */

void look_set_number(editor *ed, scene_key key, int32_t value);
void look_toggle(editor *ed, scene_key key); /* KEY_SCALE, between 1 and 2, or KEY_EMBED */
void look_set_size(editor *ed, int32_t width, int32_t height);
void look_set_color(editor *ed, color_role role, uint32_t value);
/* From KEY_WIDTH on, as its flag would be read, except that it reads no file. */
bool look_type(editor *ed, scene_key key, const char *text, problem *error);
void look_drop_style(editor *ed);

/* The entries of the legend that the author chose, or else `usual`: a bit for each. */
uint64_t look_legend(const editor *ed, uint64_t usual, legend_entries *entries);
/* One that is added goes last. */
bool look_toggle_entry(editor *ed, uint64_t usual, int toggled, problem *error);
/* Fills an empty field with the whole list, and selects the words of `entry` if it is a symbol. */
void look_edit_legend(const editor *ed, const view *picture, uint64_t usual, int entry,
                      text_field *field);
