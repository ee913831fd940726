/* Rollouts: simulating a drop with the game's own solver. */
#pragma once

#include "../pile.h"

typedef enum {
    FIDELITY_FINE,   /* the game's own steps, stopping a little before the pile sleeps */
    FIDELITY_COARSE, /* in long steps, moving only what is disturbed: an eighth of the work */
} Fidelity;

/* Drops a fruit, and steps the pile until it is nearly still. */
void rollout_drop(Pile *pile, int kind, int x, Fidelity fidelity);
/* The whole drop, until the pile sleeps, with the jitter to this side: -1 or 1. */
void rollout_drop_exactly(Pile *pile, int kind, int x, int side);
