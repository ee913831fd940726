#include "support/wells.h"

#include "games/tens/rules.h"

/* Nines make no run among themselves. */
#define NINES_3 "9....../9....../9......"
#define NINES_9 NINES_3 "/" NINES_3 "/" NINES_3

static int tiles_in_row(const Grid *grid, int y)
{
    int count = 0;
    for (int x = 0; x < TENS_WIDTH; x++)
        count += grid->tiles[y][x].kind != KIND_EMPTY;
    return count;
}

static int rows_risen(const History *match, int seat)
{
    return well_of(match, seat)->own[OWN_ROWS_RISEN];
}

/* Plays a pair into a well that has been emptied for it, so that no game is ever lost. */
static void play_pair(History *match)
{
    match_await(match, 0);
    well_of(match, 0)->grid = (Grid){};
    match_play(match, 0, "drop");
    match_await(match, 0);
}

TEST(every_play_case_comes_out_right)
{
    assert_int_equal(check_play_cases("tens-play.tsv", ARGS("tens")), 108);
}

TEST(each_bag_holds_every_digit_once)
{
    Dealer dealer = {.random = {7}};
    unsigned bag = 0;
    for (int drawn = 0; drawn < 40 * DIGITS;) {
        const Pair pair = tens_deal_pair(&dealer);
        for (int half = 0; half < 2; half++) {
            bag |= 1U << pair.kinds[half];
            if (++drawn % DIGITS == 0) {
                assert_int_equal(bag, 0x3FE);
                bag = 0;
            }
        }
    }
}

TEST(gravity_quickens_with_the_level_down_to_twelve_ticks)
{
    static const int TICKS[][2] = {{1, 60}, {2, 56}, {12, 16}, {13, 12}, {20, 12}};
    for (int i = 0; i < COUNT_OF(TICKS); i++) {
        History match = match_of("tens", 1, formatted("level=%d", TICKS[i][0]), nullptr, nullptr);
        match_await(&match, 0);
        assert_int_equal(sim_until_change(&match.sim), TICKS[i][1]);
        history_free(&match);
    }
}

TEST(rows_rise_from_level_two_as_the_countdown_ends)
{
    /* Every 13 pairs at level 2, 12 at level 3 and 11 at level 4. */
    static const int RISES[] = {33, 45, 57, 68, 79, NEVER};
    History match = match_of("tens", 5, "", nullptr, nullptr);
    int risen = 0;
    for (int pairs = 1; pairs < 80; pairs++) {
        const int countdown = tens_countdown(well_of(&match, 0));
        assert_int_equal(countdown == NEVER, pairs <= 20);
        assert_int_equal(countdown == 1, pairs == RISES[risen]);
        play_pair(&match);
        risen += pairs == RISES[risen];
        assert_int_equal(rows_risen(&match, 0), risen);
        assert_int_equal(well_of(&match, 0)->level, 1 + pairs / 20);
    }
    history_free(&match);
}

TEST(rows_never_rise_faster_than_every_second_pair_nor_in_practice)
{
    History fast = match_of("tens", 5, "level=20", nullptr, nullptr);
    History practice = match_of("tens", 5, "level=20 practice=on", nullptr, nullptr);
    for (int pairs = 1; pairs <= 10; pairs++) {
        play_pair(&fast);
        play_pair(&practice);
        assert_int_equal(rows_risen(&fast, 0), pairs / 2);
    }
    assert_int_equal(rows_risen(&practice, 0), 0);
    history_free(&fast);
    history_free(&practice);
}

TEST(a_row_rises_once_the_move_has_resolved)
{
    History match = match_of("tens", 5, "level=20", "8......", "99 37");
    match_play(&match, 0, "drop drop");
    match_await(&match, 0);
    const char *position = match_position(&match, 0);
    assert_memory_equal(position, "...9.../8..9.../", 16);
    assert_int_equal(tiles_in_row(&well_of(&match, 0)->grid, 0), TENS_WIDTH);
    assert_int_equal(well_of(&match, 0)->score, 10);
    history_free(&match);
}

static Grid grid_of(const char *position)
{
    Grid grid;
    Fault fault;
    assert_true(grid_read(&TENS_RULES, position, &grid, &fault));
    return grid;
}

TEST(a_new_row_makes_no_run)
{
    DigitRun runs[RUNS_MAX];
    for (uint64_t seed = 0; seed < 300; seed++) {
        /* Few digits are safe under a stack of ones. */
        Grid grid = grid_of(seed % 2 ? "" : "1.....1/1.....1/1.....1/1.....1/1.....1/1.1...1");
        for (int row = 0; row < 3; row++) {
            tens_raise_row(&grid, random_branch((Random){seed}, row));
            assert_int_equal(tiles_in_row(&grid, 0), TENS_WIDTH);
            assert_int_equal(runs_find(&grid, runs), 0);
        }
    }
}

TEST(under_nine_ones_only_the_unavoidable_run_is_made)
{
    DigitRun runs[RUNS_MAX];
    for (uint64_t seed = 0; seed < 20; seed++) {
        Grid grid =
            grid_of("1....../1....../1....../1....../1....../1....../1....../1....../1......");
        tens_raise_row(&grid, (Random){seed});
        assert_int_equal(runs_find(&grid, runs), 1);
    }
}

static const char *result_of(const char *script, const char *position, const char *pieces,
                             const char *level)
{
    return json_field(run_script(script, ARGS("tens", "--seed", "1", "--position", position,
                                              "--pieces", pieces, "--level", level)),
                      "result");
}

TEST(a_tile_left_above_the_tenth_row_loses)
{
    assert_string_equal(result_of("left*3 drop", NINES_9, "99", "1"), "lost");
    assert_string_equal(result_of("left*3 drop", NINES_9, "37", "1"), "null");
    assert_string_equal(result_of("drop", "9....../" NINES_9, "37", "20"), "null");
    assert_string_equal(result_of("drop drop", "9....../" NINES_9, "37 37", "20"), "lost");
}

TEST(the_axis_is_kicked_no_higher_than_the_eleventh_row)
{
    const Grid grid = grid_of("..9..../..9..../..9..../..9..../..9..../"
                              "..9..../..9..../..9..../..9..../..9..../..9....");
    Piece piece = {{{1, 2}}, 3, TENS_HEIGHT, .turn = 1};
    Grid floor = grid;
    floor.tiles[TENS_HEIGHT - 1][3].kind = 9;
    piece_act(&TENS_RULES, &floor, &piece, WELL_CW);
    assert_int_equal(piece.y, TENS_HEIGHT);
    assert_int_equal(piece.turn, 1);
    piece.y--;
    floor = grid;
    floor.tiles[TENS_HEIGHT - 2][3].kind = 9;
    piece_act(&TENS_RULES, &floor, &piece, WELL_CW);
    assert_int_equal(piece.y, TENS_HEIGHT);
    assert_int_equal(piece.turn, 2);
}

/* ---- Versus ---- */

/* Dropping its first pair at the left makes 1+1+1+1+1+1+4, for 210 points. */
static History duel()
{
    History match = match_of("tens", 3, "p2=human", ".111111", "49 99 99 99");
    match_await(&match, 0);
    return match;
}

TEST(points_send_rows_and_the_remainder_is_kept)
{
    History match = duel();
    well_of(&match, 0)->own[OWN_SPARE_POINTS] = 2 * TENS_TUNING.points_per_row - 209;
    match_play(&match, 0, "left left left drop");
    match_await(&match, 0);
    assert_int_equal(well_of(&match, 1)->incoming, 2);
    assert_int_equal(well_of(&match, 0)->own[OWN_SPARE_POINTS], 1);
    assert_int_equal(rows_risen(&match, 1), 0);
    history_free(&match);
}

TEST(points_cancel_rows_before_they_send_any)
{
    for (int incoming = 1; incoming <= 3; incoming++) {
        History match = duel();
        well_of(&match, 0)->own[OWN_SPARE_POINTS] = 2 * TENS_TUNING.points_per_row - 210;
        well_of(&match, 0)->incoming = incoming;
        match_play(&match, 0, "left left left drop");
        match_await(&match, 0);
        assert_int_equal(well_of(&match, 1)->incoming, incoming == 1);
        assert_int_equal(rows_risen(&match, 0), incoming == 3);
        history_free(&match);
    }
}

TEST(at_most_two_rows_arrive_a_move)
{
    History match = match_of("tens", 3, "p2=human", nullptr, "37 37 37");
    well_of(&match, 0)->incoming = 5;
    for (int move = 1; move <= 3; move++) {
        play_pair(&match);
        assert_int_equal(rows_risen(&match, 0), min(2 * move, 5));
        assert_int_equal(well_of(&match, 0)->incoming, max(5 - 2 * move, 0));
    }
    history_free(&match);
}

TEST(both_get_the_same_digits_and_filling_up_together_is_a_draw)
{
    History match = match_of("tens", 3, "p2=human", nullptr, nullptr);
    const Pair first = well_of(&match, 0)->next[0];
    while (well_of(&match, 0)->result == RESULT_NONE) {
        assert_memory_equal(well_of(&match, 0)->next, well_of(&match, 1)->next, 2 * sizeof(Pair));
        history_tick(&match);
    }
    assert_int_equal(well_of(&match, 0)->result, RESULT_DRAW);
    assert_int_equal(well_of(&match, 1)->result, RESULT_DRAW);
    while (well_of(&match, 0)->round == 0)
        history_tick(&match);
    assert_memory_not_equal(&first, well_of(&match, 0)->next, sizeof first);
    assert_int_equal(well_of(&match, 0)->level, 1);
    history_free(&match);
}

/* ---- On screen ---- */

TEST(sums_are_spelled_out_as_they_clear)
{
    const char *screen = run_output("left drop wait 200ms shot",
                                    ARGS("tens", "--position", ".3...../54.....", "--pieces", "17",
                                         "--script", "-", "--screen", "40x23"));
    assert_holds(screen, "5+4+1 = 10");
    assert_holds(screen, "3+7 = 10");
}

TEST(the_countdown_is_on_screen)
{
    assert_holds(run_output("drop", ARGS("tens", "--seed", "1", "--level", "9", "--script", "-",
                                         "--screen", "40x23")),
                 "new row in       5");
}

TEST(what_a_drop_would_clear_is_lit)
{
    const char *const *arguments =
        ARGS("tens", "--position", "54.....", "--pieces", "18", "--script", "-", "--theme", "mono");
    assert_holds(run_output("left", arguments), "*5* *4*");
    assert_holds(run_output("right", arguments), "│5│ │4│");
}

TEST(a_bad_position_is_refused_with_its_row)
{
    assert_refused(run("", ARGS("tens", "--position", "1....../10.....")), 2,
                   "row 2: '0' is not a tile");
    assert_refused(run("", ARGS("tens", "--pieces", "37 5")), 2, "piece 2, '5'");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_play_case_comes_out_right),
        cmocka_unit_test(each_bag_holds_every_digit_once),
        cmocka_unit_test(gravity_quickens_with_the_level_down_to_twelve_ticks),
        cmocka_unit_test(rows_rise_from_level_two_as_the_countdown_ends),
        cmocka_unit_test(rows_never_rise_faster_than_every_second_pair_nor_in_practice),
        cmocka_unit_test(a_row_rises_once_the_move_has_resolved),
        cmocka_unit_test(a_new_row_makes_no_run),
        cmocka_unit_test(under_nine_ones_only_the_unavoidable_run_is_made),
        cmocka_unit_test(a_tile_left_above_the_tenth_row_loses),
        cmocka_unit_test(the_axis_is_kicked_no_higher_than_the_eleventh_row),
        cmocka_unit_test(points_send_rows_and_the_remainder_is_kept),
        cmocka_unit_test(points_cancel_rows_before_they_send_any),
        cmocka_unit_test(at_most_two_rows_arrive_a_move),
        cmocka_unit_test(both_get_the_same_digits_and_filling_up_together_is_a_draw),
        cmocka_unit_test(sums_are_spelled_out_as_they_clear),
        cmocka_unit_test(the_countdown_is_on_screen),
        cmocka_unit_test(what_a_drop_would_clear_is_lit),
        cmocka_unit_test(a_bad_position_is_refused_with_its_row),
    };
    return RUN_TESTS(tests);
}
