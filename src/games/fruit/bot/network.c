#include "network.h"

#include "ochige/lanes.h"

#include <string.h>

const ValueTarget FRUIT_TARGET = {.horizon = 80, .full_area = FEATURE_ONE * 14 / 10};

const FruitNetwork FRUIT_NETWORK = {{
#include "weights.inc"
}};

INLINE int16_t relu(int value)
{
    return (int16_t)clamp(value, 0, INT16_MAX);
}

INLINE void dense_layer(const int16_t *weights, const int16_t *inputs, int width,
                        int16_t *restrict outputs, int count)
{
    int32_t totals[HEAD_INPUT_SIZE];
    for (int i = 0; i < count; i++)
        totals[i] = lanes_dot(&weights[i * width], inputs, width);
    for (int i = 0; i < count; i++)
        outputs[i] = relu(totals[i] / FRUIT_WEIGHT_ONE);
}

/* Edges are sorted by the body that they lead to. Returns the first edge of the next body. */
INLINE const PileEdge *aggregate_neighbours(FruitActivations *activations, int body,
                                            const PileEdge *edge)
{
    const PileEdge *const end = activations->features.edges + activations->features.edge_count;
    int32_t totals[EMBEDDING_SIZE] = {};
    for (; edge < end && edge->to == body; edge++)
        for (int i = 0; i < EMBEDDING_SIZE; i++)
            totals[i] += activations->embedding[edge->from][i] * edge->weight / FEATURE_ONE;
    for (int i = 0; i < EMBEDDING_SIZE; i++)
        activations->embedding[body][EMBEDDING_SIZE + i] = relu(totals[i]);
    return edge;
}

INLINE void forward_pass(const FruitNetwork *network, const PileCircles *circles,
                         FruitActivations *activations)
{
    const PileFeatures *features = &activations->features;
    const PileEdge *edge = features->edges;
    int16_t *head_inputs = activations->head_inputs;
    int32_t totals[BODY_HIDDEN_SIZE] = {};
    features_extract(circles, &activations->features);
    for (int body = 0; body < features->count; body++)
        dense_layer(*network->embedding[features->kinds[body]], features->local[body],
                    BODY_FEATURES, activations->embedding[body], EMBEDDING_SIZE);
    for (int body = 0; body < features->count; body++) {
        edge = aggregate_neighbours(activations, body, edge);
        dense_layer(*network->body_hidden, activations->embedding[body], 2 * EMBEDDING_SIZE,
                    activations->body_hidden[body], BODY_HIDDEN_SIZE);
        for (int i = 0; i < BODY_HIDDEN_SIZE; i++)
            totals[i] += activations->body_hidden[body][i];
    }
    for (int i = 0; i < BODY_HIDDEN_SIZE; i++)
        head_inputs[i] = relu(totals[i] / POOL_DIVISOR);
    memcpy(head_inputs + BODY_HIDDEN_SIZE, features->global, sizeof features->global);
    dense_layer(*network->pile_hidden, head_inputs, POOLED_SIZE, head_inputs + POOLED_SIZE,
                PILE_HIDDEN_SIZE);
    for (int kind = 0; kind < KINDS_DEALT; kind++)
        activations->values[kind] =
            lanes_dot(network->value_head[kind], head_inputs, HEAD_INPUT_SIZE) /
            (FEATURE_ONE * FRUIT_WEIGHT_ONE / VALUE_ONE);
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
