/* Backpropagation through the fruit network, in floats. */
#pragma once

#include "../../games/fruit/bot/network.h"

typedef union {
    float all[FRUIT_WEIGHT_COUNT];
    WEIGHTS_OF(float);
} FruitWeights;

/* Adds to the gradient, for an error in the value that the pile has with this kind in hand. */
void fruit_backpropagate(FruitWeights *gradient, const FruitWeights *weights,
                         const FruitActivations *activations, int kind, float error);
