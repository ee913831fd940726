/* The search's forward model and move generator: quicker than playing on a Well. */
#pragma once

#include "../../well/places.h"
#include "../rules.h"

#include <stdlib.h>

/* A bottle at rest, and what the move that led to it did. */
typedef struct {
    Grid grid;
    int viruses;
    int gravity; /* as in ActivePiece */
    int ticks;   /* from the entry of its capsule to that of the next */
    int lines;
    bool won, lost;
} Bottle;

Bottle bottle_of_well(const Well *well);

/* The row that a capsule has sunk to by the time it can be over a column. */
static inline int bottle_arrival_row(const Bottle *bottle, int x)
{
    const int ticks = abs(x - BOTTLE_ENTRY_COLUMN) * BOT_INTERVAL_MIN;
    return BOTTLE_HEIGHT - 1 - (bottle->gravity > 0 ? ticks / bottle->gravity : 0);
}

void bottle_play(const WellRules *rules, const Bottle *now, const Landing *place, Bottle *after);
/*
 * For capsules still to come, where places_find would cost too much: straight drops, and tucks
 * one cell deep, with a guess at their time.
 */
void bottle_places(const Bottle *now, Pair pair, Places *places);
