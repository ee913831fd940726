/*
 * All that release 1 stored opens whole. It wrote tests/release1 while being played on a terminal,
 * and the values here are what it reports for those files. Neither may ever be changed.
 */
#include "support/console.h"

#define REPLAYS DATA "/replays/"

typedef struct {
    const char *name, *tick, *moves, *score, *digest;
} KnownGame;

static void check_report(const char *json, const KnownGame *game)
{
    assert_string_equal(json_field(json, "tick"), game->tick);
    assert_string_equal(json_field(json, "moves"), game->moves);
    assert_string_equal(json_field(json, "score"), game->score);
    assert_string_equal(json_field(json, "digest"), game->digest);
}

/* The blobs save has no end line. The gomoku one has cursor steps and an undo. */
TEST(each_save_resumes_where_it_was_left)
{
    static const KnownGame UNFINISHED[] = {
        {"pills", "432", "3", "0", "f780cc36b9cdd44c"},
        {"blobs", "344", "3", "2166", "0990a2b4b482a397"},
        {"tens", "407", "3", "0", "207d2c34ba690728"},
        {"fruit", "240", "3", "0", "2611fb811bd6c036"},
        {"gomoku", "0", "2", "0", "b031ce24f1461c21"},
    };
    home_of_release_1();
    for (int i = 0; i < COUNT_OF(UNFINISHED); i++)
        check_report(shell_output(formatted("ochige resume %s --json", UNFINISHED[i].name)),
                     &UNFINISHED[i]);
}

TEST(each_replay_plays_to_its_end)
{
    static const KnownGame FINISHED[] = {
        {"pills-fa252c84", "187", "3", "0", "8ad5fee1382a9248"},
        {"blobs-47b10b9a", "235", "6", "33", "d76d07838f3f530a"},
        {"blobs-beabe2e3", "247", "6", "30", "58876969916eb7f0"},
        {"pills-cdb288f1", "151", "1", "300", "2515fbd8625a9f54"},
        {"pills-e9b7cd6a", "277", "4", "0", "89f98abb8c4df0a8"},
        {"tens-925f186d", "371", "8", "40", "3d8a41cee3acded4"},
        {"gomoku-6a785167", "0", "1", "0", "931a6bf70f35a447"},
    };
    home_of_release_1();
    for (int i = 0; i < COUNT_OF(FINISHED); i++)
        check_report(shell_output(formatted("ochige replay " REPLAYS "*-%s.replay --json",
                                            FINISHED[i].name)),
                     &FINISHED[i]);
}

TEST(the_scores_are_in_their_tables)
{
    home_of_release_1();
    assert_string_equal(
        shell_output("ochige scores 2>&1 | sed \"s|" REPLAYS "||; s| of [0-9]*||\""),
        "pills: level 20, speed hi, rules classic\n"
        "   1            0  2027-01-04  seed 3           2027-01-04-184833-pills-fa252c84.replay\n"
        "   2            0  2027-01-04  seed 35208       2027-01-04-184834-pills-e9b7cd6a.replay\n"
        "blobs: colours 4, level 1\n"
        "   1           33  2027-01-04  seed 4           2027-01-04-184834-blobs-47b10b9a.replay\n"
        "blobs against bot:1: won 0, lost 1\n"
        "tens: level 1\n"
        "   1           40  2027-01-04  seed 8           2027-01-04-184834-tens-925f186d.replay\n"
        "gomoku puzzles: 1 solved\n");
}

TEST(a_save_is_played_on_from_its_cursor_and_saved_again)
{
    Pty pty = {};
    home_of_release_1();
    pty_play(&pty, "resume gomoku", "seed 15");
    pty_send(&pty, " q");
    assert_int_equal(pty_await_exit(&pty), 0);
    pty_close(&pty);
    assert_string_equal(json_field(shell_output("ochige resume gomoku --json"), "position"),
                        "h8i8j7j8k9");
}

TEST(the_settings_apply)
{
    Pty pty = {};
    home_of_release_1();
    assert_string_equal(
        json_field(shell_output("printf '; ' | ochige pills --position '' --pieces RB "
                                "--json --config " CONFIG),
                   "position"),
        "..r-b....");
    shell_output("rm -r $HOME/.local/state");
    pty_start(&pty, USUAL_SIZE, "NO_COLOR=1 exec ochige");
    pty_await(&pty, "Settings");
    /* The theme is dark, which wins over NO_COLOR. */
    assert_holds(pty.transcript, "38;5;");
    pty_send(&pty, "\r");
    pty_await(&pty, "Puzzles");
    assert_int_equal(pty_find(&pty, " 3 ").y, pty_find(&pty, "level").y);
    assert_int_equal(pty_find(&pty, " medium ").y, pty_find(&pty, "speed").y);
    pty_close(&pty);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_save_resumes_where_it_was_left),
        cmocka_unit_test(each_replay_plays_to_its_end),
        cmocka_unit_test(the_scores_are_in_their_tables),
        cmocka_unit_test(a_save_is_played_on_from_its_cursor_and_saved_again),
        cmocka_unit_test(the_settings_apply),
    };
    return RUN_TESTS(tests);
}
