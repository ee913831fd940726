/* The daily five, as the scores file tells of them. */
#include "support/support.h"

#include "ochige/daily.h"

enum { DAY = 20822 }; /* 2027-01-04 */

static const char *line_of(int day, const char *game, const char *outcome)
{
    static int serial;
    return formatted("2027-01-04T10:00:00Z %s daily=%s %s 1 %d.replay\n", game,
                     daily_date(day).text, outcome, serial++);
}

static const char *whole_day(int day)
{
    const char *lines = "";
    for (int i = 0; i < DAILY_GAMES; i++)
        lines = formatted("%s%s", lines, line_of(day, daily_setup(day, i).game->name, "left 0"));
    return lines;
}

static Scores scores_of(const char *text)
{
    static LineReader reader;
    Scores scores = {};
    line_reader_open_text(&reader, text, strlen(text));
    assert_true(scores_read(&scores, &reader, &(Fault){""}));
    assert_int_equal(scores.bad_lines, 0);
    return scores;
}

TEST(a_day_has_one_game_of_each_kind_and_its_own_seeds)
{
    assert_int_equal(DAILY_GAMES, game_count());
    assert_string_equal(daily_date(DAY).text, "2027-01-04");
    for (int i = 0; i < DAILY_GAMES; i++) {
        const Setup setup = daily_setup(DAY, i);
        Sim sim;
        assert_ptr_equal(setup.game, game_at(i));
        assert_true(sim_start(&sim, &setup, &(Fault){""}));
        assert_true(setup.game->takes_turns || sim_time_left(&sim) == 120 * TICKS_PER_SECOND);
        assert_int_not_equal(setup.seed, daily_setup(DAY + 1, i).seed);
        sim_free(&sim);
    }
}

TEST(only_the_first_try_counts_and_is_shared)
{
    Scores scores =
        scores_of(formatted("%s%s%s%s%s", whole_day(DAY - 1), line_of(DAY, "pills", "won 2600"),
                            line_of(DAY, "pills", "won 99000"), line_of(DAY, "tens", "left 700"),
                            line_of(DAY, "gomoku", "won 12")));
    assert_string_equal(daily_share(&scores, DAY).text, "ochige daily five, 2027-01-04\n"
                                                        "★★· pills  2,600\n"
                                                        "··· blobs  -\n"
                                                        "★·· tens   700\n"
                                                        "··· fruit  -\n"
                                                        "★★★ gomoku won in 12\n"
                                                        "6 of 15 stars, 1 day in a row");
    scores_free(&scores);
}

static int streak_of(const char *text)
{
    Scores scores = scores_of(text);
    const int streak = daily_streak(&scores, DAY);
    scores_free(&scores);
    return streak;
}

TEST(a_streak_is_of_whole_days_up_to_today_or_yesterday)
{
    assert_int_equal(streak_of(""), 0);
    assert_int_equal(streak_of(whole_day(DAY)), 1);
    assert_int_equal(streak_of(whole_day(DAY - 1)), 1);
    assert_int_equal(streak_of(whole_day(DAY - 2)), 0);
    assert_int_equal(streak_of(whole_day(DAY + 1)), 0);
    assert_int_equal(streak_of(formatted("%s%s", whole_day(DAY), whole_day(DAY - 1))), 2);
    assert_int_equal(streak_of(formatted("%s%s%s", whole_day(DAY - 2),
                                         line_of(DAY - 1, "tens", "won 9"), whole_day(DAY))),
                     1);
}

TEST(the_table_ranks_players_by_stars_and_then_results)
{
    static const struct {
        const char *player, *game;
        int score;
    } TRIES[] = {
        {"ann", "tens", 800}, {"bob", "tens", 900}, {"cy", "fruit", 400}, {"Ann", "tens", 9000}};
    Score entries[COUNT_OF(TRIES)];
    Profile profile = {.all_scores = {entries, .count = COUNT_OF(TRIES)}};
    DailyCard cards[COUNT_OF(TRIES)];
    for (int i = 0; i < COUNT_OF(TRIES); i++)
        entries[i] = (Score){.game = TRIES[i].game,
                             .table = "daily=2027-01-04",
                             .player = TRIES[i].player,
                             .score = TRIES[i].score};
    assert_int_equal(daily_table(&profile, DAY, cards, COUNT_OF(cards)), 3);
    assert_string_equal(formatted("%s %s %s", cards[0].player, cards[1].player, cards[2].player),
                        "cy bob ann");
    assert_int_equal(daily_table(&profile, DAY + 1, cards, COUNT_OF(cards)), 0);
}

TEST(a_daily_game_has_no_hint_or_restart)
{
    assert_holds(run_output("\n\t", ARGS("daily")), "no hints");
    const char *paused = run_output("\np", ARGS("daily"));
    assert_holds(paused, "paused");
    assert_null(strstr(paused, "Restart"));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_day_has_one_game_of_each_kind_and_its_own_seeds),
        cmocka_unit_test(only_the_first_try_counts_and_is_shared),
        cmocka_unit_test(a_streak_is_of_whole_days_up_to_today_or_yesterday),
        cmocka_unit_test(the_table_ranks_players_by_stars_and_then_results),
        cmocka_unit_test(a_daily_game_has_no_hint_or_restart),
    };
    return RUN_TESTS(tests);
}
