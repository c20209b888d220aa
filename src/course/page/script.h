/* What a lesson's file says about one page, parsed. docs/architecture.md describes the keys. */
#pragma once

#include "course/lessons.h"

enum { MAX_ASKED = 8, MAX_OPTIONS = 4, MAX_BLANKS = 4, MAX_TEXTS = 64, UNANSWERED = -1 };

typedef enum {
    KIND_NONE,
    KIND_WATCH,
    KIND_END,
    KIND_CHOICE,
    KIND_NUMBER,
    KIND_WALK,
    KIND_PICK,
    KIND_EXPLORE,
    KIND_SLIDER,
    KIND_LOOP,
    KIND_FUNCTION,
    KIND_SEARCH
} question_kind;

/* The numbers of a page's board. */
typedef enum {
    NUMBER_NONE,
    NUMBER_DX,
    NUMBER_DY,
    NUMBER_LONG,
    NUMBER_SHORT,
    NUMBER_K,
    NUMBER_START,
    NUMBER_ADD,
    NUMBER_TAKE,
    NUMBER_LIMIT,
    NUMBER_BEFORE,
    NUMBER_TESTED,
    NUMBER_AFTER,
    NUMBER_DY1,
    NUMBER_DY2,
    NUMBER_STEP,
    NUMBER_STEPS,
    NUMBER_ZERO
} number_name;

extern const char *const NUMBER_NAMES[]; /* from NUMBER_DX; ends with NULL */

typedef enum { STRIP_NONE, STRIP_TESTED, STRIP_AFTER } strip_kind;
typedef enum {
    TABLE_NONE,
    TABLE_RULE,
    TABLE_THRESHOLD,
    TABLE_MULTIPLIER,
    TABLE_FORMS,
    TABLE_PORT
} table_kind;
typedef enum { SKETCH_NONE, SKETCH_GAUGE, SKETCH_WAY_BACK, SKETCH_STRAIGHT } sketch_kind;
typedef enum { SLIDE_NONE, SLIDE_THRESHOLD, SLIDE_MULTIPLIER } slide_kind;
typedef enum { CLICK_NONE, CLICK_WALL, CLICK_HARE } click_kind;
typedef enum { UNTIL_NONE, UNTIL_CAUGHT, UNTIL_BLOCKED, UNTIL_SEEN, UNTIL_PARTED } until_kind;

/* `@name` in a page's code. */
typedef struct {
    phrase name, options[MAX_OPTIONS];
    int count, right;
    int index; /* among those that are left open, or UNANSWERED if it is filled in already */
} blank;

typedef struct {
    phrase key;
    const char *words[LANG_COUNT];       /* each ends with its line */
    const char *touch_words[LANG_COUNT]; /* NULL where the same words suit a finger */
    int section, line;
} script_text;

typedef struct {
    question_kind kind;
    phrase lesson_scene, scene, then, wrong_scene, next_scene; /* each like "end=7,3 show=line" */
    int32_t first_step, last_step;
    strip_kind strip;
    table_kind table;
    sketch_kind overlay, then_overlay;
    bool runs_on, ahead, moved;
    bool lesson_has_deltas; /* on any of its pages */

    int answer; /* choice; options count from 1 */
    struct {
        phrase scene, rule;
    } options[MAX_OPTIONS + 1];

    number_name ask[MAX_ASKED]; /* number */
    int ask_count;
    struct {
        number_name number;
        bool negated;
    } mistakes[MAX_OPTIONS + 1];
    bool played, own_path, random;

    sentence code; /* loop */
    blank blanks[MAX_BLANKS];
    int blank_count, open_count;
    bool mend, eight_hares, typed;
    bool starter; /* function */

    click_kind click; /* explore */
    until_kind until;
    tc_tile shown[MAX_ASKED];
    int shown_count;

    slide_kind slide;        /* slider */
    int32_t expanded, picks; /* search */

    script_text texts[MAX_TEXTS];
    int text_count;
} script;

/* Reads common.lesson, then the head of `file`, then the page, each overriding the last. The script
 * borrows the file's text. */
bool script_read(script *into, lesson_line file, int page, problem *error);
bool apply_settings(scene *changed, const char *settings, problem *error);

const script_text *script_find(const script *s, const char *key); /* NULL if there is none */
const blank *script_open_blank(const script *s, int index);
/* `code` is at an @, and moves past the name. NULL if there is no such blank. */
const blank *script_blank_in_code(const script *s, const char **code);
