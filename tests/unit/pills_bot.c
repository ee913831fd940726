/* The bot's forward model against the real game, and what it does with it. */
#include "support/wells.h"

#include "games/pills/bot/bot.h"
#include "games/pills/bot/network.h"

static Well after_advice(const Well *well, int level)
{
    const atomic_bool stop = false;
    Wells visible = {.wells = {*well}};
    wells_conceal(&visible, 0);
    const Plan plan = pills_think(&visible, &(SearchRequest){0, level, .stop = &stop});
    return well_after_plan(*well, &plan);
}

static void assert_simulated_rightly(const Well *well, const Landing *place)
{
    const Bottle now = bottle_of_well(well);
    Bottle bottle;
    Well real = *well;
    bottle_play(well->rules, &now, place, &bottle);
    well_play(&real, &place->piece);
    assert_memory_equal(&bottle.grid, &real.grid, sizeof real.grid);
    assert_int_equal(bottle.viruses, pills_viruses(&real.grid, KIND_EMPTY));
    assert_int_equal(bottle.won, real.result == RESULT_WON);
    assert_int_equal(bottle.lost, real.result == RESULT_LOST);
    if (real.result == RESULT_NONE)
        assert_int_equal(bottle.ticks - place->ticks, real.ticks - well->ticks);
}

static bool is_among(const Well *well, const Places *places, const Piece *piece)
{
    for (int i = 0; i < places->count; i++)
        if (places_distance(well->rules, piece, &places->list[i].piece) == 0)
            return true;
    return false;
}

TEST(what_it_simulates_is_what_happens)
{
    for (uint32_t seed = 2; seed < 10; seed += 2) {
        Well well =
            wells_at_first_move("pills", seed, seed % 4 ? "level=20" : "level=12 rules=party",
                                nullptr, nullptr)
                .wells[0];
        for (; well.result == RESULT_NONE && well.moves < 100; well = after_advice(&well, 2)) {
            const Bottle now = bottle_of_well(&well);
            Places real;
            Places guessed;
            places_find(&well, well_pace(BOT_STRONGEST), &real);
            bottle_places(&now, well.piece.pair, &guessed);
            assert_true(guessed.count > 0);
            for (int i = 0; i < guessed.count; i++) {
                assert_true(is_among(&well, &real, &guessed.list[i].piece));
                assert_simulated_rightly(&well, &guessed.list[i]);
            }
        }
    }
}

TEST(a_bottle_is_worth_the_same_whichever_it_is_compared_with)
{
    PillsEvaluation earlier;
    pills_evaluate(&PILLS_WEIGHTS, &(Bottle){}, &earlier);
    Well well = wells_at_first_move("pills", 6, "level=12 rules=party", nullptr, nullptr).wells[0];
    for (; well.result == RESULT_NONE && well.moves < 100; well = after_advice(&well, 2)) {
        const Bottle bottle = bottle_of_well(&well);
        const int ticks = pills_ticks_left(&PILLS_WEIGHTS, &bottle, &earlier);
        pills_evaluate(&PILLS_WEIGHTS, &bottle, &earlier);
        assert_int_equal(ticks, earlier.total / WEIGHT_SCALE);
    }
    assert_true(well.moves > 20);
}

TEST(it_tucks_a_capsule_to_win)
{
    const Well well = wells_at_first_move("pills", 2, "", "..y-b..../RRR.....", "RR").wells[0];
    assert_int_equal(after_advice(&well, BOT_STRONGEST).result, RESULT_WON);
}

TEST(it_attacks_in_versus)
{
    const Well well =
        wells_at_first_move("pills", 2, "p2=human", "rb....../rb....../rb...YY.", "RB RR").wells[0];
    assert_int_equal(after_advice(&well, BOT_STRONGEST).outgoing, 2);
}

TEST(its_choice_does_not_hang_on_capsules_that_it_cannot_see)
{
    const char *const PIECES[] = {"RB YY BB BB BB", "RB YY RY YR RR"};
    Well after[2];
    for (int i = 0; i < 2; i++) {
        const Well well = wells_at_first_move("pills", 12, "level=9", nullptr, PIECES[i]).wells[0];
        after[i] = after_advice(&well, BOT_STRONGEST);
    }
    assert_memory_equal(&after[0].grid, &after[1].grid, sizeof after[0].grid);
}

/* Training uses seeds below 30000. A seed's lowest bit makes no difference to a bottle. */
enum { FIRST_SEED = 50000, SEED_STEP = 2, DUELS = 8 };

TEST(it_clears_bottles_under_real_gravity)
{
    static const struct {
        const char *bot, *level, *speed, *rules;
        int bottles, least_won;
    } GAMES[] = {
        {"bot:5", "20", "hi", "classic", 3, 3},
        {"bot:4", "16", "med", "classic", 10, 9},
        {"bot:4", "8", "low", "party", 10, 9},
        {"bot:3", "4", "low", "classic", 10, 9},
    };
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        int won = 0;
        for (int bottle = 0; bottle < GAMES[i].bottles; bottle++) {
            const char *seed = formatted("%d", FIRST_SEED + SEED_STEP * bottle);
            const char *json =
                run_script("", ARGS("pills", "--p1", GAMES[i].bot, "--level", GAMES[i].level,
                                    "--rules", GAMES[i].rules, "--speed", GAMES[i].speed,
                                    "--rounds", "1", "--seed", seed, "--moves", "400"));
            won += strcmp(json_field(json, "result"), "won") == 0;
        }
        assert_in_range(won, GAMES[i].least_won, GAMES[i].bottles);
    }
}

TEST(each_level_beats_the_one_two_below)
{
    for (int level = BOT_WEAKEST + 2; level <= BOT_STRONGEST; level++)
        assert_in_range(duels_won("pills", level, level - 2, FIRST_SEED, DUELS), DUELS - 1, DUELS);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_it_simulates_is_what_happens),
        cmocka_unit_test(a_bottle_is_worth_the_same_whichever_it_is_compared_with),
        cmocka_unit_test(it_tucks_a_capsule_to_win),
        cmocka_unit_test(it_attacks_in_versus),
        cmocka_unit_test(its_choice_does_not_hang_on_capsules_that_it_cannot_see),
        cmocka_unit_test(it_clears_bottles_under_real_gravity),
        cmocka_unit_test(each_level_beats_the_one_two_below),
    };
    return RUN_TESTS(tests);
}
