#include "lesson/lesson_menu.h"

void add_lesson_rows(ui *controls, language in, const progress *made, int32_t id) {
    for (int lesson = 0, number = 0; lesson < lesson_count(); lesson++) {
        const int part = lesson_part(lesson);
        if (lesson == 0 || part != lesson_part(lesson - 1)) {
            menu_add_heading(controls, tr(in, phrase_of("course.part-%d", part).text));
            number = 0;
        }
        const ui_command command = {id, lesson, progress_first_unsolved(made, lesson).page};
        widget row = button(command, ICON_NONE,
                            phrase_of("%d. %s", ++number, lesson_title(in, lesson).text).text);
        row.keys = lesson == made->place.lesson ? "◀" : NULL;
        row.on = progress_has_lesson(made, lesson);
        menu_add_row(controls, row);
    }
}
