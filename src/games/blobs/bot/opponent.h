/* What the other player of a duel could do about a chain, and so whether it would win the round. */
#pragma once

#include "../field.h"

enum {
    TICKS_A_MOVE = 29, /* as a rule, at the quickest pace */
    TICKS_A_STEP = 58, /* of a chain */
    ANSWER_MOVES = 28, /* about as many as the longest chains allow */
};

/* Amounts are in points. */
typedef struct {
    int busy_ticks;                /* until their own chain is over */
    int answers[ANSWER_MOVES + 1]; /* the most that they could send back, after so many moves */
    int room;                      /* what would fill their well */
} BlobsOpponent;

/* The score that wins, for a chain of so many steps that is fired with move `ply`, from 0. */
static inline int opponent_lethal_score(const BlobsOpponent *opponent, int ply, int steps)
{
    const int ticks = ply * TICKS_A_MOVE + steps * TICKS_A_STEP - opponent->busy_ticks;
    /* Nuisance falls only after a move, and the one before it may be a quick one. */
    const int moves = ticks / TICKS_A_MOVE + 2;
    return opponent->answers[clamp(moves, 0, ANSWER_MOVES)] + opponent->room;
}
