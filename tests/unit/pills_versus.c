/* Garbage, and how a round of two bottles ends. */
#include "support/wells.h"

#include "games/pills/rules.h"

/* A flat RB dropped as it enters completes a red line and a blue one. */
#define DOUBLE "...RB.../...RB.../Y..RB..."

static History duel(uint32_t seed, const char *position, const char *pieces)
{
    return match_of("pills", seed, "p2=human rounds=1", position, pieces);
}

static void play_and_rest(History *match, int seat, const char *actions)
{
    match_play(match, seat, actions);
    match_await(match, seat);
}

/* Plays a capsule that clears nothing, and stops as the garbage enters. */
static const char *top_row_on_arrival(History *match, int seat)
{
    match_play(match, seat, "left left drop");
    while (well_of(match, seat)->incoming > 0)
        history_tick(match);
    return formatted("%.8s", match_position(match, seat));
}

static void queue_garbage(History *match, const char *colours)
{
    for (; *colours; colours++) {
        Well sender = {.outgoing = 1};
        sender.own[OWN_OUTGOING_COLOURS] =
            PILL_YELLOW + (int)strcspn(PILLS_CLASSIC.symbols, (char[]){*colours, 0});
        pills_send(&sender, well_of(match, 1));
    }
}

TEST(both_players_get_the_same_bottle_and_capsules)
{
    History match = match_of("pills", 8, "p2=human level=3 rules=party", nullptr, nullptr);
    for (int move = 0; move < 12; move++) {
        for (int seat = 0; seat < SEATS_MAX; seat++)
            play_and_rest(&match, seat, move % 2 ? "left left drop" : "right right drop");
        assert_string_equal(match_position(&match, 0), match_position(&match, 1));
    }
    history_free(&match);
}

TEST(two_lines_send_their_colours_after_the_next_capsule)
{
    History match = duel(2, DOUBLE, "RB YY");
    play_and_rest(&match, 0, "drop");
    assert_int_equal(well_of(&match, 0)->incoming, 0);
    assert_int_equal(well_of(&match, 1)->incoming, 2);
    assert_string_equal(match_position(&match, 1), DOUBLE);
    assert_holds("...r...b...", top_row_on_arrival(&match, 1));
    history_free(&match);
}

TEST(lines_in_cascade_add_up_and_one_line_sends_nothing)
{
    History cascade = duel(2, "...R..../...R..../...R..../Y....BBB", "RB");
    play_and_rest(&cascade, 0, "drop");
    assert_int_equal(well_of(&cascade, 0)->best_chain, 2);
    assert_int_equal(well_of(&cascade, 1)->incoming, 2);
    History single = duel(2, DOUBLE, "RY");
    play_and_rest(&single, 0, "drop");
    assert_int_equal(well_of(&single, 0)->best_chain, 1);
    assert_int_equal(well_of(&single, 1)->incoming, 0);
    history_free(&cascade);
    history_free(&single);
}

TEST(nothing_cancels)
{
    History match = duel(2, DOUBLE, "RB");
    play_and_rest(&match, 0, "drop");
    play_and_rest(&match, 1, "drop");
    assert_int_equal(well_of(&match, 0)->incoming, 2);
    assert_non_null(strchr(match_position(&match, 1), 'r'));
    history_free(&match);
}

TEST(garbage_takes_every_one_of_its_patterns_and_no_other)
{
    static const char *const PATTERNS[][5] = {
        {"rb", "r...b...", ".r...b..", "..r...b.", "...r...b"},
        {"rby", "r.b.y...", ".r.b.y..", "..r.b.y.", "...r.b.y"},
        {"rbyr", "r.b.y.r.", ".r.b.y.r", "r.b.y.r.", ".r.b.y.r"},
        {"yybrbbbbb", "y.y.b.r.", ".y.y.b.r", "y.y.b.r.", ".y.y.b.r"},
    };
    for (int i = 0; i < COUNT_OF(PATTERNS); i++) {
        unsigned seen = 0;
        for (uint32_t seed = 0; seed < 30; seed++) {
            History match = duel(seed, "Y.......", "RB");
            queue_garbage(&match, PATTERNS[i][0]);
            const char *row = top_row_on_arrival(&match, 1);
            unsigned found = 0;
            for (int j = 0; j < 4; j++)
                found |= (unsigned)(strcmp(row, PATTERNS[i][j + 1]) == 0) << j;
            assert_int_not_equal(found, 0);
            seen |= found;
            history_free(&match);
        }
        assert_int_equal(seen, 0xf);
    }
}

TEST(garbage_overwrites_halves_and_frees_their_partners)
{
    Fault fault;
    Well well = {.incoming = 4, .own[OWN_INCOMING_COLOURS] = 0x55};
    assert_true(grid_read(&PILLS_CLASSIC, "r-rr-rr-rRR", &well.grid, &fault));
    memcpy(well.grid.tiles[BOTTLE_HEIGHT - 1], well.grid.tiles[0], sizeof well.grid.tiles[0]);
    assert_int_equal(pills_receive(&well), 4);
    Text text = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    grid_write(&PILLS_CLASSIC, &well.grid, &text);
    assert_holds("yryryrRR ryryryRR", formatted("%.8s", text.bytes));
}

TEST(garbage_can_clear_lines_and_sends_none_back)
{
    History match = duel(2, "....RBRB/....RBRB/Y...RBRB", "YY");
    History other = duel(2, "....RBRB/....RBRB/Y...RBRB", "YY");
    queue_garbage(&match, "yyrr");
    queue_garbage(&other, "yybb");
    play_and_rest(&match, 1, "left left drop");
    play_and_rest(&other, 1, "left left drop");
    /* The same columns are drawn in both, so the last two pieces suit one of them. */
    assert_int_equal(pills_viruses(&well_of(&match, 1)->grid, KIND_EMPTY) +
                         pills_viruses(&well_of(&other, 1)->grid, KIND_EMPTY),
                     13 + 7);
    assert_int_equal(well_of(&match, 0)->incoming + well_of(&other, 0)->incoming, 0);
    history_free(&match);
    history_free(&other);
}

#define TOWER                                                                                    \
    "...R..../...R..../...R..../......../......../......../......../......../......../......../" \
    "......../......../......../......../........"

static void assert_results(const char *moves[SEATS_MAX], Result first, Result second)
{
    History match = match_of("pills", 2, "p2=human rounds=1", TOWER, "RB");
    for (int seat = 0; seat < SEATS_MAX; seat++)
        match_play(&match, seat, moves[seat]);
    while (well_of(&match, 0)->phase != PHASE_END)
        history_tick(&match);
    assert_int_equal(well_of(&match, 0)->result, first);
    assert_int_equal(well_of(&match, 1)->result, second);
    assert_int_equal(match.sim.status.over, first != RESULT_DRAW);
    history_free(&match);
}

TEST(the_same_end_on_one_tick_is_a_draw)
{
    const char *wins = "drop";
    const char *loses = "cw cw drop";
    const char *waits = "left left drop";
    assert_results((const char *[]){wins, wins}, RESULT_DRAW, RESULT_DRAW);
    assert_results((const char *[]){loses, loses}, RESULT_DRAW, RESULT_DRAW);
    assert_results((const char *[]){wins, waits}, RESULT_WON, RESULT_LOST);
    assert_results((const char *[]){waits, wins}, RESULT_LOST, RESULT_WON);
    assert_results((const char *[]){waits, loses}, RESULT_WON, RESULT_LOST);
}

TEST(a_match_goes_to_three_wins_at_one_level)
{
    const char *json = run_script(
        "", ARGS("pills", "--p1", "bot:1", "--p2", "bot:4", "--level", "2", "--seed", "4"));
    assert_string_equal(json_field(json_seat(json, 1), "wins"), "3");
    assert_string_equal(json_field(json_seat(json, 1), "result"), "won");
    assert_string_equal(json_field(json, "level"), "2");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_players_get_the_same_bottle_and_capsules),
        cmocka_unit_test(two_lines_send_their_colours_after_the_next_capsule),
        cmocka_unit_test(lines_in_cascade_add_up_and_one_line_sends_nothing),
        cmocka_unit_test(nothing_cancels),
        cmocka_unit_test(garbage_takes_every_one_of_its_patterns_and_no_other),
        cmocka_unit_test(garbage_overwrites_halves_and_frees_their_partners),
        cmocka_unit_test(garbage_can_clear_lines_and_sends_none_back),
        cmocka_unit_test(the_same_end_on_one_tick_is_a_draw),
        cmocka_unit_test(a_match_goes_to_three_wins_at_one_level),
    };
    return RUN_TESTS(tests);
}
