#include "app/status_line.h"

#include "app/actions.h"
#include "base/utf8.h"

#include <string.h>

enum { PROGRESS_AFTER_MS = 250, PROGRESS_HEIGHT = 3, DOT = 3, DOT_WIDTH = 12, PADDING = 6 };

static const char *hint_key(const tool *hand, const editor *ed) {
    const player *clock = &ed->playback.player;
    if (hand->gesture.kind == GESTURE_STEER)
        return clock->playing ? "hint.steering" : "hint.steer";
    if (hand->gesture.kind == GESTURE_AIM)
        return "hint.aim";
    if (hand->gesture.kind == GESTURE_DRAG)
        return "hint.drag";
    if (tool_carries(hand))
        return "hint.figure-drag";
    if (hand->mode == TOOL_WALL)
        return hand->brush == BRUSH_WALL ? "hint.walls" : "hint.costs";
    if (hand->mode == TOOL_PACK)
        return "hint.pack";
    if (hand->mode == TOOL_NOTE)
        return editor_note(ed, hand->selected) ? "hint.note-selected" : "hint.notes";
    if (hand->mode == TOOL_PICTURE)
        return "hint.picture";
    if (clock->playing)
        return "hint.playing";
    if (player_position(clock) < clock->lead)
        return "search.hint";
    if (player_position(clock) == 0)
        return "hint.start";
    return player_at_end(clock) ? "hint.end" : "hint.stepping";
}

static sentence work_text(const editor *ed, work_kind work) {
    const language in = editor_language(ed);
    const simulation *sim = ed->playback.sim;
    if (work == WORK_BOARD)
        return tr_sentence(in, "work.board");
    if (ed->playback.stopped)
        return tr_sentence(in, work == WORK_PLAN ? "work.plan-stopped" : "work.stopped",
                           phrase_int(sim->steps).text);
    if (work == WORK_PLAN)
        return tr_sentence(in, "work.plan");
    if (sim->rules.prey == TC_PREY_STILL && simulation_explored(sim) > 0)
        return tr_sentence(in, "work.search", phrase_int((int64_t)simulation_explored(sim)).text);
    return tr_sentence(in, "work.chase", phrase_int(sim->steps).text);
}

static double work_progress(const editor *ed, work_kind work) {
    if (work == WORK_BOARD)
        return terrain_progress(&ed->terrain);
    return work == WORK_PLAN ? plan_cache_progress(&ed->playback.plans, ed->playback.sim)
                             : simulation_progress(ed->playback.sim);
}

static text_style status_type(color ink) {
    return text_regular(TYPE_NOTE, ink);
}

/* From the end, until the text fits or only its first is left. */
static void drop_clauses(sentence *text, const draw_list *list, double width) {
    static const char separator[] = "   ·   ";
    while (draw_text_width(list, status_type(0), text->text) > width &&
           strstr(text->text, separator)) {
        char *last = strstr(text->text, separator);
        while (strstr(last + 1, separator))
            last = strstr(last + 1, separator);
        *last = '\0';
    }
}

static void add_work(status_line *status, ui *controls, const editor *ed, box *buttons) {
    const work_kind work = editor_pending(ed);
    const bool stopped = ed->playback.stopped && work != WORK_BOARD;
    if (work == WORK_NONE || (!stopped && ed->busy_ms < PROGRESS_AFTER_MS))
        return;
    status->text = work_text(ed, work);
    if (controls->device.touch)
        drop_clauses(&status->text, controls->list, 0); /* the rest names a key */
    status->progress = work_progress(ed, work);
    widget item = action_button(stopped ? ACT_RESUME_WORK : ACT_STOP_WORK, ICON_NONE,
                                tr(editor_language(ed), stopped ? "work.resume" : "work.stop"));
    item.on = stopped;
    ui_add_right(controls, buttons, item);
}

/* The hint comes first, so a narrow window does without the name. */
static void add_file_name(status_line *status, const draw_list *list, const char *path) {
    const char *slash = strrchr(path, '/');
    status->file_name = phrase_of("%s", slash ? slash + 1 : path);
    utf8_make_printable(status->file_name.text);
    const double width =
        draw_text_width(list, status_type(0), status->file_name.text) + 2 * PADDING;
    if (width + draw_text_width(list, status_type(0), status->text.text) <= status->area.w)
        status->file = cut_right(&status->area, width);
}

status_line status_line_lay_out(ui *controls, const editor *ed, const tool *hand, bool typing,
                                box area, box *buttons) {
    const language in = editor_language(ed);
    status_line status = {.area = area, .progress = -1, .wraps = controls->device.compact};
    status.text =
        tr_sentence(in, ui_wording(controls, typing ? "hint.field" : hint_key(hand, ed)).text);
    const scene *shown = &ed->document.scene;
    const sentence idle = idle_layer_text(&shown->figure, shown->chase.method, in);
    if (!typing && hand->gesture.kind == GESTURE_NONE && *idle.text)
        status.text = idle;
    if (!typing && hand->gesture.kind != GESTURE_STEER)
        add_work(&status, controls, ed, buttons);
    if (document_saving(&ed->document)->unsaved && !controls->device.compact) {
        const double text = draw_text_width(controls->list, status_type(0), tr(in, "bar.unsaved"));
        widget save = action_button(ACT_SAVE, ICON_NONE, "");
        save.kind = WIDGET_AREA;
        status.unsaved = cut_right(&status.area, ceil(text) + DOT_WIDTH + 2 * PADDING);
        ui_add(controls, save, box_inset(status.unsaved, 0, 2));
    }
    if (controls->device.compact)
        drop_clauses(&status.text, controls->list, status.area.w);
    add_file_name(&status, controls->list, document_saving(&ed->document)->file.path);
    return status;
}

static void draw_unsaved(const view *v, box area) {
    area = box_inset(area, PADDING, 0);
    const box dot = cut_left(&area, DOT_WIDTH);
    draw_circle(v->list, (point){dot.x + DOT, box_centre(dot).y}, DOT,
                (paint){.fill = v->theme->line});
    draw_label(v->list, area, status_type(v->theme->text), tr(v->lang, "bar.unsaved"));
}

void status_line_draw(const status_line *status, const view *v, box bar) {
    const bool working = status->progress >= 0;
    const text_style type = status_type(working ? v->theme->accent : v->theme->muted);
    if (status->wraps && draw_text_width(v->list, type, status->text.text) > status->area.w)
        draw_paragraph_within(v->list, status->area, type, status->text.text);
    else
        draw_label(v->list, status->area, type, status->text.text);
    if (!box_empty(status->file))
        draw_label(v->list, status->file, aligned(status_type(v->theme->muted), ALIGN_CENTRE),
                   status->file_name.text);
    if (!box_empty(status->unsaved))
        draw_unsaved(v, status->unsaved);
    if (working) {
        draw_fill(v->list, (box){bar.x, bar.y, bar.w, PROGRESS_HEIGHT}, 0, v->theme->edge);
        draw_fill(v->list, (box){bar.x, bar.y, bar.w * status->progress, PROGRESS_HEIGHT}, 0,
                  v->theme->accent);
    }
}
