/* Jump point search, for corners that block. Of the many equally short routes it follows only
 * those that take their diagonal steps first, and such a route turns only just past the end of a
 * wall. So it scans ahead for those places, 64 tiles at a time, and queues nothing else.
 * The method is from Harabor and Grastien, "Improving Jump Point Search" (2014). */
#include "search.h"

/* Both scans return the first position past `from` that is a wall, or where a wall on one of the
 * two neighbouring lines has just ended. */
static inline int32_t scan_up(const uint64_t *line, ptrdiff_t stride, int32_t from) {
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
            return (int32_t)(word - line) * WORD_BITS + lowest_bit(stops);
        left_carry = left >> (WORD_BITS - 1);
        right_carry = right >> (WORD_BITS - 1);
    }
}

static inline int32_t scan_down(const uint64_t *line, ptrdiff_t stride, int32_t from) {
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
            return (int32_t)(word - line) * WORD_BITS + highest_bit(stops);
        left_carry = left << (WORD_BITS - 1);
        right_carry = right << (WORD_BITS - 1);
    }
}

/* How many tiles along a line of the plane the next jump point or the goal is, or 0 for none. */
static inline int32_t jump(const bit_plane *plane, int32_t line, int32_t from, int32_t sign,
                           int32_t goal_line, int32_t goal) {
    const uint64_t *words = plane->origin + line * plane->stride;
    const int32_t stop =
        sign > 0 ? scan_up(words, plane->stride, from) : scan_down(words, plane->stride, from);
    const int32_t distance = (stop - from) * sign;
    const int32_t to_goal = (goal - from) * sign;
    if (line == goal_line && to_goal > 0 && to_goal <= distance)
        return to_goal;
    const uint32_t from_border = (uint32_t)(stop + WORD_BITS);
    return (words - 1)[from_border >> WORD_SHIFT] >> from_border % WORD_BITS & 1 ? 0 : distance;
}

static inline void jump_along_row(tc_search *search, tc_tile parent, tc_tile at, int32_t sign,
                                  uint64_t cost) {
    const int32_t distance =
        jump(&search->grid->by_row, at.row, at.col, sign, search->goal.row, search->goal.col);
    if (distance)
        search_offer(search, (tc_tile){at.col + sign * distance, at.row}, parent,
                     cost + (uint64_t)distance * STRAIGHT);
}

static inline void jump_along_col(tc_search *search, tc_tile parent, tc_tile at, int32_t sign,
                                  uint64_t cost) {
    const int32_t distance =
        jump(&search->grid->by_col, at.col, at.row, sign, search->goal.col, search->goal.row);
    if (distance)
        search_offer(search, (tc_tile){at.col, at.row + sign * distance}, parent,
                     cost + (uint64_t)distance * STRAIGHT);
}

/* The tiles of a diagonal are never queued: what is seen from them belongs to `parent` directly. */
static inline void jump_diagonally(tc_search *search, tc_tile parent, tc_tile step, uint64_t cost) {
    const tc_grid *grid = search->grid;
    for (tc_tile at = parent; !wall_at(grid, at.col + step.col, at.row) &&
                              !wall_at(grid, at.col, at.row + step.row) &&
                              !wall_at(grid, at.col + step.col, at.row + step.row);) {
        at = tile_plus(at, step);
        cost += DIAGONAL;
        if (same_tile(at, search->goal)) {
            search_offer(search, at, parent, cost);
            return;
        }
        jump_along_row(search, parent, at, step.col, cost);
        jump_along_col(search, parent, at, step.row, cost);
    }
}

/* Straight on, and round the end of any wall that has just been passed. */
static unsigned directions_from(const tc_search *search, tc_tile at) {
    const tc_tile parent = widen(node_at(search, at)->parent);
    if (same_tile(parent, at))
        return (1U << TC_PAUSE) - 1;
    const tc_tile ahead = tc_stepper_start(parent, at, TC_TIE_STEP).forward;
    unsigned directions = 1U << direction_of(ahead);
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        const tc_tile side = {sign * ahead.row, sign * ahead.col};
        if (wall_at(search->grid, at.col + side.col - ahead.col, at.row + side.row - ahead.row))
            directions |= 1U << direction_of(side) | 1U << direction_of(tile_plus(side, ahead));
    }
    return directions;
}

void tc_expand_jumps(tc_search *search, tc_tile from) {
    const uint64_t cost = cost_of(node_at(search, from));
    for (unsigned left = directions_from(search, from); left; left &= left - 1) {
        switch ((tc_direction)lowest_bit(left)) {
        case TC_N: jump_along_col(search, from, from, -1, cost); break;
        case TC_E: jump_along_row(search, from, from, 1, cost); break;
        case TC_S: jump_along_col(search, from, from, 1, cost); break;
        case TC_W: jump_along_row(search, from, from, -1, cost); break;
        case TC_NE: jump_diagonally(search, from, (tc_tile){1, -1}, cost); break;
        case TC_SE: jump_diagonally(search, from, (tc_tile){1, 1}, cost); break;
        case TC_SW: jump_diagonally(search, from, (tc_tile){-1, 1}, cost); break;
        case TC_NW: jump_diagonally(search, from, (tc_tile){-1, -1}, cost); break;
        case TC_PAUSE: break;
        }
    }
}
