#include "trainer.h"

#include "../training/adam.h"
#include "../training/weights.h"

#include <string.h>

/* A move is chosen by how its siblings differ, so the error that they share counts for less. */
constexpr float COMMON_SHARE = 0.15F;
constexpr float ERROR_GAIN = 30;       /* lifts gradients well clear of Adam's floor */
constexpr float TYING = 0.05F;         /* pulls each kind's weights towards those of the others */
constexpr float WEIGHT_DECAY = 0.005F; /* pulls all towards zero */
constexpr float AVERAGING = 0.01F;

/* The errors are those of the outputs; `input_errors` may be null. */
[[gnu::always_inline]] static inline void backpropagate_row(float *gradient, const float *weights,
                                                            const float *inputs,
                                                            float *input_errors, int width,
                                                            float error)
{
    add_scaled(gradient, inputs, error, width);
    if (input_errors)
        add_scaled(input_errors, weights, error, width);
}

static inline void widen(float *restrict floats, const int16_t *values, int count)
{
    for (int i = 0; i < count; i++)
        floats[i] = (float)values[i] * (1.0F / (float)FEATURE_ONE);
}

/* Lists the units that ReLU left above zero, without an unpredictable branch. */
static inline int list_active(const int16_t *outputs, int count, int *active)
{
    int listed = 0;
    for (int i = 0; i < count; i++) {
        active[listed] = i;
        listed += outputs[i] > 0;
    }
    return listed;
}

[[gnu::always_inline]] static inline void backpropagate_layer(float *gradient, const float *weights,
                                                              const int16_t *inputs,
                                                              float *input_errors, int width,
                                                              const int16_t *outputs,
                                                              const float *errors, int count)
{
    float values[HEAD_INPUT_SIZE];
    float sums[HEAD_INPUT_SIZE] = {};
    int active[HEAD_INPUT_SIZE];
    widen(values, inputs, width);
    for (int i = list_active(outputs, count, active) - 1; i >= 0; i--)
        backpropagate_row(&gradient[active[i] * width], &weights[active[i] * width], values,
                          input_errors ? sums : nullptr, width, errors[active[i]]);
    if (input_errors)
        add_scaled(input_errors, sums, 1, width);
}

static void backpropagate_bodies(FruitTrainer *trainer, const FruitActivations *activations,
                                 const float *hidden_errors)
{
    const PileFeatures *features = &activations->features;
    float errors[BODIES_MAX][2 * EMBEDDING_SIZE];
    memset(errors, 0, (size_t)features->count * sizeof errors[0]);
    for (int body = 0; body < features->count; body++)
        backpropagate_layer(*trainer->gradient.body_hidden, *trainer->weights.body_hidden,
                            activations->embedding[body], errors[body], 2 * EMBEDDING_SIZE,
                            activations->body_hidden[body], hidden_errors, BODY_HIDDEN_SIZE);
    for (const PileEdge *edge = features->edges; edge < features->edges + features->edge_count;
         edge++)
        add_scaled(errors[edge->from], errors[edge->to] + EMBEDDING_SIZE,
                   (float)edge->weight / (float)FEATURE_ONE, EMBEDDING_SIZE);
    for (int body = 0; body < features->count; body++) {
        const int kind = features->kinds[body];
        backpropagate_layer(*trainer->gradient.embedding[kind], *trainer->weights.embedding[kind],
                            features->local[body], nullptr, BODY_FEATURES,
                            activations->embedding[body], errors[body], EMBEDDING_SIZE);
    }
}

static void backpropagate(FruitTrainer *trainer, const FruitActivations *activations, int next,
                          float error)
{
    float head_inputs[HEAD_INPUT_SIZE];
    float errors[HEAD_INPUT_SIZE] = {};
    widen(head_inputs, activations->head_inputs, HEAD_INPUT_SIZE);
    backpropagate_row(trainer->gradient.value_head[next], trainer->weights.value_head[next],
                      head_inputs, errors, HEAD_INPUT_SIZE, error);
    backpropagate_layer(*trainer->gradient.pile_hidden, *trainer->weights.pile_hidden,
                        activations->head_inputs, errors, POOLED_SIZE,
                        activations->head_inputs + POOLED_SIZE, errors + POOLED_SIZE,
                        PILE_HIDDEN_SIZE);
    for (int i = 0; i < BODY_HIDDEN_SIZE; i++)
        errors[i] /= (float)POOL_DIVISOR;
    backpropagate_bodies(trainer, activations, errors);
}

void fruit_trainer_accumulate(FruitTrainer *trainer, const FruitSample *sample)
{
    float errors[SIBLINGS_MAX];
    float common = 0;
    for (int i = 0; i < sample->count; i++) {
        fruit_evaluate(&trainer->quantised, &sample->piles[i], &trainer->activations[i]);
        errors[i] = (float)(trainer->activations[i].values[sample->next] - sample->values[i]) /
                    (float)VALUE_ONE;
        common += errors[i] / (float)sample->count;
    }
    for (int i = 0; i < sample->count; i++)
        backpropagate(trainer, &trainer->activations[i], sample->next,
                      ERROR_GAIN * (errors[i] - (1 - COMMON_SHARE) * common));
}

/* Moves all kinds by their summed gradient. The block has `width` weights for each kind. */
static inline void step_shared(FruitTrainer *trainer, const float *block, int kinds, int width,
                               float rate)
{
    const int first = (int)(block - trainer->weights.all);
    for (int i = first; i < first + width; i++) {
        float gradient = 0;
        float mean = 0;
        for (int kind = 0; kind < kinds; kind++) {
            gradient += trainer->gradient.all[i + kind * width];
            mean += trainer->weights.all[i + kind * width];
        }
        mean /= (float)kinds;
        const float step = adam_step(&ADAM_USUAL, gradient, &trainer->shared.momentum.all[i],
                                     &trainer->shared.variance.all[i], rate);
        for (int kind = 0; kind < kinds; kind++) {
            float *weight = &trainer->weights.all[i + kind * width];
            *weight -= step + rate * TYING * (*weight - mean);
        }
    }
}

void fruit_trainer_step(FruitTrainer *trainer, float rate)
{
    step_shared(trainer, **trainer->weights.embedding, NETWORK_KINDS,
                EMBEDDING_SIZE * BODY_FEATURES, rate);
    step_shared(trainer, *trainer->weights.value_head, KINDS_DEALT, HEAD_INPUT_SIZE, rate);
    for (int i = 0; i < FRUIT_WEIGHT_COUNT; i++) {
        float *weight = &trainer->weights.all[i];
        const float step =
            adam_step(&ADAM_USUAL, trainer->gradient.all[i], &trainer->own.momentum.all[i],
                      &trainer->own.variance.all[i], rate);
        *weight -= rate * WEIGHT_DECAY * *weight + step;
        trainer->average.all[i] += AVERAGING * (*weight - trainer->average.all[i]);
        trainer->gradient.all[i] = 0;
    }
    fruit_weights_quantise(&trainer->weights, &trainer->quantised);
}

void fruit_trainer_init(FruitTrainer *trainer, Random *random)
{
    FruitWeights *weights = &trainer->weights;
    weights_randomise(**weights->embedding, EMBEDDING_SIZE * BODY_FEATURES, 0.3F, random);
    weights_randomise(*weights->body_hidden, BODY_HIDDEN_SIZE * 2 * EMBEDDING_SIZE, 0.15F, random);
    weights_randomise(*weights->pile_hidden, PILE_HIDDEN_SIZE * POOLED_SIZE, 0.12F, random);
    weights_randomise(*weights->value_head + POOLED_SIZE, PILE_HIDDEN_SIZE, 0.05F, random);
    weights->value_head[0][BODY_HIDDEN_SIZE + GLOBAL_BIAS] = 1;
    for (int kind = 1; kind < NETWORK_KINDS; kind++)
        memcpy(weights->embedding[kind], weights->embedding[0], sizeof weights->embedding[0]);
    for (int kind = 1; kind < KINDS_DEALT; kind++)
        memcpy(weights->value_head[kind], weights->value_head[0], sizeof weights->value_head[0]);
    trainer->average = *weights;
    fruit_weights_quantise(weights, &trainer->quantised);
}

void fruit_trainer_load(FruitTrainer *trainer, const FruitNetwork *network)
{
    for (int i = 0; i < FRUIT_WEIGHT_COUNT; i++)
        trainer->weights.all[i] = (float)network->all[i] / (float)FRUIT_WEIGHT_ONE;
    trainer->average = trainer->weights;
    trainer->quantised = *network;
}

void fruit_weights_quantise(const FruitWeights *weights, FruitNetwork *network)
{
    weights_quantise(weights->all, FRUIT_WEIGHT_COUNT, FRUIT_WEIGHT_ONE, INT16_MAX, network->all);
}
