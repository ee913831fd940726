/* The only list of the games. */
#include "ochige/game.h"

extern const Game PILLS;
extern const Game BLOBS __attribute__((weak));
extern const Game TENS __attribute__((weak));
extern const Game FRUIT __attribute__((weak));
extern const Game GOMOKU __attribute__((weak));

static const Game *const GAMES[] = {&PILLS, &BLOBS, &TENS, &FRUIT, &GOMOKU};

int game_count(void)
{
    int count = 0;
    while (game_at(count))
        count++;
    return count;
}

const Game *game_at(int index)
{
    for (int i = 0; i < COUNT_OF(GAMES); i++)
        if (GAMES[i] && index-- == 0)
            return GAMES[i];
    return NULL;
}
