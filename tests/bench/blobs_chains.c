/*
 * The best chain that a blobs bot makes in 50 moves of practice.
 *
 *   blobs_chains [GAMES [LEVEL [FIRST_SEED]]]
 */
#include "support/measure.h"
#include "support/support.h"

#include "games/blobs/rules.h"

enum { MOVES = 50, GAMES_MAX = 1000, LARGE_SCORE = 100000 };

static Well play(int level, uint32_t seed)
{
    History match =
        match_of("blobs", seed, formatted("practice=on p1=bot:%d", level), nullptr, nullptr);
    Seat *seats[SEATS_MAX];
    Session *session = session_of(&match, (SessionOptions){.move_limit = MOVES}, seats);
    session_advance(session, NEVER);
    const Well well = ((const Wells *)session_sim(session)->state)->wells[0];
    session_close(session);
    return well;
}

int main(int count, char **words)
{
    const int games = count > 1 ? number_argument(words[1], 1, GAMES_MAX) : 5;
    const int level =
        count > 2 ? number_argument(words[2], BOT_WEAKEST, BOT_STRONGEST) : BOT_STRONGEST;
    const int seed = count > 3 ? number_argument(words[3], 0, INT32_MAX - games) : 50000;
    double chains[GAMES_MAX];
    double scores[GAMES_MAX];
    int moves = 0;
    int large = 0;
    int lost = 0;
    for (int i = 0; i < games; i++) {
        const Well well = play(level, (uint32_t)(seed + i));
        chains[i] = well.best_chain;
        scores[i] = well.best_chain_score;
        moves += well.moves;
        large += well.best_chain_score >= LARGE_SCORE;
        lost += well.result == RESULT_LOST;
    }
    printf("blobs bot:%d, %d games: median chain %.0f, score %.0f (quartiles %.0f, %.0f); "
           "%d of 100,000 or more, %d lost; %.1f ms a move with %s\n",
           level, games, median_of(chains, games), median_of(scores, games),
           centile_of(scores, games, 25), centile_of(scores, games, 75), large, lost,
           processor_milliseconds() / moves, engine_at(0)->name);
    return EXIT_SUCCESS;
}
