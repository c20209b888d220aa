/* The user's own program as the method. The platform runs it, and this keeps what came back. */
#pragma once

#include "app/model/editor.h"
#include "check/diagnosis.h"
#include "formats/load_options.h"

/* The axes, the diagonals and the octants between them, from +x round by +y; and then the
 * line of no length. */
enum { COMPASS_POINTS = 16, DIRECTION_COUNT };

typedef enum { DIRECTION_UNTRIED, DIRECTION_RIGHT, DIRECTION_WRONG } direction_verdict;

/* Why there are no tiles to show. A zeroed one says that there are. */
typedef struct {
    sentence why[LANG_COUNT];
    sentence words; /* of the compiler or the program, made printable */
} trouble;

/* What one version of the program has done so far. */
typedef struct {
    trouble trouble;
    bool is_broken; /* it could not be built or started, so no line will be run */

    bool has_line;
    bool has_fixed_ends; /* so it has only this one */
    test_line line;
    buffer tiles;            /* of tc_tile */
    sentence typed, printed; /* by us, if that can matter, and by it, for that line */
    int wrong_step;          /* or -1 */

    struct {
        direction_verdict verdict;
        test_line example; /* the shortest that fails, or else the longest */
    } directions[DIRECTION_COUNT];
    int tried, right; /* of the test lines */
    bool passes, is_judged;
    diagnosis cause;
    int lesson; /* that teaches it, or NO_LESSON */
} tryout_results;

/* A zeroed one has no program. The command itself is the platform's, and is never in a scene. */
typedef struct {
    phrase name;
    bool has_editor; /* the platform's, beside the pane, and the program is what it holds */
    bool is_watched; /* saving one of its files runs it again */
    bool is_chosen;  /* or else a built-in method is on show */
    bool is_stale;   /* the scene's track is not yet that of `results` */
    tryout_results results;
} tryout;

void tryout_begin(tryout *own, const char *name, bool is_watched); /* for each version */
void tryout_free(tryout *own);
void tryout_fail(tryout *own, const problem *error, const char *complaints);
void tryout_take_line(tryout *own, const trial *tried);
void tryout_take_trials(tryout *own, const trial_list *trials);
void tryout_take_cause(tryout *own, const diagnosis *found); /* once all are in */

test_line line_of(const editor *ed);                       /* between the two animals */
bool tryout_has_line(const tryout *own, const editor *ed); /* the one on the board */
bool preview_line(editor *ed, test_line line); /* false if an animal cannot stand there */
int direction_of(test_line line);
/* Puts the program's tiles on the board, or until they come only the start. This is no step of the
 * undo history, since the program gives them again. */
void tryout_show(tryout *own, editor *ed);

/* A step list that is pasted with no walls and no other animals is taken for a loop's output. It is
 * compared with Bresenham, at its first wrong step. Any other finished scene is left alone. */
void mark_pasted_steps(scene *pasted, const load_options *read);
