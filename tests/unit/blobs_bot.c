#include "support/wells.h"

#include "games/blobs/bot/bot.h"
#include "games/blobs/rules.h"

/* One red in the third column sets off three steps, worth 1,000. */
#define THREE_CHAIN "...GBY/...RGB/...RGB/...RGB"

static BlobsBeam beam;

static Plan plan_for(const History *match, int level)
{
    static const atomic_bool go_on = false;
    Wells visible = *(const Wells *)match->sim.state;
    wells_conceal(&visible, 0);
    return blobs_think(&visible, &(SearchRequest){0, level, {1}, &beam, &go_on});
}

/* The first well once the bot's move has come to rest. */
static Well after_move(const History *match, int level)
{
    const Plan plan = plan_for(match, level);
    return well_after_plan(*well_of(match, 0), &plan);
}

static History duel(const char *position, const char *pieces)
{
    History match = match_of("blobs", 1, "p2=human", position, pieces);
    match_await(&match, 0);
    return match;
}

TEST(a_bot_holds_its_chain_until_it_is_attacked)
{
    for (int level = 3; level <= BOT_STRONGEST; level++) {
        History match = duel(THREE_CHAIN, "RY YY GB");
        assert_int_equal(after_move(&match, level).best_chain, 0);
        well_of(&match, 0)->incoming = 60;
        assert_int_equal(after_move(&match, level).best_chain, 3);
        history_free(&match);
    }
}

TEST(a_bot_fires_a_small_chain_that_kills)
{
    History match = duel(THREE_CHAIN, "RY YY GB");
    Grid *opponent = &well_of(&match, 1)->grid;
    for (int y = 0; y < ROWS_IN_PLAY - 2; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            opponent->tiles[y][x].kind = BLOB_NUISANCE;
    assert_int_equal(after_move(&match, 3).best_chain, 3);
    history_free(&match);
}

TEST(a_bot_holds_a_chain_that_would_be_answered)
{
    History match = duel(THREE_CHAIN, "RY YY GB");
    Grid *opponent = &well_of(&match, 1)->grid;
    /* The same chain, raised on nuisance until little room is left. */
    const int raised = ROWS_IN_PLAY - 5;
    memmove(opponent->tiles[raised], opponent->tiles[0], 4 * sizeof opponent->tiles[0]);
    for (int y = 0; y < raised; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            opponent->tiles[y][x].kind = BLOB_NUISANCE;
    opponent->tiles[raised][SPAWN_COLUMN].kind = BLOB_NUISANCE;
    assert_int_equal(after_move(&match, 4).best_chain, 0);
    history_free(&match);
}

TEST(a_chain_must_beat_what_can_be_built_while_it_runs)
{
    BlobsOpponent opponent = {.room = 500};
    for (int moves = 0; moves <= ANSWER_MOVES; moves++)
        opponent.answers[moves] = 1000 * moves;
    assert_int_equal(opponent_lethal_score(&opponent, 0, 2), 6500);
    assert_int_equal(opponent_lethal_score(&opponent, 3, 2), 9500);
    assert_int_equal(opponent_lethal_score(&opponent, 0, CHAIN_MAX), 28500);
    opponent.busy_ticks = 14 * TICKS_A_STEP;
    assert_int_equal(opponent_lethal_score(&opponent, 0, 15), 4500);
    assert_int_equal(opponent_lethal_score(&opponent, 0, 5), 500);
}

TEST(a_buried_bot_digs)
{
    const char *buried = "OOOOOO/OOOOOO/OOOOOO/OOOOOO/OOOOOO/OOOOOO/OOOOOO";
    for (int level = 2; level <= 4; level++) {
        const char *json =
            run_script("", ARGS("blobs", "--seed", "1", "--practice", "--moves", "40", "--position",
                                buried, "--p1", formatted("bot:%d", level)));
        int left = 0;
        for (const char *cell = json_field(json, "position"); *cell; cell++)
            left += *cell == 'O';
        assert_string_equal(json_field(json, "over"), "false");
        assert_in_range(left, 0, 21);
    }
}

TEST(a_plan_owes_nothing_to_earlier_thoughts)
{
    History match = duel(THREE_CHAIN, "BY YR GB");
    memset(&beam, 0, sizeof beam);
    const Plan first = plan_for(&match, 4);
    memset(&beam, 0x55, sizeof beam);
    const Plan second = plan_for(&match, 4);
    assert_memory_equal(&first, &second, sizeof first);
    history_free(&match);
}

TEST(every_engine_searches_alike)
{
    const atomic_bool go_on = false;
    BeamRoot start = {.known = {{{BLOB_RED, BLOB_BLUE}}},
                      .known_count = 1,
                      .nuisance = {9, 9, 4, 70},
                      .limits = {10, 24, 2, DISCOUNT_ONE, 0}};
    start.first_count = generate_placements(&start.field, start.known[0], start.first_moves);
    RootMove first[MOVES_A_PAIR] = {};
    RootMove other[MOVES_A_PAIR];
    for (int index = 0; engine_at(index); index++) {
        beam.evaluator = (BlobsEvaluator){engine_at(index), BLOBS_WEIGHTS, .colours = 4};
        beam_search(&beam, &start, &go_on, index == 0 ? first : other);
        if (index > 0)
            assert_memory_equal(first, other, sizeof first);
    }
    int mean_gain = 0;
    for (int root = 0; root < MOVES_A_PAIR; root++)
        mean_gain = max(mean_gain, first[root].mean_gain);
    assert_true(mean_gain > 5000);
}

TEST(the_hint_serves_the_goal_of_a_puzzle)
{
    History match = match_of("blobs", 1, "practice=on", THREE_CHAIN, "RY");
    well_of(&match, 0)->goal = (Goal){GOAL_CHAIN, 3};
    match_await(&match, 0);
    assert_int_equal(after_move(&match, BOT_STRONGEST).result, RESULT_WON);
    history_free(&match);
}

TEST(the_middle_bot_builds_a_long_chain_and_beats_the_one_below)
{
    const char *json =
        run_script("", ARGS("blobs", "--seed", "7", "--p1", "bot:3", "--p2", "bot:2"));
    assert_string_equal(json_field(json, "result"), "won");
    assert_true(json_int(json, "best_chain") >= 5);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_holds_its_chain_until_it_is_attacked),
        cmocka_unit_test(a_bot_fires_a_small_chain_that_kills),
        cmocka_unit_test(a_bot_holds_a_chain_that_would_be_answered),
        cmocka_unit_test(a_chain_must_beat_what_can_be_built_while_it_runs),
        cmocka_unit_test(a_buried_bot_digs),
        cmocka_unit_test(a_plan_owes_nothing_to_earlier_thoughts),
        cmocka_unit_test(every_engine_searches_alike),
        cmocka_unit_test(the_hint_serves_the_goal_of_a_puzzle),
        cmocka_unit_test(the_middle_bot_builds_a_long_chain_and_beats_the_one_below),
    };
    return RUN_TESTS(tests);
}
