#include "trainer.h"

#include "../training/adam.h"
#include "../training/weights.h"

#include <stdlib.h>
#include <string.h>

/* These bounds keep the engine's integers from overflowing. */
constexpr float PAIR_WEIGHT_MAX = 0.6F;
constexpr float WEIGHT_MAX = 2.0F;
constexpr float POLICY_LOSS_WEIGHT = 0.2F; /* the value loss has weight 1 */

/* The activations of one forward pass, and their errors in the backward pass. */
typedef struct {
    GomokuLearner *learners[2]; /* of the side to move, and of the other */
    int active_count;
    LinePatterns active[STONES_MAX];
    float inputs[2 * FEATURES], input_errors[2 * FEATURES];
    float hidden[HIDDEN], hidden_errors[HIDDEN];
    float second[HIDDEN];
} GomokuActivations;

float sigmoid(float logit)
{
    return 1 / (1 + expf(-logit));
}

/* The square roots of a spot's features. */
static inline void compute_roots(const GomokuWeights *weights, LinePatterns patterns,
                                 float *restrict features)
{
    memcpy(features, weights->pairs[patterns_pair(patterns, 0)], FEATURES * sizeof *features);
    for (int direction = 1; direction < DIRECTIONS; direction++)
        add_scaled(features, weights->pairs[patterns_pair(patterns, direction)], 1, FEATURES);
    for (int i = 0; i < FEATURES; i++)
        features[i] = features[i] > 0 ? features[i] : 0;
}

static inline void compute_features(const GomokuWeights *weights, LinePatterns patterns,
                                    float *restrict features)
{
    compute_roots(weights, patterns, features);
    for (int i = 0; i < FEATURES; i++)
        features[i] *= features[i];
}

static float rectified(float total)
{
    return total > 0 ? total : 0;
}

static float limit_of(int input)
{
    return (float)input_limit(input) / (float)WEIGHT_ONE;
}

static void backpropagate_features(GomokuLearner *learner, LinePatterns patterns,
                                   const float *errors, float scale)
{
    float gradient[FEATURES];
    compute_roots(&learner->weights, patterns, gradient);
    for (int i = 0; i < FEATURES; i++)
        gradient[i] *= 2 * errors[i];
    for (int direction = 0; direction < DIRECTIONS; direction++)
        add_scaled(learner->gradient.pairs[patterns_pair(patterns, direction)], gradient, scale,
                   FEATURES);
}

static void forward(const IncrementalBoard *board, GomokuActivations *activations)
{
    const GomokuWeights *weights = &activations->learners[0]->weights;
    float features[FEATURES];
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (patterns_is_active(board->patterns[spot]))
            activations->active[activations->active_count++] =
                patterns_for(board->patterns[spot], board->position.turn);
    for (int i = 0; i < activations->active_count; i++) {
        for (Side side = BLACK; side < NOBODY; side++) {
            compute_features(&activations->learners[side]->weights,
                             patterns_for(activations->active[i], side), features);
            add_scaled(&activations->inputs[side * FEATURES], features, 1.0F / (float)FEATURE_GAIN,
                       FEATURES);
        }
    }
    for (int i = 0; i < 2 * FEATURES; i++)
        if (activations->inputs[i] > limit_of(i))
            activations->inputs[i] = limit_of(i);
    for (int i = 0; i < HIDDEN; i++)
        activations->hidden[i] = rectified(
            dot(weights->hidden[i], activations->inputs, 2 * FEATURES) + weights->hidden_bias[i]);
    for (int i = 0; i < HIDDEN; i++)
        activations->second[i] = rectified(dot(weights->second[i], activations->hidden, HIDDEN) +
                                           weights->second_bias[i]);
}

static void backpropagate(GomokuLearner *learner, GomokuActivations *activations)
{
    for (int i = 0; i < HIDDEN; i++) {
        if (activations->hidden[i] <= 0)
            continue;
        const float error = activations->hidden_errors[i];
        learner->gradient.hidden_bias[i] += error;
        add_scaled(learner->gradient.hidden[i], activations->inputs, error, 2 * FEATURES);
        add_scaled(activations->input_errors, learner->weights.hidden[i], error, 2 * FEATURES);
    }
    for (int i = 0; i < 2 * FEATURES; i++)
        if (activations->inputs[i] >= limit_of(i))
            activations->input_errors[i] = 0;
    for (int i = 0; i < activations->active_count; i++)
        for (Side side = BLACK; side < NOBODY; side++)
            backpropagate_features(
                activations->learners[side], patterns_for(activations->active[i], side),
                &activations->input_errors[side * FEATURES], 1.0F / (float)FEATURE_GAIN);
}

/* Returns the loss. */
static float backpropagate_value(GomokuLearner *learner, GomokuActivations *activations,
                                 float target)
{
    const GomokuWeights *weights = &learner->weights;
    GomokuWeights *gradient = &learner->gradient;
    const float error = sigmoid(dot(weights->value, activations->hidden, HIDDEN) +
                                dot(weights->value + HIDDEN, activations->second, HIDDEN)) -
                        target;
    add_scaled(gradient->value, activations->hidden, error, HIDDEN);
    add_scaled(gradient->value + HIDDEN, activations->second, error, HIDDEN);
    add_scaled(activations->hidden_errors, weights->value, error, HIDDEN);
    for (int i = 0; i < HIDDEN; i++) {
        if (activations->second[i] <= 0)
            continue;
        const float unit_error = error * weights->value[HIDDEN + i];
        gradient->second_bias[i] += unit_error;
        add_scaled(gradient->second[i], activations->hidden, unit_error, HIDDEN);
        add_scaled(activations->hidden_errors, weights->second[i], unit_error, HIDDEN);
    }
    return error * error;
}

/* In place: logits become probabilities. */
static void softmax(float *probabilities, int count)
{
    const float LOGIT_MIN = -20; /* lower ones would breed slow subnormal gradients */
    float highest = -INFINITY;
    float total = 0;
    for (int i = 0; i < count; i++)
        highest = probabilities[i] > highest ? probabilities[i] : highest;
    for (int i = 0; i < count; i++)
        total += probabilities[i] = expf(fmaxf(probabilities[i] - highest, LOGIT_MIN));
    for (int i = 0; i < count; i++)
        probabilities[i] /= total;
}

/* The weight for a spot's place beside a recent stone, or null if it is too far away. */
static float *proximity_weight(GomokuWeights *weights, const Position *position, int back,
                               Spot spot)
{
    const int across = abs(point_of(spot).x - point_of(position->recent[back]).x);
    const int up = abs(point_of(spot).y - point_of(position->recent[back]).y);
    if (!position->recent[back] || max(across, up) > PROXIMITY_RADIUS)
        return nullptr;
    return &weights->proximity[back][PROXIMITY_RADIUS + min(across, up)]
                              [PROXIMITY_RADIUS + max(across, up)];
}

/* Returns the loss. */
static float backpropagate_policy(GomokuLearner *learner, GomokuActivations *activations,
                                  const IncrementalBoard *board, const SpotList *moves, Spot best)
{
    GomokuWeights *weights = &learner->weights;
    const Position *position = &board->position;
    float features[STONES_MAX][FEATURES];
    float probabilities[STONES_MAX];
    float policy[FEATURES];
    float policy_errors[FEATURES] = {};
    float loss = 0;
    for (int i = 0; i < FEATURES; i++)
        policy[i] = dot(weights->policy[i], activations->hidden, HIDDEN) + weights->policy_bias[i];
    for (int i = 0; i < moves->count; i++) {
        const Spot spot = moves->list[i].spot;
        compute_features(weights, patterns_for(board->patterns[spot], position->turn), features[i]);
        probabilities[i] = (float)FEATURE_GAIN * dot(policy, features[i], FEATURES);
        for (int back = 0; back < RECENT_MOVES; back++) {
            const float *proximity = proximity_weight(weights, position, back, spot);
            probabilities[i] += proximity ? *proximity : 0;
        }
    }
    softmax(probabilities, moves->count);
    for (int i = 0; i < moves->count; i++) {
        const Spot spot = moves->list[i].spot;
        const float error = POLICY_LOSS_WEIGHT * (probabilities[i] - (float)(spot == best));
        if (spot == best)
            loss = -logf(probabilities[i] + 1e-9F);
        add_scaled(policy_errors, features[i], (float)FEATURE_GAIN * error, FEATURES);
        backpropagate_features(learner, patterns_for(board->patterns[spot], position->turn), policy,
                               (float)FEATURE_GAIN * error);
        for (int back = 0; back < RECENT_MOVES; back++) {
            float *gradient = proximity_weight(&learner->gradient, position, back, spot);
            if (gradient)
                *gradient += error;
        }
    }
    for (int i = 0; i < FEATURES; i++) {
        learner->gradient.policy_bias[i] += policy_errors[i];
        add_scaled(learner->gradient.policy[i], activations->hidden, policy_errors[i], HIDDEN);
        add_scaled(activations->hidden_errors, weights->policy[i], policy_errors[i], HIDDEN);
    }
    return loss;
}

void trainer_add_sample(GomokuTrainer *trainer, const IncrementalBoard *board, float target,
                        const SpotList *moves, Spot best)
{
    const Side turn = board->position.turn;
    GomokuLearner *learner = trainer->learners[turn];
    GomokuActivations activations = {.learners = {learner, trainer->learners[other_side(turn)]}};
    forward(board, &activations);
    trainer->value_loss += backpropagate_value(learner, &activations, target);
    if (moves->count > 1)
        trainer->policy_loss += backpropagate_policy(learner, &activations, board, moves, best);
    backpropagate(learner, &activations);
}

void learner_step(GomokuLearner *learner, float rate)
{
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        const bool pair = i < PAIR_COUNT * FEATURES;
        const float limit = pair ? PAIR_WEIGHT_MAX : WEIGHT_MAX;
        const float weight =
            learner->weights.all[i] - adam_step(&ADAM_USUAL, learner->gradient.all[i],
                                                &learner->momentum.all[i],
                                                &learner->variance.all[i], rate * limit);
        learner->weights.all[i] = fabsf(weight) > limit ? copysignf(limit, weight) : weight;
        learner->gradient.all[i] = 0;
    }
}

void learner_init(GomokuLearner *learner, Random *random)
{
    static const float SHAPE_VALUES[SHAPE_COUNT] = {
        0, 0, 0, 0, 0.01F, 0.01F, 0.03F, 0.1F, 0.12F, 0.14F, 0.12F, 0.25F, 0.3F, 0.2F, 0.5F, 0.5F};
    GomokuWeights *weights = &learner->weights;
    float own[SHAPE_COUNT][FEATURES];
    float other[SHAPE_COUNT][FEATURES];
    *learner = (GomokuLearner){};
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        weights_randomise(own[shape], FEATURES, SHAPE_VALUES[shape] + 0.01F, random);
        weights_randomise(other[shape], FEATURES, SHAPE_VALUES[shape] + 0.01F, random);
        own[shape][0] = other[shape][1] = SHAPE_VALUES[shape];
        own[shape][1] = other[shape][0] = 0;
    }
    for (int pair = 0; pair < PAIR_COUNT; pair++)
        for (int i = 0; pair % SHAPE_COUNT && pair / SHAPE_COUNT && i < FEATURES; i++)
            weights->pairs[pair][i] = own[pair % SHAPE_COUNT][i] + other[pair / SHAPE_COUNT][i];
    for (int i = 2; i < HIDDEN; i++)
        weights_randomise(weights->hidden[i], 2 * FEATURES, 0.2F, random);
    for (int i = 0; i < HIDDEN; i++)
        weights_randomise(weights->second[i], HIDDEN, 0.3F, random);
    weights->hidden[0][0] = weights->hidden[1][1] = 1;
    weights->value[0] = weights->policy_bias[0] = 1.5F;
    weights->value[1] = -1.2F;
    weights->policy_bias[1] = 1.2F;
}

void learner_load(GomokuLearner *learner, const Network *network)
{
    *learner = (GomokuLearner){};
    for (int i = 0; i < WEIGHT_COUNT; i++)
        learner->weights.all[i] =
            (float)network->all[i] / (float)(i < PAIR_COUNT * FEATURES ? PAIR_ONE : WEIGHT_ONE);
}

void learner_quantise(const GomokuLearner *learner, Network *network)
{
    weights_quantise(learner->weights.all, WEIGHT_COUNT, WEIGHT_ONE, INT16_MAX, network->all);
    weights_quantise(learner->weights.all, PAIR_COUNT * FEATURES, PAIR_ONE, INT16_MAX,
                     network->all);
    /* Only an eighth of the proximity weights is learnt; the rest is its reflections. */
    for (int back = 0; back < RECENT_MOVES; back++) {
        for (int i = 0; i < PROXIMITY_ROWS * PROXIMITY_ROWS; i++) {
            const int across = abs(i % PROXIMITY_ROWS - PROXIMITY_RADIUS);
            const int up = abs(i / PROXIMITY_ROWS - PROXIMITY_RADIUS);
            network->proximity[back][i / PROXIMITY_ROWS][i % PROXIMITY_ROWS] =
                network->proximity[back][PROXIMITY_RADIUS + min(across, up)]
                                  [PROXIMITY_RADIUS + max(across, up)];
        }
    }
}
