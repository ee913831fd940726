/*
 * The best chain that a blobs bot makes in 50 moves of practice.
 *
 *   blobs_chains [GAMES [LEVEL [FIRST_SEED]]]
 */
#include "support/support.h"

#include "games/blobs/rules.h"

#include <stdio.h>
#include <time.h>

enum { MOVES = 50, GAMES_MAX = 1000, LARGE_SCORE = 100000 };

static int compare(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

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
    const int games = count > 1 ? clamp((int)strtol(words[1], nullptr, 10), 1, GAMES_MAX) : 5;
    const int level = count > 2 ? (int)strtol(words[2], nullptr, 10) : BOT_STRONGEST;
    const uint32_t seed = count > 3 ? (uint32_t)strtoul(words[3], nullptr, 10) : 50000;
    int chains[GAMES_MAX];
    int scores[GAMES_MAX];
    int moves = 0;
    int large = 0;
    int lost = 0;
    for (int i = 0; i < games; i++) {
        const Well well = play(level, seed + (uint32_t)i);
        chains[i] = well.best_chain;
        scores[i] = well.best_chain_score;
        moves += well.moves;
        large += well.best_chain_score >= LARGE_SCORE;
        lost += well.result == RESULT_LOST;
    }
    qsort(chains, (size_t)games, sizeof *chains, compare);
    qsort(scores, (size_t)games, sizeof *scores, compare);
    printf("blobs bot:%d, %d games: median chain %d, score %d (quartiles %d, %d); %d of 100,000 or "
           "more, %d lost; %.1f ms a move with %s\n",
           level, games, chains[(games - 1) / 2], scores[(games - 1) / 2], scores[games / 4],
           scores[games * 3 / 4], large, lost, 1e3 * (double)clock() / CLOCKS_PER_SEC / moves,
           engine_at(0)->name);
    return EXIT_SUCCESS;
}
