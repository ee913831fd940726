/* The puzzles of fruit, played through the program. */
#include "support/support.h"

enum { PUZZLES_LEAST = 40, LESSONS_LEAST = 5, LESSON_COLUMNS_MAX = 76 };

/* Each puzzle has a seed of its own, which must make no difference. */
static void expect(int number, const char *script, const char *result)
{
    const char *word = formatted("%d", number);
    const char *found =
        json_field(run_script(script, ARGS("fruit", "--puzzle", word, "--seed", word)), "result");
    if (strcmp(found, result) != 0)
        fail_msg("puzzle %d: '%s' ends %s, not %s", number, script, found, result);
}

TEST(the_course_opens_with_lessons)
{
    assert_true(game_called("fruit")->puzzle_count >= PUZZLES_LEAST);
    for (int i = 0; i < LESSONS_LEAST; i++)
        assert_in_range(text_width(game_called("fruit")->puzzles[i].lesson), 1, LESSON_COLUMNS_MAX);
}

TEST(every_solution_wins_at_any_pace_and_the_middle_loses)
{
    for (int number = 1; number <= game_called("fruit")->puzzle_count; number++) {
        const char *solution = game_called("fruit")->puzzles[number - 1].solution;
        expect(number, formatted("pace %s %s", number % 2 ? "0ms" : "30s", solution), "won");
        expect(number, "drop*3", "lost");
    }
}

TEST(a_bot_solves_puzzles)
{
    for (int number = 1; number <= PUZZLES_LEAST / 2; number += 4)
        expect(number, "bot 2", "won");
}

TEST(analysis_finds_the_solution)
{
    assert_holds(run_output("", ARGS("analyse", "fruit", "--puzzle", "5")),
                 "solves the puzzle in 2 drops");
}

TEST(a_hint_is_still_given_when_the_goal_is_out_of_reach)
{
    expect(5, "at 448 drop hint bot 1", "lost");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_course_opens_with_lessons),
        cmocka_unit_test(every_solution_wins_at_any_pace_and_the_middle_loses),
        cmocka_unit_test(a_bot_solves_puzzles),
        cmocka_unit_test(analysis_finds_the_solution),
        cmocka_unit_test(a_hint_is_still_given_when_the_goal_is_out_of_reach),
    };
    return RUN_TESTS(tests);
}
