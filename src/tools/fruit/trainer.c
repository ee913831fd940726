#include "trainer.h"

#include "../training/adam.h"
#include "../training/weights.h"

#include <string.h>

/* A move is chosen by how its siblings differ, so the error that they share counts for less. */
constexpr float COMMON_SHARE = 0.15F;
constexpr float ERROR_GAIN = 30;       /* lifts gradients well clear of Adam's floor */
constexpr float TYING = 0.05F;         /* pulls each kind's weights towards those of the others */
constexpr float WEIGHT_DECAY = 0.005F; /* pulls all towards zero */
constexpr float AVERAGING = 0.003F;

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
        fruit_backpropagate(&trainer->gradient, &trainer->weights, &trainer->activations[i],
                            sample->next, ERROR_GAIN * (errors[i] - (1 - COMMON_SHARE) * common));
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
    step_shared(trainer, **trainer->weights.embedding, NETWORK_KINDS, LAYER_UNITS * BODY_FEATURES,
                rate);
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
    weights_randomise(**weights->embedding, LAYER_UNITS * BODY_FEATURES, 0.3F, random);
    weights_randomise(*weights->body_hidden, LAYER_UNITS * 2 * LAYER_UNITS, 0.15F, random);
    weights_randomise(*weights->pile_hidden, LAYER_UNITS * POOLED_SIZE, 0.12F, random);
    weights_randomise(*weights->value_head + POOLED_SIZE, LAYER_UNITS, 0.05F, random);
    weights->value_head[0][LAYER_UNITS + GLOBAL_BIAS] = 1;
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
