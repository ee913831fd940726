/* How untidy a pile at rest is: a weighted sum of traits, with weights fitted by self-play. */
#pragma once

#include "pile.h"

/* Each is measured for each body, from 0 to about TRAIT_FULL, and counts by the body's radius. */
typedef enum {
    TRAIT_PRESENCE,
    TRAIT_HEIGHT,
    TRAIT_PERIL,       /* how near its top is to the line */
    TRAIT_DISTANCE,    /* from the wall that the largest body is nearer to */
    TRAIT_TWIN,        /* there is another of its kind */
    TRAIT_TWIN_NEAR,   /* how near that is */
    TRAIT_TWIN_SCREEN, /* what lies between them */
    TRAIT_SENIOR_NEAR, /* how near one of the next kind is */
    TRAIT_SENIOR_SCREEN,
    TRAIT_SENIOR_ABOVE,
    TRAIT_ELDER_NEAR,   /* how near one of the kind after that is */
    TRAIT_BURIED,       /* under larger bodies */
    TRAIT_LITTERED,     /* under much smaller ones */
    TRAIT_HIDDEN,       /* from the hand, by anything */
    TRAIT_CORNERED,     /* a larger body beside it is farther from that wall */
    TRAIT_WEDGED,       /* larger bodies are on both sides */
    TRAIT_STRANGERS,    /* it touches much smaller ones */
    TRAIT_TWIN_STACKED, /* a near twin is above or below it, not beside */
    TRAIT_TWIN_CLEAR,   /* a near twin has nothing in the way */
    TRAIT_PRIMED,       /* it is open to the hand, and one of the next kind is near */
    TRAIT_SUNK,         /* it is hidden, and low */
    TRAIT_WALLED,       /* it touches a wall */
    TRAIT_ORPHANED,     /* none of the next kind is in range */
    TRAIT_COUNT
} Trait;

/* Each trait has a weight for each round kind. The last is for the air under the skyline. */
enum {
    TRAIT_FULL = 256,
    KINDS_JUDGED = 11,
    HOLLOWS = TRAIT_COUNT * KINDS_JUDGED,
    MEASURES,
    COST_OF_LOSS = 100000,
};

/* Indexed by trait * KINDS_JUDGED + kind. */
typedef struct {
    int of[MEASURES];
} Measures;

extern const Measures FRUIT_WEIGHTS;

/* In TRAIT_FULLs of a box unit. */
void measure_pile(const Pile *pile, Measures *measures);
/* A pile that overflows costs COST_OF_LOSS more. */
int judge_pile(const Measures *weights, const Pile *pile);
