/*
 * The efficiently updatable neural network (NNUE) that evaluates positions and orders moves.
 *
 *   a spot's four pairs of shapes -> its features, squared -> the accumulator, each side's sum
 *   the accumulator -> a hidden layer -> the policy head's weight per feature
 *   that layer, and a second one above it -> the value head
 *   those weights x a spot's features + its proximity to the last two stones -> its policy logit
 */
#pragma once

#include "pattern_table.h"

enum {
    FEATURES = 32,
    HIDDEN = 32,
    RECENT_MOVES = 2,
    PROXIMITY_RADIUS = 4,
    PROXIMITY_ROWS = 2 * PROXIMITY_RADIUS + 1,
    PROXIMITY_COLUMNS = 16, /* a whole vector; those past PROXIMITY_ROWS are zero */
    WEIGHT_ONE = 512,       /* weights, features and hidden layers are fixed-point */
    PAIR_ONE = 4096,        /* finer, so that the high half of a square is a feature */
    FEATURE_GAIN = 4,       /* divides the accumulator, and multiplies policy logits */
    SCORE_PER_LOGIT = 200,
    POLICY_PER_LOGIT = 64,
};

/* Half the inputs saturate early, and so tell whether there is any of a thing, not how much. */
static inline int input_limit(int input)
{
    return input % 2 ? WEIGHT_ONE / 2 : 16 * WEIGHT_ONE;
}

/* The trainer has the same weights as floats. */
#define WEIGHTS_OF(Number)                                                 \
    struct {                                                               \
        alignas(64) Number pairs[PAIR_COUNT][FEATURES];                    \
        Number hidden[HIDDEN][2 * FEATURES], hidden_bias[HIDDEN];          \
        Number second[HIDDEN][HIDDEN], second_bias[HIDDEN];                \
        Number value[2 * HIDDEN];                                          \
        Number policy[FEATURES][HIDDEN], policy_bias[FEATURES];            \
        Number proximity[RECENT_MOVES][PROXIMITY_ROWS][PROXIMITY_COLUMNS]; \
    }

enum {
    WEIGHT_COUNT = PAIR_COUNT * FEATURES + HIDDEN * (2 * FEATURES + HIDDEN + 4) +
                   FEATURES * (HIDDEN + 1) + RECENT_MOVES * PROXIMITY_ROWS * PROXIMITY_COLUMNS
};

typedef union {
    int16_t all[WEIGHT_COUNT];
    WEIGHTS_OF(int16_t);
} Network;

/* Only black has fouls in renju, so each side has a network of its own there. */
typedef union {
    int16_t all[2 * WEIGHT_COUNT];
    Network of[2];
} RenjuNetworks;

static_assert(sizeof(Network) == WEIGHT_COUNT * sizeof(int16_t), "white's follow black's at once");

typedef struct {
    const Network *common;
    const Network *renju[2];
} Networks;

extern const Networks GOMOKU_NETWORKS;

/* In one game: for each side's features, and for the layers above them when it is to move. */
typedef struct {
    const Network *of[2];
} SideNetworks;

SideNetworks networks_for(const Networks *networks, RuleSet rules);

typedef struct {
    int32_t of[2][FEATURES];
} Accumulator;

typedef struct {
    int16_t hidden[HIDDEN];
    int score; /* for the side to move */
} GomokuEvaluation;

typedef struct {
    Spot spot;
    LinePatterns before, after;
} PatternChange;

typedef struct {
    int16_t spot, logit;
} ScoredSpot;

/* Spots far from play add nothing to the accumulator, so one network serves every size of board. */
static inline bool patterns_is_active(LinePatterns patterns)
{
    return patterns_at_least(patterns, BLACK, SHAPE_TWO) |
           patterns_at_least(patterns, WHITE, SHAPE_TWO);
}

void network_update_accumulator(SideNetworks networks, Accumulator *accumulator,
                                const PatternChange *changes, int count);
void network_evaluate(const Network *network, const Accumulator *accumulator, Side turn,
                      GomokuEvaluation *evaluation);

/* The input to the policy head. */
typedef struct {
    const LinePatterns *patterns; /* by spot */
    Side turn;
    Spot recent[RECENT_MOVES]; /* newest first */
    const GomokuEvaluation *evaluation;
} PolicyInput;

void network_policy(const Network *network, const PolicyInput *input, ScoredSpot *moves, int count);
