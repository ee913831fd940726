/*
 * Each level of the bot against the one below, from even openings played from both sides, and the
 * strongest against its own defence in positions known to be won.
 *
 *   gomoku_bots [GAMES [GAMES_AT_LEVEL_5 [LONGEST_WIN_IN_PLIES]]]
 */
#include "gomoku_openings.h"
#include "support/measure.h"
#include "support/support.h"

static Times level_times[BOT_STRONGEST + 1];
static int longest_win;
static int tried, converted;

/* Returns how it went for the side that moves first from the position. */
static Result play_out(const char *position, int first_level, int second_level, uint32_t seed)
{
    static GomokuMemory memory;
    static const atomic_bool NEVER_STOP;
    History match = match_of("gomoku", seed, "p2=human", position, nullptr);
    const int first_seat = gomoku_seat_to_act(match.sim.state);
    while (!match.sim.status.over) {
        const int seat = gomoku_seat_to_act(match.sim.state);
        const SearchRequest request = {
            seat, seat == first_seat ? first_level : second_level,
            random_branch(random_stream(seed, STREAM_BOTS), sim_moves(&match.sim)), &memory,
            &NEVER_STOP};
        const double start = processor_milliseconds();
        const Plan plan = gomoku_think(match.sim.state, &request);
        times_add(&level_times[request.level], processor_milliseconds() - start);
        assert_null(history_enter(
            &match,
            (Entry){.seat = seat, .action = gomoku_action_at(GOMOKU_PLAY, plan.move.place)}));
    }
    const Result result = match.sim.status.seats[first_seat].result;
    history_free(&match);
    return result;
}

static void play_against_level_below(int level, int games)
{
    int wins = 0;
    int draws = 0;
    Label opening = {""};
    for (int game = 0; game < games; game++) {
        const int second = game % 2;
        if (!second)
            opening = even_opening(game / 2, FREESTYLE);
        const Result result =
            play_out(opening.text, level - second, level - 1 + second, (uint32_t)game);
        wins += result == (second ? RESULT_LOST : RESULT_WON);
        draws += result == RESULT_DRAW;
    }
    const Times *times = &level_times[level];
    if (games > 0)
        printf("gomoku bot:%d wins %d and draws %d of %d against bot:%d; %.2f ms a move, %.1f at "
               "most\n",
               level, wins, draws, games, level - 1, times_mean(times), times->longest);
    fflush(stdout);
}

static void convert(const CaseRow *row)
{
    if (case_number(row, "plies_at_most") > longest_win)
        return;
    const bool won =
        play_out(case_field(row, "moves"), BOT_STRONGEST, BOT_STRONGEST, 1) == RESULT_WON;
    tried++;
    converted += won;
    if (!won)
        printf("gomoku bot:5 does not win %s\n", case_field(row, "moves"));
}

int main(int count, char **words)
{
    enum { USUAL_GAMES = 20, USUAL_PLIES = 17 };
    const int games = count > 1 ? number_argument(words[1], 0, INT16_MAX) : USUAL_GAMES;
    const int strongest_games = count > 2 ? number_argument(words[2], 0, INT16_MAX) : 0;
    longest_win = count > 3 ? number_argument(words[3], 0, STONES_MAX) : USUAL_PLIES;
    for (int level = BOT_WEAKEST + 1; level <= BOT_STRONGEST; level++)
        play_against_level_below(level, level == BOT_STRONGEST ? strongest_games : games);
    each_case("gomoku-wins.tsv", convert);
    printf("gomoku bot:5 converts %d of %d wins of up to %d plies\n", converted, tried,
           longest_win);
    return 0;
}
