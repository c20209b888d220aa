/* Poses the fox and the hare as a function of the playhead. */
#pragma once

#include "view/view.h"

typedef struct {
    int32_t step;   /* the step being taken, or the chase's last */
    double part;    /* how much of it is done */
    point predator; /* between tile centres */
    point prey;
} moment;

moment moment_of(const tc_chase *chase, const camera *cam, int64_t playhead);
/* The same for any fox of its pack; the first is number 0. */
moment moment_of_fox(const tc_chase *chase, size_t number, const camera *cam, int64_t playhead);
/* At its catch the first fox stands about this far right of the tile's centre, and the hare as far
 * the other way. */
double fox_shift_at_catch(const view *v, const camera *cam);

/* These are plain markers if their layer is off. */
void draw_predator(const view *v, const camera *cam);
void draw_prey(const view *v, const camera *cam);
void draw_rival(const view *v, const camera *cam);
void draw_rival_prey(const view *v, const camera *cam); /* the second predator's own copy of it */

/* The foxes added to the first. A crowd of them is drawn more plainly. */
void draw_pack(const view *v, const camera *cam);
void draw_rival_pack(const view *v, const camera *cam);
bool pack_is_crowd(const tc_chase *chase);
color pack_fur(const theme *colors);
void draw_pack_swatch(const view *v, point centre, double size);
box pack_fox_box(const view *v, const camera *cam, size_t number);

enum { MAX_ANIMALS = 3 };

/* What all but the pack cover at `playhead`. Returns how many there are. */
int animal_boxes(const view *v, const camera *cam, int64_t playhead, box boxes[MAX_ANIMALS]);

enum { NO_METHOD = -1 };

/* One standing anywhere, at `size_factor` times its usual size. The fox has the colour of `method`,
 * or its own with NO_METHOD. */
void draw_fox_on(const view *v, const camera *cam, point centre, point heading, double size_factor,
                 int32_t method);
void draw_hare_on(const view *v, const camera *cam, point centre, point heading,
                  double size_factor);
