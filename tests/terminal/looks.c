/* Every kind of terminal, locale and theme; and demos. */
#include "support/console.h"

typedef struct {
    const char *environment, *arguments;
    const char *present, *absent; /* in what it writes; `absent` null for anything beyond ASCII */
} TerminalCase;

static bool is_ascii(const char *text)
{
    while (*text && !(*text & 0x80))
        text++;
    return !*text;
}

TEST(each_terminal_gets_what_it_can_show)
{
    static const TerminalCase LOOKS[] = {
        {"-u TERM", "", "38;5;", "38:2"},
        {"TERM=xterm-of-tomorrow", "", "38;5;", "38:2"},
        {"TERM=vt100", "", "1m", nullptr},
        {"TERM=linux", "", "\033[31m", nullptr},
        {"TERM=screen.linux", "", "\033[31m", nullptr},
        {"TERM=linux-of-tomorrow", "", "\033[31m", nullptr},
        {"TERM=vte-256color", "", "╭", "38:2"},
        {"TERM=screen", "", "\033[31m", "38;5;"},
        {"TERM=tmux-256color", "", "38;5;", "38:2"},
        {"TERM=xterm-direct", "", "38:2:", "38;5;"},
        {"-u LANG", "", "╭", "?????"},
        {"LANG=xx_YY.UTF-8", "", "╭", "?????"},
        {"LC_ALL=C", "", "38;5;", nullptr},
        {"LANG=de_DE.ISO-8859-1", "", "38;5;", nullptr},
        {"NO_COLOR=1", "", "╭", "38;5;"},
        {"", "--ascii", "38;5;", nullptr},
        {"", "--theme mono", "╭", "38;5;"},
        {"", "--theme dark", "38;5;240m", "38;5;249m"},
        {"", "--theme light", "38;5;249m", "38;5;240m"},
        {"", "--theme Colorblind", "38;5;166m", "38;5;203m"},
    };
    for (const TerminalCase *look = LOOKS; look < LOOKS + COUNT_OF(LOOKS); look++) {
        Pty pty = {};
        pty_start(&pty, USUAL_SIZE,
                  formatted("exec env %s ochige pills %s", look->environment, look->arguments));
        pty_await(&pty, "? help");
        pty_send(&pty, "q");
        assert_int_equal(pty_await_exit(&pty), 0);
        assert_holds(pty.transcript, look->present);
        assert_true(look->absent ? !strstr(pty.transcript, look->absent)
                                 : is_ascii(pty.transcript));
        assert_left_clean(&pty);
        pty_close(&pty);
    }
}

TEST(wide_boxes_are_asked_about_once_and_then_not_drawn)
{
    for (int wide = 0; wide < 2; wide++) {
        Pty pty = {.wide_boxes = wide};
        pty_play(&pty, STILL_GAME, "? help");
        pty_await_idle(&pty);
        assert_int_equal(is_ascii(pty_screen(&pty)), wide);
        pty_resize(&pty, (Size){90, 30});
        pty_send(&pty, "\033[1;5Rp");
        pty_await(&pty, "paused");
        assert_int_equal(is_ascii(pty_screen(&pty)), wide);
        assert_null(strstr(strstr(pty.transcript, "\033[6n") + 1, "\033[6n"));
        pty_close(&pty);
    }
}

TEST(the_first_frame_waits_for_no_answer)
{
    Pty pty = {.silent = true};
    pty_play(&pty, STILL_GAME, "? help");
    assert_holds(pty.transcript, "\033[6n");
    assert_holds(pty_screen(&pty), "╭");
    assert_null(strstr(pty_screen(&pty), "─▀●"));
    pty_close(&pty);
}

TEST(the_grid_of_gomoku_shows_in_eight_colours)
{
    Pty pty = {};
    pty_start(&pty, USUAL_SIZE, "TERM=xterm exec ochige gomoku");
    pty_await(&pty, "? help");
    const Point crossing = pty_find(&pty, "┼");
    VTermScreenCell cell;
    assert_true(crossing.x >= 0);
    vterm_screen_get_cell(vterm_obtain_screen(pty.vterm), (VTermPos){crossing.y, crossing.x},
                          &cell);
    assert_false(vterm_color_is_equal(&cell.fg, &cell.bg));
    pty_close(&pty);
}

TEST(the_usual_theme_follows_the_background_once_it_is_known)
{
    Pty pty = {};
    pty_play(&pty, STILL_GAME, "░░");
    assert_null(strstr(pty.transcript, "38;5;249m"));
    pty_send(&pty, "\033]11;rgb:ffff/ffff/dddd\033\\h");
    pty_await_shadow(&pty, SPAWN_COLUMN - TILE);
    pty_send(&pty, "q");
    pty_await_exit(&pty);
    assert_holds(pty.transcript, "38;5;249m");
    pty_close(&pty);
}

TEST(a_dumb_terminal_is_refused_without_a_control_code)
{
    Pty pty = {};
    pty_start(&pty, USUAL_SIZE, "TERM=dumb exec ochige pills");
    assert_int_equal(pty_await_exit(&pty), 1);
    assert_holds(pty.transcript, "dumb");
    assert_null(strchr(pty.transcript, '\033'));
    pty_close(&pty);
}

TEST(a_demo_plays_the_same_game_and_stays_in_the_scrollback)
{
    const char *record = scratch_path("demo");
    Pty pty = {};
    fresh_home();
    pty_start(&pty, USUAL_SIZE,
              formatted("printf 'hhx ll ' | ochige pills --seed 7 --record %s", record));
    assert_int_equal(pty_await_exit(&pty), 0);
    assert_holds(pty_screen(&pty), "viruses");
    assert_left_clean(&pty);
    assert_string_equal(run_output("", ARGS("replay", record, "--json")),
                        run_output("hhx ll ", ARGS("pills", "--seed", "7", "--json")));
    assert_refused(run("", ARGS("resume", "--json")), 1, "no unfinished game");
    pty_close(&pty);
}

TEST(a_demo_runs_on_while_its_pipe_is_empty_and_its_viewer_can_pause_and_leave)
{
    Pty pty = {};
    pty_start(&pty, USUAL_SIZE,
              "{ printf 'say \"a\\033[31mb\" left '; while echo; do sleep 0.1; done; } | "
              "ochige pills --script -");
    pty_await(&pty, "a?[31mb");
    pty_await_shadow(&pty, SPAWN_COLUMN - TILE);
    pty_await_gone(&pty, "0:00");
    pty_send(&pty, "p");
    pty_await(&pty, "paused");
    pty_quit(&pty);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_terminal_gets_what_it_can_show),
        cmocka_unit_test(wide_boxes_are_asked_about_once_and_then_not_drawn),
        cmocka_unit_test(the_first_frame_waits_for_no_answer),
        cmocka_unit_test(the_grid_of_gomoku_shows_in_eight_colours),
        cmocka_unit_test(the_usual_theme_follows_the_background_once_it_is_known),
        cmocka_unit_test(a_dumb_terminal_is_refused_without_a_control_code),
        cmocka_unit_test(a_demo_plays_the_same_game_and_stays_in_the_scrollback),
        cmocka_unit_test(a_demo_runs_on_while_its_pipe_is_empty_and_its_viewer_can_pause_and_leave),
    };
    return RUN_TESTS(tests);
}
