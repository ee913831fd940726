#include "network.h"

#include <string.h>

const ValueTarget FRUIT_TARGET = {.horizon = 80, .full_area = FEATURE_ONE * 14 / 10};

const FruitNetwork FRUIT_NETWORK = {{
#include "weights.inc"
}};

INLINE int16_t saturate(int value)
{
    return (int16_t)clamp(value, INT16_MIN, INT16_MAX);
}

/* These two are written in the way that compilers know as one vector instruction each. */
INLINE int16_t saturating_sum(int16_t first, int16_t second)
{
    int16_t sum = 0;
    const bool overflows = __builtin_add_overflow(first, second, &sum);
    const int16_t limit = first < 0 ? INT16_MIN : INT16_MAX;
    return (int16_t)(overflows ? limit : sum);
}

INLINE int16_t times_fraction(int16_t value, int16_t fraction)
{
    return (int16_t)(((value * fraction >> (FRACTION_BITS - 1)) + 1) >> 1);
}

/* In whole parts of one vector, or compilers keep the sums in memory, or make no vectors at all. */
INLINE void add_row(int16_t *restrict sums, const int16_t *restrict row, int16_t fraction)
{
    enum { LANES = 16 };
#pragma GCC unroll 4
    for (int part = 0; part < LAYER_UNITS; part += LANES)
#pragma GCC unroll 1
        for (int unit = part; unit < part + LANES; unit++)
            sums[unit] = saturating_sum(sums[unit], times_fraction(row[unit], fraction));
}

/* Most inputs are zero, and their rows are skipped. */
INLINE void dense_layer(const int16_t (*rows)[LAYER_UNITS], const int16_t *inputs, int count,
                        int16_t *restrict outputs, Rectifier rectifier)
{
    enum { SCALE = FRACTION_ONE / FRUIT_WEIGHT_ONE };
    uint8_t list[2 * LAYER_UNITS];
    int16_t scaled[2 * LAYER_UNITS];
    int16_t sums[LAYER_UNITS] = {};
    const int listed = list_nonzero(inputs, count, list);
    for (int i = 0; i < count; i++)
        scaled[i] = saturate(inputs[i] * SCALE);
    for (int i = 0; i < listed; i++)
        add_row(sums, rows[list[i]], scaled[list[i]]);
    for (int unit = 0; unit < LAYER_UNITS; unit++)
        outputs[unit] =
            (int16_t)max(sums[unit], rectifier == RELU_LEAKY ? sums[unit] >> LEAK_BITS : 0);
}

INLINE void pass_messages(const PileFeatures *features, int16_t (*bodies)[2 * LAYER_UNITS])
{
    const PileEdge *const edges = features->edges;
    for (int body = 0; body < features->count; body++)
        memset(bodies[body] + LAYER_UNITS, 0, LAYER_UNITS * sizeof **bodies);
    for (const PileEdge *edge = edges; edge < edges + features->edge_count; edge++)
        for (int end = 0; end < 2; end++)
            add_row(bodies[edge->ends[end]] + LAYER_UNITS, bodies[edge->ends[1 - end]],
                    edge->weight);
}

INLINE void evaluate_bodies(const FruitNetwork *network, FruitActivations *activations)
{
    const PileFeatures *features = &activations->features;
    for (int body = 0; body < features->count; body++)
        dense_layer(network->embedding[features->kinds[body]], features->local[body], BODY_FEATURES,
                    activations->embedding[body], RELU_PLAIN);
    pass_messages(features, activations->embedding);
    for (int body = 0; body < features->count; body++)
        dense_layer(network->body_hidden, activations->embedding[body], 2 * LAYER_UNITS,
                    activations->body_hidden[body], RELU_LEAKY);
}

INLINE void pool(FruitActivations *activations)
{
    const PileFeatures *features = &activations->features;
    int32_t totals[LAYER_UNITS] = {};
    for (int body = 0; body < features->count; body++)
        for (int unit = 0; unit < LAYER_UNITS; unit++)
            totals[unit] += activations->body_hidden[body][unit];
    for (int unit = 0; unit < LAYER_UNITS; unit++)
        activations->head_inputs[unit] = saturate(totals[unit] / POOL_DIVISOR);
    memcpy(activations->head_inputs + LAYER_UNITS, features->global, sizeof features->global);
}

INLINE void forward_pass(const FruitNetwork *network, const PileCircles *circles,
                         FruitActivations *activations)
{
    int16_t *head_inputs = activations->head_inputs;
    features_extract(circles, &activations->features);
    evaluate_bodies(network, activations);
    pool(activations);
    dense_layer(network->pile_hidden, head_inputs, POOLED_SIZE, head_inputs + POOLED_SIZE,
                RELU_LEAKY);
    for (int kind = 0; kind < KINDS_DEALT; kind++) {
        int64_t sum = 0;
        for (int i = 0; i < HEAD_INPUT_SIZE; i++)
            sum += network->value_head[kind][i] * head_inputs[i];
        activations->values[kind] = (int)(sum / (FEATURE_ONE * FRUIT_WEIGHT_ONE / VALUE_ONE));
    }
}

WIDEST(fruit_evaluate, forward_pass,
       (const FruitNetwork *network, const PileCircles *circles, FruitActivations *activations),
       (network, circles, activations))

int value_before(const Pile *pile, int later, ValueTarget target)
{
    PileCircles circles;
    circles_of_pile(pile, &circles);
    const int room = 2 * (target.full_area - circles_area(&circles)) * (VALUE_ONE / FEATURE_ONE);
    return later + (room - later) / target.horizon;
}
