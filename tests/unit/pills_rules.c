#include "support/support.h"

#include "games/pills/rules.h"

static const Well *well_of(const Match *match)
{
    return &((const Wells *)match->state)->wells[0];
}

static void check_deal(char **columns)
{
    Match match = match_of("pills", (uint32_t)strtoul(columns[0], NULL, 10),
                           formatted("level=%s", columns[1]), NULL, NULL);
    Dealer dealer = well_of(&match)->dealer;
    Text capsules = TEXT_OF_SIZE(64);
    text_add(&capsules, "%s", pair_label(&PILLS_CLASSIC, well_of(&match)->next[0]).text);
    for (int i = 1; i < 12; i++)
        text_add(&capsules, " %s", pair_label(&PILLS_CLASSIC, pills_deal_capsule(&dealer)).text);
    assert_string_equal(match_position(&match, 0), columns[2]);
    assert_string_equal(capsules.bytes, columns[3]);
    match_free(&match);
}

TEST(every_seed_deals_its_known_bottle)
{
    assert_int_equal(each_case("pills-deals.tsv", check_deal), 28);
}

TEST(every_play_case_comes_out_right)
{
    assert_int_equal(check_play_cases("pills-play.tsv", ARGS("pills")), 107);
}

static int ticks_for_a_row(Match *match)
{
    match_await(match, 0);
    const int start = match->tick;
    const int8_t y = well_of(match)->piece.y;
    while (well_of(match)->piece.y == y)
        match_tick(match);
    return match->tick - start;
}

TEST(gravity_starts_by_speed_and_quickens_with_the_ninth_capsule)
{
    static const struct {
        const char *settings;
        int first, ninth;
    } SPEEDS[] = {{"speed=low", 40, 38}, {"speed=med", 20, 19}, {"speed=hi", 14, 13}};
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        Match match = match_of("pills", 2, SPEEDS[i].settings, "R.......", NULL);
        for (int capsule = 1; capsule < 9; capsule++) {
            assert_int_equal(ticks_for_a_row(&match), SPEEDS[i].first);
            match_play(&match, 0, "drop");
        }
        assert_int_equal(ticks_for_a_row(&match), SPEEDS[i].ninth);
        match_free(&match);
    }
}

TEST(the_next_capsule_comes_sooner_after_a_high_lock)
{
    Match match = match_of("pills", 2, "", "R.......", "RB YR BY");
    match_play(&match, 0, "drop");
    assert_int_equal(match_await(&match, 0), 25 + THROW_TICKS);
    match_play(&match, 0, "drop");
    assert_int_equal(match_await(&match, 0), 24 + THROW_TICKS);
    match_free(&match);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_deals_its_known_bottle),
        cmocka_unit_test(every_play_case_comes_out_right),
        cmocka_unit_test(gravity_starts_by_speed_and_quickens_with_the_ninth_capsule),
        cmocka_unit_test(the_next_capsule_comes_sooner_after_a_high_lock),
        cmocka_unit_test(a_cleared_bottle_leads_to_the_next_level),
        cmocka_unit_test(every_fullest_bottle_can_be_dealt),
        cmocka_unit_test(a_bad_position_is_refused_with_its_row),
    };
    return RUN_TESTS(tests);
}
