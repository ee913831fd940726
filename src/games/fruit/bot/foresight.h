/* Playing a drop out ahead of time, with the game's own solver. */
#pragma once

#include "../pile.h"

typedef enum {
    FOCUS_SHARP, /* as the game will, but for the last creeping */
    FOCUS_SOFT,  /* in long steps, moving only what is disturbed: a twentieth of the work */
} Focus;

/* Lets go of a fruit, and steps the pile until it is all but still. */
void foresee_drop(Pile *pile, int kind, int x, Focus focus);
/* The whole drop, to the pile's sleep, with the hand swerving to this side: -1 or 1. */
void rehearse_drop(Pile *pile, int kind, int x, int side);
