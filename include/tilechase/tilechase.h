/* tilechase: how a game enemy chases its prey across a tile grid. MIT licence.
 *
 * Nothing here prints, exits or keeps global state. Every tc_*_free and tc_*_release accepts NULL.
 * Given NULL for an object, a call that returns a tc_status says TC_BAD_ARGUMENT. No other call may
 * be given NULL, unless its comment says so.
 * Within a major version no struct, enum value or signature changes. */
#ifndef TILECHASE_TILECHASE_H
#define TILECHASE_TILECHASE_H

// clang-format off
#include "line.h"     /* straight lines, whole or a step at a time */
#include "grid.h"     /* walls and costs */
#include "sight.h"    /* fields of view */
#include "route.h"    /* the cheapest way between two tiles */
#include "field.h"    /* one search for a whole pack */
#include "predator.h" /* an enemy that keeps its own plan */

/* Most games need none of these. */
#include "chase.h"    /* a whole chase, recorded */
#include "slices.h"   /* long work spread over frames */
#include "inspect.h"  /* the working behind each step */
// clang-format on

#endif
