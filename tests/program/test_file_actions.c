/* The window's file work, in a scratch folder. */
#include "support/driver.h"

#include "export/input.h"
#include "window/file_actions.h"

#include <dirent.h>
#include <ftw.h>
#include <unistd.h>

static desk open_desk(const char *settings) {
    char folder[] = "desk-XXXXXX";
    assert_non_null(mkdtemp(folder));
    assert_int_equal(chdir(folder), 0);
    return (desk){.app = open_app(settings), .fonts = test_fonts()};
}

static int remove_entry(const char *path, const struct stat *found, int kind, struct FTW *where) {
    (void)found, (void)kind, (void)where;
    return remove(path);
}

static void close_desk(desk *d) {
    char folder[PATH_SIZE];
    desk_close(d);
    close_app(d->app);
    assert_non_null(getcwd(folder, sizeof folder));
    assert_int_equal(chdir(".."), 0);
    assert_int_equal(nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS), 0);
}

static int files_here(void) {
    DIR *folder = opendir(".");
    int count = -2;
    while (folder && readdir(folder))
        count++;
    assert_true(folder && closedir(folder) == 0);
    return count;
}

static void use_key(desk *d, uint32_t code, unsigned with) {
    desk_serve(d, press_key(d->app, code, with));
}

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void check_file_has(const char *path, const char *part) {
    buffer bytes = {0};
    problem error;
    assert_true(input_read(path, &bytes, &error));
    assert_contains(buffer_text(&bytes), part);
    buffer_free(&bytes);
}

TEST(a_capture_brings_its_scene_back_and_undo_takes_it_away) {
    desk d = open_desk("size=8x8 start=1,1 end=7,3 step=2 theme=print");
    use_key(&d, 's', 0);
    assert_contains(d.app->notice.text.text, "Saved tilechase-001.png. Drop");
    drag(d.app, T(7, 3), T(5, 5));
    desk_open(&d, "tilechase-001.png");
    assert_string_equal(app_title(d.app).text, "tilechase: (1,1) to (7,3), step 2/6");
    use_key(&d, 'z', WITH_CTRL);
    assert_tile(d.app->editor.document.scene.chase.end, T(5, 5));
    use_key(&d, 'y', WITH_CTRL);
    assert_tile(d.app->editor.document.scene.chase.end, T(7, 3));
    use_key(&d, 's', WITH_CTRL);
    check_file_has("tilechase-001.png", "PNG");
    check_file_has("tilechase-001.scene", "theme = print");
    close_desk(&d);
}

TEST(a_bad_file_or_paste_leaves_the_scene_alone) {
    desk d = open_desk("");
    write_file("bad", "start = 1,1\nstep = soon\n");
    desk_open(&d, "bad");
    assert_contains(d.app->notice.text.text, "bad:2: step: \"soon\" is neither");
    desk_paste(&d, "a shopping list");
    assert_true(d.app->notice.failure);
    assert_string_equal(app_title(d.app).text, "tilechase: (20,2) to (4,24), step 0/22");
    assert_int_equal(d.app->editor.document.history.count, 1);
    close_desk(&d);
}

TEST(saving_keeps_comments_and_never_puts_another_scene_in_a_file) {
    desk d = open_desk("");
    write_file("mine", "# for chapter 3\nstart = 1,1\n");
    desk_open(&d, "mine");
    use_key(&d, 'm', 0);
    use_key(&d, 's', WITH_CTRL);
    check_file_has("mine", "# for chapter 3\n");
    check_file_has("mine", "method = basic");
    use_key(&d, 'z', WITH_CTRL);
    use_key(&d, 'z', WITH_CTRL);
    use_key(&d, 's', WITH_CTRL);
    check_file_has("mine", "start = 1,1");
    check_file_has("tilechase-001.scene", "start = 20,2");
    close_desk(&d);
}

TEST(a_cancelled_recording_leaves_nothing) {
    desk d = open_desk("");
    for (unsigned with = 0; with <= WITH_SHIFT; with++) {
        use_key(&d, 'g', with);
        for (int i = 0; i < 12; i++)
            desk_work(&d);
        assert_non_null(find_text(d.app, "Recording"));
        desk_serve(&d, click_label(d.app, "Cancel"));
        assert_null(d.recording);
        assert_int_equal(files_here(), 0);
    }
    close_desk(&d);
}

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

RUN_TESTS(CASE(a_capture_brings_its_scene_back_and_undo_takes_it_away),
          CASE(a_bad_file_or_paste_leaves_the_scene_alone),
          CASE(saving_keeps_comments_and_never_puts_another_scene_in_a_file),
          CASE(a_cancelled_recording_leaves_nothing), CASE(a_caption_is_typed_and_undone))
