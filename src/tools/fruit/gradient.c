#include "gradient.h"

#include "../training/weights.h"

#include <string.h>

typedef struct {
    float (*gradient)[LAYER_UNITS];
    const float (*weights)[LAYER_UNITS];
    int inputs;
    Rectifier rectifier;
} TrainedLayer;

INLINE float real_of(int16_t activation)
{
    return (float)activation * (1.0F / (float)FEATURE_ONE);
}

/* An input that is zero has been cut off by a ReLU, so it needs no error. `input_errors` may be
 * null. */
INLINE void backpropagate_layer(TrainedLayer layer, const int16_t *inputs, float *input_errors,
                                const int16_t *outputs, const float *output_errors)
{
    const float leak = layer.rectifier == RELU_LEAKY ? 1.0F / (float)(1 << LEAK_BITS) : 0;
    float errors[LAYER_UNITS];
    uint8_t list[2 * LAYER_UNITS];
    const int listed = list_nonzero(inputs, layer.inputs, list);
    for (int unit = 0; unit < LAYER_UNITS; unit++)
        errors[unit] = output_errors[unit] * (leak + (1 - leak) * (float)(outputs[unit] > 0));
    for (const uint8_t *input = list; input < list + listed; input++) {
        add_scaled(layer.gradient[*input], errors, real_of(inputs[*input]), LAYER_UNITS);
        if (input_errors)
            input_errors[*input] += dot(layer.weights[*input], errors, LAYER_UNITS);
    }
}

INLINE void backpropagate_messages(const PileFeatures *features, float (*errors)[2 * LAYER_UNITS])
{
    const PileEdge *const edges = features->edges;
    for (const PileEdge *edge = edges; edge < edges + features->edge_count; edge++)
        for (int end = 0; end < 2; end++)
            add_scaled(errors[edge->ends[end]], errors[edge->ends[1 - end]] + LAYER_UNITS,
                       (float)edge->weight / (float)FRACTION_ONE, LAYER_UNITS);
}

INLINE void backpropagate_bodies(FruitWeights *gradient, const FruitWeights *weights,
                                 const FruitActivations *activations, const float *hidden_errors)
{
    const PileFeatures *features = &activations->features;
    const TrainedLayer hidden = {gradient->body_hidden, weights->body_hidden, 2 * LAYER_UNITS,
                                 RELU_LEAKY};
    float errors[BODIES_MAX][2 * LAYER_UNITS];
    memset(errors, 0, (size_t)features->count * sizeof *errors);
    for (int body = 0; body < features->count; body++)
        backpropagate_layer(hidden, activations->embedding[body], errors[body],
                            activations->body_hidden[body], hidden_errors);
    backpropagate_messages(features, errors);
    for (int body = 0; body < features->count; body++) {
        const TrainedLayer embedding = {gradient->embedding[features->kinds[body]], nullptr,
                                        BODY_FEATURES, RELU_PLAIN};
        backpropagate_layer(embedding, features->local[body], nullptr, activations->embedding[body],
                            errors[body]);
    }
}

INLINE void backward_pass(FruitWeights *gradient, const FruitWeights *weights,
                          const FruitActivations *activations, int kind, float error)
{
    const int16_t *inputs = activations->head_inputs;
    const TrainedLayer layer = {gradient->pile_hidden, weights->pile_hidden, POOLED_SIZE,
                                RELU_LEAKY};
    float errors[HEAD_INPUT_SIZE];
    for (int i = 0; i < HEAD_INPUT_SIZE; i++) {
        gradient->value_head[kind][i] += error * real_of(inputs[i]);
        errors[i] = error * weights->value_head[kind][i];
    }
    backpropagate_layer(layer, inputs, errors, inputs + POOLED_SIZE, errors + POOLED_SIZE);
    for (int unit = 0; unit < LAYER_UNITS; unit++)
        errors[unit] /= (float)POOL_DIVISOR;
    backpropagate_bodies(gradient, weights, activations, errors);
}

WIDEST(fruit_backpropagate, backward_pass,
       (FruitWeights * gradient, const FruitWeights *weights, const FruitActivations *activations,
        int kind, float error),
       (gradient, weights, activations, kind, error))
