/* The search for places and the steering, in every well. */
#include "support/wells.h"

/* The piece as it locked. */
static Piece steered(const Well *start, const Plan *plan, int late)
{
    Wells wells = {.wells = {*start}, .seats = 1};
    wells_follow_plan(&wells, plan, late);
    return wells.wells[0].piece;
}

static bool can_reach(const Well *well, Pace pace, int x, int y, int turn)
{
    const Piece wanted = {well->piece.pair, (int8_t)x, (int8_t)y, .turn = (int8_t)turn};
    Places places;
    places_find(well, pace, &places);
    for (int i = 0; i < places.count; i++)
        if (places_distance(well->rules, &wanted, &places.list[i].piece) == 0)
            return true;
    return false;
}

static Well bottle_of(const char *settings, const char *position, const char *pieces)
{
    return wells_at_first_move("pills", 1, settings, position, pieces).wells[0];
}

TEST(each_place_is_listed_once)
{
    Places places;
    const Well mixed = bottle_of("", "R.......", "RB");
    places_find(&mixed, well_pace(BOT_STRONGEST), &places);
    assert_int_equal(places.count, 30);
    const Well plain = bottle_of("", "R.......", "BB");
    places_find(&plain, well_pace(BOT_STRONGEST), &places);
    assert_int_equal(places.count, 15);
}

TEST(tucks_and_kicks_are_found)
{
    const Well well = bottle_of("", "RB.YRBYR/...BYRBY", "RB");
    assert_true(can_reach(&well, well_pace(BOT_STRONGEST), 1, 0, 0));
    assert_true(can_reach(&well, well_pace(BOT_STRONGEST), 0, 0, 2));
}

TEST(a_slow_hand_cannot_cross_a_high_wall)
{
    const Well well = bottle_of("speed=hi",
                                ".R....../......../......../......../......../......../......../"
                                "......../......../......../......../......../......../........",
                                "RB");
    assert_true(can_reach(&well, well_pace(BOT_STRONGEST), 1, 14, 0));
    assert_false(can_reach(&well, well_pace(BOT_WEAKEST), 1, 14, 0));
}

TEST(a_late_bot_settles_for_the_nearest_place)
{
    const Well well = bottle_of("speed=hi",
                                "R......./......../......../......../......../......../......../"
                                "......../......../......../......../......../......../........",
                                "RB");
    const Plan plan = {{{0, 14}, 0}, 1, BOT_INTERVAL_MIN};
    assert_int_equal(steered(&well, &plan, 6).y, 14);
    assert_int_equal(steered(&well, &plan, 100).x, 0);
    assert_int_equal(steered(&well, &plan, 100).y, 0);
}

static void check_every_place(const Well *well, Pace pace, const Places *places)
{
    assert_true(places->count > 0);
    for (int i = 0; i < places->count; i++) {
        const Piece *wanted = &places->list[i].piece;
        const Plan plan = well_plan(wanted, pace);
        const Piece locked = steered(well, &plan, 0);
        assert_int_equal(places_distance(well->rules, wanted, &locked), 0);
    }
}

/* Plays at random, with the piece count put forward so that gravity is of every strength. */
static void check_game(const Game *game, uint32_t seed)
{
    History match = match_of(game->name, seed, "", nullptr, nullptr);
    Random random = random_stream(seed, STREAM_BOTS);
    Well well = *well_of(&match, 0);
    well.pieces = (int)seed * 40;
    for (well_skip(&well); well.phase == PHASE_CONTROL && well.moves < 30;) {
        const Pace pace = well_pace(BOT_WEAKEST + random_below(&random, BOT_STRONGEST));
        Places places;
        places_find(&well, pace, &places);
        if (well.moves % 5 == 4)
            check_every_place(&well, pace, &places);
        well_play(&well, &places.list[random_below(&random, places.count)].piece);
    }
    history_free(&match);
}

TEST(steering_reaches_every_place_that_is_found)
{
    for (int i = 0; i < game_count(); i++)
        for (uint32_t seed = 0; is_well(game_at(i)) && seed < 12; seed++)
            check_game(game_at(i), seed);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_place_is_listed_once),
        cmocka_unit_test(tucks_and_kicks_are_found),
        cmocka_unit_test(a_slow_hand_cannot_cross_a_high_wall),
        cmocka_unit_test(a_late_bot_settles_for_the_nearest_place),
        cmocka_unit_test(steering_reaches_every_place_that_is_found),
    };
    return RUN_TESTS(tests);
}
