/* tilechase: how a game enemy chases its prey across a tile grid. MIT licence.
 *
 * Nothing here prints, exits or keeps global state. Every tc_*_free accepts NULL. */
#ifndef TILECHASE_TILECHASE_H
#define TILECHASE_TILECHASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(default)
#endif

/* ---- Lines: exact between any two tiles, with no allocation ------------------------------ */

/* 0,0 is the top left. A step moves to one of the eight neighbours. */
typedef struct {
    int32_t col, row;
} tc_tile;

/* Where the line passes exactly between two tiles: step aside, stay straight, or do whichever
 * gives the way back the same tiles. */
typedef enum { TC_TIE_STEP, TC_TIE_STAY, TC_TIE_SYMMETRIC } tc_tie;

/* Writes the first `capacity` tiles of the line, both ends included, and returns how many it has
 * in all. `tiles` may be NULL when `capacity` is 0. */
uint64_t tc_line(tc_tile from, tc_tile to, tc_tie tie, tc_tile *tiles, size_t capacity);

/* The same line, one step per call. A plain value: keep it in your enemy, copy it, read it. */
typedef struct {
    tc_tile at;             /* where it stands */
    tc_tile forward, aside; /* one tile along the long axis, and one along the short */
    int64_t dx, dy;         /* the long and the short distance */
    int64_t error;          /* e' */
    int64_t threshold;      /* steps aside when e' >= threshold: 0, or 1 to stay on a tie */
    int64_t steps_left;
} tc_stepper;

tc_stepper tc_stepper_start(tc_tile from, tc_tile to, tc_tie tie);
bool tc_stepper_next(tc_stepper *line); /* moves line->at; false once it has arrived */

/* ---- Errors ------------------------------------------------------------------------------ */

typedef enum { TC_OK, TC_BAD_ARGUMENT, TC_NO_MEMORY, TC_TOO_LONG } tc_status;

const char *tc_status_text(tc_status status);

/* ---- A whole chase, with the reason for every step --------------------------------------- */

typedef enum {
    TC_BRESENHAM, /* the tile nearest the true line, in integers */
    TC_BASIC,     /* a diagonal, then a straight line */
    TC_FLOAT      /* Bresenham in single precision, rounding slips included */
} tc_method;

/* Start from tc_defaults(): later versions add fields. */
typedef struct {
    tc_method method; /* TC_BRESENHAM */
    tc_tie tie;       /* TC_TIE_STEP */
} tc_options;

tc_options tc_defaults(void);

typedef enum { TC_CAUGHT } tc_outcome;

typedef struct {
    tc_outcome outcome;
    int32_t steps;
    double walked;    /* 1 for a straight step, sqrt(2) for a diagonal */
    double deviation; /* the farthest tile centre from the line between the two starting tiles */
} tc_result;

typedef enum { TC_MOVE_START, TC_MOVE_LINE, TC_MOVE_FLOAT, TC_MOVE_BASIC } tc_move;

/* Why a step was taken. */
typedef struct {
    tc_move move;
    tc_tile from, to; /* the line being followed */
    int64_t dx, dy;   /* its long and short distance */
    tc_tie tie;       /* and its rule for ties */
    bool diagonal;
    /* At the start, and for TC_MOVE_LINE and TC_MOVE_FLOAT: e' in exact integers.
     * e = e' / 2dx, and d = e + 1/2. */
    int64_t before, tested, after;
    tc_tile rejected; /* the other candidate tile */
    /* For TC_MOVE_FLOAT: e as it was tested, and whether e' would have decided otherwise. */
    float rounded;
    bool slipped;
} tc_reason;

enum { TC_MAX_STEPS = 1 << 24 }; /* a longer chase is TC_TOO_LONG */

typedef struct tc_chase tc_chase;

/* NULL options are the defaults. On failure *chase is NULL. */
tc_status tc_chase_run(tc_tile start, tc_tile prey, const tc_options *options, tc_chase **chase);
void tc_chase_free(tc_chase *chase);
const tc_result *tc_chase_result(const tc_chase *chase);
const tc_tile *tc_chase_path(const tc_chase *chase); /* steps + 1 tiles, the start first */
/* A step outside 0..steps reads as the nearer end. */
tc_tile tc_chase_prey(const tc_chase *chase, int32_t step);
tc_reason tc_chase_reason(const tc_chase *chase, int32_t step);

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
#endif
