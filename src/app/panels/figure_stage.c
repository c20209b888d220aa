#include "app/panels/figure_stage.h"

#include "app/model/look.h"
#include "draw/paragraph.h"
#include "scene/values.h"
#include "simulation/playhead.h"
#include "view/palette.h"

#include <string.h>

enum { MAX_COMMANDS = 20000 }; /* any more would make every frame of the window slow */
enum { LINE_HEIGHT = 28, MAX_ENLARGEMENT = 2, CHEQUER = 8 };

static const double CHEQUER_TINT = 0.05;

static figure_source source_of(const panel_context *c, box room) {
    const playback *play = &c->ed->playback;
    const save_state *saving = document_saving(&c->ed->document);
    const double scale = c->v->list->scale;
    const bool follows_step = c->ed->document.scene.figure.panels.compares;
    return (figure_source){saving->version,
                           {room.w * scale, room.h * scale},
                           saving->id,
                           play->job.sim->steps,
                           play->stale ? TC_UNFINISHED : (int32_t)play->job.sim->status,
                           follows_step ? player_position(&play->player) : 0,
                           (int32_t)c->ed->lang,
                           c->tool->mode == TOOL_FRAME,
                           look_theme(c->ed)};
}

/* Returns the pixels to a unit on screen. A hair's difference can send a label elsewhere, so a
 * picture with notes is drawn as it is saved and then scaled. Any other keeps to whole pixels. */
static double scale_to_fit(figure_layout *layout, point room, double most) {
    camera cam = layout->cam;
    const double wanted = fmin(most, fmin(room.x / layout->width, room.y / layout->height));
    camera_set_tile(&cam, layout->cam.tile, wanted);
    const double scale = wanted * cam.tile / layout->cam.tile;
    if (notes_count(layout->settings->notes) > 0)
        return scale;
    camera_set_tile(&cam, layout->cam.tile, scale);
    cam.origin = (point){round(cam.origin.x * scale) / scale, round(cam.origin.y * scale) / scale};
    layout->cam = cam;
    layout->panel_pitch = (point){round(layout->panel_pitch.x * scale) / scale,
                                  round(layout->panel_pitch.y * scale) / scale};
    return layout->scale = scale;
}

static text_metrics metrics_of(const figure_stage *stage, const panel_context *c) {
    return text_metrics_for(c->v->list->metrics, style_font(&stage->settings.style));
}

static bool measure(figure_stage *stage, const panel_context *c, figure_layout *layout,
                    problem *error) {
    const figure_settings *saved = &c->ed->document.scene.figure;
    const figure_settings shown = editor_scene_on_show(c->ed).figure;
    const bool fits = figure_lay_out(layout, &shown, c->v->sim, metrics_of(stage, c), error);
    stage->saved_size = fits ? figure_pixels(layout) : (point){0, 0};
    stage->framed = framed_tiles(saved, c->v->sim);
    return fits;
}

static bool arrange(figure_stage *stage, const panel_context *c, figure_layout saved,
                    problem *error) {
    const text_metrics metrics = c->v->list->metrics;
    stage->layout = saved;
    stage->layout.settings = &stage->settings;
    if (stage->source.unframed &&
        !figure_lay_out(&stage->layout, &stage->settings, c->v->sim, metrics_of(stage, c), error))
        return false;
    const double own_size = stage->layout.scale * THOUSAND / stage->settings.scale;
    stage->scale = scale_to_fit(&stage->layout, stage->source.room,
                                MAX_ENLARGEMENT * own_size * c->v->list->scale);
    if (stage->layout.panels.count == 0)
        return true;
    if (!still_begin(&stage->next_panels, &stage->settings, c->ed->playback.job.sim, NULL, metrics,
                     error))
        return false;
    scale_to_fit(&stage->next_panels.layout, stage->source.room, stage->scale);
    return true;
}

static void lay_out(figure_stage *stage, const panel_context *c, bool holds_still) {
    figure_layout saved;
    problem error;
    if (holds_still && stage->source.unframed && stage->source.status == TC_OK)
        measure(stage, c, &saved, &error);
    if (holds_still && (stage->layout.panels.count == 0 || stage->source.status != TC_OK ||
                        framing_of(&stage->settings) == FRAMING_CROP))
        return;
    still_free(&stage->next_panels);
    stage->obstacle = (sentence){""};
    stage->is_laid_out = false;
    if (stage->source.status != TC_OK) {
        stage->obstacle = tr_sentence(c->v->lang, "picture.waits");
    } else if (!measure(stage, c, &saved, &error) || !arrange(stage, c, saved, &error)) {
        still_free(&stage->next_panels);
        if (stage->saved_size.x == 0)
            stage->obstacle =
                tr_sentence(c->v->lang, "picture.refused", problem_text(&error, c->v->lang));
    } else {
        stage->is_laid_out = true;
    }
}

static void choose_panel(figure_stage *stage, int panel) {
    stage->panel = panel < stage->layout.panels.count ? panel : 0;
    stage->cam = figure_panel_camera(&stage->layout, stage->panel);
}

static void hold(figure_settings *held, const figure_settings *wanted) {
    figure_settings_free(held);
    *held = figure_settings_copy(wanted);
}

/* Above a picture that has two looks, says which is on show. */
static void add_look_switch(const panel_context *c, box *room) {
    widget looks[2];
    double width = BUTTON_GAP;
    for (int32_t dark = 0; dark <= 1; dark++) {
        looks[dark] =
            switch_button(c, (ui_command){ACT_PREVIEW, 0, dark},
                          dark ? "look.in-dark" : "look.in-light", c->ed->previews_dark == dark);
        looks[dark].tip = "tip.preview";
        width += ui_width(c->controls, &looks[dark]);
    }
    box row = cut_top(room, ui_target(c->controls, BUTTON_HEIGHT));
    cut_left(&row, round((row.w - width) / 2));
    ui_add_left(c->controls, &row, looks[0]);
    ui_add_left(c->controls, &row, looks[1]);
    cut_top(room, edge_margin(c));
}

/* The first thing that would spoil the look on show stays under it until it is put right. */
static void show_warning(const panel_context *c, box *room) {
    figure_settings shown = c->ed->document.scene.figure;
    shown.theme = (int32_t)look_theme(c->ed);
    const text_metrics metrics = text_metrics_for(c->v->list->metrics, style_font(&shown.style));
    problem warning;
    if (*shown.style.font && metrics.named && !metrics.font)
        problem_set(&warning, false, "look.no-font", shown.style.font);
    else if (!next_color_warning(&shown, &(int){0}, &warning))
        return;
    const text_style type = aligned(text_regular(TYPE_NOTE, c->v->theme->danger), ALIGN_CENTRE);
    const char *text = problem_text(&warning, c->v->lang);
    cut_bottom(room, edge_margin(c));
    draw_paragraph(c->v->list,
                   cut_bottom(room, ceil(paragraph_height(c->v->list, room->w, type, text))), type,
                   text);
}

void figure_stage_place(figure_stage *stage, const panel_context *c, box room, bool is_zoomed,
                        bool holds_still) {
    room = box_inset(room, edge_margin(c), 0);
    cut_top(&room, edge_margin(c));
    if (!is_zoomed)
        show_warning(c, &room);
    cut_bottom(&room, LINE_HEIGHT);
    if (c->ed->document.scene.figure.theme == THEME_AUTO && !is_zoomed)
        add_look_switch(c, &room);
    const figure_source source = source_of(c, room);
    stage->settings = editor_scene_on_show(c->ed).figure;
    stage->settings.theme = (int32_t)source.theme;
    hold(&stage->held, &stage->settings);
    if (source.unframed) {
        stage->settings.area = WHOLE_BOARD;
        stage->settings.crop = false;
        figure_drop_panels(&stage->settings);
    }
    // NOLINTNEXTLINE(*-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): it has no padding
    const bool has_changed = memcmp(&source, &stage->source, sizeof source) != 0;
    if (has_changed || (stage->is_held && !holds_still)) {
        stage->source = source;
        stage->is_held = holds_still && stage->is_shown;
        lay_out(stage, c, stage->is_held);
    }
    stage->is_shown = stage->is_laid_out && !is_zoomed && !box_empty(room);
    if (!stage->is_shown)
        return;
    figure_layout *layout = &stage->layout;
    const double factor = stage->scale / c->v->list->scale;
    layout->sim = c->v->sim;
    stage->area = box_around(box_centre(room), layout->width * factor, layout->height * factor);
    stage->area.x = draw_snap(c->v->list, stage->area.x);
    stage->area.y = draw_snap(c->v->list, stage->area.y);
    choose_panel(stage, stage->panel);
    draw_begin(&stage->list, layout->metrics, layout->width, layout->height, layout->scale);
}

void figure_stage_hide(figure_stage *stage) {
    still_free(&stage->next_panels);
    stage->is_shown = false;
    stage->source = (figure_source){0};
}

void figure_stage_explain(const figure_stage *stage, const panel_context *c, box strip) {
    const bool is_framing =
        stage->source.unframed && framing_of(&c->ed->document.scene.figure) != FRAMING_NONE;
    const char *key = is_framing           ? "picture.framed-size"
                      : stage->is_shown    ? "picture.exact-size"
                      : stage->is_laid_out ? "picture.zoomed"
                                           : "picture.size";
    const text_style type = aligned(text_regular(TYPE_BODY, c->v->theme->muted), ALIGN_CENTRE);
    const box room = box_inset(strip, STAGE_MARGIN, 0);
    const box line =
        stage->is_shown ? (box){room.x, stage->area.y + stage->area.h, room.w, LINE_HEIGHT} : room;
    if (*stage->obstacle.text && !box_empty(room))
        draw_paragraph_within(c->v->list, room, type, stage->obstacle.text);
    else if (!box_empty(line))
        draw_label(c->v->list, line, type,
                   tr(c->v->lang, ui_wording(c->controls, key).text, digits(stage->saved_size.x),
                      digits(stage->saved_size.y)));
}

void figure_stage_draw(figure_stage *stage, const editor *ed, int64_t playhead, note_list *notes) {
    note_list *const own = stage->settings.notes;
    if (stage->layout.panels.count) {
        figure_begin(&stage->layout, &stage->list);
        draw_inset(&stage->list, &stage->panels, (point){0, 0});
        return;
    }
    stage->settings.notes = notes;
    figure_draw(&stage->layout, playhead, &ed->playback.job, &stage->list);
    stage->settings.notes = own;
}

/* In the colour of the page that the picture is meant for, so that its text can be judged. */
static void draw_chequerboard(draw_list *list, box area, const theme *colors) {
    const color page = color_solid(colors->page);
    const double side = draw_snap(list, CHEQUER);
    const box outer = draw_clip(list, area);
    draw_fill(list, area, 0, page);
    for (int i = 0; i <= 1; i++)
        draw_tiles(
            list, (box){area.x + i * side, area.y + i * side, area.w + 2 * side, area.h + 2 * side},
            (tiling){2 * side, side, 0}, color_mix(page, colors->text, CHEQUER_TINT));
    draw_clip(list, outer);
}

void figure_stage_show(const figure_stage *stage, const panel_context *c) {
    const theme colors = figure_palette(&stage->settings);
    draw_fill(c->v->list, box_inset(stage->area, -1, -1), 0, c->v->theme->edge);
    if (!color_channel(colors.page, ALPHA))
        draw_chequerboard(c->v->list, stage->area, &colors);
    draw_list scaled = stage->list;
    scaled.scale = stage->scale;
    draw_inset(c->v->list, &scaled, (point){stage->area.x, stage->area.y});
}

view figure_stage_view(figure_stage *stage, const editor *ed, int64_t playhead) {
    const panel_set *panels = &stage->layout.panels;
    stage->settings.notes = ed->document.scene.figure.notes; /* an edit may have replaced them */
    view v = figure_view(&stage->layout, &stage->list);
    v.playhead =
        panels->count ? playhead_at(simulation_step(v.sim, panels->steps[stage->panel])) : playhead;
    view_use_job(&v, &ed->playback.job);
    return v;
}

static double factor_of(const figure_stage *stage) {
    return stage->area.w / stage->layout.width;
}

point figure_stage_inside(const figure_stage *stage, point in_window) {
    return (point){(in_window.x - stage->area.x) / factor_of(stage),
                   (in_window.y - stage->area.y) / factor_of(stage)};
}

static box in_window(const figure_stage *stage, box inside) {
    const double factor = factor_of(stage);
    return (box){stage->area.x + inside.x * factor, stage->area.y + inside.y * factor,
                 inside.w * factor, inside.h * factor};
}

box figure_stage_legend(const figure_stage *stage) {
    return stage->is_shown ? in_window(stage, stage->layout.legend) : (box){0};
}

camera figure_stage_camera(const figure_stage *stage) {
    const camera *cam = &stage->cam;
    const box first = in_window(stage, (box){cam->origin.x, cam->origin.y, cam->tile, cam->gap});
    return (camera){.board = cam->board,
                    .viewport = in_window(stage, cam->viewport),
                    .frame = stage->area,
                    .origin = {first.x, first.y},
                    .tile = first.w,
                    .gap = first.h,
                    .y_up = cam->y_up};
}

void figure_stage_point(figure_stage *stage, point at) {
    for (int i = 0; stage->is_shown && i < stage->layout.panels.count; i++)
        if (box_has(figure_panel_camera(&stage->layout, i).frame, figure_stage_inside(stage, at)))
            choose_panel(stage, i);
}

bool figure_stage_is_working(const figure_stage *stage) {
    return stage->next_panels.sim != NULL;
}

bool figure_stage_work(figure_stage *stage, language in) {
    still *next = &stage->next_panels;
    if (!figure_stage_is_working(stage))
        return false;
    problem error;
    const bool well = still_advance(next, &error);
    stage->is_laid_out = well && draw_count(&next->list) <= MAX_COMMANDS;
    if (stage->is_laid_out && !next->is_drawn)
        return true;
    if (!stage->is_laid_out)
        stage->obstacle = tr_sentence(in, well ? "picture.too-detailed" : "notice.no-memory",
                                      digits(stage->saved_size.x), digits(stage->saved_size.y));
    const draw_list old = stage->panels;
    stage->panels = next->list;
    next->list = old;
    hold(&stage->held_by_panels, &next->settings);
    still_free(next);
    return true;
}

void figure_stage_free(figure_stage *stage) {
    still_free(&stage->next_panels);
    figure_settings_free(&stage->held);
    figure_settings_free(&stage->held_by_panels);
    draw_free(&stage->panels);
    draw_free(&stage->list);
}
