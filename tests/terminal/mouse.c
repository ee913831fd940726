/* Getting about by the mouse alone, where no list offers a way. */
#include "support/console.h"

TEST(a_click_on_a_reminder_presses_its_key)
{
    static const char *const PAGES[] = {"Settings", "Scores", "Replays", "Stats", "Friends"};
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "", "q quit");
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        pty_click_on(&pty, PAGES[i]);
        pty_await(&pty, "esc back");
        pty_click_on(&pty, "esc back");
        pty_await(&pty, "go   q quit"); /* and no help, which is for a game's card */
    }
    pty_click_on(&pty, "q quit");
    assert_int_equal(pty_await_exit(&pty), 0);
    pty_close(&pty);
}

TEST(each_key_of_a_reminder_is_its_own)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "gomoku --p2 human", "pointing at h8");
    pty_click_on(&pty, "→");
    pty_await(&pty, "pointing at i8");
    pty_click_on(&pty, "↑");
    pty_await(&pty, "pointing at i9");
    pty_click_on(&pty, "place");
    pty_await(&pty, "white to move");
    pty_click_on(&pty, "undo");
    pty_await(&pty, "black to move");
    pty_close(&pty);
}

TEST(a_game_can_be_left_where_the_reminders_have_no_room_for_the_pause)
{
    Pty pty = {};
    fresh_home();
    pty_start(&pty, (Size){40, 23}, "exec ochige fruit");
    pty_await(&pty, "? help");
    pty_click_on(&pty, " ? help");
    pty_click_on(&pty, "Save and quit");
    assert_int_equal(pty_await_exit(&pty), 0);
    pty_close(&pty);
}

TEST(the_viewer_can_be_left_at_any_width)
{
    static const struct {
        Size size;
        const char *way_out;
    } WINDOWS[] = {{{80, 24}, "q back"}, {{40, 23}, " ? help"}};
    const char *record = scratch_path("viewed.replay");
    run("", ARGS("tens", "--p1", "bot", "--moves", "3", "--record", record));
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        Pty pty = {};
        pty_start(&pty, WINDOWS[i].size, formatted("exec ochige replay %s", record));
        pty_click_on(&pty, WINDOWS[i].way_out);
        assert_int_equal(pty_await_exit(&pty), 0);
        pty_close(&pty);
    }
}

TEST(a_click_turns_the_page_of_a_long_help)
{
    Pty pty = {};
    fresh_home();
    pty_start(&pty, (Size){40, 23}, "exec ochige gomoku --rules renju --opening soosyrv-8");
    pty_await(&pty, "help");
    pty_click_on(&pty, "help");
    pty_await(&pty, "Soosyrv-8");
    pty_click_on(&pty, "tab keys");
    pty_await(&pty, "save, quit");
    pty_close(&pty);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_on_a_reminder_presses_its_key),
        cmocka_unit_test(each_key_of_a_reminder_is_its_own),
        cmocka_unit_test(a_game_can_be_left_where_the_reminders_have_no_room_for_the_pause),
        cmocka_unit_test(the_viewer_can_be_left_at_any_width),
        cmocka_unit_test(a_click_turns_the_page_of_a_long_help),
    };
    return RUN_TESTS(tests);
}
