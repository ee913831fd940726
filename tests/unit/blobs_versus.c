#include "support/wells.h"

#include "games/blobs/rules.h"

/* Two reds down the third column make a chain of two, worth 360, and leave the blue. */
#define TWO_CHAIN ".G..../.G..../GR..../GR...B"

/* In practice nothing falls by itself, so a seat that is left alone stays as it is. */
static History duel(const char *position, const char *pieces)
{
    History match = match_of("blobs", 1, "p2=human", position, pieces);
    wells_enter_practice(match.sim.state);
    match_await(&match, 0);
    return match;
}

static void move(History *match, int seat, const char *actions)
{
    match_play(match, seat, actions);
    match_await(match, seat);
}

static int nuisance_in(const History *match, int seat)
{
    int count = 0;
    for (const char *cell = match_position(match, seat); *cell; cell++)
        count += *cell == 'O';
    return count;
}

TEST(a_chain_sends_one_for_70_points_and_keeps_the_rest)
{
    History match = duel(TWO_CHAIN, "RR");
    move(&match, 0, "drop");
    assert_int_equal(well_of(&match, 1)->incoming, (360 + 11) / 70);
    assert_int_equal(well_of(&match, 0)->own[BLOBS_LEFTOVER], (360 + 11) % 70);
    history_free(&match);
}

TEST(no_more_than_300_drop_points_join_a_chain)
{
    History match = duel(TWO_CHAIN, "RR");
    well_of(&match, 0)->drop_points = 5000;
    move(&match, 0, "drop");
    assert_int_equal(well_of(&match, 1)->incoming, (360 + 300) / 70);
    assert_int_equal(well_of(&match, 0)->drop_points, 0);
    history_free(&match);
}

TEST(a_chain_cancels_its_own_queue_first)
{
    static const struct {
        int queued, fallen, sent;
    } CASES[] = {{2, 0, 3}, {5, 0, 0}, {9, 4, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        History match = duel(TWO_CHAIN, "RR");
        well_of(&match, 0)->incoming = CASES[i].queued;
        move(&match, 0, "drop");
        assert_int_equal(nuisance_in(&match, 0), CASES[i].fallen);
        assert_int_equal(well_of(&match, 1)->incoming, CASES[i].sent);
        history_free(&match);
    }
}

TEST(equal_chains_on_the_same_ticks_cancel_out)
{
    History match = duel(TWO_CHAIN, "RR");
    match_play(&match, 1, "drop");
    move(&match, 0, "drop");
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        assert_int_equal(well_of(&match, seat)->best_chain, 2);
        assert_int_equal(well_of(&match, seat)->incoming + nuisance_in(&match, seat), 0);
    }
    history_free(&match);
}

TEST(nuisance_waits_for_the_end_of_the_chain_and_then_for_a_move)
{
    History match = duel(TWO_CHAIN, "RR YB");
    match_play(&match, 0, "drop");
    while (well_of(&match, 1)->incoming == 0)
        history_tick(&match);
    move(&match, 1, "right right drop");
    match_await(&match, 0);
    assert_int_equal(nuisance_in(&match, 1), 0);
    move(&match, 1, "right right drop");
    assert_int_equal(nuisance_in(&match, 1), 5);
    history_free(&match);
}

TEST(at_most_30_fall_a_move_in_rows_and_then_in_distinct_columns)
{
    History match = duel("", "RB GY");
    well_of(&match, 0)->incoming = 35;
    move(&match, 0, "drop");
    assert_string_equal(match_position(&match, 0),
                        "..O.../..O.../OOOOOO/OOOOOO/OOOOOO/OOBOOO/OOROOO");
    move(&match, 0, "left left drop");
    const Field field = field_of_grid(&well_of(&match, 0)->grid);
    for (int x = 0; x < FIELD_WIDTH; x++)
        assert_in_range(__builtin_popcount(field.planes[2][x] & field.planes[1][x]), 5, 6);
    assert_int_equal(nuisance_in(&match, 0), 35);
    history_free(&match);
}

TEST(what_a_full_column_cannot_hold_is_lost)
{
    History match = duel("R...../G....R/R....G/G....R/R....G/G....R/R....G/G....R/R....G/G....R/"
                         "R....G/G....R/R....G",
                         "YB");
    well_of(&match, 0)->incoming = 18;
    move(&match, 0, "drop");
    assert_int_equal(nuisance_in(&match, 0), 4 * 3 + 1);
    assert_int_equal(strncmp(match_position(&match, 0), "R....O/G....R/", 14), 0);
    assert_int_equal(well_of(&match, 0)->incoming, 0);
    history_free(&match);
}

TEST(after_an_all_clear_only_the_next_chain_sends_30_more)
{
    History match = duel("RR....", "RR GG GG BY");
    move(&match, 0, "drop");
    assert_int_equal(well_of(&match, 0)->score, 11 + 40 + ALL_CLEAR_POINTS);
    assert_int_equal(well_of(&match, 1)->incoming, 0);
    move(&match, 0, "drop");
    well_of(&match, 0)->grid.tiles[0][5].kind = BLOB_BLUE;
    move(&match, 0, "drop");
    assert_int_equal(well_of(&match, 1)->incoming, 30 + 1);
    assert_int_equal(nuisance_for(well_of(&match, 0), 0), 0);
    history_free(&match);
}

TEST(the_price_falls_from_96_seconds_on)
{
    static const int PRICES[][2] = {{0, 70},   {95, 70}, {96, 52}, {111, 52},
                                    {112, 35}, {255, 2}, {256, 1}, {9000, 1}};
    for (int i = 0; i < COUNT_OF(PRICES); i++)
        assert_int_equal(nuisance_price(&(Well){.round_ticks = PRICES[i][0] * TICKS_PER_SECOND}),
                         PRICES[i][1]);
}

TEST(ending_on_one_tick_draws_the_round_and_the_next_is_dealt_afresh)
{
    History match = match_of("blobs", 1, "p2=human", nullptr, nullptr);
    const Dealer first = well_of(&match, 0)->dealer;
    while (well_of(&match, 0)->phase != PHASE_END)
        history_tick(&match);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        assert_int_equal(well_of(&match, seat)->result, RESULT_DRAW);
        assert_int_equal(well_of(&match, seat)->wins, 0);
    }
    match_await(&match, 0);
    assert_int_equal(well_of(&match, 0)->round, 1);
    assert_memory_not_equal(well_of(&match, 0)->dealer.pool, first.pool, POOL_SIZE);
    assert_memory_equal(well_of(&match, 0)->dealer.pool, well_of(&match, 1)->dealer.pool,
                        POOL_SIZE);
    history_free(&match);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chain_sends_one_for_70_points_and_keeps_the_rest),
        cmocka_unit_test(no_more_than_300_drop_points_join_a_chain),
        cmocka_unit_test(a_chain_cancels_its_own_queue_first),
        cmocka_unit_test(equal_chains_on_the_same_ticks_cancel_out),
        cmocka_unit_test(nuisance_waits_for_the_end_of_the_chain_and_then_for_a_move),
        cmocka_unit_test(at_most_30_fall_a_move_in_rows_and_then_in_distinct_columns),
        cmocka_unit_test(what_a_full_column_cannot_hold_is_lost),
        cmocka_unit_test(after_an_all_clear_only_the_next_chain_sends_30_more),
        cmocka_unit_test(the_price_falls_from_96_seconds_on),
        cmocka_unit_test(ending_on_one_tick_draws_the_round_and_the_next_is_dealt_afresh),
    };
    return RUN_TESTS(tests);
}
