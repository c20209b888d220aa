#include "view/view.h"

#include "scene/keys.h"

view view_of(draw_list *list, const story *told, int64_t playhead) {
    return (view){list, told, &THEMES[THEME_DARK], LANG_EN, playhead};
}

int32_t step_at(int64_t playhead) {
    return (int32_t)((playhead + STEP_TICKS - 1) / STEP_TICKS);
}

text_style view_type(double size, color ink) {
    return (text_style){.size = size, .ink = ink, .font = FONT_REGULAR};
}

text_style view_bold(double size, color ink) {
    return (text_style){.size = size, .ink = ink, .font = FONT_BOLD};
}

text_style view_mono(double size, color ink) {
    return (text_style){.size = size, .ink = ink, .font = FONT_MONO};
}

text_style aligned(text_style style, text_align align) {
    style.align = align;
    return style;
}

phrase tile_text(tc_tile tile) {
    return phrase_of("(%d, %d)", tile.col, tile.row);
}

phrase method_text(language in, int32_t method) {
    return phrase_of("%s", WORD(in, phrase_of("method.%s", METHOD_NAMES[method]).text));
}
