/* Names and forfeits, through the log, the replay and the report. */
#include "support/support.h"

TEST(a_forfeit_ends_the_match_and_is_reported)
{
    History match = match_of("gomoku", 1, "p2=human", nullptr, nullptr);
    match.opening.names[1] = label_of("あん");
    const Moment before = sim_moment(&match.sim);
    assert_null(history_enter(&match, entry_of_forfeit(0, 1, FORFEIT_RESIGNED)));
    assert_int_equal(match.sim.status.seats[0].result, RESULT_WON);
    assert_false(match.sim.assisted);
    assert_non_null(history_enter(&match, (Entry){.kind = ENTRY_UNDO}));

    const char *json =
        run_output("", ARGS("replay", scratch_file("match.replay", replay_text(&match)), "--json"));
    assert_string_equal(json_field(json_seat(json, 0), "name"), "player 1");
    assert_string_equal(json_field(json_seat(json, 1), "name"), "あん");
    assert_string_equal(json_field(json_seat(json, 1), "result"), "lost");
    assert_string_equal(json_field(json_seat(json, 1), "forfeit"), "resigned");

    history_rewind(&match, before);
    assert_false(match.sim.status.over);
    history_free(&match);
}

TEST(a_name_with_control_codes_is_refused)
{
    const char *path =
        scratch_file("bad.replay", "ochige replay 1\ngame tens 1\nname p1 a\033[m\n");
    assert_refused(run("", ARGS("replay", path, "--json")), 1, "not plain text");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forfeit_ends_the_match_and_is_reported),
        cmocka_unit_test(a_name_with_control_codes_is_refused),
    };
    return RUN_TESTS(tests);
}
