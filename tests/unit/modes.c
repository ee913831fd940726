/* Score attack, puzzle rush and the rivals, in every game that has them. */
#include "support/stages.h"

#include "ochige/rival.h"
#include "ochige/scores.h"

static bool can_be_solo(const Game *game)
{
    return game->opponent == PLAYER_NONE;
}

static const char *replayed(const char *record)
{
    const Outcome outcome = run("", ARGS("replay", record, "--json"));
    assert_string_equal(outcome.err, "");
    return outcome.out;
}

TEST(a_timed_game_ends_on_its_tick_and_replays)
{
    const char *record = scratch_path("timed.replay");
    for (int i = 0; i < game_count(); i++) {
        if (!can_be_solo(game_at(i)))
            continue;
        const char *const *words =
            ARGS(game_at(i)->name, "--seed", "2", "--time", "5", "--record", record);
        const char *early = run_script("drop wait 4s", words);
        assert_string_equal(json_field(early, "over"), "false");
        assert_string_equal(replayed(record), early);
        const char *late = run_script("drop wait 9s", words);
        assert_string_equal(json_field(late, "over"), "true");
        assert_string_equal(json_field(late, "tick"), "300");
        assert_string_equal(json_field(late, "ticks_left"), "0");
        assert_string_equal(replayed(record), late);
    }
}

TEST(the_time_left_is_shown_at_the_smallest_sizes)
{
    for (int i = 0; i < game_count(); i++)
        for (int narrow = 0; can_be_solo(game_at(i)) && narrow < 2; narrow++)
            assert_holds(run_output("wait 2s", ARGS(game_at(i)->name, "--time", "90", "--script",
                                                    "-", "--screen", narrow ? "40x23" : "80x23")),
                         "1:28 left");
}

TEST(each_mode_has_a_table_of_its_own)
{
    static const char *const CASES[][2] = {
        {"", "level=1"}, {"time=120", "time=120,level=1"}, {"rush=on", "rush"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        History match = match_of("tens", 1, CASES[i][0], nullptr, nullptr);
        assert_string_equal(table_of_setup(&match.sim.setup).text, CASES[i][1]);
        history_free(&match);
    }
}

TEST(modes_that_clash_are_refused)
{
    assert_refused(run("", ARGS("gomoku", "--time", "60")), 2, "one player");
    assert_refused(run("", ARGS("tens", "--time", "60", "--p2", "bot")), 2, "one player");
    assert_refused(run("", ARGS("tens", "--time", "60", "--practice")), 2, "no clock");
    assert_refused(run("", ARGS("tens", "--time", "3601")), 2, "from 0 to 3600");
    assert_refused(run("", ARGS("tens", "--rush", "--level", "3")), 2, "a rush sets its own");
    assert_refused(run("", ARGS("tens", "--rush", "--puzzle", "3")), 2, "a puzzle sets its own");
}

TEST(a_rush_counts_what_is_solved_and_replays)
{
    const char *record = scratch_path("rush.replay");
    for (int i = 0; i < game_count(); i++) {
        if (game_at(i)->puzzle_count == 0)
            continue;
        const char *json = run_script(
            "bot 6 wait 181s", ARGS(game_at(i)->name, "--rush", "--seed", "5", "--record", record));
        assert_true(json_int(json, "solved") >= 2);
        assert_string_equal(json_field(json, "solved"), json_field(json_seat(json, 0), "score"));
        assert_string_equal(json_field(json, "misses"), "0");
        assert_string_equal(json_field(json, "tick"), "10800");
        assert_string_equal(replayed(record), json);
    }
}

TEST(a_review_of_a_rush_judges_the_moves_of_every_puzzle)
{
    const char *record = scratch_path("reviewed.replay");
    run("",
        ARGS("tens", "--rush", "--seed", "5", "--p1", "bot", "--moves", "6", "--record", record));
    assert_holds(run_output("", ARGS("review", record)), ": best 6, good 0,");
    assert_holds(run_output("wait 1s", ARGS("replay", record, "--script", "-")), "solved, misses");
}

TEST(three_misses_end_a_rush)
{
    const Outcome outcome = run("right*5 drop right*5 drop right*5 drop",
                                ARGS("blobs", "--rush", "--seed", "5", "--script", "-"));
    assert_holds(outcome.out, "three misses");
    assert_holds(outcome.out, "0 puzzles solved");
}

TEST(a_rush_has_no_hint_and_hides_in_a_pause)
{
    assert_holds(run_output("\t", ARGS("tens", "--rush", "--seed", "5")), "no hints");
    assert_null(strstr(run_output("p", ARGS("tens", "--rush", "--seed", "5")), "goal"));
}

TEST(seeking_through_a_rush_finds_each_moment_as_it_was)
{
    Setup setup = setup_initial(game_called("tens"), 9);
    setup.rush = true;
    History match = played_by_bot(&setup, BOT_STRONGEST, 12);
    Sim walker = sim_copy(&match.sim);
    Sim seeker = sim_copy(&match.sim);
    history_seek(&match, &walker, (Moment){0, 0});
    while (walker.entries < match.log.count) {
        history_step(&match, &walker, nullptr);
        if (walker.tick % 37 != 0)
            continue;
        history_seek(&match, &seeker, sim_moment(&walker));
        assert_true(sim_checksum(&seeker) == sim_checksum(&walker));
        assert_int_equal(seeker.rush.solved, walker.rush.solved);
    }
    assert_true(walker.rush.solved > 3);
    sim_free(&walker);
    sim_free(&seeker);
    history_free(&match);
}

/* A rush's replay holds only its seed, so these must never change. */
TEST(a_seed_always_deals_the_same_rush)
{
    static const char *const CASES[][2] = {
        {"pills", "77a38de5"}, {"blobs", "b3835ded"}, {"tens", "0ed88c91"}, {"gomoku", "a85fd186"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Setup setup = setup_initial(game_called(CASES[i][0]), 1);
        Rush rush = {};
        Digest digest = 0;
        for (; rush.solved < PUZZLES_MAX; rush.solved++) {
            const Setup puzzle = rush_next(&rush, &setup, &(Status){});
            digest_add_string(&digest, puzzle.position);
        }
        assert_string_equal(formatted("%08x", (unsigned)digest), CASES[i][1]);
    }
}

TEST(every_rival_has_its_own_name_and_a_face_for_each_feeling)
{
    for (int i = 0; i < game_count() * BOT_STRONGEST; i++) {
        const Rival *rival = rival_of(game_at(i / BOT_STRONGEST), i % BOT_STRONGEST + 1);
        for (int j = 0; j < i; j++)
            assert_string_not_equal(
                rival->name, rival_of(game_at(j / BOT_STRONGEST), j % BOT_STRONGEST + 1)->name);
        for (Feeling one = 0; one < FEELING_COUNT; one++)
            for (Feeling other = 0; other < one; other++)
                assert_string_not_equal(rival_face(rival, one).text, rival_face(rival, other).text);
        assert_int_equal(sprite_cells(rival->portrait, 1).width, RIVAL_WIDTH);
        assert_int_equal(sprite_cells(rival->portrait, 1).height, RIVAL_HEIGHT);
    }
}

TEST(a_rivals_face_follows_the_game)
{
    const char *const *gomoku = ARGS("gomoku", "--position", "h8a1i8a3", "--script", "-");
    assert_holds(run_output("", gomoku), "(o w o)");
    assert_holds(run_output("j8", gomoku), "(o ~ O)");
    const char *const *tens = ARGS("tens", "--p2", "bot:1", "--seed", "1", "--position",
                                   ".2...../.68....", "--pieces", "49", "--script", "-");
    assert_holds(run_output("", tens), "(. w .)");
    assert_holds(run_output("left*3 drop wait 1s", tens), "(o ~ O)");
}

TEST(a_win_offers_the_next_rival_and_a_loss_does_not)
{
    const char *const *five = ARGS("gomoku", "--position", "d8a1e8a3f8a5g8a7", "--script", "-");
    assert_holds(run_output("h8", five), "Next: Sagi");
    const char *lost =
        run_output("drop*90", ARGS("tens", "--p2", "bot:1", "--seed", "1", "--script", "-"));
    assert_holds(lost, "Tally wins");
    assert_null(strstr(lost, "Next"));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_timed_game_ends_on_its_tick_and_replays),
        cmocka_unit_test(the_time_left_is_shown_at_the_smallest_sizes),
        cmocka_unit_test(each_mode_has_a_table_of_its_own),
        cmocka_unit_test(modes_that_clash_are_refused),
        cmocka_unit_test(a_rush_counts_what_is_solved_and_replays),
        cmocka_unit_test(a_review_of_a_rush_judges_the_moves_of_every_puzzle),
        cmocka_unit_test(three_misses_end_a_rush),
        cmocka_unit_test(a_rush_has_no_hint_and_hides_in_a_pause),
        cmocka_unit_test(seeking_through_a_rush_finds_each_moment_as_it_was),
        cmocka_unit_test(a_seed_always_deals_the_same_rush),
        cmocka_unit_test(every_rival_has_its_own_name_and_a_face_for_each_feeling),
        cmocka_unit_test(a_rivals_face_follows_the_game),
        cmocka_unit_test(a_win_offers_the_next_rival_and_a_loss_does_not),
    };
    return RUN_TESTS(tests);
}
