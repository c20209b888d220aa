/* What reading a board takes and gives, besides the file and the scene. */
#pragma once

#include "base/buffer.h"

enum { MAX_ASKED_TILES = 12 };

/* Which tiles are walls? It lists the commonest kinds, commonest first, and any others are free. */
typedef struct {
    int count;
    struct {
        phrase name;  /* as it would be typed in --walls */
        phrase label; /* as shown */
        bool is_wall; /* a guess, until the user answers */
    } tiles[MAX_ASKED_TILES];
} wall_question;

typedef struct {
    const char *walls; /* as typed after --walls, or NULL */
    bool has_no_flags; /* it is opened from within the window, where --walls cannot be given */
    bool start_is_given, end_is_given; /* by flags, which the note then credits */
    bool track_gives[2];               /* the start and the end, where nothing else does */
    bool needs_no_ends;                /* so the note leaves them out */

    problem note;           /* how a bare board or a step list was read; else empty */
    wall_question question; /* with `has_no_flags`, after a failure that --walls would cure */
    bool was_picture;
    bool was_animated; /* the scene came out of a GIF */
} load_options;

/* Adds the value of --walls that lists the tiles with `is_wall`. */
void wall_question_answer(const wall_question *question, buffer *walls);
