/* Decides whom a key is for: the text field, the hare, the focused widget or a shortcut. */
#pragma once

#include "app/state.h"

void key_press(app *a, event input);
void key_release(tool *hand, uint32_t code);
bool key_claim(app *a, event input); /* see app_claims_key */
