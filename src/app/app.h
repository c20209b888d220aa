/* The program without its window: events in, a draw list and requests out. Nothing here blocks. */
#pragma once

#include "app/model/document.h"
#include "app/platform.h"
#include "check/diagnosis.h"
#include "course/page/parts.h"
#include "course/progress.h"
#include "formats/load_options.h"
#include "ui/event.h"

enum { WAIT_FOREVER = -1 };

/* What is on show, in plain words for a screen reader. */
typedef struct {
    sentence news; /* what the step on show decided */
    sentence notice;
    sentence card;    /* the offer to restore work, or else the welcome */
    sentence control; /* the one that has the keyboard */
} narration;

app *app_create(const opened_scene *first, appearance preferred, text_metrics metrics,
                problem *error);
void app_free(app *a);
void app_set_platform(app *a, const platform *abilities); /* until then, it is a desktop */
void app_reduce_motion(app *a, bool reduced);
void app_prefer_dark(app *a, bool dark); /* for a scene whose theme is auto */
theme_name app_theme(const app *a);

/* ---- The loop ---- */

void app_handle(app *a, event input);
void app_tick(app *a, int64_t milliseconds); /* the time now, from any fixed start */
bool app_work(app *a);            /* about a millisecond of long work; false if there was none */
request app_take_request(app *a); /* REQUEST_NONE once there are no more */
bool app_has_waiting_capture(const app *a);
int app_wait(const app *a); /* milliseconds until the picture changes by itself, or WAIT_FOREVER */
const draw_list *app_draw(app *a);
sentence app_title(const app *a);
language app_language(const app *a);
bool app_is_painting(const app *a);            /* every pointer move counts, not just the last */
bool app_is_pinched(const app *a);             /* two fingers have the board */
bool app_text_area(const app *a, box *pixels); /* false unless text is being typed */
/* Whether a key is the app's, where something around it has shortcuts too. Tab past the last
 * control is not, and drops the app's focus. */
bool app_claims_key(app *a, event input);
narration app_narration(app *a);

/* ---- Scenes in and out ---- */

/* One step of the undo history. On failure the scene on show stays. */
bool app_open(app *a, const opened_scene *opened, problem *error);
/* Replaces all the figure's keys with a copy of these, as one step of the undo history. */
void app_set_figure(app *a, const figure_settings *figure);
/* The scene on show is number 0, and the others are those that undo or redo can reach. */
int app_document_count(const app *a);
document_state app_document(const app *a, int index);
/* Says that `file` now holds `saved`, a state of the document `id`. */
void app_mark_saved(app *a, int id, const scene_file *file, const scene *saved);

/* A shallow copy of the scene with the step on show, and what has been worked out for it. */
scene app_scene(const app *a);
scene app_scene_to_save(const app *a); /* in a file, a link or the clipboard */
simulation *app_simulation(const app *a);
chase_plan *app_plan(const app *a); /* may be NULL */
/* Comes to rest on a step and clears away what only the pointer put there, ready for a capture. */
void app_settle(app *a);

/* ---- The course ---- */

void app_open_page(app *a, page_id id);
void app_close_course(app *a);
page_id app_page(const app *a); /* its lesson may be ALL_LESSONS, and is NO_LESSON in other tabs */
progress app_progress(const app *a);
void app_restore_progress(app *a, const progress *made);

/* ---- The Learn tab in a web page, which has elements for all but the board ---- */

typedef struct {
    double top;      /* in pixels; the tabs lie above it */
    bool is_covered; /* by something on the canvas, such as a menu */
    bool takes_tiles;
} learn_view;

learn_view app_describe_learn_tab(const app *a, part_list *to);   /* no parts in other tabs */
void app_use_part(app *a, ui_command command, const char *typed); /* with its field's text */
/* These three are for a lesson's page, and in pixels. The first is 0 if it has no board. */
double app_board_height(app *a, double width);
void app_place_board(app *a, box room);
bool app_board_in_words(const app *a, buffer *all, buffer *cursor); /* false while it moves */

/* ---- The user's own program, which the platform runs ---- */

/* Where a web page puts its editor. */
typedef struct {
    box pixels;        /* empty if it is not on show */
    bool is_covered;   /* by a menu */
    sentence findings; /* what the pane below it says */
} editor_place;

editor_place app_program_editor(app *a);
void app_program_changed(app *a, const char *name, bool is_watched); /* forgets what it did */
void app_show_program(app *a);                                       /* as the method */
bool app_shows_program(const app *a);
bool app_program_is_broken(const app *a); /* from a failure until it has changed */
bool app_program_lacks_line(const app *a, test_line *line); /* the one on the board */
void app_program_failed(app *a, const problem *error, const char *complaints);
void app_program_ran(app *a, const trial *tried);
void app_program_tested(app *a, const trial_list *trials,
                        const diagnosis *found); /* NULL until the last */

/* ---- What the platform has to say ---- */

void app_notify(app *a, bool failure, const char *text);
/* Each takes a key of the translations. */
void app_tell(app *a, const char *key, const char *detail);
void app_warn(app *a, const char *key);
void app_warn_of(app *a, const char *key, const problem *error);
void app_tell_opened(app *a, const char *name, const problem *how); /* a bare board was read */
void app_text_copied(app *a, int value); /* a REQUEST_COPY_TEXT with that value has succeeded */
bool app_has_warning(const app *a); /* such as app_open may leave, which good news must not hide */
/* A card with a Cancel button. `part` is from 0 to 1, or negative if unknown. NULL text ends it. */
void app_show_task(app *a, const char *text, double part);
/* For a user who has never dismissed it. Even unshown, opening the course then dismisses it. */
void app_offer_welcome(app *a, bool shown);
void app_offer_restore(app *a, const char *text); /* NULL withdraws the offer */
/* The answer is a REQUEST_OPEN_WITH_WALLS, unless the user declines. */
void app_ask_walls(app *a, const char *name, const wall_question *walls);
void app_restore_arithmetic(app *a, bool shown); /* as REQUEST_REMEMBER_ARITHMETIC gave it */
/* The first `unsaved` of them are unsaved work, which can be discarded. */
void app_list_recent(app *a, const phrase *names, int count, int unsaved);
