/* The menus of the picture panel and of a note, and the short names of their values. */
#pragma once

#include "app/menu_rows.h"

void add_width_menu(const menu_builder *to);
void add_text_size_menu(const menu_builder *to);
void add_panels_menu(const menu_builder *to);
void add_columns_menu(const menu_builder *to);
void add_recorded_steps_menu(const menu_builder *to);
void add_note_steps_menu(const menu_builder *to);

phrase setting_text(language in, int32_t number); /* which may be AUTOMATIC */
phrase steps_text(language in, step_range range);
phrase panels_text(language in, const panel_list *panels);
