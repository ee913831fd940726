/* Self-play: two drops deep in soft focus, where each pile that is looked into is a lesson. */
#pragma once

#include "../../games/fruit/bot/fan.h"
#include "lesson.h"

enum { GAME_MOVES_MAX = 1000 };

typedef struct {
    Random random;
    int moves;
    bool fresh;                /* this game began with an empty box */
    int games, total_moves;    /* of the fresh games that have ended */
    Fan *fan;                  /* of the fruit in hand; NULL between games */
    Fan fans[2][SIBLINGS_MAX]; /* for even moves and odd ones */
    Pile piles[GAME_MOVES_MAX + 1];
} Player;

typedef struct {
    const Appraiser *appraiser;
    Aim aim;
    int places;
    int retries; /* of five games, those that take up the last one from a little before its end */
} Drill;

/* Plays on from where it last stopped, a move for each lesson. */
void player_play(Player *player, const Drill *drill, Lesson *lessons, int count);
