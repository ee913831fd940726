/* Self-play, two drops deep with coarse rollouts. Each move yields a sample. */
#pragma once

#include "../../games/fruit/bot/drops.h"
#include "sample.h"

enum { GAME_MOVES_MAX = 1000 };

typedef struct {
    Random random;
    int moves;
    bool fresh;                      /* this game began with an empty box */
    int games, total_moves;          /* of the fresh games that have ended */
    DropList *list;                  /* of the fruit in hand; null between games */
    DropList lists[2][SIBLINGS_MAX]; /* for even moves and odd ones */
    Pile piles[GAME_MOVES_MAX + 1];
} FruitSelfPlay;

typedef struct {
    const FruitNetwork *network;
    ValueTarget target;
    int places;
    int retries; /* of five games, those that take up the last one from a little before its end */
} FruitSelfPlayConfig;

/* Plays on from where it last stopped, a move for each sample. */
void fruit_selfplay_run(FruitSelfPlay *player, const FruitSelfPlayConfig *config,
                        FruitSample *samples, int count);
