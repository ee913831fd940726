/* The journey, the daily five, a rush and a score attack, each killed and gone on with. */
#include "support/console.h"

#include <signal.h>

static void kill_now(Pty *pty)
{
    kill(pty->pid, SIGKILL);
    assert_int_equal(pty_await_exit(pty), 128 + SIGKILL);
    pty_close(pty);
}

/* A save is written after the frame that shows its move. */
static void await_success(Pty *pty, const char *command)
{
    enum { TRIES = 1000, MILLISECONDS = 10 };
    for (int try = 0; run_shell(command).status != 0; try++) {
        assert_true(try < TRIES);
        pty_read(pty, MILLISECONDS);
    }
}

static void assert_one_save()
{
    assert_string_equal(shell_output("ls " SAVES " | grep -c replay"), "1\n");
}

TEST(stars_and_a_stage_under_way_outlive_a_kill)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "journey", "★ 0/150");
    pty_send(&pty, "\r");
    pty_await(&pty, "viruses");
    pty_await_idle(&pty);
    pty_send(&pty, "h ");
    pty_await(&pty, "Travel on");
    await_success(&pty, "grep -q 'stage=pills-row won 3' " SCORES " && ! ls " SAVES "/*.replay");
    kill_now(&pty);

    pty_play(&pty, "journey", "★ 3/150");
    pty_await(&pty, "2. Stand it up");
    pty_send(&pty, "l\r");
    pty_await(&pty, "0/14");
    pty_await_gone(&pty, "0:00");
    pty_send(&pty, " ");
    pty_await(&pty, "1/14");
    await_success(&pty, "grep -q check " SAVES "/*.replay");
    kill_now(&pty);

    pty_play(&pty, "journey", "2. Stand it up");
    pty_send(&pty, "l\r");
    pty_await(&pty, "1/14");
    assert_one_save();
    pty_close(&pty);
}

TEST(a_daily_game_killed_before_its_first_move_has_no_second_first_try)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "daily", "to play");
    pty_send(&pty, "\r");
    pty_await(&pty, " left");
    kill_now(&pty);

    pty_play(&pty, "daily", "under way");
    pty_send(&pty, "\r");
    pty_await(&pty, " left");
    assert_one_save();
    kill_now(&pty);

    pty_play(&pty, "", "Continue pills");
    pty_send(&pty, "g");
    pty_await(&pty, "1/5");
    pty_send(&pty, "jjl\r");
    pty_await(&pty, "no streak yet");
    pty_send(&pty, "k\r");
    pty_await(&pty, "1:5");
    pty_send(&pty, " ");
    await_success(&pty, "grep -q check " SAVES "/*.replay");
    kill_now(&pty);
    assert_int_equal(run_shell("grep -q daily " SAVES "/*.replay").status, 1);
    assert_holds(shell_output("ochige daily --share"), "··· pills  0\n··· blobs  -\n");
}

TEST(a_rush_goes_on_after_a_kill_with_its_misses_and_its_clock)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "blobs --rush --seed 5", "misses ···");
    pty_await(&pty, "2:5");
    pty_send(&pty, "lllll ");
    pty_await(&pty, "misses ×··");
    await_success(&pty, "grep -q check " SAVES "/*.replay");
    kill_now(&pty);
    pty_play(&pty, "resume", "misses ×··");
    pty_close(&pty);
}

TEST(a_score_attack_goes_on_after_a_kill_and_ranks_in_its_own_table)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "fruit --time 3", " left");
    pty_send(&pty, " ");
    await_success(&pty, "grep -q check " SAVES "/*.replay");
    kill_now(&pty);
    pty_play(&pty, "resume", "time is up");
    await_success(&pty, "grep -q ' fruit time=3,set=round,overflow=grace won ' " SCORES);
    pty_send(&pty, "m");
    pty_click_on(&pty, "Replays");
    pty_await(&pty, "score attack, 0:03");
    pty_close(&pty);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stars_and_a_stage_under_way_outlive_a_kill),
        cmocka_unit_test(a_daily_game_killed_before_its_first_move_has_no_second_first_try),
        cmocka_unit_test(a_rush_goes_on_after_a_kill_with_its_misses_and_its_clock),
        cmocka_unit_test(a_score_attack_goes_on_after_a_kill_and_ranks_in_its_own_table),
    };
    return RUN_TESTS(tests);
}
