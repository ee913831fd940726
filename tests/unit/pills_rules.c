#include "support/wells.h"

#include "games/pills/rules.h"

static void check_deal(const CaseRow *row)
{
    History match = match_of("pills", (uint32_t)case_number(row, "seed"),
                             formatted("level=%s", case_field(row, "level")), nullptr, nullptr);
    Dealer dealer = well_of(&match, 0)->dealer;
    Text capsules = TEXT_OF_SIZE(64);
    text_add(&capsules, "%s", pair_label(&PILLS_CLASSIC, well_of(&match, 0)->next[0]).text);
    for (int i = 1; i < 12; i++)
        text_add(&capsules, " %s", pair_label(&PILLS_CLASSIC, pills_deal_capsule(&dealer)).text);
    assert_string_equal(match_position(&match, 0), case_field(row, "position"));
    assert_string_equal(capsules.bytes, case_field(row, "capsules"));
    history_free(&match);
}

TEST(every_seed_deals_its_known_bottle)
{
    assert_int_equal(each_case("pills-deals.tsv", check_deal), 28);
}

TEST(every_play_case_comes_out_right)
{
    assert_int_equal(check_play_cases("pills-play.tsv", ARGS("pills")), 107);
}

static int ticks_for_a_row(History *match)
{
    match_await(match, 0);
    const int start = match->sim.tick;
    const int8_t y = well_of(match, 0)->piece.y;
    while (well_of(match, 0)->piece.y == y)
        history_tick(match);
    return match->sim.tick - start;
}

TEST(gravity_starts_by_speed_and_quickens_with_the_ninth_capsule)
{
    static const struct {
        const char *settings;
        int first, ninth;
    } SPEEDS[] = {{"speed=low", 40, 38}, {"speed=med", 20, 19}, {"speed=hi", 14, 13}};
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        History match = match_of("pills", 2, SPEEDS[i].settings, "R.......", nullptr);
        for (int capsule = 1; capsule < 9; capsule++) {
            assert_int_equal(ticks_for_a_row(&match), SPEEDS[i].first);
            match_play(&match, 0, "drop");
        }
        assert_int_equal(ticks_for_a_row(&match), SPEEDS[i].ninth);
        history_free(&match);
    }
}

TEST(gravity_follows_its_table_and_quickens_49_times)
{
    /* The capsule with which each pace begins, on hi. */
    static const int STEPS[][2] = {{1, 14},  {9, 13},  {19, 12}, {29, 11}, {39, 10},
                                   {59, 9},  {79, 8},  {99, 7},  {119, 6}, {239, 5},
                                   {289, 4}, {339, 3}, {389, 2}, {489, 1}, {2000, 1}};
    Well well = {.options[PILLS_SPEED] = SPEED_HIGH};
    for (int i = 0; i + 1 < COUNT_OF(STEPS); i++)
        for (well.pieces = STEPS[i][0]; well.pieces < STEPS[i + 1][0]; well.pieces++)
            assert_int_equal(PILLS_CLASSIC.gravity(&well), STEPS[i][1]);
    well.options[PILLS_SPEED] = SPEED_MEDIUM;
    assert_int_equal(PILLS_CLASSIC.gravity(&well), 2);
    well.options[PILLS_SPEED] = SPEED_LOW;
    assert_int_equal(PILLS_CLASSIC.gravity(&well), 4);
}

TEST(down_restarts_gravity_and_a_shift_does_not)
{
    History match = match_of("pills", 2, "", "R.......", nullptr);
    match_await(&match, 0);
    for (int tick = 0; tick < 10; tick++)
        history_tick(&match);
    match_play(&match, 0, "left cw");
    assert_int_equal(ticks_for_a_row(&match), 30);
    history_tick(&match);
    match_play(&match, 0, "down");
    assert_int_equal(ticks_for_a_row(&match), 40);
    history_free(&match);
}

TEST(a_clear_takes_20_ticks_and_a_fall_16_a_row)
{
    for (int versus = 0; versus < 2; versus++) {
        History match =
            match_of("pills", 2, versus ? "p2=human" : "", "...R..../...R..../Y..R....", "RB");
        match_play(&match, 0, "drop");
        assert_int_equal(match_await(&match, 0), 20 + 3 * 16 + (25 - 3) + (versus ? 0 : 21));
        history_free(&match);
    }
}

TEST(a_half_that_locks_above_the_bottle_is_lost)
{
    Text tower = TEXT_OF_SIZE(256);
    for (int y = BOTTLE_HEIGHT - 2; y >= 0; y--)
        text_add_item(&tower, "/", y % 2 ? "R......." : "B.......");
    History match = match_of("pills", 2, "", tower.bytes, "YB");
    match_play(&match, 0, "ccw left left left drop");
    assert_int_equal(match_await(&match, 0), 13 + THROW_TICKS);
    assert_string_equal(match_position(&match, 0), formatted("y......./%s", tower.bytes));
    history_free(&match);
}

TEST(levels_go_on_to_24_which_repeats)
{
    History match = match_of("pills", 2, "level=20", nullptr, nullptr);
    Well well = *well_of(&match, 0);
    for (well.round = 1; well.round < 7; well.round++) {
        well_begin_round(&well, nullptr);
        assert_int_equal(well.level, min(20 + well.round, 24));
        assert_int_equal(pills_viruses(&well.grid, KIND_EMPTY), 84);
    }
    history_free(&match);
}

TEST(a_call_out_keeps_the_points_of_the_whole_chain)
{
    const Outcome outcome =
        run("drop", ARGS("pills", "--position", "...R..../...R..../...R..../Y....BBB", "--pieces",
                         "RB", "--script", "-"));
    assert_holds(outcome.out, "2 lines!");
    assert_holds(outcome.out, "chain of 2");
    assert_holds(outcome.out, "+6,300");
}

TEST(the_next_capsule_comes_sooner_after_a_high_lock)
{
    History match = match_of("pills", 2, "", "R.......", "RB YR BY");
    match_play(&match, 0, "drop");
    assert_int_equal(match_await(&match, 0), 25 + THROW_TICKS);
    match_play(&match, 0, "drop");
    assert_int_equal(match_await(&match, 0), 24 + THROW_TICKS);
    history_free(&match);
}

TEST(a_cleared_bottle_leads_to_the_next_level)
{
    const char *json = run_script("drop", ARGS("pills", "--position", "..RR....", "--pieces", "RR",
                                               "--rounds", "2", "--level", "3"));
    assert_string_equal(json_field(json, "wins"), "0");
    json = run_script("right drop", ARGS("pills", "--position", "..RR....", "--pieces", "RR",
                                         "--rounds", "2", "--level", "3"));
    assert_string_equal(json_field(json, "wins"), "1");
    assert_string_equal(json_field(json, "level"), "4");
    assert_string_equal(json_field(json, "score"), "300");
    assert_string_equal(json_field(json, "over"), "false");
}

TEST(every_fullest_bottle_can_be_dealt)
{
    for (uint32_t seed = 0; seed <= UINT16_MAX; seed += 22) {
        Well well = {.level = LEVEL_FULLEST, .dealer.seed = seed};
        pills_deal_level(&well);
        assert_int_equal(pills_viruses(&well.grid, KIND_EMPTY), 84);
    }
}

TEST(a_bad_position_is_refused_with_its_row)
{
    static const char *const BAD[][2] = {
        {"RRR", "row 1: 3 cells wide, not 8"},
        {"......../...X....", "row 2: 'X' is not a tile"},
        {".......r-", "row 1: cell 8 has no free half"},
        {"r:......./R.......", "row 1: cell 1 has no free half"},
        {"r-b-y.....", "row 1: cell 1 has no free half"},
    };
    for (int i = 0; i < COUNT_OF(BAD); i++)
        assert_refused(run("", ARGS("pills", "--position", BAD[i][0])), 2, BAD[i][1]);
    assert_refused(run("", ARGS("pills", "--pieces", "RB GG")), 2, "piece 2, 'GG'");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_deals_its_known_bottle),
        cmocka_unit_test(every_play_case_comes_out_right),
        cmocka_unit_test(gravity_starts_by_speed_and_quickens_with_the_ninth_capsule),
        cmocka_unit_test(gravity_follows_its_table_and_quickens_49_times),
        cmocka_unit_test(down_restarts_gravity_and_a_shift_does_not),
        cmocka_unit_test(a_clear_takes_20_ticks_and_a_fall_16_a_row),
        cmocka_unit_test(a_half_that_locks_above_the_bottle_is_lost),
        cmocka_unit_test(levels_go_on_to_24_which_repeats),
        cmocka_unit_test(a_call_out_keeps_the_points_of_the_whole_chain),
        cmocka_unit_test(the_next_capsule_comes_sooner_after_a_high_lock),
        cmocka_unit_test(a_cleared_bottle_leads_to_the_next_level),
        cmocka_unit_test(every_fullest_bottle_can_be_dealt),
        cmocka_unit_test(a_bad_position_is_refused_with_its_row),
    };
    return RUN_TESTS(tests);
}
