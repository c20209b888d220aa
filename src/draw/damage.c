#include "draw/damage.h"

#include "draw/hash.h"

#include <stdlib.h>

enum { MOST_PATCHES = 24 }; /* past this, one large repaint is quicker than many small ones */

static const double GLYPH_OVERHANG = 0.4; /* ems that ink may reach outside a text's box */

typedef struct {
    uint64_t hash;
    cairo_rectangle_int_t bounds;
} fingerprint;

cairo_rectangle_int_t damage_bounds(const draw_list *list, const draw_command *command) {
    const double scale = list->scale;
    const double reach = command->paint.width / 2 + GLYPH_OVERHANG * command->text.size + 1 / scale;
    const box seen = box_overlap(box_inset(command->area, -reach, -reach), command->clip);
    const int x = (int)floor(seen.x * scale);
    const int y = (int)floor(seen.y * scale);
    if (box_empty(seen))
        return (cairo_rectangle_int_t){0};
    return (cairo_rectangle_int_t){x, y, (int)ceil((seen.x + seen.w) * scale) - x,
                                   (int)ceil((seen.y + seen.h) * scale) - y};
}

/* Field by field, because a struct's padding is not reliably zero. */
static uint64_t hash_command(const draw_list *list, const draw_command *c) {
    const double fields[] = {c->kind,       c->area.x,       c->area.y,      c->area.w,
                             c->area.h,     c->clip.x,       c->clip.y,      c->clip.w,
                             c->clip.h,     c->radius,       c->pitch,       c->gap,
                             c->paint.fill, c->paint.stroke, c->paint.width, c->paint.dash,
                             c->text.size,  c->text.ink,     c->text.font,   list->scale};
    return hash_bytes(hash_bytes(0, fields, sizeof fields), draw_data(list, c), c->size);
}

static int by_hash(const void *a, const void *b) {
    const uint64_t left = ((const fingerprint *)a)->hash;
    const uint64_t right = ((const fingerprint *)b)->hash;
    return (left > right) - (left < right);
}

static void add_patch(cairo_region_t *changed, const cairo_rectangle_int_t *patch) {
    cairo_region_union_rectangle(changed, patch);
    if (cairo_region_num_rectangles(changed) > MOST_PATCHES) {
        cairo_rectangle_int_t all;
        cairo_region_get_extents(changed, &all);
        cairo_region_union_rectangle(changed, &all);
    }
}

bool damage_find(damage *tracker, const draw_list *list, cairo_region_t *changed) {
    *tracker = (damage){.before = tracker->now, .now = tracker->before};
    buffer_clear(&tracker->now);
    const size_t count = draw_count(list);
    fingerprint *now = buffer_grow(&tracker->now, count * sizeof *now);
    if (!now)
        return false;
    for (size_t i = 0; i < count; i++)
        now[i] = (fingerprint){hash_command(list, draw_at(list, i)),
                               damage_bounds(list, draw_at(list, i))};
    qsort(now, count, sizeof *now, by_hash);

    const fingerprint *before = (const void *)tracker->before.bytes;
    const size_t before_count = tracker->before.size / sizeof *before;
    for (size_t i = 0, j = 0; i < count || j < before_count;) {
        if (j == before_count || (i < count && now[i].hash < before[j].hash))
            add_patch(changed, &now[i++].bounds);
        else if (i == count || before[j].hash < now[i].hash)
            add_patch(changed, &before[j++].bounds);
        else
            i++, j++;
    }
    return cairo_region_status(changed) == CAIRO_STATUS_SUCCESS;
}

void damage_free(damage *tracker) {
    buffer_free(&tracker->before);
    buffer_free(&tracker->now);
}
