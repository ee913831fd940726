/* The study on a terminal. */
#include "support/console.h"

#include <signal.h>

static void send_and_await(Pty *pty, const char *bytes, const char *text)
{
    pty_send(pty, bytes);
    pty_await(pty, text);
}

TEST(a_paste_a_variation_and_a_comment_outlast_a_kill)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "study gomoku", "move 0 of 0");
    send_and_await(&pty, "\033[200~1. h8 i9\n2. j10\033[201~\r", "move 3 of 3");
    send_and_await(&pty, ",:a1\r", "variation");
    send_and_await(&pty, "cquite wrong\r", "menu");
    pty_await(&pty, "quite wrong");
    pty_await_idle(&pty);
    kill(pty.pid, SIGKILL);
    pty_await_exit(&pty);
    pty_close(&pty);
    assert_holds(shell_output("ochige export \"$HOME\"/.local/share/ochige/studies/*.sgf --as sgf"),
                 "(;B[jf])\n(;B[ao]C[quite wrong])");
}

TEST(a_move_can_be_typed_in_play_and_a_study_of_the_game_counts_as_help)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "gomoku", "black to move");
    send_and_await(&pty, ":z99\r", "off the board");
    send_and_await(&pty, "\025c3\r", "c3");
    send_and_await(&pty, "p", "unranks");
    send_and_await(&pty, "y", "main line");
    send_and_await(&pty, "q", "paused");
    send_and_await(&pty, "p", "unranked");
    pty_close(&pty);
}

TEST(a_saved_study_is_listed_by_its_variant_and_has_no_opponent)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "study gomoku --rules renju", "move 0 of 0");
    send_and_await(&pty, ":h8\r", "move 1 of 1");
    pty_quit(&pty);
    pty_play(&pty, "", "Study");
    pty_click_on(&pty, "Study");
    pty_await(&pty, "Saved studies");
    pty_click_on(&pty, "Saved studies");
    pty_await(&pty, "renju");
    assert_null(strstr(pty_screen(&pty), "vs "));
    pty_close(&pty);
}

TEST(a_new_study_names_its_keys_and_the_editor_lists_its_brushes)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "study pills", "z x turn");
    send_and_await(&pty, "?", "how to play pills");
    send_and_await(&pty, "x", "move 0 of 0");
    pty_click_on(&pty, "edit");
    pty_await(&pty, "blue virus");
    pty_click_on(&pty, "blue virus");
    pty_await(&pty, "▸ B  blue virus");
    send_and_await(&pty, " \r", "position 2");
    pty_close(&pty);
}

TEST(a_drill_names_the_keys_that_move_a_pair)
{
    Pty pty = {};
    pty_play(&pty, "drill gtr", "space drop");
    assert_holds(pty_screen(&pty), "r new pairs");
    send_and_await(&pty, "?", "how to play blobs");
    pty_close(&pty);
}

TEST(new_pairs_in_a_drill_leave_the_chosen_seed_alone)
{
    Pty pty = {};
    pty_play(&pty, "drill --seed 424242", "drills");
    send_and_await(&pty, "\r", "424242");
    send_and_await(&pty, "rq", "drills");
    send_and_await(&pty, "\r", "424242");
    pty_close(&pty);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_paste_a_variation_and_a_comment_outlast_a_kill),
        cmocka_unit_test(a_move_can_be_typed_in_play_and_a_study_of_the_game_counts_as_help),
        cmocka_unit_test(a_saved_study_is_listed_by_its_variant_and_has_no_opponent),
        cmocka_unit_test(a_new_study_names_its_keys_and_the_editor_lists_its_brushes),
        cmocka_unit_test(a_drill_names_the_keys_that_move_a_pair),
        cmocka_unit_test(new_pairs_in_a_drill_leave_the_chosen_seed_alone),
    };
    return RUN_TESTS(tests);
}
