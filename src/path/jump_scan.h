/* The straight jumps of jump point search, which read 64 tiles at a time. */
#pragma once

#include "cost.h"
#include "open_list.h"

/* Each rule for corners gets its own copy of the loops, with no test of the rule left in them. */
#if defined(__GNUC__)
#define FOR_EACH_RULE static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(condition, 0)
#else
#define FOR_EACH_RULE static inline
#define RARELY(condition) (condition)
#endif

typedef struct {
    int32_t position;
    bool is_wall;
} scan_stop;

FOR_EACH_RULE scan_stop stop_at(const uint64_t *line, const uint64_t *word, int bit) {
    return (scan_stop){(int32_t)(word - line) * WORD_BITS + bit, *word >> bit & 1};
}

/* Both scans return the first position past `from` that is a wall, or where a wall on one of the
 * two neighbouring lines has just ended. */
FOR_EACH_RULE scan_stop scan_up(const uint64_t *line, ptrdiff_t stride, int32_t from) {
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

FOR_EACH_RULE scan_stop scan_down(const uint64_t *line, ptrdiff_t stride, int32_t from) {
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

FOR_EACH_RULE scan_stop scan(const bit_plane *plane, int32_t line, int32_t from, int32_t sign) {
    const uint64_t *words = plane->origin + line * plane->stride;
    return sign > 0 ? scan_up(words, plane->stride, from) : scan_down(words, plane->stride, from);
}

/* How many tiles along a line of the plane the next jump point or the goal is, or 0 for none.
 * A route that cuts corners turns a tile sooner: beside the end of a wall, and not past it. */
FOR_EACH_RULE int32_t jump(const bit_plane *plane, int32_t line, int32_t from, int32_t sign,
                           int32_t goal_line, int32_t goal, bool cuts) {
    scan_stop stop = scan(plane, line, from, sign);
    if (cuts && stop.position == from + sign && !stop.is_wall)
        stop = scan(plane, line, stop.position, sign);
    const int32_t distance = (stop.position - from) * sign;
    const int32_t to_goal = (goal - from) * sign;
    if (RARELY(line == goal_line) && to_goal > 0 && to_goal <= distance)
        return to_goal;
    return stop.is_wall ? 0 : distance - cuts;
}

FOR_EACH_RULE void jump_along_row(open_list *open, tc_tile parent, tc_tile at, int32_t sign,
                                  uint64_t cost, bool cuts) {
    const int32_t distance =
        jump(&open->grid->by_row, at.row, at.col, sign, open->goal.row, open->goal.col, cuts);
    if (distance)
        open_offer(open, (tc_tile){at.col + sign * distance, at.row}, parent,
                   cost + (uint64_t)distance * STRAIGHT);
}

FOR_EACH_RULE void jump_along_col(open_list *open, tc_tile parent, tc_tile at, int32_t sign,
                                  uint64_t cost, bool cuts) {
    const int32_t distance =
        jump(&open->grid->by_col, at.col, at.row, sign, open->goal.col, open->goal.row, cuts);
    if (distance)
        open_offer(open, (tc_tile){at.col, at.row + sign * distance}, parent,
                   cost + (uint64_t)distance * STRAIGHT);
}
