/* Analysis and review on a terminal, where they come from another thread. */
#include "support/console.h"

/* White ignores an open three with its third move. */
#define SCRIPT "h8 h9 i8 i9 j8 a1 k8 l8 g8"

TEST(a_review_leads_to_the_mistake_and_to_another_try_by_mouse_alone)
{
    const char *path = scratch_path("lost.replay");
    Pty pty = {};
    run_script(SCRIPT, ARGS("gomoku", "--p2", "human", "--record", path));
    pty_play(&pty, formatted("replay %s", path), "review");
    pty_click_on(&pty, "pause");
    pty_await(&pty, "paused");
    pty_click_on(&pty, "review");
    pty_await(&pty, "review ─");
    pty_await_idle(&pty);
    pty_click_on(&pty, "next mistake");
    pty_await(&pty, "move 6: blunder");
    assert_holds(pty_screen(&pty), "loses in 2");
    pty_click_on(&pty, "try again");
    pty_await_gone(&pty, "next mistake");
    pty_await(&pty, "white to move");
    pty_close(&pty);
}

TEST(the_result_screen_opens_a_review)
{
    Pty pty = {};
    pty_play(&pty, "pills --practice --position ...RR... --pieces RR", "undo");
    pty_await_idle(&pty);
    pty_send(&pty, "\t");
    pty_await(&pty, ": clears the bottle");
    pty_send(&pty, "ll ");
    pty_await(&pty, "Review");
    pty_send(&pty, "e");
    pty_await(&pty, "review ─");
    pty_send(&pty, "m");
    pty_await(&pty, "found no mistakes");
    pty_close(&pty);
}

TEST(the_result_screen_counts_the_mistakes_under_a_graph_and_then_sleeps)
{
    Pty pty = {};
    /* White plays i8, and leaves h8 to black. */
    pty_start(&pty, (Size){100, 30}, "exec ochige gomoku --p2 human --position d8c8e8e4f8f4a1g4g8");
    pty_await(&pty, "white to move");
    pty_send(&pty, "ll ");
    pty_await(&pty, "black to move");
    pty_send(&pty, "h ");
    pty_await(&pty, "1 blunder e");
    pty_await_idle(&pty);
    assert_holds(pty_screen(&pty), "!─");
    pty_click_on(&pty, "chance of winning");
    pty_await(&pty, "next mistake");
    pty_close(&pty);
}

/* The frame that answers the key goes out before the worker's answer is looked at. */
TEST(a_hint_says_that_it_is_thinking_until_it_comes)
{
    Pty pty = {};
    pty_play(&pty, "gomoku --p2 human --position h8i9", "? help");
    pty_send(&pty, "\t");
    pty_await(&pty, "hint: ");
    pty_await_gone(&pty, "thinking");
    assert_holds(pty.transcript, "of a hint");
    pty_close(&pty);
}

TEST(analysis_follows_the_game_and_then_lets_the_program_sleep)
{
    Pty pty = {};
    pty_play(&pty, "tens --practice --seed 1 --pieces '12 78 99'", "undo");
    pty_send(&pty, "i");
    pty_await(&pty, "finished");
    pty_await_idle(&pty);
    const char *first = formatted("%s", strstr(pty_screen(&pty), "│ 1 "));
    pty_send(&pty, " ");
    pty_await_gone(&pty, formatted("%.16s", first));
    pty_await(&pty, "finished");
    pty_send(&pty, "i");
    pty_await_gone(&pty, "points in prospect");
    pty_close(&pty);
}

TEST(steps_go_from_one_decision_to_the_next_while_a_review_is_shown)
{
    const char *path = scratch_path("tens.replay");
    Pty pty = {};
    run_script("wait 1s left drop wait 2s right drop wait 2s drop wait 2s",
               ARGS("tens", "--seed", "1", "--record", path));
    pty_play(&pty, formatted("replay %s", path), "review");
    pty_send(&pty, " \033[He");
    pty_await(&pty, "review ─");
    pty_send(&pty, ">>");
    pty_await(&pty, "move 3:");
    pty_send(&pty, "<");
    pty_await(&pty, "move 2:");
    pty_send(&pty, "<");
    pty_await(&pty, "move 1:");
    pty_close(&pty);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_review_leads_to_the_mistake_and_to_another_try_by_mouse_alone),
        cmocka_unit_test(steps_go_from_one_decision_to_the_next_while_a_review_is_shown),
        cmocka_unit_test(the_result_screen_opens_a_review),
        cmocka_unit_test(the_result_screen_counts_the_mistakes_under_a_graph_and_then_sleeps),
        cmocka_unit_test(a_hint_says_that_it_is_thinking_until_it_comes),
        cmocka_unit_test(analysis_follows_the_game_and_then_lets_the_program_sleep),
    };
    return RUN_TESTS(tests);
}
