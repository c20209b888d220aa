/* Jump point search, for corners that block. Of the many equally short routes it follows only
 * those that take their diagonal steps first, and such a route turns only just past the end of a
 * wall. So it scans ahead for those places, 64 tiles at a time, and queues nothing else.
 * The method is from Harabor and Grastien, "Improving Jump Point Search" (2014). */
#include "jps.h"

#include "cost.h"

enum { WORK_PER_DIAGONAL_STEP = 48 };

typedef struct {
    int32_t position;
    bool is_wall;
} scan_stop;

static inline scan_stop stop_at(const uint64_t *line, const uint64_t *word, int bit) {
    return (scan_stop){(int32_t)(word - line) * WORD_BITS + bit, *word >> bit & 1};
}

/* Both scans return the first position past `from` that is a wall, or where a wall on one of the
 * two neighbouring lines has just ended. */
static inline scan_stop scan_up(const uint64_t *line, ptrdiff_t stride, int32_t from) {
    const uint64_t *word = line + (from >> WORD_SHIFT);
    uint64_t ahead = (UINT64_MAX << 1) << (from & (WORD_BITS - 1));
    uint64_t left_carry = 0;
    uint64_t right_carry = 0;
    for (;; word++, ahead = UINT64_MAX) {
        const uint64_t left = word[-stride];
        const uint64_t right = word[stride];
        const uint64_t stops = ahead & (*word | ((left << 1 | left_carry) & ~left) |
                                        ((right << 1 | right_carry) & ~right));
        if (stops)
            return stop_at(line, word, lowest_bit(stops));
        left_carry = left >> (WORD_BITS - 1);
        right_carry = right >> (WORD_BITS - 1);
    }
}

static inline scan_stop scan_down(const uint64_t *line, ptrdiff_t stride, int32_t from) {
    const uint64_t *word = line + (from >> WORD_SHIFT);
    uint64_t ahead = ~(UINT64_MAX << (from & (WORD_BITS - 1)));
    uint64_t left_carry = 0;
    uint64_t right_carry = 0;
    for (;; word--, ahead = UINT64_MAX) {
        const uint64_t left = word[-stride];
        const uint64_t right = word[stride];
        const uint64_t stops = ahead & (*word | ((left >> 1 | left_carry) & ~left) |
                                        ((right >> 1 | right_carry) & ~right));
        if (stops)
            return stop_at(line, word, highest_bit(stops));
        left_carry = left << (WORD_BITS - 1);
        right_carry = right << (WORD_BITS - 1);
    }
}

/* How many tiles along a line of the plane the next jump point or the goal is, or 0 for none. */
static inline int32_t jump(const bit_plane *plane, int32_t line, int32_t from, int32_t sign,
                           int32_t goal_line, int32_t goal) {
    const uint64_t *words = plane->origin + line * plane->stride;
    const scan_stop stop =
        sign > 0 ? scan_up(words, plane->stride, from) : scan_down(words, plane->stride, from);
    const int32_t distance = (stop.position - from) * sign;
    const int32_t to_goal = (goal - from) * sign;
    if (line == goal_line && to_goal > 0 && to_goal <= distance)
        return to_goal;
    return stop.is_wall ? 0 : distance;
}

static inline void jump_along_row(open_list *open, tc_tile parent, tc_tile at, int32_t sign,
                                  uint64_t cost) {
    const int32_t distance =
        jump(&open->grid->by_row, at.row, at.col, sign, open->goal.row, open->goal.col);
    if (distance)
        open_offer(open, (tc_tile){at.col + sign * distance, at.row}, parent,
                   cost + (uint64_t)distance * STRAIGHT);
}

static inline void jump_along_col(open_list *open, tc_tile parent, tc_tile at, int32_t sign,
                                  uint64_t cost) {
    const int32_t distance =
        jump(&open->grid->by_col, at.col, at.row, sign, open->goal.col, open->goal.row);
    if (distance)
        open_offer(open, (tc_tile){at.col, at.row + sign * distance}, parent,
                   cost + (uint64_t)distance * STRAIGHT);
}

static inline bool can_step_diagonally(const tc_grid *grid, tc_tile at, tc_tile step) {
    return !wall_at(grid, at.col + step.col, at.row) && !wall_at(grid, at.col, at.row + step.row) &&
           !wall_at(grid, at.col + step.col, at.row + step.row);
}

/* The tiles of a diagonal are never queued: what is seen from them belongs to its start directly.
 * False if it had to stop part way. */
static inline bool jump_diagonally(open_list *open, jump_expansion *expansion, tc_tile step,
                                   uint64_t cost) {
    const tc_grid *grid = open->grid;
    const tc_tile parent = expansion->from;
    const int32_t done = expansion->diagonal_steps;
    tc_tile at = {parent.col + done * step.col, parent.row + done * step.row};
    cost += (uint64_t)done * DIAGONAL;
    expansion->diagonal_steps = 0;
    while (can_step_diagonally(grid, at, step)) {
        at = tile_plus(at, step);
        cost += DIAGONAL;
        if (same_tile(at, open->goal)) {
            open_offer(open, at, parent, cost);
            break;
        }
        jump_along_row(open, parent, at, step.col, cost);
        jump_along_col(open, parent, at, step.row, cost);
        open->budget -= WORK_PER_DIAGONAL_STEP;
        if (!open_can_continue(open)) {
            expansion->diagonal_steps = (int32_t)gap(parent.col, at.col);
            return false;
        }
    }
    return true;
}

/* A jump ends with a straight step along its longer axis. */
static tc_direction last_direction(tc_tile from, tc_tile to) {
    if (gap(from.col, to.col) > gap(from.row, to.row))
        return to.col > from.col ? TC_E : TC_W;
    return to.row > from.row ? TC_S : TC_N;
}

/* Clockwise, in eighths of a turn. */
static tc_direction rotated(tc_direction direction, int eighths) {
    return (tc_direction)((unsigned)((int)direction + eighths) % TC_PAUSE);
}

/* Straight on, and round the end of any wall that has just been passed. */
static unsigned directions_from(const open_list *open, tc_tile at) {
    const tc_tile parent = parent_of(node_at(&open->table, at));
    if (same_tile(parent, at))
        return (1U << TC_PAUSE) - 1;
    const tc_direction ahead = last_direction(parent, at);
    unsigned directions = 1U << ahead;
    for (int side = -1; side <= 1; side += 2) {
        const tc_tile passed = tile_plus(at, direction_offset(rotated(ahead, 3 * side)));
        if (wall_at(open->grid, passed.col, passed.row))
            directions |= 1U << rotated(ahead, side) | 1U << rotated(ahead, 2 * side);
    }
    return directions;
}

static inline bool jump_toward(open_list *open, jump_expansion *expansion, tc_direction direction,
                               uint64_t cost) {
    const tc_tile from = expansion->from;
    switch (direction) {
    case TC_N: jump_along_col(open, from, from, -1, cost); break;
    case TC_E: jump_along_row(open, from, from, 1, cost); break;
    case TC_S: jump_along_col(open, from, from, 1, cost); break;
    case TC_W: jump_along_row(open, from, from, -1, cost); break;
    case TC_NE: return jump_diagonally(open, expansion, (tc_tile){1, -1}, cost);
    case TC_SE: return jump_diagonally(open, expansion, (tc_tile){1, 1}, cost);
    case TC_SW: return jump_diagonally(open, expansion, (tc_tile){-1, 1}, cost);
    case TC_NW: return jump_diagonally(open, expansion, (tc_tile){-1, -1}, cost);
    case TC_PAUSE: break;
    }
    return true;
}

void tc_resume_jumps(open_list *open, jump_expansion *expansion) {
    const uint64_t cost = cost_of(node_at(&open->table, expansion->from));
    unsigned left = expansion->directions;
    while (left && jump_toward(open, expansion, (tc_direction)lowest_bit(left), cost))
        left &= left - 1;
    expansion->directions = left;
}

void tc_expand_jumps(open_list *open, tc_tile from, jump_expansion *expansion) {
    *expansion = (jump_expansion){from, directions_from(open, from), 0};
    tc_resume_jumps(open, expansion);
}
