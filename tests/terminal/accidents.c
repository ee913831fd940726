/* Signals, hang-ups, resizes and a player who has gone away. */
#include "support/console.h"

#include <signal.h>

/* Each game, and then the menu. */
static const char *screen_arguments(int index)
{
    return index < game_count() ? game_at(index)->name : "";
}

TEST(every_ending_leaves_the_terminal_as_it_was)
{
    static const struct {
        const char *keys;
        int signal, status;
    } ENDINGS[] = {{"q", 0, 0},
                   {"\003", 0, 128 + SIGINT},
                   {"\034", 0, 128 + SIGQUIT},
                   {"", SIGTERM, 128 + SIGTERM},
                   {"", SIGHUP, 128 + SIGHUP}};
    for (int i = 0; i < COUNT_OF(ENDINGS) * (game_count() + 1); i++) {
        const int ending = i % COUNT_OF(ENDINGS);
        Pty pty = {.holds_keys = i % 3 == 0};
        pty_play(&pty, screen_arguments(i / COUNT_OF(ENDINGS)), "? help");
        pty_send(&pty, ENDINGS[ending].keys);
        kill(pty.pid, ENDINGS[ending].signal);
        assert_int_equal(pty_await_exit(&pty), ENDINGS[ending].status);
        assert_left_clean(&pty);
        pty_close(&pty);
    }
}

TEST(a_closed_terminal_ends_it_even_with_hang_ups_ignored)
{
    static const char *const COMMANDS[] = {"exec ochige pills", "trap '' HUP; exec ochige pills",
                                           "trap '' HUP; ochige; exit"};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        Pty pty = {};
        pty_start(&pty, USUAL_SIZE, COMMANDS[i]);
        pty_await(&pty, "? help");
        pty_hang_up(&pty);
        assert_int_not_equal(pty_await_exit(&pty), 0);
        pty_close(&pty);
    }
}

TEST(after_ctrl_z_and_fg_the_game_is_paused)
{
    static const char *const SUSPEND[] = {"\032", "\033[122;5u"};
    for (int kitty = 0; kitty < 2; kitty++) {
        Pty pty = {.holds_keys = kitty};
        pty_start(&pty, USUAL_SIZE, "PS1='ready> ' exec sh -i");
        pty_send(&pty, "ochige pills\n");
        pty_await_shadow(&pty, SPAWN_COLUMN);
        pty_send(&pty, SUSPEND[kitty]);
        pty_await(&pty, "Stopped");
        pty_send(&pty, "echo a$((1 + 1))b\n");
        pty_await(&pty, "a2b");
        pty_send(&pty, "fg\n");
        pty_await(&pty, "paused");
        pty_send(&pty, "q");
        pty_await(&pty, "ochige pills --seed");
        pty_send(&pty, "exit\n");
        assert_int_equal(pty_await_exit(&pty), 0);
        assert_left_clean(&pty);
        pty_close(&pty);
    }
}

TEST(ctrl_s_does_nothing)
{
    Pty pty = {};
    pty_play(&pty, STILL_GAME, "░░");
    pty_send(&pty, "\023h");
    pty_await_shadow(&pty, SPAWN_COLUMN - TILE);
    pty_close(&pty);
}

TEST(a_small_window_pauses_behind_a_notice)
{
    for (int i = 0; i <= game_count(); i++) {
        Pty pty = {};
        pty_play(&pty, screen_arguments(i), "? help");
        pty_resize(&pty, (Size){20, 5});
        pty_await(&pty, "needs");
        pty_resize(&pty, (Size){160, 50});
        pty_await(&pty, i < game_count() ? "paused" : "Settings");
        pty_quit(&pty);
    }
}

TEST(tiles_grow_with_the_window_whatever_lines_and_columns_say)
{
    Pty pty = {};
    pty_start(&pty, USUAL_SIZE, "LINES=24 COLUMNS=80 exec ochige " STILL_GAME);
    pty_await_shadow(&pty, SPAWN_COLUMN);
    pty_resize(&pty, (Size){160, 50});
    pty_await(&pty, "━━━━━━━━"); /* the gleam on a capsule ten columns long */
    pty_close(&pty);
}

TEST(losing_focus_pauses)
{
    Pty pty = {};
    pty_play(&pty, "pills", "viruses");
    pty_send(&pty, "\033[O");
    pty_await(&pty, "paused");
    pty_close(&pty);
}

TEST(a_link_that_goes_silent_pauses)
{
    Pty pty = {};
    pty_play(&pty, "pills", "░░");
    pty.silent = true;
    const size_t before = pty.length;
    pty_pass(&pty, 5000);
    for (const char *question = strstr(pty.transcript + before, "\033[5n"); question;
         question = strstr(question + 1, "\033[5n"))
        pty_send(&pty, "\033[0n");
    pty.silent = false;
    pty_await(&pty, "paused");
    assert_holds(pty_screen(&pty), "0:0");
    pty_close(&pty);
}

/* The terminal goes on answering, as mosh does when its link is dead. */
TEST(two_pieces_that_lock_unattended_are_taken_back)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "pills --level 20 --speed hi --seed 4", "░░");
    pty_send(&pty, "hhh");
    pty_await(&pty, "taken back");
    pty_await(&pty, "paused");
    pty_await_idle(&pty);
    assert_string_equal(json_field(run_output("", ARGS("resume", "--json")), "moves"), "1");
    pty_send(&pty, "q");
    pty_await_exit(&pty);
    assert_string_equal(json_field(run_output("", ARGS("resume", "--json")), "moves"), "1");
    pty_close(&pty);
}

TEST(a_stopped_process_comes_back_paused)
{
    Pty pty = {};
    pty_play(&pty, "pills", "viruses");
    kill(pty.pid, SIGSTOP);
    kill(pty.pid, SIGCONT);
    pty_await(&pty, "paused");
    pty_close(&pty);
}

TEST(a_detached_tmux_finds_the_game_paused)
{
    const char *tmux = formatted("tmux -f /dev/null -S %s", scratch_path("tmux"));
    Pty pty = {};
    pty_start(&pty, USUAL_SIZE,
              formatted("exec %s new '%s pills --level 20 --speed hi --seed 35208'", tmux,
                        program_path()));
    pty_await(&pty, "viruses");
    assert_int_equal(run_shell(formatted("%s detach", tmux)).status, 0);
    pty_await_exit(&pty);
    pty_close(&pty);
    const Outcome waited = run_shell(formatted(
        "for try in $(seq 150); do %s capture-pane -p | grep paused && break; sleep 0.2; done; "
        "%s kill-server",
        tmux, tmux));
    assert_holds(waited.out, "paused");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ending_leaves_the_terminal_as_it_was),
        cmocka_unit_test(a_closed_terminal_ends_it_even_with_hang_ups_ignored),
        cmocka_unit_test(after_ctrl_z_and_fg_the_game_is_paused),
        cmocka_unit_test(ctrl_s_does_nothing),
        cmocka_unit_test(a_small_window_pauses_behind_a_notice),
        cmocka_unit_test(tiles_grow_with_the_window_whatever_lines_and_columns_say),
        cmocka_unit_test(losing_focus_pauses),
        cmocka_unit_test(a_link_that_goes_silent_pauses),
        cmocka_unit_test(two_pieces_that_lock_unattended_are_taken_back),
        cmocka_unit_test(a_stopped_process_comes_back_paused),
        cmocka_unit_test(a_detached_tmux_finds_the_game_paused),
    };
    return RUN_TESTS(tests);
}
