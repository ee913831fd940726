/* The only list of the games, in the menu's order. */
#include "ochige/game.h"

#define EACH_GAME(DO) DO(PILLS) DO(BLOBS) DO(TENS) DO(FRUIT) DO(GOMOKU)

#define DECLARE(name) extern const Game name;
#define ADDRESS(name) &(name),

EACH_GAME(DECLARE)

static const Game *const GAMES[] = {EACH_GAME(ADDRESS)};

int game_count()
{
    return COUNT_OF(GAMES);
}

const Game *game_at(int index)
{
    return GAMES[index];
}
