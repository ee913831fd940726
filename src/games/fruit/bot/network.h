/*
 * The value network: a small graph network, in integers, that evaluates a pile at rest.
 *
 *   a body's features -> its embedding, by the weights of its kind
 *   its embedding, and the weighted sum of its neighbours' -> its hidden layer
 *   the sum of those over all bodies, and the global features -> pooled -> the pile's hidden layer
 *   pooled, and the pile's hidden layer -> the value, for each kind that could be in hand
 */
#pragma once

#include "features.h"

#include "ochige/lanes.h"

enum {
    LAYER_UNITS = 64,
    POOLED_SIZE = LAYER_UNITS + GLOBAL_FEATURES,
    HEAD_INPUT_SIZE = POOLED_SIZE + LAYER_UNITS,
    POOL_DIVISOR = 4, /* of the sum over all bodies */
    LEAK_BITS = 3,
    FRUIT_WEIGHT_ONE = 1 << 14,
    VALUE_ONE = 1 << 17,
};

/* Plain units leave most inputs of the next layer zero, but in a hidden layer most of them die. */
typedef enum { RELU_PLAIN, RELU_LEAKY } Rectifier;

/* A layer has a row of weights for each input. The trainer has the same weights as floats. */
#define WEIGHTS_OF(Number)                                                       \
    struct {                                                                     \
        alignas(64) Number embedding[NETWORK_KINDS][BODY_FEATURES][LAYER_UNITS]; \
        Number body_hidden[2 * LAYER_UNITS][LAYER_UNITS];                        \
        Number pile_hidden[POOLED_SIZE][LAYER_UNITS];                            \
        Number value_head[KINDS_DEALT][HEAD_INPUT_SIZE];                         \
    }

enum {
    FRUIT_WEIGHT_COUNT =
        (NETWORK_KINDS * BODY_FEATURES + 2 * LAYER_UNITS + POOLED_SIZE) * LAYER_UNITS +
        KINDS_DEALT * HEAD_INPUT_SIZE
};

typedef union {
    int16_t all[FRUIT_WEIGHT_COUNT];
    WEIGHTS_OF(int16_t);
} FruitNetwork;

extern const FruitNetwork FRUIT_NETWORK;

/* Every layer is kept, for backpropagation. FEATURE_ONE stands for 1. */
typedef struct {
    PileFeatures features;
    /* Each body's own, then the sum of its neighbours'. */
    alignas(32) int16_t embedding[BODIES_MAX][2 * LAYER_UNITS];
    int16_t body_hidden[BODIES_MAX][LAYER_UNITS];
    int16_t head_inputs[HEAD_INPUT_SIZE]; /* pooled, then the pile's hidden layer */
    int values[KINDS_DEALT];
} FruitActivations;

/* Lists the values that are not zero, without an unpredictable branch. Returns how many. */
INLINE int list_nonzero(const int16_t *values, int count, uint8_t *restrict list)
{
    int listed = 0;
#pragma GCC unroll 8
    for (int i = 0; i < count; i++) {
        list[listed] = (uint8_t)i;
        listed += values[i] != 0;
    }
    return listed;
}

void fruit_evaluate(const FruitNetwork *network, const PileCircles *circles,
                    FruitActivations *activations);

/* Value is the room left in the box, averaged over the moves to come. A lost game has none. */
typedef struct {
    int horizon;   /* in moves */
    int full_area; /* the area at which no room is left, as circles_area gives it */
} ValueTarget;

/* What FRUIT_NETWORK was last trained for. Its full area is more than a pile can fill. */
extern const ValueTarget FRUIT_TARGET;

/* The Bellman backup: the value of a pile, given that of the pile one move later. */
int value_before(const Pile *pile, int later, ValueTarget target);
