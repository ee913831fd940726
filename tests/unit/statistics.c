/* `ochige stats`, on what release 1 stored. */
#include "support/support.h"

TEST(release_1s_games_are_measured_from_their_replays)
{
    home_of_release_1();
    /* That game of tens had 8 pieces in 371 ticks. */
    const char *json = shell_output("ochige stats --json | sed 's/\"date\":\"[^\"]*\",//g'");
    assert_holds(json, "{\"game\":\"tens\",\"played\":1,\"opponents\":[],"
                       "\"tables\":[{\"table\":\"level=1\",\"scores\":[{\"value\":40}]}],"
                       "\"pieces_per_minute\":[{\"value\":78}],\"best_chains\":[{\"value\":1}],");
    assert_holds(json, "\"opponents\":[{\"name\":\"bot:1\",\"won\":0,\"lost\":1,\"drawn\":0}]");
}

TEST(the_cache_spares_the_replays_and_a_damaged_one_is_made_good)
{
    home_of_release_1();
    const char *json = shell_output("ochige stats --json");
    assert_string_equal(shell_output("sed 's/$/ junk/' " DATA "/measures | head -c 150 >" DATA
                                     "/torn && mv " DATA "/torn " DATA "/measures && "
                                     "ochige stats --json && ochige stats >/dev/null"),
                        json);
    assert_string_equal(shell_output("rm -r " DATA "/replays && ochige stats --json"), json);
    assert_string_not_equal(shell_output("rm " DATA "/measures && ochige stats --json"), json);
}

TEST(a_game_waits_for_no_other_games_replays)
{
    home_of_release_1();
    assert_string_equal(shell_output("ochige stats tens >/dev/null && wc -l <" DATA "/measures"),
                        "1\n");
}

TEST(results_are_counted_against_each_rival_and_friend)
{
    home_of_release_1();
    shell_output("for end in 'bot:2 won' 'friend:ann lost' 'bot:1 left' "
                 "'friend:Ann won' 'friend:ann draw'; do "
                 "echo 2027-02-01T00:00:00Z tens against=$end 0 1 x.replay; done >>" DATA
                 "/scores");
    assert_holds(shell_output("ochige stats tens --json"),
                 "\"opponents\":[{\"name\":\"bot:1\",\"won\":0,\"lost\":1,\"drawn\":0},"
                 "{\"name\":\"bot:2\",\"won\":1,\"lost\":0,\"drawn\":0},"
                 "{\"name\":\"ann\",\"won\":1,\"lost\":1,\"drawn\":1}]");
    const char *text = shell_output("ochige stats tens");
    assert_holds(text, "Digit");
    assert_holds(text, "1 of 3");
    assert_null(strstr(text, "pills"));
}

TEST(with_no_games_it_says_so)
{
    fresh_home();
    assert_string_equal(shell_output("ochige stats"), "No game has been finished yet.\n");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(release_1s_games_are_measured_from_their_replays),
        cmocka_unit_test(the_cache_spares_the_replays_and_a_damaged_one_is_made_good),
        cmocka_unit_test(a_game_waits_for_no_other_games_replays),
        cmocka_unit_test(results_are_counted_against_each_rival_and_friend),
        cmocka_unit_test(with_no_games_it_says_so),
    };
    return RUN_TESTS(tests);
}
