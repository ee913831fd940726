/* The fruit network in floats, with its loss and its optimiser. */
#pragma once

#include "gradient.h"
#include "sample.h"

typedef struct {
    FruitWeights momentum, variance;
} FruitMoments;

typedef struct {
    FruitWeights weights, gradient;
    FruitWeights average;     /* of recent weights, which plays better than the latest */
    FruitMoments own, shared; /* weights that are kept by kind also take a shared step */
    FruitNetwork quantised;   /* the weights, for the forward pass */
    FruitActivations activations[SIBLINGS_MAX];
} FruitTrainer;

void fruit_trainer_init(FruitTrainer *trainer, Random *random);
void fruit_trainer_load(FruitTrainer *trainer, const FruitNetwork *network);
/* Adds to the gradient. */
void fruit_trainer_accumulate(FruitTrainer *trainer, const FruitSample *sample);
void fruit_trainer_step(FruitTrainer *trainer, float rate);
void fruit_weights_quantise(const FruitWeights *weights, FruitNetwork *network);
