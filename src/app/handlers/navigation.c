#include "app/handlers/navigation.h"

#include "app/handlers/common.h"
#include "app/handlers/editing.h"
#include "app/screen.h"
#include "course/commands.h"

void act_list_lessons(action_call c) {
    course_close(&c.app->course);
    show_tab(c.app, TAB_LEARN);
}

/* From a page, Learn leads back to the list. */
void act_choose_tab(action_call c) {
    if (c.target == TAB_LEARN && c.app->tab == TAB_LEARN)
        act_list_lessons(c);
    show_tab(c.app, (tab)c.target);
}

void act_open_popup(action_call c) {
    c.app->popup = (popup){.menu = (menu)c.target, .opener = c.app->popup.opener};
}

void act_open_section(action_call c) {
    screen_state *screen = &c.app->screen;
    screen->section = (int32_t)screen->section == c.target ? SECTION_NONE : (pane_section)c.target;
}

void act_dismiss_welcome(action_call c) {
    if (c.app->screen.welcome != WELCOME_DISMISSED)
        add_request(c.app, (request){.kind = REQUEST_REMEMBER_WELCOME});
    c.app->screen.welcome = WELCOME_DISMISSED;
}

void follow_course(app *a) {
    course *c = &a->course;
    if (c->page.broken && c->open) {
        notice_show(&a->notice, true, problem_text(&c->page.error, c->page.lang));
        course_close(c);
    }
    if (c->progress_changed)
        c->progress_changed =
            !requests_add(&a->requests, (request){.kind = REQUEST_REMEMBER_PROGRESS});
}

void act_open_lesson(action_call c) {
    act_dismiss_welcome(c);
    show_tab(c.app, TAB_LEARN);
    notice_hide(&c.app->notice);
    ui_focus(&c.app->screen.controls, NULL);
    course_open(&c.app->course, (page_id){c.target, c.value}, editor_of(c)->lang,
                (uint64_t)c.app->now);
    follow_course(c.app);
}

void act_resume_course(action_call c) {
    const page_id place = c.app->course.progress.place;
    act_open_lesson((action_call){c.app, place.lesson, place.page});
}

void run_in_course(app *a, ui_command command) {
    course *c = &a->course;
    if (command.id == COURSE_COPY)
        copy_program(a, c->memory.code_in, page_loop(&c->page));
    if (course_run(c, command))
        ui_focus(&a->screen.controls, NULL); /* so that Enter goes on */
    if (c->open && c->page.given.open_blank != UNANSWERED)
        a->popup = (popup){MENU_BLANK, .opener = {ANSWER_OPEN_BLANK, c->page.given.open_blank, 0}};
    if (command.id == COURSE_CLOSE)
        show_tab(a, TAB_CHASE);
    follow_course(a);
}

void act_tick_wall(action_call c) {
    bool *is_wall = &c.app->popup.walls.tiles[c.target].is_wall;
    *is_wall = !*is_wall;
}

void act_open_with_walls(action_call c) {
    buffer_free(&c.app->request_text);
    wall_question_answer(&c.app->popup.walls, &c.app->request_text);
    add_text_request(c.app, REQUEST_OPEN_WITH_WALLS, 0);
}

void act_zoom_in(action_call c) {
    screen_zoom(c.app, box_centre(c.app->screen.layout.board_frame), c.target);
}

void act_fit(action_call c) {
    c.app->screen.zoom = (zoom){.is_chosen = true};
}

/* If something else has its place, it first takes that back. */
void act_toggle_inspector(action_call c) {
    app *a = c.app;
    const bool is_on = figure_layers(&a->editor.document.scene.figure, true) >> LAYER_INSPECTOR & 1;
    const bool was_covered = a->tab != TAB_CHASE || a->screen.welcome == WELCOME_SHOWN;
    show_tab(a, TAB_CHASE);
    hide_welcome(a);
    if (!is_on || !was_covered)
        act_toggle_layer((action_call){a, LAYER_INSPECTOR, 0});
}

void act_toggle_arithmetic(action_call c) {
    screen_state *screen = &c.app->screen;
    screen->arithmetic = screen->inspector.is_plain;
    add_request(c.app, (request){REQUEST_REMEMBER_ARITHMETIC, .value = screen->arithmetic});
}

void act_show_page(action_call c) {
    c.app->screen.inspector.page = (inspector_page)c.target;
}

void act_toggle_whole_function(action_call c) {
    inspector_page *shown = &c.app->screen.inspector.page;
    *shown = *shown == PAGE_FUNCTION ? PAGE_CODE : PAGE_FUNCTION;
}

void act_choose_code_language(action_call c) {
    c.app->screen.inspector.code_in = (code_language)c.target;
}

void act_choose_code_loop(action_call c) {
    c.app->screen.inspector.loop = (code_loop)c.target;
}

void act_copy_function(action_call c) {
    const inspector_choice *shown = &c.app->screen.inspector;
    copy_program(c.app, shown->code_in, shown->loop);
}
