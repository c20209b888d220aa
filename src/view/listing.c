#include "view/listing.h"

#include <stdio.h>

/* The four line listings are one loop, and differ only in these parts. */
static const struct {
    const char *start, *add, *test[2], *pay;
} LOOPS[] = {
    [LISTING_INTEGER] = {"int error = -dx;",
                         "error += 2 * dy;",
                         {"error >= 0", "error > 0"},
                         "error -= 2 * dx;"},
    [LISTING_D] = {"double k = (double)dy / dx, d = 0;",
                   "d += k;",
                   {"d >= 0.5 - 1e-9", "d > 0.5 + 1e-9"},
                   "d -= 1;"},
    [LISTING_E] = {"double k = (double)dy / dx, e = -0.5;",
                   "e += k;",
                   {"e >= -1e-9", "e > 1e-9"},
                   "e -= 1;"},
    [LISTING_FLOAT] = {"float k = (double)dy / dx, e = -0.5;",
                       "e = e + k;",
                       {"e >= 0", "e > 0"},
                       "e = e - 1;"},
};

static const char BASIC[] = "while (col != to_col || row != to_row) {\n"
                            "    if (col < to_col) col++;\n"
                            "    else if (col > to_col) col--;\n"
                            "    if (row < to_row) row++;\n"
                            "    else if (row > to_row) row--;\n"
                            "    move_to(col, row);\n"
                            "}\n";

enum { FIRST_LINE = 1 << 0, ASIDE_LINE = 1 << 4, FORWARD_LINE = 1 << 6 };

sentence listing_text(listing which, bool stays_on_tie) {
    sentence made;
    if (which == LISTING_BASIC)
        snprintf(made.text, sizeof made.text, "%s", BASIC);
    else
        snprintf(made.text, sizeof made.text,
                 "%s\n"
                 "for (int i = 0; i < dx; i++) {\n"
                 "    %s\n"
                 "    if (%s) {\n"
                 "        step_aside(); %s\n"
                 "    }\n"
                 "    step_forward();\n"
                 "}\n",
                 LOOPS[which].start, LOOPS[which].add, LOOPS[which].test[stays_on_tie],
                 LOOPS[which].pay);
    return made;
}

unsigned listing_lines_run(listing which, tc_tile moved) {
    if (moved.col == 0 && moved.row == 0)
        return FIRST_LINE;
    if (which != LISTING_BASIC)
        return moved.col && moved.row ? ASIDE_LINE | FORWARD_LINE : FORWARD_LINE;
    const bool ran[] = {false, moved.col > 0, moved.col<0, moved.row> 0, moved.row < 0};
    unsigned lines = 0;
    for (int line = 0; line < COUNT(ran); line++)
        lines |= (unsigned)ran[line] << line;
    return lines;
}
