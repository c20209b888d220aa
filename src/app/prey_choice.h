/* Setting the prey moving also makes the pursuit steady, and stopping it takes that back, unless
 * the scene or the user has said when to plan afresh. */
#pragma once

#include "app/editor.h"

void prey_choose(editor *ed, int32_t prey); /* one change */
/* Only the rule, for a prey that is about to become `prey`. It leaves the history alone. */
void prey_suit_replan(editor *ed, int32_t prey);
