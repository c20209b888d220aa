#include "support/driver.h"

TEST(a_caption_is_typed_and_undone) {
    app *a = open_app("");
    press_key(a, 't', 0);
    send_event(a, (event){EVENT_COMPOSE, .text = "hu"});
    assert_non_null(find_text(a, "hu"));
    send_event(a, (event){EVENT_TEXT, .text = "狐狸猫 %s"});
    for (int i = 0; i < 3; i++)
        press_key(a, CODE_LEFT, 0);
    press_key(a, CODE_BACKSPACE, 0);
    assert_int_equal(press_key(a, 's', 0).kind, REQUEST_NONE);
    press_key(a, CODE_ENTER, 0);
    assert_string_equal(a->editor.document.scene.figure.caption, "狐狸 %s");
    press_key(a, 'z', WITH_CTRL);
    assert_string_equal(a->editor.document.scene.figure.caption, "");
    close_app(a);
}

RUN_TESTS(CASE(a_caption_is_typed_and_undone))
