/* The puzzles of the well games, played through the program. */
#include "support/wells.h"

#include "games/well/solve.h"

enum { PUZZLES_LEAST = 50, LESSONS_LEAST = 5, LESSON_COLUMNS_MAX = 76 };

typedef void PuzzleCheck(const Game *game, int number, const Puzzle *puzzle);

static void for_each_puzzle(PuzzleCheck *check)
{
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        for (int number = 1; is_well(game) && number <= game->puzzle_count; number++)
            check(game, number, &game->puzzles[number - 1]);
    }
}

static const char *play(const Game *game, int number, const char *script)
{
    return run_script(script, ARGS(game->name, "--puzzle", formatted("%d", number)));
}

static void expect(const Game *game, int number, const char *script, const char *result)
{
    const char *found = json_field(play(game, number, script), "result");
    if (strcmp(found, result) != 0)
        fail_msg("%s puzzle %d: '%s' ends %s, not %s", game->name, number, script, found, result);
}

static int pieces_of(const Puzzle *puzzle)
{
    return (int)(strlen(puzzle->pieces) + 1) / (int)sizeof "XX";
}

TEST(every_well_has_a_course_that_opens_with_lessons)
{
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        if (!is_well(game))
            continue;
        assert_true(game->puzzle_count >= PUZZLES_LEAST);
        for (const Puzzle *puzzle = game->puzzles; puzzle < game->puzzles + game->puzzle_count;
             puzzle++) {
            assert_true(puzzle->lesson || puzzle >= game->puzzles + LESSONS_LEAST);
            assert_true(!puzzle->lesson || text_width(puzzle->lesson) <= LESSON_COLUMNS_MAX);
            for (const Puzzle *earlier = game->puzzles; earlier < puzzle; earlier++)
                assert_string_not_equal(earlier->position, puzzle->position);
        }
    }
}

/* Every other puzzle is played slowly enough for anything that could fall to do so. */
static void check_solution(const Game *game, int number, const Puzzle *puzzle)
{
    const char *json =
        play(game, number, formatted("pace %s %s", number % 2 ? "0ms" : "30s", puzzle->solution));
    if (strcmp(json_field(json, "result"), "won") != 0)
        fail_msg("%s puzzle %d is not solved: %s", game->name, number, json);
    assert_string_equal(json_field(json, "solution"), puzzle->solution);
    assert_int_equal(json_int(json, "moves"), pieces_of(puzzle));
}

TEST(every_solution_wins_with_its_last_piece_at_any_pace)
{
    for_each_puzzle(check_solution);
}

static void check_wrong_line(const Game *game, int number, const Puzzle *puzzle)
{
    expect(game, number, formatted("drop*%d", pieces_of(puzzle)), "lost");
}

TEST(a_wrong_line_fails)
{
    for_each_puzzle(check_wrong_line);
}

static void check_opening(const Game *game, int, const Puzzle *puzzle)
{
    History match = match_of(game->name, 1, "practice=on", puzzle->position, puzzle->pieces);
    match_await(&match, 0);
    assert_string_equal(match_position(&match, 0), puzzle->position);
    history_free(&match);
}

TEST(every_position_is_at_rest)
{
    for_each_puzzle(check_opening);
}

static void check_hint(const Game *game, int number, const Puzzle *puzzle)
{
    if (game->bot.think && pieces_of(puzzle) <= 2 && number % 3 == 1)
        expect(game, number, "bot 2", "won");
}

TEST(the_bot_that_gives_hints_solves_puzzles)
{
    for_each_puzzle(check_hint);
}

static PuzzleSolver solved(const char *position, const char *pieces, Goal goal)
{
    History match = match_of("tens", 1, "practice=on", position, pieces);
    Well well = ((const Wells *)match.sim.state)->wells[0];
    PuzzleSolver solver = {.solutions_wanted = INT32_MAX, .nodes_left = INT32_MAX};
    well.goal = goal;
    const bool found = solver_run(&solver, &well);
    assert_int_equal(found, solver.count > 0);
    history_free(&match);
    return solver;
}

TEST(the_solver_counts_the_shortest_solutions)
{
    /* The 4 goes left of the 6, with the 9 above it or beside it. */
    const PuzzleSolver chain = solved(".2...../.68....", "49 11", (Goal){GOAL_CHAIN, 2});
    assert_int_equal(chain.count, 2);
    assert_int_equal(chain.first.length, 1);
    assert_int_equal(solved("9......", "99 99", (Goal){GOAL_CLEAR, 0}).count, 0);
    assert_int_equal(solved("9.....9", "11 91", (Goal){GOAL_CLEAR, 0}).first.length, 2);
}

TEST(a_number_out_of_range_is_refused_with_the_range)
{
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        if (is_well(game))
            assert_refused(
                run("", ARGS(game->name, "--puzzle", formatted("%d", game->puzzle_count + 1))), 2,
                formatted("1 to %d", game->puzzle_count));
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_well_has_a_course_that_opens_with_lessons),
        cmocka_unit_test(every_solution_wins_with_its_last_piece_at_any_pace),
        cmocka_unit_test(a_wrong_line_fails),
        cmocka_unit_test(every_position_is_at_rest),
        cmocka_unit_test(the_bot_that_gives_hints_solves_puzzles),
        cmocka_unit_test(the_solver_counts_the_shortest_solutions),
        cmocka_unit_test(a_number_out_of_range_is_refused_with_the_range),
    };
    return RUN_TESTS(tests);
}
