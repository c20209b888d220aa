/* Offers back the unsaved work of an earlier launch. It covers nothing, and can be ignored. */
#pragma once

#include "base/translations.h"
#include "ui/ui.h"

typedef struct {
    bool shown;
    sentence text;
    box card, body;
} restore_banner;

/* Takes the banner's space off the top of the stage. */
void restore_banner_lay_out(restore_banner *banner, ui *controls, language in, box *stage);
void restore_banner_draw(const restore_banner *banner, const ui *controls);
