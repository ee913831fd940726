/*
 * Trains the weights of the blobs bot's evaluation from nothing, and prints them:
 *
 *   train_blobs [PERCENT] > src/games/blobs/bot/weights.inc
 *
 * PERCENT scales the number of steps. The method is simultaneous perturbation (SPSA): a random
 * change and its opposite take the same trial, and the weights move towards the better.
 *
 * A trial is one narrow beam search through a round's pairs, worth the best chain that it finds.
 * That is far cheaper than a duel. It has a duel's deadline, and often a fall of nuisance.
 */
#include "../games/blobs/bot/beam.h"
#include "../games/blobs/rules.h"
#include "training/usage.h"
#include "training/weights.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    STEPS = 50000,
    STEPS_PER_REPORT = 5000,
    WEIGHTS = COUNT_OF(BLOBS_WEIGHTS.all),
    STEP_WEIGHT = 1000, /* the unit of all the others */
    WIDTH = 16,
    COLOURS = 4,
    SEEDS = 30000, /* the rest are kept for testing */
    PAIRS_LEAST = 34,
    PAIRS_MOST = 46,
    TRIALS_PER_FALL = 3,
    NUISANCE_MOST = 18,
    LATEST_FALL = 24,
    PRICE = 1000000, /* of nuisance, so that none is cancelled */
};

/* Each is how far a perturbation moves a weight, at the start and at the end. */
constexpr float SPREAD_FIRST = 140;
constexpr float SPREAD_LAST = 80;
/* The lead, in points, that moves the weights by one whole perturbation at the start. */
constexpr float POINTS_A_SPREAD = 1e6F;

typedef struct {
    uint32_t seed;
    int pairs;
    PendingNuisance nuisance;
} BlobsTrial;

/* Weights that multiply large counts are changed less. */
static float scale_of(BlobsWeight weight)
{
    switch (weight) {
    case WEIGHT_STEP:
        return 0;
    case WEIGHT_STEEP:
        return 0.1F;
    case WEIGHT_LEFT_BLOB:
    case WEIGHT_EDGE_HEIGHT:
    case WEIGHT_LEAN:
    case WEIGHT_UNEVEN:
        return 0.4F;
    default:
        return 1;
    }
}

static BlobsTrial random_trial(Random *random)
{
    BlobsTrial trial = {(uint32_t)random_below(random, SEEDS), .nuisance.price = PRICE};
    trial.pairs = PAIRS_LEAST + random_below(random, PAIRS_MOST - PAIRS_LEAST + 1);
    if (random_below(random, TRIALS_PER_FALL) == 0) {
        trial.nuisance.total = trial.nuisance.held = 1 + random_below(random, NUISANCE_MOST);
        trial.nuisance.due = 1 + random_below(random, LATEST_FALL);
    }
    return trial;
}

static int best_score(BlobsBeam *beam, const BlobsTrial *trial)
{
    Dealer dealer = {.seed = trial->seed};
    blobs_shuffle(&dealer, COLOURS);
    BeamRoot start = {.nuisance = trial->nuisance, .limits = {WIDTH, .discount = DISCOUNT_ONE}};
    Pair pair = blobs_deal(&dealer);
    start.first_count = generate_placements(&start.field, pair, start.first_moves);
    beam_begin(beam, &start);
    int best = 0;
    for (int ply = 0; ply < trial->pairs; ply++, pair = blobs_deal(&dealer)) {
        beam_advance(beam, pair, ply);
        best = max(best, beam->best_score);
    }
    beam->start = nullptr;
    return best;
}

static int perturbed_score(BlobsBeam *beam, const BlobsTrial *trial, const float *centre,
                           const float *perturbation, float sign)
{
    float weights[WEIGHTS] = {};
    add_scaled(weights, centre, 1, WEIGHTS);
    add_scaled(weights, perturbation, sign, WEIGHTS);
    weights_quantise(weights, WEIGHTS, 1, INT16_MAX, beam->evaluator.ends.all);
    return best_score(beam, trial);
}

/* `left` is the part of the training that is still to come. Returns the mean score. */
static int take_step(BlobsBeam *beam, float *centre, float left, Random *random)
{
    const float spread = SPREAD_LAST + left * (SPREAD_FIRST - SPREAD_LAST);
    float perturbation[WEIGHTS];
    for (int i = 0; i < WEIGHTS; i++)
        perturbation[i] = scale_of((BlobsWeight)(i % WEIGHT_COUNT)) *
                          (random_below(random, 2) ? spread : -spread);
    const BlobsTrial trial = random_trial(random);
    const int plus = perturbed_score(beam, &trial, centre, perturbation, 1);
    const int minus = perturbed_score(beam, &trial, centre, perturbation, -1);
    add_scaled(centre, perturbation, left * (float)(plus - minus) / POINTS_A_SPREAD, WEIGHTS);
    return (plus + minus) / 2;
}

int main(int count, char **words)
{
    static BlobsBeam beam;
    const int steps = STEPS / 100 * percent_asked(count, words);
    if (steps == 0)
        return 2;
    beam.evaluator.engine = engine_at(0);
    beam.evaluator.colours = COLOURS;
    Random random = {1};
    float centre[WEIGHTS] = {[WEIGHT_STEP] = STEP_WEIGHT,
                             [WEIGHT_COUNT + WEIGHT_STEP] = STEP_WEIGHT};
    int total = 0;
    for (int step = 1; step <= steps; step++) {
        total += take_step(&beam, centre, (float)(steps + 1 - step) / (float)steps, &random);
        if (step % STEPS_PER_REPORT == 0) {
            fprintf(stderr, "step %d: a mean of %d points\n", step, total / STEPS_PER_REPORT);
            total = 0;
        }
    }
    BlobsWeights weights;
    weights_quantise(centre, WEIGHTS, 1, INT16_MAX, weights.all);
    return weights_print("train_blobs", weights.all, WEIGHTS) ? EXIT_SUCCESS : EXIT_FAILURE;
}
