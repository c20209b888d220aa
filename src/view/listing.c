#include "view/listing.h"

#include "view/quantity.h"

#include <stdlib.h>

static const char PRINT[] = "    printf(\"%d %d\\n\", x, y);";

typedef struct {
    char name;
    int32_t gap; /* signed */
} axis;

/* The four line listings are one loop, and differ only in these parts. */
typedef struct {
    phrase start, add, test, take_off;
} loop_parts;

static loop_parts parts_of(listing_kind kind, char forward, char aside, const char *sign) {
    if (kind == LISTING_INTEGER)
        return (loop_parts){phrase_of("int error = -d%c;", forward),
                            phrase_of("error += 2 * d%c;", aside), phrase_of("error %s 0", sign),
                            phrase_of("error -= 2 * d%c;", forward)};
    if (kind == LISTING_D)
        return (loop_parts){phrase_of("fraction k = d%c / d%c, d = 0;", aside, forward),
                            phrase_of("d += k;"), phrase_of("d %s 1/2", sign),
                            phrase_of("d -= 1;")};
    return (loop_parts){kind == LISTING_E
                            ? phrase_of("fraction k = d%c / d%c, e = -1/2;", aside, forward)
                            : phrase_of("float k = (double)d%c / d%c, e = -0.5;", aside, forward),
                        phrase_of("e += k;"), phrase_of("e %s 0", sign), phrase_of("e -= 1;")};
}

static phrase move_along(axis way) {
    return phrase_of("%c %c= 1;", way.name, way.gap < 0 ? '-' : '+');
}

static void add(listing *made, line_role role, bool ran, phrase code) {
    made->lines[made->count++] = (listing_line){code, role, ran};
}

static listing line_listing(listing_kind kind, tc_tile from, tc_tile to, tc_tie tie,
                            tc_tile moved) {
    const axis x = {'x', to.col - from.col};
    const axis y = {'y', to.row - from.row};
    const axis forward = line_is_steep(from, to) ? y : x;
    const axis aside = line_is_steep(from, to) ? x : y;
    const loop_parts parts = parts_of(kind, forward.name, aside.name,
                                      tc_stepper_start(from, to, tie).threshold ? ">" : ">=");
    const bool stepped = moved.col || moved.row;
    listing made = {0};
    add(&made, LINE_ENDS, !stepped,
        phrase_of("int x = %d, y = %d, dx = %d, dy = %d;", from.col, from.row, abs(x.gap),
                  abs(y.gap)));
    add(&made, LINE_START, !stepped, parts.start);
    add(&made, LINE_FOR, false, phrase_of("for (int i = 0; i < d%c; i++) {", forward.name));
    add(&made, LINE_FORWARD, stepped,
        phrase_of("    %s %s", move_along(forward).text, parts.add.text));
    add(&made, LINE_TEST, stepped, phrase_of("    if (%s) {", parts.test.text));
    add(&made, LINE_ASIDE, moved.col && moved.row,
        phrase_of("        %s %s", move_along(aside).text, parts.take_off.text));
    add(&made, LINE_BRACE, false, phrase_of("    }"));
    add(&made, LINE_PRINT, stepped, phrase_of("%s", PRINT));
    add(&made, LINE_BRACE, false, phrase_of("}"));
    return made;
}

static listing basic_listing(tc_tile from, tc_tile to, tc_tile moved) {
    const bool stepped = moved.col || moved.row;
    listing made = {0};
    add(&made, LINE_BASIC_ENDS, !stepped,
        phrase_of("int x = %d, y = %d, x1 = %d, y1 = %d;", from.col, from.row, to.col, to.row));
    add(&made, LINE_WHILE, false, phrase_of("while (x != x1 || y != y1) {"));
    add(&made, LINE_COLUMN, moved.col > 0, phrase_of("    if (x < x1) x += 1;"));
    add(&made, LINE_COLUMN, moved.col < 0, phrase_of("    else if (x > x1) x -= 1;"));
    add(&made, LINE_ROW, moved.row > 0, phrase_of("    if (y < y1) y += 1;"));
    add(&made, LINE_ROW, moved.row < 0, phrase_of("    else if (y > y1) y -= 1;"));
    add(&made, LINE_PRINT, stepped, phrase_of("%s", PRINT));
    add(&made, LINE_BRACE, false, phrase_of("}"));
    return made;
}

listing listing_of(listing_kind kind, tc_tile from, tc_tile to, tc_tie tie, tc_tile moved) {
    return kind == LISTING_BASIC ? basic_listing(from, to, moved)
                                 : line_listing(kind, from, to, tie, moved);
}
