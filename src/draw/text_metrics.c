#include "draw/text_metrics.h"

#include "base/utf8.h"

double text_width(text_metrics metrics, font_style style, const char *text) {
    double width = 0;
    while (*text)
        width += metrics.measure(metrics.context, style, utf8_next(&text)).advance;
    return width;
}

uint32_t text_first_missing(text_metrics metrics, const char *text) {
    while (*text) {
        const uint32_t character = utf8_next(&text);
        if (metrics.measure(metrics.context, FONT_REGULAR, character).missing)
            return character;
    }
    return 0;
}
