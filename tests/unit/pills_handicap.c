/* Each player's own level and speed in pills. */
#include "support/wells.h"

#include "games/pills/rules.h"
#include "ochige/scores.h"

TEST(each_bottle_has_its_own_level_and_speed)
{
    History match =
        match_of("pills", 7, "p2=human level=1 p2-level=9 p2-speed=hi", nullptr, nullptr);
    assert_int_equal(pills_viruses(&well_of(&match, 0)->grid, KIND_EMPTY), 8);
    assert_int_equal(pills_viruses(&well_of(&match, 1)->grid, KIND_EMPTY), 40);
    match_await(&match, 0);
    for (int tick = 0; tick < 45; tick++)
        history_tick(&match);
    assert_int_equal(well_of(&match, 0)->piece.y, BOTTLE_HEIGHT - 1 - 45 / 40);
    assert_int_equal(well_of(&match, 1)->piece.y, BOTTLE_HEIGHT - 1 - 45 / 14);
    history_free(&match);
}

TEST(both_are_dealt_the_same_capsules_in_every_round)
{
    History match = match_of("pills", 7, "p2=human level=0 p2-level=20", nullptr, nullptr);
    for (int round = 0; round < 3; round++) {
        while (well_of(&match, 0)->round < round)
            assert_true(history_tick(&match));
        assert_memory_equal(well_of(&match, 0)->dealer.pool, well_of(&match, 1)->dealer.pool,
                            POOL_SIZE);
    }
    history_free(&match);
}

TEST(a_replay_keeps_them_and_same_changes_nothing)
{
    const char *path = scratch_path("uneven.replay");
    const char *played = run_script(
        "drop", ARGS("pills", "--seed=7", "--p2=bot:1", "--p2-level=4", "--record", path));
    assert_string_equal(json_field(json_seat(played, 1), "level"), "4");
    assert_string_equal(run_output("", ARGS("replay", path, "--json")), played);
    assert_string_equal(run_script("drop", ARGS("pills", "--seed=7", "--p2-speed=Same")),
                        run_script("drop", ARGS("pills", "--seed=7")));
    assert_refused(run("", ARGS("pills", "--p2-level=4")), 2, "--p2-level needs an opponent");
}

TEST(a_joiner_chooses_only_what_the_table_has_left_open)
{
    History match = match_of("pills", 7, "p2=human level=9 p2-speed=low", nullptr, nullptr);
    Setup setup = match.sim.setup;
    own_options_apply(&setup, " level=99 rules=party = x speed=hi level=2");
    assert_string_equal(own_options_of(&setup).text, "level=2 speed=low");
    assert_int_equal(setup.options[PILLS_LEVEL], 9);
    assert_int_equal(setup.options[PILLS_RULES], RULES_CLASSIC);
    assert_refused(run("", ARGS("join", "--level", "21")), 2, "level is a number from 0 to 20");
    history_free(&match);
}

TEST(only_an_even_match_counts_against_a_bot)
{
    static const char *const CASES[][2] = {{"p2=bot:5 p2-level=20", TABLE_UNRANKED},
                                           {"p2=bot:5 level=3 p2-level=3", "against=bot:5"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        History match = match_of("pills", 7, CASES[i][0], nullptr, nullptr);
        assert_string_equal(table_of_setup(&match.sim.setup).text, CASES[i][1]);
        history_free(&match);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bottle_has_its_own_level_and_speed),
        cmocka_unit_test(both_are_dealt_the_same_capsules_in_every_round),
        cmocka_unit_test(a_replay_keeps_them_and_same_changes_nothing),
        cmocka_unit_test(a_joiner_chooses_only_what_the_table_has_left_open),
        cmocka_unit_test(only_an_even_match_counts_against_a_bot),
    };
    return RUN_TESTS(tests);
}
