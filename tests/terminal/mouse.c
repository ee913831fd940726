/* Playing and getting about by the mouse alone, where no list offers a way. */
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

enum { LEFT_BUTTON = 0, NO_BUTTON = 35, WHEEL_UP = 64, WHEEL_DOWN = 65, LOW_ROW = 15 };

static void send_mouse(Pty *pty, int button, int column)
{
    pty_send(pty, formatted("\033[<%d;%d;%dM", button, column + 1, LOW_ROW));
}

static void point_at(Pty *pty, int button, int column)
{
    send_mouse(pty, button, column);
    pty_await_idle(pty);
}

TEST(a_piece_follows_the_pointer_from_a_click_in_its_well_until_a_key_moves_it)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, STILL_GAME " --pieces RB", "░░");
    point_at(&pty, NO_BUTTON, SPAWN_COLUMN + TILE);
    point_at(&pty, LEFT_BUTTON, 0);
    assert_int_equal(pty_shadow_column(&pty), SPAWN_COLUMN);
    assert_null(strstr(pty.transcript, "?1003h"));

    point_at(&pty, LEFT_BUTTON, SPAWN_COLUMN - TILE);
    assert_int_equal(pty_shadow_column(&pty), SPAWN_COLUMN - TILE);
    assert_holds(pty.transcript, "?1003h");
    point_at(&pty, NO_BUTTON, SPAWN_COLUMN + 2 * TILE);
    assert_int_equal(pty_shadow_column(&pty), SPAWN_COLUMN + 2 * TILE);

    pty_send(&pty, "h");
    point_at(&pty, NO_BUTTON, SPAWN_COLUMN - TILE);
    assert_int_equal(pty_shadow_column(&pty), SPAWN_COLUMN + TILE);

    point_at(&pty, LEFT_BUTTON, SPAWN_COLUMN);
    point_at(&pty, WHEEL_UP, SPAWN_COLUMN);
    point_at(&pty, LEFT_BUTTON, SPAWN_COLUMN + 4 * TILE);
    pty_quit(&pty);
    assert_string_equal(json_field(shell_output("ochige resume --json"), "position"),
                        ".......r:/R......b");
}

TEST(the_wheel_lowers_a_piece_without_locking_it_so_that_it_can_be_tucked)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "pills --practice --position Y......./........ --pieces RB", "░░");
    point_at(&pty, LEFT_BUTTON, SPAWN_COLUMN);
    for (int notch = 0; notch < 20; notch++)
        point_at(&pty, WHEEL_DOWN, SPAWN_COLUMN);
    point_at(&pty, NO_BUTTON, SPAWN_COLUMN - 3 * TILE);
    pty_click_on(&pty, "drop");
    pty_quit(&pty);
    assert_string_equal(json_field(shell_output("ochige resume --json"), "position"),
                        "Y......./r-b......");
}

TEST(the_mouse_steers_in_the_well_of_whichever_seat_is_ones_own)
{
    enum { FIRST_WELL = 5, LAST_COLUMN = 77 };
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "blobs --practice --p1 bot:1 --p2 human --pieces RB", "░░");
    send_mouse(&pty, LEFT_BUTTON, FIRST_WELL);
    for (int click = 0; click < 2; click++)
        send_mouse(&pty, LEFT_BUTTON, LAST_COLUMN);
    pty_quit(&pty);
    assert_string_equal(json_field(json_seat(shell_output("ochige resume --json"), 1), "position"),
                        ".....B/.....R");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_on_a_reminder_presses_its_key),
        cmocka_unit_test(each_key_of_a_reminder_is_its_own),
        cmocka_unit_test(a_game_can_be_left_where_the_reminders_have_no_room_for_the_pause),
        cmocka_unit_test(the_viewer_can_be_left_at_any_width),
        cmocka_unit_test(a_click_turns_the_page_of_a_long_help),
        cmocka_unit_test(a_piece_follows_the_pointer_from_a_click_in_its_well_until_a_key_moves_it),
        cmocka_unit_test(the_wheel_lowers_a_piece_without_locking_it_so_that_it_can_be_tucked),
        cmocka_unit_test(the_mouse_steers_in_the_well_of_whichever_seat_is_ones_own),
    };
    return RUN_TESTS(tests);
}
