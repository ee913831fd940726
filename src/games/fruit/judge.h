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
    TRAIT_ELDER_NEAR, /* how near one of the kind after that is */
    TRAIT_BURIED,     /* under larger bodies */
    TRAIT_LITTERED,   /* under much smaller ones */
    TRAIT_HIDDEN,     /* from the hand, by anything */
    TRAIT_CORNERED,   /* a larger body beside it is farther from that wall */
    TRAIT_WEDGED,     /* larger bodies are on both sides */
    TRAIT_STRANGERS,  /* it touches much smaller ones */
    TRAIT_COUNT
} Trait;

/* A trait's weight runs in straight lines from the smallest kind to the middle and the largest. */
enum { TRAIT_FULL = 256, WEIGHT_KNOTS = 3 };

typedef struct {
    int traits[TRAIT_COUNT][WEIGHT_KNOTS];
    int hollows; /* for the air under the skyline */
} Weights;

extern const Weights FRUIT_WEIGHTS;

/* A pile that overflows costs COST_OF_LOSS more. */
enum { COST_OF_LOSS = 100000 };

int judge_pile(const Weights *weights, const Pile *pile);
