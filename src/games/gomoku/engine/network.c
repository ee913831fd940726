#include "network.h"

#include "ochige/lanes.h"

enum { HIDDEN_MAX = 16 * WEIGHT_ONE, SCORE_MAX = 20 * SCORE_PER_LOGIT, POLICY_MAX = 8000 };

static const Network COMMON = {{
#include "weights.inc"
}};

static const RenjuNetworks RENJU_NETWORKS = {{
#include "renju_weights.inc"
}};

const Networks GOMOKU_NETWORKS = {&COMMON, {&RENJU_NETWORKS.of[BLACK], &RENJU_NETWORKS.of[WHITE]}};

SideNetworks networks_for(const Networks *networks, RuleSet rules)
{
    if (rules == RENJU)
        return (SideNetworks){{networks->renju[BLACK], networks->renju[WHITE]}};
    return (SideNetworks){{networks->common, networks->common}};
}

/* Written in the one way that gcc knows as a maximum and a single rounding multiplication. */
INLINE int16_t rectified_square(int16_t number)
{
    enum { SHIFT = 15 };
    static_assert(PAIR_ONE * PAIR_ONE >> SHIFT == WEIGHT_ONE, "a square is a feature");
    const int16_t rectified = (int16_t)(number > 0 ? number : 0);
    return (int16_t)(((rectified * number >> (SHIFT - 1)) + 1) >> 1);
}

INLINE void compute_features(const Network *network, LinePatterns patterns,
                             int16_t *restrict features)
{
    const int16_t *across = network->pairs[patterns_pair(patterns, 0)];
    const int16_t *up = network->pairs[patterns_pair(patterns, 1)];
    const int16_t *rising = network->pairs[patterns_pair(patterns, 2)];
    const int16_t *falling = network->pairs[patterns_pair(patterns, 3)];
#pragma GCC unroll 4
    for (int i = 0; i < FEATURES; i++) {
        const int16_t sum = (int16_t)(across[i] + up[i] + rising[i] + falling[i]);
        features[i] = rectified_square(sum);
    }
}

/* Zero patterns have no features, and masking to zero costs less than a branch. */
INLINE LinePatterns if_active(LinePatterns patterns)
{
    return patterns & -(LinePatterns)patterns_is_active(patterns);
}

INLINE void add_change(const Network *network, const PatternChange *change, Side side,
                       int16_t *restrict accumulator)
{
    int16_t lost[FEATURES];
    int16_t gained[FEATURES];
    compute_features(network, patterns_for(if_active(change->before), side), lost);
    compute_features(network, patterns_for(if_active(change->after), side), gained);
#pragma GCC unroll 4
    for (int i = 0; i < FEATURES; i++)
        accumulator[i] = (int16_t)(accumulator[i] + gained[i] - lost[i]);
}

/* What one move changes fits 16 bits, though the sum over a crowded board may not. */
INLINE void add_changes(SideNetworks networks, Accumulator *accumulator,
                        const PatternChange *changes, int count)
{
    int16_t change[2][FEATURES] = {};
    for (int i = 0; i < count; i++) {
        add_change(networks.of[BLACK], &changes[i], BLACK, change[BLACK]);
        add_change(networks.of[WHITE], &changes[i], WHITE, change[WHITE]);
    }
    for (Side side = BLACK; side < NOBODY; side++)
        for (int i = 0; i < FEATURES; i++)
            accumulator->of[side][i] += change[side][i];
}

INLINE void rectify(const int32_t *totals, const int16_t *biases, int16_t *restrict outputs)
{
    for (int i = 0; i < HIDDEN; i++)
        outputs[i] = (int16_t)clamp(totals[i] / WEIGHT_ONE + biases[i], 0, HIDDEN_MAX);
}

INLINE void take_inputs(const int32_t *sums, int16_t *restrict inputs)
{
    for (int i = 0; i < FEATURES; i++)
        inputs[i] = (int16_t)min(sums[i] / FEATURE_GAIN, input_limit(i));
}

INLINE void evaluate(const Network *network, const Accumulator *accumulator, Side turn,
                     GomokuEvaluation *evaluation)
{
    int16_t inputs[2 * FEATURES];
    int16_t second[HIDDEN];
    int32_t totals[HIDDEN];
    take_inputs(accumulator->of[turn], inputs);
    take_inputs(accumulator->of[other_side(turn)], inputs + FEATURES);
    for (int i = 0; i < HIDDEN; i++)
        totals[i] = lanes_dot(network->hidden[i], inputs, 2 * FEATURES);
    rectify(totals, network->hidden_bias, evaluation->hidden);
    for (int i = 0; i < HIDDEN; i++)
        totals[i] = lanes_dot(network->second[i], evaluation->hidden, HIDDEN);
    rectify(totals, network->second_bias, second);
    const int logit = (lanes_dot(network->value, evaluation->hidden, HIDDEN) +
                       lanes_dot(network->value + HIDDEN, second, HIDDEN)) /
                      WEIGHT_ONE;
    evaluation->score = clamp(logit * SCORE_PER_LOGIT / WEIGHT_ONE, -SCORE_MAX, SCORE_MAX);
}

INLINE void score_policy(const Network *network, const PolicyInput *input, ScoredSpot *moves,
                         int count)
{
    int16_t policy[FEATURES];
    int16_t proximity[SPOT_COUNT] = {};
    for (int i = 0; i < FEATURES; i++)
        policy[i] = (int16_t)clamp(
            lanes_dot(network->policy[i], input->evaluation->hidden, HIDDEN) / WEIGHT_ONE +
                network->policy_bias[i],
            -HIDDEN_MAX, HIDDEN_MAX);
    for (int back = 0; back < RECENT_MOVES && input->recent[back]; back++) {
        int16_t *restrict corner =
            &proximity[input->recent[back] - PROXIMITY_RADIUS * (STRIDE + 1)];
        for (int y = 0; y < PROXIMITY_ROWS; y++)
            for (int x = 0; x < PROXIMITY_COLUMNS; x++)
                corner[y * STRIDE + x] =
                    (int16_t)(corner[y * STRIDE + x] + network->proximity[back][y][x]);
    }
    for (ScoredSpot *move = moves; move < moves + count; move++) {
        int16_t features[FEATURES];
        compute_features(network, patterns_for(input->patterns[move->spot], input->turn), features);
        const int total = lanes_dot(policy, features, FEATURES) / (WEIGHT_ONE / FEATURE_GAIN) +
                          proximity[move->spot];
        move->logit =
            (int16_t)clamp(total / (WEIGHT_ONE / POLICY_PER_LOGIT), -POLICY_MAX, POLICY_MAX);
    }
}

WIDEST(network_update_accumulator, add_changes,
       (SideNetworks networks, Accumulator *accumulator, const PatternChange *changes, int count),
       (networks, accumulator, changes, count))
WIDEST(network_evaluate, evaluate,
       (const Network *network, const Accumulator *accumulator, Side turn,
        GomokuEvaluation *evaluation),
       (network, accumulator, turn, evaluation))
WIDEST(network_policy, score_policy,
       (const Network *network, const PolicyInput *input, ScoredSpot *moves, int count),
       (network, input, moves, count))
