#include "support/wells.h"

#include "games/tens/bot.h"

static int points_of_digit(const Well *well, int digit, int x)
{
    Well after = *well;
    after.grid.tiles[TENS_ROWS - 1][x].kind = (uint8_t)digit;
    after.phase = PHASE_LAND;
    well_skip(&after);
    return (int)(after.score - well->score);
}

static void check_potentials(const Well *well, const TensField *field)
{
    int points[DIGITS];
    field_potentials(field, points);
    for (int digit = 1; digit <= DIGITS; digit++) {
        int best = 0;
        for (int x = 0; x < TENS_WIDTH; x++)
            if (field->heights[x] < TENS_HEIGHT)
                best = max(best, points_of_digit(well, digit, x));
        assert_int_equal(points[digit - 1], best);
    }
}

TEST(the_bot_simulates_moves_as_the_rules_play_them)
{
    int chains = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        Well well = wells_at_first_move("tens", seed, "practice=on", nullptr, nullptr).wells[0];
        TensField field = field_of(&well.grid);
        while (well.result == RESULT_NONE) {
            Places places;
            check_potentials(&well, &field);
            places_find(&well, well_pace(BOT_STRONGEST), &places);
            assert_in_range(places.count, 1, TENS_PLACES_MAX);
            const Piece *move = &places.list[random_below(&random, places.count)].piece;
            const int64_t before = well.score;
            const TensChain chain = field_play(&field, move);
            well_play(&well, move);
            assert_int_equal(chain.points, well.score - before);
            assert_memory_equal(&field.grid, &well.grid, sizeof well.grid);
            chains += chain.steps > 1;
        }
    }
    assert_true(chains > 50);
}

enum { FIRST_SEED = 50000, SEEDS = 8 };

TEST(the_strongest_bot_lives_long_and_builds_chains)
{
    int survived = 0;
    int steps = 0;
    for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
        const char *json = run_script(
            "", ARGS("tens", "--seed", formatted("%d", seed), "--p1", "bot:5", "--moves", "40"));
        survived += strcmp(json_field(json, "over"), "false") == 0;
        steps += json_int(json, "best_chain");
    }
    assert_int_equal(survived, SEEDS);
    /* Level 4's best chains average under 3 steps, and level 5's over 5. */
    assert_in_range(steps, 4 * SEEDS, INT32_MAX);
}

TEST(each_level_beats_the_one_two_below)
{
    for (int level = BOT_WEAKEST + 2; level <= BOT_STRONGEST; level++)
        assert_in_range(duels_won("tens", level, level - 2, FIRST_SEED, SEEDS), SEEDS - 1, SEEDS);
}

TEST(a_bot_clears_the_column_that_a_new_row_would_push_over)
{
    const char *json = run_script(
        "drop bot 1",
        ARGS("tens", "--seed", "1", "--level", "20", "--pieces", "37 18", "--position",
             "9....../9....../9....../9....../9....../9....../9....../9....../9....../9......"));
    assert_string_equal(json_field(json, "moves"), "2");
    assert_string_equal(json_field(json, "over"), "false");
}

TEST(the_same_seed_gives_the_same_match)
{
    const char *const *arguments = ARGS("tens", "--seed", "8", "--p1", "bot:4", "--p2", "bot:1");
    const char *json = run_script("", arguments);
    assert_string_equal(json, run_script("", arguments));
    assert_string_equal(json_field(json, "over"), "true");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_simulates_moves_as_the_rules_play_them),
        cmocka_unit_test(the_strongest_bot_lives_long_and_builds_chains),
        cmocka_unit_test(each_level_beats_the_one_two_below),
        cmocka_unit_test(a_bot_clears_the_column_that_a_new_row_would_push_over),
        cmocka_unit_test(the_same_seed_gives_the_same_match),
    };
    return RUN_TESTS(tests);
}
