/*
 * Each level of the bot against the one below, from even openings played from both sides, and the
 * strongest against its own defence in positions known to be won.
 *
 *   gomoku_bots [GAMES [GAMES_AT_LEVEL_5 [LONGEST_WIN_IN_PLIES]]]
 */
#include "gomoku_openings.h"
#include "support/support.h"

#include <time.h>

typedef struct {
    int moves;
    double seconds, longest;
} LevelTimes;

static LevelTimes level_times[BOT_STRONGEST + 1];
static int64_t sizes[] = {20, 0, 17};
static int tried, converted;

static double thread_seconds()
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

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
        LevelTimes *times = &level_times[request.level];
        const double start = thread_seconds();
        const Plan plan = gomoku_think(match.sim.state, &request);
        const double took = thread_seconds() - start;
        *times = (LevelTimes){times->moves + 1, times->seconds + took,
                              took > times->longest ? took : times->longest};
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
    const LevelTimes *times = &level_times[level];
    if (games > 0)
        printf("gomoku bot:%d wins %d and draws %d of %d against bot:%d; %.2f ms a move, %.1f at "
               "most\n",
               level, wins, draws, games, level - 1, 1000 * times->seconds / times->moves,
               1000 * times->longest);
    fflush(stdout);
}

static void convert(const CaseRow *row)
{
    if (strtol(case_field(row, "plies_at_most"), nullptr, 10) > sizes[2])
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
    for (int i = 1; i < count; i++) {
        if (i > COUNT_OF(sizes) || !word_to_number(words[i], 0, INT32_MAX, &sizes[i - 1])) {
            fputs("usage: gomoku_bots [GAMES [GAMES_AT_LEVEL_5 [LONGEST_WIN_IN_PLIES]]]\n", stderr);
            return 2;
        }
    }
    for (int level = BOT_WEAKEST + 1; level <= BOT_STRONGEST; level++)
        play_against_level_below(level, (int)sizes[level == BOT_STRONGEST]);
    each_case("gomoku-wins.tsv", convert);
    printf("gomoku bot:5 converts %d of %d wins of up to %d plies\n", converted, tried,
           (int)sizes[2]);
    return 0;
}
