#include "app/menu_rows.h"

#include "scene/keys.h"

void add_row(const menu_builder *to, ui_command command, const char *label, bool on) {
    widget item = button(command, ICON_NONE, label);
    item.keys = to->controls->device.touch ? NULL : ACTIONS[command.id].keys;
    item.on = on;
    menu_add_row(to->controls, item);
}

void add_heading(const menu_builder *to, const char *key) {
    menu_add_heading(to->controls, key ? tr(to->lang, key) : "");
}

void add_action(const menu_builder *to, action_id id) {
    if (ui_offers(to->controls, (int32_t)id))
        add_row(to, (ui_command){.id = (int32_t)id}, tr(to->lang, ACTIONS[id].name), false);
}

void disable_last_row(const menu_builder *to, bool disabled) {
    to->controls->items[to->controls->count - 1].disabled = disabled;
}

void add_setting(const menu_builder *to, scene_key key, int32_t value, const char *label) {
    add_row(to, (ui_command){ACT_SET, (int32_t)key, value}, label,
            key_number(to->shown, key) == value);
}
