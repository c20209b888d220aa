/* Carries out the actions of the Note and Picture tools. */
#pragma once

#include "app/actions.h"
#include "app/tool.h"

/* Each is false if the command is not one of its own. */
bool run_note_action(tool *hand, editor *ed, ui_command command);
bool run_picture_action(editor *ed, ui_command command);
