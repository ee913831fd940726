/* The value network. It predicts the ticks needed to clear a bottle, as a sum over its tiles. */
#pragma once

#include "features.h"

enum {
    NETWORK_INPUTS = 2 * TILE_FEATURES * FEATURE_VALUES,
    HIDDEN_UNITS = 32, /* the first half add to the time, and the rest take from it */
    WEIGHT_SCALE = 8,  /* a weight is in such parts of a tick */
    PILLS_WEIGHT_COUNT = NETWORK_INPUTS * HIDDEN_UNITS,
};

/* Each row fills one cache line. */
typedef union {
    alignas(HIDDEN_UNITS * sizeof(int16_t)) int16_t all[PILLS_WEIGHT_COUNT];
    int16_t rows[NETWORK_INPUTS][HIDDEN_UNITS];
} PillsWeights;

typedef struct {
    PillsFeatures features;
    int32_t costs[BOTTLE_CELLS], total; /* in the weights' parts of a tick */
} PillsEvaluation;

extern const PillsWeights PILLS_WEIGHTS;

/* The row of weights that a feature of a tile picks. Viruses and halves have rows of their own. */
static inline int pills_input(const PillsFeatures *features, int cell, int feature)
{
    const int occupant = features->occupants.cells[cell] - OCCUPANT_VIRUS;
    return (occupant * TILE_FEATURES + feature) * FEATURE_VALUES +
           features->values[feature].cells[cell];
}

void pills_hidden_layer(const PillsWeights *weights, const PillsFeatures *features, int cell,
                        int16_t *units);
/* Of a bottle that is neither won nor lost. */
void pills_evaluate(const PillsWeights *weights, const Bottle *bottle, PillsEvaluation *evaluation);
/*
 * The ticks still needed to clear any bottle; far more than any game takes, if it is lost.
 * The more it has in common with the one evaluated in `similar`, the sooner the answer comes.
 */
int pills_ticks_left(const PillsWeights *weights, const Bottle *bottle,
                     const PillsEvaluation *similar);
