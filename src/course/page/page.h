/* One page of a lesson while it is on show: its board, and how far the learner has got. */
#pragma once

#include "course/page/script.h"
#include "course/page/trail.h"
#include "scene/values.h"
#include "simulation/player.h"
#include "view/inspector/program_text.h"
#include "view/view.h"

enum { MAX_TRAILS = 8 };

typedef enum {
    VERDICT_NONE,
    VERDICT_NOTE,
    VERDICT_RIGHT,
    VERDICT_NEARLY,
    VERDICT_WRONG
} feedback_verdict;

typedef struct {
    feedback_verdict verdict;
    sentence text;  /* rich */
    bool waits;     /* for the fox to finish its run */
    bool was_shown; /* the answer came from Show me */
} feedback;

/* What the learner has given. Each kind of question uses a part. */
typedef struct {
    int item; /* the one being asked */
    phrase typed;
    bool has_wrong_number, has_wrong_tile;
    fraction wrong_number;
    phrase wrong_text; /* that number, as the learner wrote it */
    tc_tile wrong_tile;
    int option, slider;
    int blanks[MAX_BLANKS], open_blank;
    phrase entered[MAX_BLANKS];     /* in blanks that are typed, of which `item` has the caret */
    double your_total, least_total; /* in a search */
} answers;

/* What a page takes over from those before it. */
typedef struct {
    trail walked;
    uint64_t seed;
    code_language code_in;
    bool touch;      /* so texts are worded for a finger */
    bool jumps;      /* from tile to tile, for a learner who wants less motion */
    bool has_editor; /* for the learner's loop, so a text gives way to its KEY.web */
} page_memory;

typedef struct {
    page_id id;
    script script;
    language lang;
    page_memory *memory;

    scene scene;
    chase_job job;
    bool broken; /* memory ran out, or the lesson's file is wrong; `error` says which */
    problem error;
    trail trails[MAX_TRAILS]; /* if there are any, they are shown in place of the chase */
    int trail_count;
    int32_t tiles_opened; /* by a search that is played before the walk */

    int32_t step; /* the decision that is being talked about */
    player player;

    int item_count; /* of a question that asks several things in turn */
    answers given;
    feedback feedback;
    bool solved;
} page;

/* Sets the board up. The question has still to begin. */
void page_open(page *p, page_id id, language lang, page_memory *memory);
void page_close(page *p);

/* `settings` is like "end=7,3 show=line". The chase is worked out again. */
void page_change_scene(page *p, const char *settings);
void page_rerun(page *p); /* after a direct change to p->scene */
void page_show_trail(page *p, trail path);
void page_show_rule(page *p, const char *changes); /* as for trail_of_rule */

/* `step` counts the expansions of a search too, and may be STEP_LAST. */
void page_jump(page *p, int32_t step);
void page_play_to(page *p, int32_t step);
void page_replay(page *p);
void page_tick(page *p, int64_t milliseconds);
bool page_is_moving(const page *p);
bool page_has_feedback(const page *p);
bool page_is_done(const page *p); /* solved, and the learner has been told */

number_name page_asks(const page *p); /* NUMBER_NONE once the page is solved */
bool page_only_runs(const page *p);   /* it has nothing to answer, and Run does what Show me does */
int blank_to_do(const page *p); /* the first empty one, else the first wrong one, else UNANSWERED */
const char *blank_text(const page *p, const blank *of); /* NULL while it is empty */
code_loop page_loop(const page *p);                     /* of the function that it shows */

view page_view(const page *p, draw_list *list, int32_t theme_index);
