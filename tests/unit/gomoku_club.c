/* Gomoku's openings of several steps, and its clock. */
#include "support/support.h"

#include "games/gomoku/opening.h"

#include "ochige/mode.h"

#define DUEL(script, ...) run_script((script), ARGS("gomoku", "--p2", "human", __VA_ARGS__))

/* Four stones in a column, symmetrical about it, with three offers due from the first seat. */
#define COLUMN "h8 h9 h10 white h11 offer3 black "
#define TARAGUCHI_FOUR "h8 white h9 black j9 white g7 "

static const char *const OPENINGS[] = {"pro", "soosyrv-8", "taraguchi-10"};

static Outcome try_script(const char *opening, const char *script)
{
    return run(script, ARGS("gomoku", "--p2", "human", "--opening", opening, "--script", "-"));
}

static const char *colour_of(const char *json, int seat)
{
    return json_field(json_seat(json, seat), "colour");
}

TEST(each_step_refuses_what_it_forbids)
{
    static const char *const CASES[][3] = {
        {"pro", "g8", "on the centre"},
        {"pro", "h8 a1 j10", "outside the central 5x5"},
        {"soosyrv-8", "h8 h10", "central 3x3"},
        {"soosyrv-8", "h8 h9 k8", "central 5x5"},
        {"soosyrv-8", "h8 h9 h10 a1", "choose a colour first"},
        {"soosyrv-8", "h8 h9 h10 ten", "ten offers follow"},
        {"soosyrv-8", "h8 h9 h10 white a1 a2", "name the number"},
        {"soosyrv-8", "h8 h9 h10 white a1 white", "no colour"},
        {"soosyrv-8", "h8 h9 h10 white a1 offer9", "from 1 to 8"},
        {"soosyrv-8", "h8 h9 h10 white a1 offer0", "from 1 to 8"},
        {"soosyrv-8", COLUMN "g9 g9", "on offer already"},
        {"soosyrv-8", COLUMN "g9 i9", "symmetrical"},
        {"soosyrv-8", COLUMN "g9 g8 g7 i9", "pick one of"},
        /* This shape is also symmetrical about a line between two rows. */
        {"soosyrv-8", "h8 h9 h7 white h6 offer4 black g8 i7", "symmetrical"},
        {"taraguchi-10", "h8 white h9 black j9 white l8", "central 7x7"},
        {"taraguchi-10", TARAGUCHI_FOUR "black m8", "central 9x9"},
        {"taraguchi-10", "h8 ten", "ten offers follow"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(try_script(CASES[i][0], CASES[i][1]), 2, CASES[i][2]);
    assert_refused(run("", ARGS("gomoku", "--opening", "pro", "--size", "10")), 2, "odd size");
    assert_refused(run("", ARGS("gomoku", "--opening", "pro", "--first", "white")), 2, "black");
}

TEST(each_way_through_an_opening_gives_its_stones_and_colours)
{
    /* The opening, the script, the position, the first seat's colour, and whose turn it is. */
    static const char *const CASES[][5] = {
        {"pro", "h8 a1 k8", "h8a1k8", "black", "2"},
        {"soosyrv-8", COLUMN "g9 g10 g7 g10", "h8h9h10h11g10", "black", "2"},
        {"soosyrv-8", "h8 h9 h10 black a1 offer1 black b2 b2", "h8h9h10a1b2", "white", "1"},
        {"soosyrv-8", "h8 h9 h10 black a1 right drop white b2 b3 b3", "h8h9h10a1b3", "black", "2"},
        {"taraguchi-10", TARAGUCHI_FOUR "black l8 white", "h8h9j9g7l8", "black", "2"},
        {"taraguchi-10", TARAGUCHI_FOUR "white l8 white", "h8h9j9g7l8", "white", "1"},
        {"taraguchi-10", TARAGUCHI_FOUR "black l8 black", "h8h9j9g7l8", "white", "1"},
        {"taraguchi-10", TARAGUCHI_FOUR "ten a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a4", "h8h9j9g7a4",
         "black", "2"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *json = DUEL(CASES[i][1], "--opening", CASES[i][0]);
        assert_string_equal(json_field(json, "position"), CASES[i][2]);
        assert_string_equal(colour_of(json, 0), CASES[i][3]);
        assert_string_equal(json_field(json, "turn"), CASES[i][4]);
    }
}

TEST(undo_goes_back_through_offers_and_choices)
{
    assert_string_equal(
        json_field(DUEL(COLUMN "g9 g8 undo*4", "--opening", "soosyrv-8"), "digest"),
        json_field(DUEL("h8 h9 h10 white h11", "--opening", "soosyrv-8"), "digest"));
}

TEST(the_swap2_opening_is_the_swap2_flag)
{
    const char *by_flag = scratch_path("flag.replay");
    const char *by_name = scratch_path("name.replay");
    DUEL("h8 h9 j8 black", "--seed", "1", "--opening", "pro", "--swap2", "--record", by_flag);
    DUEL("h8 h9 j8 black", "--seed", "1", "--opening", "swap2", "--record", by_name);
    assert_string_equal(file_content(by_flag), file_content(by_name));
    assert_null(strstr(file_content(by_name), "opening"));
}

static const char *random_script(const char *opening, Random *random)
{
    History match =
        match_of("gomoku", 1, formatted("p2=human opening=%s", opening), nullptr, nullptr);
    const Moves *moves = &match.sim.game->moves;
    Text script = TEXT_OF_SIZE(1024);
    while (((const Gomoku *)match.sim.state)->goban.stones < 7) {
        const int seat = gomoku_seat_to_act(match.sim.state);
        Move list[MOVES_MAX];
        const Move move = list[random_below(random, moves->list(match.sim.state, seat, list))];
        text_add(&script, "move %s ", moves->write(match.sim.state, seat, move).text);
        sim_play(&match.sim, seat, move);
    }
    history_free(&match);
    return formatted("%s", script.bytes);
}

TEST(any_way_through_an_opening_is_exported_and_read_back)
{
    Random random = {3};
    const char *record = scratch_path("opening.replay");
    for (int trial = 0; trial < 12; trial++) {
        const char *opening = OPENINGS[trial % COUNT_OF(OPENINGS)];
        const char *json =
            DUEL(random_script(opening, &random), "--opening", opening, "--record", record);
        const char *sgf =
            scratch_file("opening.sgf", run_output("", ARGS("export", record, "--as", "sgf")));
        const char *back = run_output("", ARGS("replay", sgf, "--json"));
        assert_string_equal(json_field(back, "digest"), json_field(json, "digest"));
        assert_string_equal(run_output("", ARGS("export", record, "--as", "moves")),
                            formatted("%s\n", json_field(json, "position")));
    }
}

TEST(the_bots_play_both_sides_of_each_opening)
{
    for (int i = 0; i < 4 * COUNT_OF(OPENINGS); i++) {
        const char *json =
            run_script("", ARGS("gomoku", "--rules", "renju", "--opening", OPENINGS[i / 4],
                                "--seed", formatted("%d", i), "--p1",
                                formatted("bot:%d", i % 4 + 1), "--p2", "bot:2", "--clock", "1+0"));
        assert_string_equal(json_field(json, "over"), "true");
        assert_null(strstr(json, "out_of_time"));
    }
}

TEST(the_screen_guides_and_shades_at_the_smallest_sizes)
{
    static const char *const SIZES[] = {"80x23", "40x23"};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        const char *screen =
            run_output("h8 wait 1s", ARGS("gomoku", "--opening", "soosyrv-8", "--clock", "5+0",
                                          "--ascii", "--script", "-", "--screen", SIZES[i]));
        assert_holds(screen, "Stone 2 goes in the");
        assert_holds(screen, " . : : : . ");
        assert_holds(screen, "4:59");
        assert_holds(screen, "5:00");
    }
}

/* ---- The clock ---- */

static const char *clock_of(const char *json, int seat)
{
    return json_field(json_seat(json, seat), "clock");
}

TEST(the_seat_to_act_spends_its_time_and_gains_on_handing_over)
{
    const char *json = DUEL("wait 2s h8 h9 wait 1s j8 wait 5s", "--swap2", "--clock", "1+4");
    assert_string_equal(clock_of(json, 0), "3660");
    assert_string_equal(clock_of(json, 1), "3300");
}

TEST(a_fallen_flag_loses_on_its_tick_and_replays)
{
    const char *record = scratch_path("flag.replay");
    assert_string_equal(json_field(DUEL("h8 wait 59.9s", "--clock", "1+0"), "over"), "false");
    const char *json = DUEL("h8 wait 70s", "--clock", "1+0", "--record", record);
    assert_string_equal(json_field(json, "tick"), "3600");
    assert_string_equal(json_field(json_seat(json, 1), "result"), "lost");
    assert_string_equal(run_output("", ARGS("replay", record, "--json")), json);
    assert_holds(run_output("wait 62s", ARGS("gomoku", "--clock", "1", "--script", "-")),
                 "Black ran out");
}

TEST(a_clock_wakes_once_a_second_and_takes_away_help)
{
    History timed = match_of("gomoku", 1, "clock=3+2", nullptr, nullptr);
    History practice = match_of("gomoku", 1, "clock=3+2 practice=on", nullptr, nullptr);
    const Mode *mode = mode_of(&timed.sim.setup);
    assert_int_equal(sim_until_change(&timed.sim), TICKS_PER_SECOND);
    assert_true(mode->has_clock && mode->forbids_hints && !mode->allows_undo);
    assert_int_equal(sim_until_change(&practice.sim), NEVER);
    history_free(&timed);
    history_free(&practice);
}

TEST(a_bad_clock_is_refused)
{
    static const char *const WORDS[] = {"0+0", "+3", "5+", "5+3+1", "181+0", "5+181", "-1+2", "x"};
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        assert_refused(run("", ARGS("gomoku", "--clock", WORDS[i])), 2, "as in 5+3");
}

TEST(a_bot_that_takes_twice_its_share_fills_the_board_in_time)
{
    GomokuClock clock = gomoku_clock_new(CLOCK_PER_MINUTE);
    for (int moves = STONES_MAX / 2; moves > 0; moves--) {
        clock.left[0] -= max(2 * gomoku_clock_share(&clock, 0, moves), BOT_INTERVAL_MIN - 1);
        assert_true(clock.left[0] > 0);
    }
}

TEST(an_engine_is_told_its_time_and_is_spared_the_opening)
{
    const char *heard = scratch_path("heard");
    const char *engine = formatted("engine:tee %s | { read a; echo OK; while read a; do case $a in "
                                   "DONE) echo 0,0;; esac; done; }",
                                   heard);
    const char *json = run_script(
        "h8 move o8", ARGS("gomoku", "--opening", "pro", "--clock", "1+0", "--p2", engine));
    assert_holds(json_field(json, "position"), "o8a15");
    assert_holds(file_content(heard), "INFO timeout_match 60000\n");
    assert_holds(file_content(heard), "INFO time_left 59");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_refuses_what_it_forbids),
        cmocka_unit_test(each_way_through_an_opening_gives_its_stones_and_colours),
        cmocka_unit_test(undo_goes_back_through_offers_and_choices),
        cmocka_unit_test(the_swap2_opening_is_the_swap2_flag),
        cmocka_unit_test(any_way_through_an_opening_is_exported_and_read_back),
        cmocka_unit_test(the_bots_play_both_sides_of_each_opening),
        cmocka_unit_test(the_screen_guides_and_shades_at_the_smallest_sizes),
        cmocka_unit_test(the_seat_to_act_spends_its_time_and_gains_on_handing_over),
        cmocka_unit_test(a_fallen_flag_loses_on_its_tick_and_replays),
        cmocka_unit_test(a_clock_wakes_once_a_second_and_takes_away_help),
        cmocka_unit_test(a_bad_clock_is_refused),
        cmocka_unit_test(a_bot_that_takes_twice_its_share_fills_the_board_in_time),
        cmocka_unit_test(an_engine_is_told_its_time_and_is_spared_the_opening),
    };
    return RUN_TESTS(tests);
}
