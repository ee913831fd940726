/* The bot. Its plan is just `place.x`, for the dropper. */
#pragma once

#include "foresight.h"
#include "rules.h"

enum { SEARCH_PLACES_MAX = 64 };

/* Scratch for one thought. */
typedef struct {
    Prospect prospects[SEARCH_PLACES_MAX];
} FruitMemory;

void fruit_conceal(void *sight, int seat);
Plan fruit_think(const void *sight, const Thought *thought);
bool fruit_steer(const void *state, int seat, const Plan *plan, Action *action);
