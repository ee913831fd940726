/* Playing a drop out ahead of time, with the game's own solver. */
#pragma once

#include "judge.h"

typedef enum {
    FOCUS_SHARP, /* as the game will, but for the last creeping */
    FOCUS_SOFT,  /* in long steps, moving only what is disturbed: a tenth of the work */
} Focus;

typedef struct {
    int x;
    int cost;
    Pile pile; /* as the drop leaves it */
} Prospect;

/* Lets the body fall from where it is, and steps the pile until it is all but still. */
void foresee_drop(Pile *pile, Body body, Focus focus);
/* One of `count` places for a kind, evenly spread from wall to wall. */
int spread_place(const Set *set, int kind, int index, int count);
/* The cheapest of so many places, in soft focus. */
Prospect best_prospect(const Measures *weights, const Pile *pile, int kind, int places);
/* Many places end in the same hollow, and one of them is enough. */
bool piles_are_alike(const Pile *one, const Pile *other);
