/* Prey that moves by itself. Integers only, so that a seed means the same on every platform. */
#pragma once

#include <tilechase/tilechase.h>

typedef struct {
    const tc_options *options;
    tc_tile at;
    tc_direction heading;
    size_t moves_made;
    size_t last_use[TC_PAUSE]; /* how many of the given moves it takes to use up each direction */
    uint64_t random;
} quarry;

quarry tc_prey_start(const tc_options *options, tc_tile at);
bool tc_prey_is_done(const quarry *prey); /* it will never move again */
void tc_prey_move(quarry *prey, tc_tile predator);

/* SplitMix64. */
static inline uint32_t prey_random(quarry *prey, uint32_t limit) {
    uint64_t mixed = prey->random += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return (uint32_t)((mixed ^ mixed >> 31) % limit);
}

tc_direction tc_flee(quarry *prey, tc_tile predator);
