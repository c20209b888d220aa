#include "cli/trial_drawing.h"

#include "base/translations.h"
#include "cli/terminal_text.h"
#include "scene/scene.h"

#include <string.h>

/* Two grids of the most tiles fill 80 columns. */
enum { MOST_ACROSS = 12, CELL_WIDTH = 3, LEAST_GRID_WIDTH = 20, MOST_LISTED = 14, UNMARKED = -1 };

typedef struct {
    tc_tile first, last;
} tile_range;

phrase tile_in_brackets(tc_tile tile) {
    return phrase_of("(%d, %d)", tile.col, tile.row);
}

/* At a tie it takes the program's choice, so that only real faults differ. */
static tile_list right_steps(const trial *drawn) {
    tile_list right = {0};
    for (int step = 0; step <= test_line_steps(drawn->line); step++) {
        const bool kept =
            step < drawn->steps.count && test_line_allows(drawn->line, step, drawn->steps.at[step]);
        tile_list_add(&right, kept ? drawn->steps.at[step]
                                   : test_line_tile(drawn->line, step, TC_TIE_STEP));
    }
    return right;
}

/* False, with the range as it was, if the tile is too far away. */
static bool extend(tile_range *range, tc_tile tile) {
    tile_range wider = *range;
    wider.first.col = tile.col < wider.first.col ? tile.col : wider.first.col;
    wider.first.row = tile.row < wider.first.row ? tile.row : wider.first.row;
    wider.last.col = tile.col > wider.last.col ? tile.col : wider.last.col;
    wider.last.row = tile.row > wider.last.row ? tile.row : wider.last.row;
    if (wider.last.col - wider.first.col >= MOST_ACROSS ||
        wider.last.row - wider.first.row >= MOST_ACROSS)
        return false;
    *range = wider;
    return true;
}

static phrase cell_text(const tile_list *steps, int marked, tc_tile tile) {
    if (marked != UNMARKED && marked < steps->count && tile_equals(steps->at[marked], tile))
        return phrase_of("%d!", marked);
    for (int step = 0; step < steps->count; step++)
        if (tile_equals(steps->at[step], tile))
            return phrase_of("%d ", step);
    return phrase_of(". ");
}

/* The row before the first holds the column numbers. */
static phrase grid_row(tile_range range, int32_t row, const tile_list *steps, int marked) {
    const bool heading = row < range.first.row;
    const bool corner_fits = range.first.col >= 0 && range.first.col <= 9;
    phrase text = heading ? phrase_of("%3s", corner_fits ? "y\\x" : "") : phrase_of("%2d|", row);
    for (int32_t col = range.first.col; col <= range.last.col; col++) {
        const phrase cell =
            heading ? phrase_of("%d ", col) : cell_text(steps, marked, (tc_tile){col, row});
        text = phrase_of("%s%*s", text.text, CELL_WIDTH, cell.text);
    }
    return text;
}

static void print_pair(FILE *out, int width, const char *left, const char *right) {
    int end = 0;
    for (int i = 0; right[i]; i++)
        end = right[i] == ' ' ? end : i + 1;
    fprintf(out, "%s%*s%.*s\n", left, width - display_width(left), "", end, right);
}

static void print_list(FILE *out, language in, const char *key, const tile_list *tiles) {
    sentence line = tr_sentence(in, key);
    size_t size = strlen(line.text);
    for (int i = 0; i < tiles->count && i <= MOST_LISTED; i++)
        size += (size_t)snprintf(line.text + size, sizeof line.text - size, " %s",
                                 i < MOST_LISTED ? tile_in_brackets(tiles->at[i]).text : "…");
    print_wrapped(out, line.text);
}

void trial_draw(FILE *out, language in, const trial *drawn) {
    const tile_list right = right_steps(drawn);
    tile_range range = {drawn->line.from, drawn->line.from};
    bool fits = extend(&range, drawn->line.to);
    for (int step = 0; step < drawn->steps.count; step++)
        fits = extend(&range, drawn->steps.at[step]) && fits;
    const int grid_width = (range.last.col - range.first.col + 2) * CELL_WIDTH + 2;
    const int width = grid_width > LEAST_GRID_WIDTH ? grid_width : LEAST_GRID_WIDTH;
    print_pair(out, width, tr(in, "check.yours"), tr(in, "check.right"));
    for (int32_t row = range.first.row - 1; row <= range.last.row; row++)
        print_pair(out, width, grid_row(range, row, &drawn->steps, drawn->wrong_step).text,
                   grid_row(range, row, &right, UNMARKED).text);
    fputc('\n', out);
    print_wrapped(
        out, tr(in, drawn->wrong_step < drawn->steps.count ? "check.key-marked" : "check.key"));
    if (!fits)
        print_wrapped(out, tr(in, "check.off-drawing"));
    const tile_list printed = printed_numbers_paired(&drawn->numbers);
    print_list(out, in, printed.count ? "check.your-tiles" : "check.no-tiles", &printed);
    print_list(out, in, "check.right-tiles", &right);
}
