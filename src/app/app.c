#include "app/app.h"

#include "app/action_table.h"
#include "app/handlers/common.h"
#include "app/handlers/editing.h"
#include "app/handlers/navigation.h"
#include "app/input.h"
#include "app/panels/learn_tab.h"
#include "app/panels/program_pane.h"
#include "app/screen.h"
#include "app/window_size.h"
#include "course/board_words.h"
#include "course/commands.h"
#include "course/describe.h"
#include "course/page/stage.h"
#include "view/inspector/step_text.h"

#include <stdlib.h>

/* Enough to finish an everyday chase on the spot, so that the next key finds it whole. */
enum { SLICES_AFTER_INPUT = 4 };
enum { PROGRESS_MS = 100 }; /* between frames that show only how the work is going */

static void catch_up(app *a) {
    tryout_show(&a->own, &a->editor);
    editor_refresh(&a->editor);
    for (int i = 0; i < SLICES_AFTER_INPUT && app_work(a); i++)
        continue;
    screen_lay_out(a);
}

app *app_create(const opened_scene *first, appearance preferred, text_metrics metrics,
                problem *error) {
    app *a = calloc(1, sizeof *a);
    if (a) {
        a->editor.notice = &a->notice;
        a->screen.metrics = metrics;
        a->preferred_theme = preferred.theme;
        /* Only a flag sets the window's language. A file's is that of its figure. */
        a->editor.lang =
            (language)(first->scene->origin[KEY_LANG] == FROM_FLAG ? first->scene->figure.lang
                                                                   : preferred.lang);
        a->tab = TAB_CHASE;
        a->screen.arithmetic = AUTOMATIC;
        a->platform.lacks[ACT_COPY_LINK] = true;
        a->screen.controls.lacking = a->platform.lacks;
        a->screen.controls.lacking_count = ACT_COUNT;
        screen_resize(&a->screen, (point){USUAL_WINDOW_WIDTH, USUAL_WINDOW_HEIGHT}, 1);
    }
    if (!a || !open_scene(a, first)) {
        (void)out_of_memory(error);
        app_free(a);
        return NULL;
    }
    catch_up(a);
    return a;
}

void app_free(app *a) {
    if (!a)
        return;
    tool_accept(&a->tool, &a->editor);
    course_close(&a->course);
    tryout_free(&a->own);
    editor_free(&a->editor);
    draw_free(&a->screen.list);
    figure_stage_free(&a->screen.figure);
    buffer_free(&a->request_text);
    free(a);
}

void app_set_platform(app *a, const platform *abilities) {
    a->platform = *abilities;
    a->editor.playback.in_background = app_simulation(a)->in_background = abilities->in_background;
    a->editor.in_web_page = abilities->is_web_page;
    a->own.has_editor = a->course.memory.has_editor = abilities->is_web_page;
    if (a->own.has_editor) /* whose language it is */
        a->course.memory.code_in = CODE_IN_JAVASCRIPT;
    screen_lay_out(a);
}

void app_reduce_motion(app *a, bool reduced) {
    a->screen.jumps = a->course.memory.jumps = reduced;
}

void app_prefer_dark(app *a, bool dark) {
    a->screen.prefers_dark = a->editor.previews_dark = dark;
}

theme_name app_theme(const app *a) {
    return screen_theme(&a->screen, &a->editor);
}

/* Pointer moves come in bursts, which start only one chase between them. */
static void handle(app *a, event input) {
    const tc_grid *was_building = a->editor.terrain.grid;
    if (a->editor.playback.stale && input.kind == EVENT_KEY)
        catch_up(a);
    input_route(a, input);
    tryout_show(&a->own, &a->editor);
    if (input.kind != EVENT_MOVE &&
        (a->editor.playback.stale || a->editor.terrain.grid != was_building))
        catch_up(a);
    else
        screen_lay_out(a);
}

static point in_layout_units(const app *a, point pixels) {
    return (point){pixels.x / a->screen.scale, pixels.y / a->screen.scale};
}

void app_handle(app *a, event input) {
    if (input.kind == EVENT_PRESS || input.kind == EVENT_RESIZE)
        a->screen.touch = input.touch;
    if (input.kind == EVENT_RESIZE)
        screen_resize(&a->screen, input.at, input.amount);
    input.at = in_layout_units(a, input.at);
    const bool in_popup = a->finger.count > 0 && a->finger.target.pane == &a->popup.pane;
    const finger_events heard = input_sift(a, input);
    for (int i = 0; i < heard.count; i++)
        handle(a, heard.items[i]);
    /* Or the finger would seem to point at what a closed menu has uncovered. */
    if (in_popup && input.kind == EVENT_RELEASE)
        handle(a, (event){.kind = EVENT_LEAVE});
    if (heard.count == 0)
        screen_lay_out(a);
}

bool app_is_pinched(const app *a) {
    return a->finger.count > 0 && a->finger.is_pinch && a->pointer.spread > 0;
}

void app_tick(app *a, int64_t milliseconds) {
    const int64_t lapse = milliseconds - a->now;
    a->now = milliseconds;
    if (a->tool.gesture.kind != GESTURE_STEER)
        player_advance(&a->editor.playback.player, lapse, a->editor.document.scene.figure.speed);
    else if (!steering_advance(&a->tool.gesture.steering, &a->editor, lapse))
        tool_accept(&a->tool, &a->editor);
    editor_tick(&a->editor, lapse);
    notice_tick(&a->notice, lapse);
    if (shows_lesson(a)) {
        course_tick(&a->course, lapse);
        follow_course(a);
    }
    a->screen.controls.hovered_ms += lapse;
}

bool app_work(app *a) {
    if (a->tool.gesture.kind == GESTURE_STEER && steering_work(&a->tool.gesture.steering))
        return true;
    const bool worked = editor_work(&a->editor);
    tryout_show(&a->own, &a->editor); /* a new board drops the track */
    return worked || figure_stage_work(&a->screen.figure, a->editor.lang);
}

request app_take_request(app *a) {
    const playback *play = &a->editor.playback;
    const bool settled = editor_pending(&a->editor) == WORK_NONE;
    if (settled && play->player.complete && play->job.sim->status != TC_OK)
        requests_drop_captures(&a->requests); /* the chase has failed, and a notice says how */
    return requests_take(&a->requests, settled && play->job.sim->status == TC_OK);
}

bool app_has_waiting_capture(const app *a) {
    request_queue waiting = a->requests;
    return requests_drop_captures(&waiting);
}

static bool is_working(const app *a) {
    const playback *play = &a->editor.playback;
    const work_kind work = editor_pending(&a->editor);
    return work == WORK_BOARD || (work != WORK_NONE && !play->stopped);
}

int app_wait(const app *a) {
    const gesture *doing = &a->tool.gesture;
    if (player_moving(&a->editor.playback.player) || figure_stage_is_working(&a->screen.figure) ||
        (shows_lesson(a) && page_is_moving(&a->course.page)) ||
        (doing->kind == GESTURE_STEER && steering_count(&doing->steering)))
        return 0;
    if (is_working(a))
        return PROGRESS_MS;
    const ui *controls = &a->screen.controls;
    const int64_t tooltip =
        ui_hovered(controls) && controls->hovered_ms >= 0 ? TOOLTIP_MS - controls->hovered_ms : 0;
    const int64_t notice_ms = a->notice.ms_left;
    const int64_t next = tooltip > 0 && (!notice_ms || tooltip < notice_ms) ? tooltip : notice_ms;
    return next ? (int)next : WAIT_FOREVER;
}

const draw_list *app_draw(app *a) {
    editor_refresh(&a->editor);
    screen_draw(a);
    return &a->screen.list;
}

sentence app_title(const app *a) {
    if (shows_lesson(a))
        return course_title(&a->course);
    const chase_settings *rules = &a->editor.document.scene.chase;
    const player *clock = &a->editor.playback.player;
    const bool searching = player_in_search(clock);
    const phrase length = searching ? phrase_int(clock->lead)
                                    : phrase_of("%d%s", clock->steps, clock->complete ? "" : "…");
    return tr_sentence(app_language(a), searching ? "title.search" : "title.window",
                       phrase_of("(%d,%d)", rules->start.col, rules->start.row).text,
                       phrase_of("(%d,%d)", rules->end.col, rules->end.row).text,
                       phrase_int(searching ? player_position(clock) : player_step(clock)).text,
                       length.text);
}

language app_language(const app *a) {
    return a->editor.lang;
}

bool app_is_painting(const app *a) {
    return a->tool.gesture.kind == GESTURE_STROKE;
}

static box in_pixels(const app *a, box area) {
    const double scale = a->screen.scale;
    return (box){area.x * scale, area.y * scale, area.w * scale, area.h * scale};
}

bool app_text_area(const app *a, box *pixels) {
    *pixels = in_pixels(a, a->prompt.field.area);
    return a->prompt.open;
}

bool app_claims_key(app *a, event input) {
    return input_claims_key(a, input);
}

static sentence plain(sentence rich) {
    rich_strip(rich.text);
    return rich;
}

/* Nobody could keep up with the steps of a chase that is playing. */
narration app_narration(app *a) {
    const widget *focused = ui_focused(&a->screen.controls);
    const view v = screen_view(&a->screen, &a->editor);
    narration said = {.notice = a->notice.ms_left ? a->notice.text : (sentence){""}};
    if (focused && *focused->label.text)
        sentence_add(&said.control, focused->label.text, SIZE_MAX);
    else if (focused && focused->tip)
        said.control = tr_sentence(v.lang, focused->tip);
    said.control = plain(said.control);
    if (a->tab != TAB_LEARN && *a->restore_offer.text)
        said.card = a->restore_offer;
    else if (a->tab == TAB_CHASE && a->screen.welcome == WELCOME_SHOWN && !a->own.is_chosen)
        said.card = plain(tr_sentence(v.lang, "welcome.about"));
    if (a->tab != TAB_LEARN && !player_moving(&a->editor.playback.player) &&
        editor_pending(&a->editor) == WORK_NONE && v.sim->status == TC_OK)
        said.news = step_in_words(&v);
    return said;
}

bool app_open(app *a, const opened_scene *opened, problem *error) {
    if (!open_scene(a, opened))
        return out_of_memory(error);
    catch_up(a);
    return true;
}

void app_set_figure(app *a, const figure_settings *figure) {
    tool_accept(&a->tool, &a->editor);
    editor_apply(&a->editor, (scene_edit){EDIT_FIGURE, .figure = figure});
    catch_up(a);
}

int app_document_count(const app *a) {
    return document_state_count(&a->editor.document);
}

document_state app_document(const app *a, int index) {
    return document_state_at(&a->editor.document, index);
}

void app_mark_saved(app *a, int id, const scene_file *file, const scene *saved) {
    document_mark_saved(&a->editor.document, id, file, saved);
}

scene app_scene(const app *a) {
    return editor_scene_on_show(&a->editor);
}

scene app_scene_to_save(const app *a) {
    scene saved = app_scene(a);
    /* Step 0 is left unsaid, so that a picture of the saved scene shows the whole chase. */
    if (saved.figure.step == 0)
        saved.figure.step = AUTOMATIC;
    /* A scene that names no language goes on opening in that of whoever opens it. */
    saved.figure.lang = a->editor.document.scene.figure.lang;
    return saved;
}

simulation *app_simulation(const app *a) {
    return a->editor.playback.job.sim;
}

chase_plan *app_plan(const app *a) {
    return a->editor.playback.job.plans.ready;
}

void app_settle(app *a) {
    player *clock = &a->editor.playback.player;
    player_seek(clock, player_position(clock));
    notice_hide(&a->notice);
    input_route(a, (event){.kind = EVENT_LEAVE});
    catch_up(a);
}

void app_open_page(app *a, page_id id) {
    prompt_accept(&a->prompt, &a->editor, a->screen.metrics);
    run_action(
        a, (ui_command){id.lesson == ALL_LESSONS ? ACT_LESSONS : ACT_LESSON, id.lesson, id.page});
    screen_lay_out(a);
}

void app_close_course(app *a) {
    course_close(&a->course);
    if (a->tab == TAB_LEARN)
        run_action(a, (ui_command){ACT_TAB, TAB_CHASE, 0});
    screen_lay_out(a);
}

page_id app_page(const app *a) {
    return shows_lesson(a) ? a->course.page.id
                           : (page_id){a->tab == TAB_LEARN ? ALL_LESSONS : NO_LESSON, 0};
}

learn_view app_describe_learn_tab(const app *a, part_list *to) {
    if (shows_lesson(a))
        course_describe(&a->course, to);
    else if (a->tab == TAB_LEARN)
        describe_lesson_list(&a->course.progress, app_language(a), to);
    return (learn_view){in_pixels(a, a->screen.layout.stage).y, screen_is_covered(a),
                        shows_lesson(a) && course_takes_tiles(&a->course)};
}

/* A browser may send a click from an element that is a frame out of date. */
void app_use_part(app *a, ui_command command, const char *typed) {
    part_list all = {0};
    app_describe_learn_tab(a, &all);
    bool is_offered = false;
    for (const page_part *it = all.items; it->zone; it++) {
        if (it->kind == PART_FIELD)
            course_set_typed(&a->course, typed);
        is_offered |= commands_equal(it->command, command) ||
                      (it->kind == PART_SLIDER &&
                       (command.id == ANSWER_SLIDE || command.id == ANSWER_SUBMIT));
    }
    if (is_offered)
        run_action(a, command);
    catch_up(a);
}

double app_board_height(app *a, double width) {
    const view v = page_view(&a->course.page, &a->screen.list, (int32_t)app_theme(a));
    const double scale = a->screen.scale;
    return ceil(scale * stage_height(&a->course.page, &v, (point){width / scale, INFINITY}));
}

void app_place_board(app *a, box room) {
    const double scale = a->screen.scale;
    const double slack = 0.5; /* for the rounding of a browser's layout */
    a->course.board_room =
        (box){room.x / scale, room.y / scale, room.w / scale, room.h / scale + slack};
    screen_lay_out(a);
}

bool app_board_in_words(const app *a, buffer *all, buffer *cursor) {
    if (page_is_moving(&a->course.page))
        return false;
    board_in_words(&a->course, a->screen.metrics, all, cursor);
    return true;
}

progress app_progress(const app *a) {
    return a->course.progress;
}

void app_restore_progress(app *a, const progress *made) {
    a->course.progress = *made;
    screen_lay_out(a);
}

void app_program_changed(app *a, const char *name, bool is_watched) {
    tryout_begin(&a->own, name, is_watched);
    catch_up(a);
}

void app_show_program(app *a) {
    run_action(a, (ui_command){.id = ACT_OWN_PROGRAM});
    catch_up(a);
}

bool app_shows_program(const app *a) {
    return a->own.is_chosen;
}

bool app_program_is_broken(const app *a) {
    return a->own.results.is_broken;
}

bool app_program_lacks_line(const app *a, test_line *line) {
    *line = line_of(&a->editor);
    return a->own.is_chosen && !tryout_has_line(&a->own, &a->editor);
}

editor_place app_program_editor(app *a) {
    const box area = a->screen.layout.editor;
    if (box_empty(area))
        return (editor_place){0};
    const view v = screen_view(&a->screen, &a->editor);
    const panel_context c = {&a->screen.controls, &v, &a->editor, &a->tool, &a->own};
    const bool is_covered =
        a->popup.menu != MENU_NONE && (a->popup.menu == MENU_HELP || a->popup.menu == MENU_WALLS ||
                                       !box_empty(box_overlap(area, a->popup.pane.viewport)));
    return (editor_place){in_pixels(a, area), is_covered, program_findings(&c)};
}

void app_program_failed(app *a, const problem *error, const char *complaints) {
    tryout_fail(&a->own, error, complaints);
    catch_up(a);
}

void app_program_ran(app *a, const trial *tried) {
    /* Someone who is typing has no hand free for Play. */
    const bool is_new_code = a->own.has_editor && !a->own.results.has_line;
    tryout_take_line(&a->own, tried);
    catch_up(a);
    if (is_new_code && tried->steps.count > 1 && a->own.is_chosen && a->tab == TAB_CHASE) {
        player_jump(&a->editor.playback.player, 0);
        player_play(&a->editor.playback.player);
    }
}

void app_program_tested(app *a, const trial_list *trials, const diagnosis *found) {
    tryout_take_trials(&a->own, trials);
    if (found)
        tryout_take_cause(&a->own, found);
    if (a->own.results.passes) {
        progress_pass_own_loop(&a->course.progress);
        a->course.progress_changed = true;
        follow_course(a);
    }
    screen_lay_out(a);
}

void app_notify(app *a, bool failure, const char *text) {
    notice_show(&a->notice, failure, text);
}

void app_tell(app *a, const char *key, const char *detail) {
    app_notify(a, false, tr(a->editor.lang, key, detail));
}

void app_warn(app *a, const char *key) {
    app_notify(a, true, tr(a->editor.lang, key));
}

void app_warn_of(app *a, const char *key, const problem *error) {
    app_notify(a, true, tr(a->editor.lang, key, problem_text(error, a->editor.lang)));
}

void app_tell_opened(app *a, const char *name, const problem *how) {
    const language in = a->editor.lang;
    app_notify(a, false, tr(in, "notice.opened-with-note", name, problem_text(how, in)));
}

void app_text_copied(app *a, int value) {
    if (value)
        app_tell(a, "notice.copied-code", "");
    if (shows_lesson(a) && a->course.page.script.kind == KIND_FUNCTION)
        course_run(&a->course, (ui_command){.id = ANSWER_COPIED});
    screen_lay_out(a);
}

bool app_has_warning(const app *a) {
    return a->notice.ms_left && a->notice.failure;
}

void app_show_task(app *a, const char *text, double part) {
    a->task =
        (task_card){.shown = text != NULL, .text = phrase_of("%s", text ? text : ""), .part = part};
    screen_lay_out(a);
}

void app_offer_welcome(app *a, bool shown) {
    const bool has_panel =
        figure_layers(&a->editor.document.scene.figure, true) >> LAYER_INSPECTOR & 1;
    a->screen.welcome = shown && has_panel ? WELCOME_SHOWN : WELCOME_HIDDEN;
    screen_lay_out(a);
}

void app_offer_restore(app *a, const char *text) {
    a->restore_offer = (sentence){""};
    sentence_add(&a->restore_offer, text ? text : "", SIZE_MAX);
    screen_lay_out(a);
}

void app_ask_walls(app *a, const char *name, const wall_question *walls) {
    prompt_accept(&a->prompt, &a->editor, a->screen.metrics);
    tool_accept(&a->tool, &a->editor);
    close_popup(a);
    a->popup = (popup){MENU_WALLS, .file_name = phrase_of("%s", name), .walls = *walls};
    utf8_make_printable(a->popup.file_name.text);
    a->screen.controls.focused = (widget_id){{.id = ACT_OPEN_WITH_WALLS}, true};
    screen_lay_out(a);
}

void app_restore_arithmetic(app *a, bool shown) {
    a->screen.arithmetic = shown;
    screen_lay_out(a);
}

void app_list_recent(app *a, const phrase *names, int count, int unsaved) {
    a->recent.unsaved = unsaved;
    a->recent.count = count < MAX_RECENT ? count : MAX_RECENT;
    for (int i = 0; i < a->recent.count; i++)
        a->recent.names[i] = names[i];
}
