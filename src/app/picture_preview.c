#include "app/picture_preview.h"

#include "app/frame.h"
#include "view/figure.h"

static preview_source source_of(const editor *ed, point room) {
    const playback *play = &ed->playback;
    const bool draws = room.x > 0;
    return (preview_source){.document = document_saving(&ed->document)->id,
                            .version = document_saving(&ed->document)->version,
                            .steps = play->sim->steps,
                            .status = play->sim->status,
                            .position = draws ? player_position(&play->player) : 0,
                            .has_plan = draws && editor_pending(ed) == WORK_NONE,
                            .has_search = draws && play->search.counted,
                            .room = room};
}

static bool sources_equal(const preview_source *a, const preview_source *b) {
    return a->document == b->document && a->version == b->version && a->steps == b->steps &&
           a->status == b->status && a->position == b->position && a->has_plan == b->has_plan &&
           a->has_search == b->has_search && a->room.x == b->room.x && a->room.y == b->room.y;
}

/* Laid out again at the smaller scale, so that its tiles lie on whole pixels. */
static bool draw_small(picture_preview *saved, const editor *ed, const figure_layout *whole,
                       problem *error) {
    const playback *play = &ed->playback;
    const point room = saved->made_from.room;
    const double fitting = fmin(room.x / whole->width, room.y / whole->height);
    figure_settings shrunk = ed->document.scene.figure;
    shrunk.scale = (int32_t)clamp(fitting * THOUSAND, 1, shrunk.scale);
    figure_layout layout;
    if (!figure_lay_out(&layout, &shrunk, play->sim, whole->metrics, error))
        return false;
    figure_draw(&layout, playhead_at(player_step(&play->player)), play->plans.ready,
                play->search.counted ? &play->search : NULL, &saved->small);
    return !draw_failed(&saved->small) || out_of_memory(error);
}

static bool measure_and_draw(picture_preview *saved, const editor *ed, text_metrics metrics,
                             problem *error) {
    figure_layout layout;
    if (!figure_lay_out(&layout, &ed->document.scene.figure, ed->playback.sim, metrics, error))
        return false;
    const point pixels = figure_pixels(&layout);
    saved->size =
        phrase_of("%s", tr(editor_language(ed), "picture.size", phrase_int(lround(pixels.x)).text,
                           phrase_int(lround(pixels.y)).text));
    return saved->made_from.room.x <= 0 || draw_small(saved, ed, &layout, error);
}

void picture_preview_update(picture_preview *saved, const editor *ed, text_metrics metrics,
                            point room) {
    const preview_source source = source_of(ed, room);
    const language in = editor_language(ed);
    if (sources_equal(&source, &saved->made_from))
        return;
    *saved = (picture_preview){.made_from = source,
                               .tiles = framed_tiles(&ed->document.scene.figure, ed->playback.sim),
                               .small = saved->small};
    problem error;
    if (source.status != TC_OK)
        saved->reason = tr_sentence(in, "picture.waits");
    else if (!measure_and_draw(saved, ed, metrics, &error))
        saved->reason = tr_sentence(in, "picture.refused", problem_text(&error, in));
}

void picture_preview_free(picture_preview *saved) {
    draw_free(&saved->small);
}
