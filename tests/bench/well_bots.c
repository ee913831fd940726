/*
 * The bots of the well games, playing real games through a Session.
 *
 *   well_bots                                     a small ladder for every well game
 *   well_bots GAME COUNT                          each level against the one below, and 3 against 3
 *   well_bots GAME COUNT FIRST SECOND [SETTINGS [SEED]]    one pairing; SECOND 0 is solo play
 *
 * A game is one round. Unequal bots change seats every game.
 */
#include "support/measure.h"
#include "support/wells.h"

enum {
    LADDER_GAMES = 6,
    MIDDLE_LEVEL = 3,
    FIRST_SEED = 40000,
    TICKS_MAX = 20 * SECONDS_PER_MINUTE * TICKS_PER_SECOND,
};

typedef struct {
    const Game *game;
    int games;
    int levels[SEATS_MAX];
    const char *settings;
    uint32_t seed;
} WellTrial;

static Plan (*real_think)(const void *visible, const SearchRequest *request);
static Times thinking[BOT_STRONGEST + 1];

static Plan timed_think(const void *visible, const SearchRequest *request)
{
    const double start = processor_milliseconds();
    const Plan plan = real_think(visible, request);
    times_add(&thinking[request->level], processor_milliseconds() - start);
    return plan;
}

/* Returns how it went for the trial's first bot. */
static SeatStatus play(const WellTrial *trial, int index, double *ticks)
{
    Game game = *trial->game;
    real_think = game.bot.think;
    game.bot.think = timed_think;
    const bool versus = trial->levels[1] > 0;
    const int seat = versus && trial->levels[0] != trial->levels[1] ? index % 2 : 0;
    /* In pills, seeds 2n and 2n + 1 deal the same game. */
    Setup setup = setup_initial(&game, trial->seed + 2 * (uint32_t)index);
    setup.rounds = versus;
    setup.players[seat] = trial->levels[0];
    setup.players[1 - seat] = versus ? trial->levels[1] : PLAYER_NONE;
    Fault fault;
    History match;
    if (!setup_parse_list(&game, &setup, trial->settings, &fault) ||
        !history_start(&match, &setup, &fault)) {
        (void)fprintf(stderr, "%s\n", fault.message);
        exit(EXIT_FAILURE);
    }
    Seat *seats[SEATS_MAX];
    Session *session = session_of(&match, (SessionOptions){}, seats);
    *ticks = session_advance(session, TICKS_MAX);
    const SeatStatus status = session_sim(session)->status.seats[seat];
    if (!versus && setup.rounds > 0 && status.result != RESULT_WON)
        printf("not cleared: seed %u\n", (unsigned)setup.seed);
    session_close(session);
    return status;
}

static void run_trial(const WellTrial *trial)
{
    double *ticks = memory_zeroed((size_t)trial->games * sizeof(double));
    double *moves = memory_zeroed((size_t)trial->games * sizeof(double));
    int results[RESULT_DRAW + 1] = {};
    memset(thinking, 0, sizeof thinking);
    for (int i = 0; i < trial->games; i++) {
        const SeatStatus status = play(trial, i, &ticks[i]);
        results[status.result]++;
        moves[i] = status.moves;
    }
    const Times *spent = &thinking[trial->levels[0]];
    printf("%s bot:%d %s %s: won %d, lost %d, unfinished %d; median %d s, %.0f moves; "
           "%.2f ms a move, at most %.1f\n",
           trial->game->name, trial->levels[0],
           trial->levels[1] > 0 ? formatted("v bot:%d", trial->levels[1]) : "alone",
           trial->settings, results[RESULT_WON], results[RESULT_LOST], results[RESULT_NONE],
           (int)median_of(ticks, trial->games) / TICKS_PER_SECOND, median_of(moves, trial->games),
           times_mean(spent), spent->longest);
    (void)fflush(stdout);
    free(ticks);
    free(moves);
}

static void run_ladder(const Game *game, int games)
{
    for (int level = BOT_WEAKEST + 1; level <= BOT_STRONGEST; level++)
        run_trial(&(WellTrial){game, games, {level, level - 1}, "", FIRST_SEED});
    run_trial(&(WellTrial){game, games, {MIDDLE_LEVEL, MIDDLE_LEVEL}, "", FIRST_SEED});
}

int main(int count, char **words)
{
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        if (!is_well(game) || (count > 1 && strcmp(words[1], game->name) != 0))
            continue;
        const int games = count > 2 ? number_argument(words[2], 1, INT16_MAX) : LADDER_GAMES;
        if (count <= 4) {
            run_ladder(game, games);
            continue;
        }
        run_trial(&(WellTrial){game,
                               games,
                               {number_argument(words[3], BOT_WEAKEST, BOT_STRONGEST),
                                number_argument(words[4], 0, BOT_STRONGEST)},
                               count > 5 ? words[5] : "",
                               count > 6 ? (uint32_t)number_argument(words[6], 0, INT32_MAX)
                                         : FIRST_SEED});
    }
    return EXIT_SUCCESS;
}
