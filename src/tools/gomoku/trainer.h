/* The engine's network in floats, with its gradient and optimiser. */
#pragma once

#include "../../games/gomoku/engine/tactics.h"

#include "ochige/random.h"

typedef union {
    float all[WEIGHT_COUNT];
    WEIGHTS_OF(float);
} GomokuWeights;

/* One network as it learns. */
typedef struct {
    GomokuWeights weights, gradient;
    GomokuWeights momentum, variance; /* of the gradient, for Adam */
} GomokuLearner;

typedef struct {
    GomokuLearner *learners[2]; /* by side; the two may be one */
    double value_loss, policy_loss;
} GomokuTrainer;

/* Random weights, biased so that longer shapes are worth more. */
void learner_init(GomokuLearner *learner, Random *random);
void learner_load(GomokuLearner *learner, const Network *network);
void learner_step(GomokuLearner *learner, float rate);
void learner_quantise(const GomokuLearner *learner, Network *network);
/* Adds to the gradients and losses. `target` is the chance of a win; `best` is among `moves`. */
void trainer_add_sample(GomokuTrainer *trainer, const IncrementalBoard *board, float target,
                        const SpotList *moves, Spot best);
float sigmoid(float logit);
