#include "view/theme.h"

// clang-format off
const theme THEMES[THEME_COUNT] = {
    [THEME_DARK] = {
        .page = 0xFF12161D, .panel = 0xFF1A202A, .raised = 0xFF262E3B, .hovered = 0xFF313B4C,
        .edge = 0xFF3D485B, .text = 0xFFE8ECF3, .muted = 0xFFA3AEC0, .danger = 0xFFFF9A8A,
        .accent = 0xFF56B4E9, .on_accent = 0xFF0D1620,
        .tile = 0xFF222A37, .walked = 0xFF4AA3DB, .ahead = 0xFF2D526D, .line = 0xFFF5B942,
        .fur = 0xFFF47B2A, .fur_shade = 0xFFC25716, .cream = 0xFFFFF6E9, .paws = 0xFF7A452C,
        .hare = 0xFFF4F1F6, .hare_shade = 0xFFCFC8DA, .hare_ear = 0xFFF2A0B8,
        .contour = 0xFF15121A},
};
// clang-format on
