/* The engine against the rules, and the bots against what their levels promise. */
#include "support/support.h"

#include "games/gomoku/bot.h"
#include "games/gomoku/puzzles.h"

static GomokuMemory memory;
static IncrementalBoard walked, loaded;

static Plan plan_of(const History *match, int level, uint32_t seed, bool stopped)
{
    atomic_bool stop = stopped;
    return gomoku_think(
        match->sim.state,
        &(SearchRequest){gomoku_seat_to_act(match->sim.state), level, {seed}, &memory, &stop});
}

static void enter_plan(History *match, Plan plan)
{
    const Action action = gomoku_action_at((GomokuVerb)plan.move.turn, plan.move.place);
    assert_null(history_enter(
        match, (Entry){.seat = gomoku_seat_to_act(match->sim.state), .action = action}));
}

static const char *move_of(const char *settings, const char *position, int level, uint32_t seed)
{
    History match = match_of("gomoku", seed, settings, position, nullptr);
    const Plan plan = plan_of(&match, level, seed, false);
    history_free(&match);
    return formatted("%s", gomoku_name_of(spot_at(plan.move.place)).text);
}

static void assert_agrees_with_rules(const IncrementalBoard *board)
{
    const Goban *goban = &board->position.goban;
    for (int i = 0; i < goban->size * goban->size; i++) {
        const Point point = {i % goban->size, i / goban->size};
        const Spot spot = spot_at(point);
        assert_int_equal(board_is_legal(board, spot),
                         !goban_refusal(goban, point, board->position.turn));
        for (Side side = BLACK; side < NOBODY && goban_stone(goban, spot) == NOBODY; side++)
            assert_int_equal(board->threats[spot][side] == THREAT_FIVE,
                             goban_makes_five(goban, spot, side));
    }
}

static void assert_walked_as_if_loaded()
{
    GomokuEvaluation evaluations[2];
    board_load(&loaded, &walked.position, &GOMOKU_NETWORKS);
    board_evaluate(&walked, &evaluations[0]);
    board_evaluate(&loaded, &evaluations[1]);
    assert_true(walked.key == loaded.key);
    assert_memory_equal(walked.patterns, loaded.patterns, sizeof walked.patterns);
    assert_memory_equal(walked.threats, loaded.threats, sizeof walked.threats);
    assert_memory_equal(evaluations[0].hidden, evaluations[1].hidden, sizeof evaluations[0].hidden);
}

TEST(an_incremental_board_equals_a_fresh_one_and_the_rules)
{
    static const int SIZES[] = {9, 15, BOARD_SIZE_MAX};
    Random random = {7};
    for (int trial = 0; trial < 9; trial++) {
        Position position = {.turn = BLACK};
        goban_clear(&position.goban, SIZES[trial % 3], (RuleSet)(trial / 3));
        board_load(&walked, &position, &GOMOKU_NETWORKS);
        while (walked.ply < 60) {
            if (walked.ply > 0 && random_below(&random, 4) == 0)
                board_undo(&walked);
            else
                board_play(&walked, opening_random_move(&walked.position, &random));
            assert_walked_as_if_loaded();
            assert_agrees_with_rules(&walked);
        }
    }
}

/* With `mover` to move, and about to make two open threes at h8. */
static int score_before_a_fork(RuleSet rules, Side mover)
{
    static const Point STONES[] = {{5, 7}, {0, 0},  {6, 7}, {14, 0},
                                   {7, 5}, {0, 14}, {7, 6}, {14, 14}};
    Position position = {.turn = mover};
    GomokuEvaluation evaluation;
    goban_clear(&position.goban, BOARD_SIZE_DEFAULT, rules);
    for (int i = 0; i < COUNT_OF(STONES); i++)
        position_play(&position, spot_at(STONES[i]));
    board_load(&loaded, &position, &GOMOKU_NETWORKS);
    board_evaluate(&loaded, &evaluation);
    return evaluation.score;
}

TEST(only_in_renju_are_the_colours_judged_differently)
{
    assert_int_equal(score_before_a_fork(FREESTYLE, BLACK), score_before_a_fork(FREESTYLE, WHITE));
    assert_int_not_equal(score_before_a_fork(RENJU, BLACK), score_before_a_fork(RENJU, WHITE));
}

static void check_fouls(const CaseRow *row)
{
    History match = match_of("gomoku", 1, "rules=renju", case_field(row, "moves"), nullptr);
    const Position position = gomoku_position_of(match.sim.state);
    board_load(&loaded, &position, &GOMOKU_NETWORKS);
    assert_agrees_with_rules(&loaded);
    enter_plan(&match, plan_of(&match, 3, 1, false));
    history_free(&match);
}

TEST(the_engine_knows_every_forbidden_point)
{
    assert_int_equal(each_case("gomoku-forbidden.tsv", check_fouls), 200);
}

static void check_win(const CaseRow *row)
{
    enum { NODES = 1000000, TABLE_SIZE = 1 << 17 };
    History match = match_of("gomoku", 1, "", case_field(row, "moves"), nullptr);
    const Position position = gomoku_position_of(match.sim.state);
    memset(memory.table, 0, TABLE_SIZE * sizeof(TranspositionEntry));
    engine_reset(&memory.engine, &GOMOKU_NETWORKS, memory.table, TABLE_SIZE);
    if (case_number(row, "plies_at_most") <= 17)
        assert_true(
            engine_search(&memory.engine, &position, (EngineLimits){.nodes = NODES}).score >=
            SCORE_PROVEN);
    history_free(&match);
}

TEST(the_search_proves_the_known_wins)
{
    assert_int_equal(each_case("gomoku-wins.tsv", check_win), 30);
}

TEST(every_level_takes_a_five_and_blocks_one)
{
    for (int level = BOT_WEAKEST; level <= BOT_STRONGEST; level++) {
        for (uint32_t seed = 0; seed < (level < 3 ? 20 : 1); seed++) {
            assert_string_equal(move_of("", "a1h8b1h9d1h10e1h11", level, seed), "c1");
            assert_string_equal(move_of("", "a1h8b1h9d1k3e1", level, seed), "c1");
        }
    }
}

TEST(six_is_neither_sought_nor_feared_under_standard_rules)
{
    assert_string_equal(move_of("rules=standard", "a1h8b1h9c1h10e1k3f1k5h7h11", 3, 1), "h12");
}

TEST(white_wins_at_renju_by_a_four_that_black_may_not_block)
{
    static const char POSITION[] = "g8d4i8e5h7f6h9o1c3";
    assert_string_equal(move_of("rules=renju", POSITION, 3, 1), "g7");
    for (int level = BOT_WEAKEST; level <= BOT_STRONGEST; level++)
        assert_string_not_equal(move_of("rules=renju", formatted("%sg7", POSITION), level, 1),
                                "h8");
}

TEST(bots_finish_games_under_all_rules_and_sizes)
{
    static const char *const SETTINGS[] = {
        "size=5",      "size=6 rules=renju", "size=7 rules=standard",      "size=22", "rules=renju",
        "first=white", "swap2=on",           "swap2=on size=5 rules=renju"};
    for (uint32_t seed = 0; seed < 3 * COUNT_OF(SETTINGS); seed++) {
        History match = match_of("gomoku", seed, SETTINGS[seed / 3], nullptr, nullptr);
        for (uint32_t move = 0; !match.sim.status.over; move++)
            enter_plan(&match, plan_of(&match, 1 + (int)((seed + move % 2) % 3), 1000 * seed + move,
                                       false));
        history_free(&match);
    }
}

TEST(an_answer_depends_on_the_seed_and_not_on_earlier_searches)
{
    const char *first = move_of("", "h8i9", 4, 1);
    History other = match_of("gomoku", 1, "rules=renju", "h8i9j9", nullptr);
    enter_plan(&other, plan_of(&other, BOT_STRONGEST, 2, true));
    assert_true(memory.engine.result.nodes < 1000);
    assert_string_equal(move_of("", "h8i9", 4, 1), first);
    history_free(&other);
    for (int level = BOT_WEAKEST; level <= 4; level++) {
        int same = 0;
        for (uint32_t seed = 2; seed < 8; seed++)
            same += strcmp(move_of("", "h8", level, seed), move_of("", "h8", level, 1)) == 0;
        assert_true(same < 6);
    }
}

static const char *puzzle_result(const char *number, const char *script)
{
    return json_field(run_script(script, ARGS("gomoku", "--puzzle", number)), "result");
}

TEST(every_puzzle_is_won_by_its_solution_and_lost_by_a_wrong_line)
{
    for (int i = 1; i <= GOMOKU_PUZZLE_COUNT; i++) {
        const char *number = formatted("%d", i);
        const char *solution =
            json_field(run_script("", ARGS("gomoku", "--puzzle", number)), "solution");
        assert_string_equal(puzzle_result(number, solution), "won");
        assert_string_equal(puzzle_result(number, "a1 o1 a15 o15 a8 o8 h1 h15"), "lost");
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_incremental_board_equals_a_fresh_one_and_the_rules),
        cmocka_unit_test(only_in_renju_are_the_colours_judged_differently),
        cmocka_unit_test(the_engine_knows_every_forbidden_point),
        cmocka_unit_test(the_search_proves_the_known_wins),
        cmocka_unit_test(every_level_takes_a_five_and_blocks_one),
        cmocka_unit_test(six_is_neither_sought_nor_feared_under_standard_rules),
        cmocka_unit_test(white_wins_at_renju_by_a_four_that_black_may_not_block),
        cmocka_unit_test(bots_finish_games_under_all_rules_and_sizes),
        cmocka_unit_test(an_answer_depends_on_the_seed_and_not_on_earlier_searches),
        cmocka_unit_test(every_puzzle_is_won_by_its_solution_and_lost_by_a_wrong_line),
    };
    return RUN_TESTS(tests);
}
