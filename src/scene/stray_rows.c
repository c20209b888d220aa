#include "scene/stray_rows.h"

#include "base/names.h"
#include "base/utf8.h"

enum { MOST_MARKS = 2 };

typedef struct {
    int32_t free, walls, marks, spaces;
} tile_count;

static tile_count count_tiles(const char *text) {
    tile_count count = {0};
    while (*text && count.marks <= MOST_MARKS) {
        switch (utf8_ascii_twin(utf8_next(&text))) {
        case '.': count.free++; break;
        case '#': count.walls++; break;
        case ' ': count.spaces++; break;
        default: count.marks++;
        }
    }
    return count;
}

bool looks_like_row(const char *text) {
    const tile_count count = count_tiles(text);
    return !count.spaces && count.marks <= MOST_MARKS && count.free + count.walls > count.marks &&
           (count.free > 0 || count.walls > 1);
}

static bool is_maze(const stray_rows *seen) {
    return !seen->commented_out && seen->run.has_free_tile && seen->run.rows > 1;
}

void stray_rows_add(stray_rows *seen, const char *line, int32_t number) {
    row_run *run = &seen->run;
    if (!looks_like_row(line)) {
        *run = (row_run){0};
        seen->commented_out = name_equals(line, "#map:");
        return;
    }
    const tile_count count = count_tiles(line);
    if (run->rows++ == 0)
        run->first_line = number;
    run->width = utf8_length(line);
    run->has_free_tile |= count.free > 0;
    run->has_inner_wall |= count.walls > 1;
    if (is_maze(seen))
        seen->maze_line = run->first_line;
}

/* "#..#..#" is a maze of one row, and "#......" is a rule. */
bool stray_rows_end_in_maze(const stray_rows *seen) {
    return is_maze(seen) ||
           (!seen->commented_out && seen->run.has_free_tile && seen->run.has_inner_wall);
}
