/* The chase as learners get it wrong. Running it shows which mistakes explain a program's tiles. */
#pragma once

#include "check/trial.h"

/* Where two explain the same tiles, the earlier is the one reported. P is the textbook's variable,
 * and ERR and E2 are the all-octant form's. */
typedef enum {
    MISTAKE_ONE_OCTANT,
    MISTAKE_NO_SWAP,
    MISTAKE_NO_SIGNS,
    MISTAKE_NO_X_SIGN,
    MISTAKE_NO_Y_SIGN,
    MISTAKE_NO_ABS,
    MISTAKE_LESS_THAN,
    MISTAKE_BASIC,
    MISTAKE_START_ZERO,
    MISTAKE_START_AHEAD,
    MISTAKE_START_POSITIVE,
    MISTAKE_NO_DOUBLING,
    MISTAKE_DROP_NOT_DOUBLED,
    MISTAKE_GAIN_NOT_DOUBLED,
    MISTAKE_NO_DROP,
    MISTAKE_TEST_FIRST,
    MISTAKE_WHOLE_SLOPE,
    MISTAKE_ROUNDS_DOWN,
    MISTAKE_P_DOUBLED,
    MISTAKE_P_ZERO,
    MISTAKE_P_SINGLE,
    MISTAKE_P_NEGATED,
    MISTAKE_P_TRADED,
    MISTAKE_P_NO_GAIN,
    MISTAKE_TEST_REVERSED,
    MISTAKE_NEVER_ASIDE,
    MISTAKE_FORGETS,
    MISTAKE_START_OTHER,
    MISTAKE_REPLANS,
    MISTAKE_EVERY_TILE,
    MISTAKE_ELSE_IF,
    MISTAKE_E2_SINGLE,
    MISTAKE_E2_FRESH,
    MISTAKE_E2_NO_MINUS,
    MISTAKE_ERR_START_ZERO,
    MISTAKE_ERR_START_SUM,
    MISTAKE_ERR_START_NEGATED,
    MISTAKE_ERR_TRADED,
    MISTAKE_EITHER_END,
    MISTAKE_ERR_START_OTHER,
    MISTAKE_HALVED_START,
    MISTAKE_STEEP_ERROR,
    MISTAKE_STEEP_PRINT,
    MISTAKE_LAST_MISSING,
    MISTAKE_TWO_SHORT,
    MISTAKE_ONE_TOO_MANY,
    MISTAKE_ENDS_ONLY,
    MISTAKE_ASIDE_ONLY,
    MISTAKE_START_TWICE,
    MISTAKE_CORNER_TILES,
    MISTAKE_PRINT_SWAPPED,
    MISTAKE_ENDS_SORTED,
    MISTAKE_BACKWARDS,
    MISTAKE_FROM_ORIGIN,
    MISTAKE_ARGUMENT_ORDER,
    MISTAKE_STEEP_BRANCH,
    MISTAKE_FLAT_BRANCH,
    MISTAKE_COUNT
} mistake;

typedef enum {
    IN_ANY_FORM,
    IN_COUNT,
    IN_STEPPING, /* this and the next three need a loop that steps along its longer axis */
    IN_METHOD,
    IN_START,
    IN_UPDATE,
    IN_ALL_OCTANT,
    IN_ONE_BRANCH /* no mistake itself: it confines those in the count, start and update */
} mistake_place;

typedef struct {
    const char *key;    /* of its explanation */
    const char *lesson; /* or NULL */
    mistake_place place;
} mistake_facts;

extern const mistake_facts MISTAKES[MISTAKE_COUNT];

typedef uint64_t mistake_set; /* a bit for each */

/* Right loops differ in ways that show only once there is a mistake. A style is one such loop.
 * For a start with no name of its own, it also gives the value: some multiple of each distance. */
int loop_style_count(mistake_set made);
#define UNNAMED_STARTS                                                                             \
    (mistake_alone(MISTAKE_START_OTHER) | mistake_alone(MISTAKE_ERR_START_OTHER) |                 \
     mistake_alone(MISTAKE_HALVED_START))

mistake_set mistake_alone(mistake which);
bool mistake_is_in(mistake_set set, mistake which);
mistake_set mistakes_at(mistake_place place);

bool mistakes_fit_one_loop(mistake_set made);
/* Fills `printed`, whose count is at first its room. A list left full stands for a longer one. */
void mistaken_chase(test_line line, mistake_set made, int style, tile_list *printed);
