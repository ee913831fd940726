#include "support/wells.h"

#include "games/blobs/rules.h"

#define NINETEEN "https://www.puyop.com/s/23aj9x9AsaxpyxsyqxhqxpssczApspqs9yqqbji"

static void check_deal(const CaseRow *row)
{
    Dealer dealer = {.seed = (uint32_t)case_number(row, "seed")};
    blobs_shuffle(&dealer, (int)case_number(row, "colours"));
    for (int lap = 0; lap < 2; lap++) {
        Text pairs = TEXT_OF_SIZE(512);
        for (int i = 0; i < POOL_SIZE / 2; i++)
            text_add_item(&pairs, " ", pair_label(&BLOBS_RULES, blobs_deal(&dealer)).text);
        assert_string_equal(pairs.bytes, case_field(row, "pairs"));
    }
}

TEST(every_seed_deals_its_known_pairs_again_and_again)
{
    assert_int_equal(each_case("blobs-deals.tsv", check_deal), 15);
}

TEST(every_play_case_comes_out_right)
{
    assert_int_equal(check_play_cases("blobs-play.tsv", ARGS("blobs", "--colours", "5")), 121);
}

/* The pair is brought to the floor, lying down; each turn after that kicks it up or lays it down.
 */
static int kicks_until_lock(const char *settings)
{
    History match = match_of("blobs", 1, settings, nullptr, nullptr);
    int kicks = 0;
    match_play(&match, 0, "cw");
    for (; well_of(&match, 0)->moves == 0 && kicks < 20; kicks++) {
        while (well_of(&match, 0)->piece.y > 0)
            match_play(&match, 0, "down");
        match_play(&match, 0, "cw");
        assert_int_equal(well_of(&match, 0)->piece.y, 1);
        if (well_of(&match, 0)->moves == 0)
            match_play(&match, 0, "ccw");
    }
    history_free(&match);
    return kicks;
}

TEST(the_eighth_upward_kick_locks_the_pair_except_in_practice)
{
    assert_int_equal(kicks_until_lock(""), 8);
    assert_int_equal(kicks_until_lock("practice=on"), 20);
}

TEST(the_axis_is_never_kicked_above_row_13)
{
    const char *position = formatted("...O../%s", repeated("..OO..", "/", 11));
    History match = match_of("blobs", 1, "", position, "RB");
    match_play(&match, 0, "ccw ccw");
    assert_int_equal(well_of(&match, 0)->piece.y, 12);
    match_play(&match, 0, "ccw right");
    const Piece before = well_of(&match, 0)->piece;
    assert_int_equal(before.turn, 1);
    match_play(&match, 0, "cw");
    assert_memory_equal(&well_of(&match, 0)->piece, &before, sizeof before);
    history_free(&match);
}

TEST(a_pair_locks_after_32_ticks_of_rest_in_all)
{
    History match = match_of("blobs", 1, "", "..O...", nullptr);
    for (int row = 0; row < 10; row++)
        match_play(&match, 0, "down");
    for (int tick = 0; tick < 20; tick++)
        history_tick(&match);
    match_play(&match, 0, "left down");
    const int start = match.sim.tick;
    while (well_of(&match, 0)->moves == 0)
        history_tick(&match);
    assert_int_equal(match.sim.tick - start, 12);
    history_free(&match);
}

TEST(the_level_rises_every_30_pairs_and_gravity_with_it)
{
    History match = match_of("blobs", 1, "", nullptr, nullptr);
    for (int move = 0; move < 30; move++) {
        match_await(&match, 0);
        assert_int_equal(well_of(&match, 0)->timer, 32);
        well_of(&match, 0)->grid = (Grid){};
        match_play(&match, 0, "drop");
    }
    match_await(&match, 0);
    assert_int_equal(well_of(&match, 0)->level, 2);
    assert_int_equal(well_of(&match, 0)->timer, 28);
    history_free(&match);
}

TEST(the_longest_chain_comes_from_its_link)
{
    const char *json = run_script("", ARGS("blobs", "--position", NINETEEN));
    assert_string_equal(json_field(json, "best_chain"), "19");
    assert_string_equal(json_field(json, "best_chain_score"), "175080");
}

TEST(a_link_is_read_however_it_is_written_and_comes_back_out)
{
    static const char *const LINKS[] = {
        "https://www.puyop.com/s/pg0ra09i0", "HTTP://PUYOP.COM/s/000pg0ra09i0_",
        "\xEF\xBB\xBF www.puyop.com/s/pg0ra09i0\r\n", "puyop.com/s/=312000331200112200"};
    for (int i = 0; i < COUNT_OF(LINKS); i++) {
        const char *json = run_script("", ARGS("blobs", "--position", LINKS[i]));
        assert_string_equal(json_field(json, "position"), "BRG.../BBRG../RRGG..");
        assert_string_equal(json_field(json, "link"), LINKS[0]);
    }
}

TEST(a_link_leaves_out_row_14)
{
    const char *position = formatted("R...../%s", repeated("......", "/", 13));
    const char *json = run_script("", ARGS("blobs", "--position", position));
    assert_string_equal(json_field(json, "position"), position);
    assert_string_equal(json_field(json, "link"), "https://www.puyop.com/s/");
}

TEST(a_bad_position_is_refused_with_its_row_or_character)
{
    const char *const bad[][2] = {
        {"RRR", "row 1: 3 cells wide, not 6"},
        {"....../..X...", "row 2: 'X' is not a tile"},
        {repeated("O.....", "/", 15), "row 15: there is room for 14 rows"},
        {"https://example.org/s/pg0", "a link starts with https://www.puyop.com/s/"},
        {"puyop.com/s/pg!", "character 3 of the link's field: '!' has no place"},
        {"puyop.com/s/p7", "character 2 of the link's field: '7' holds a cell that is not"},
        {"puyop.com/s/=128", "character 3 of the link's field: '8' holds a cell"},
        {NINETEEN "0", "character 1 of the link's field: '2' lies above row 13"},
    };
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_refused(run("", ARGS("blobs", "--position", bad[i][0])), 2, bad[i][1]);
    assert_refused(run("", ARGS("blobs", "--pieces", "RB OO")), 2, "piece 2, 'OO'");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_deals_its_known_pairs_again_and_again),
        cmocka_unit_test(every_play_case_comes_out_right),
        cmocka_unit_test(the_eighth_upward_kick_locks_the_pair_except_in_practice),
        cmocka_unit_test(the_axis_is_never_kicked_above_row_13),
        cmocka_unit_test(a_pair_locks_after_32_ticks_of_rest_in_all),
        cmocka_unit_test(the_level_rises_every_30_pairs_and_gravity_with_it),
        cmocka_unit_test(the_longest_chain_comes_from_its_link),
        cmocka_unit_test(a_link_is_read_however_it_is_written_and_comes_back_out),
        cmocka_unit_test(a_link_leaves_out_row_14),
        cmocka_unit_test(a_bad_position_is_refused_with_its_row_or_character),
    };
    return RUN_TESTS(tests);
}
