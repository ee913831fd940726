/*
 * Tunes the weights of the blobs bot's evaluation by SPSA, and prints them as it goes.
 *
 *   train_blobs [GENERATIONS [WIDTH [SPREAD]]]
 *
 * A rollout is one narrow beam search through a whole game's pairs, worth the best chain that it
 * finds: far cheaper than a game, and it asks the same of the weights. Random perturbations and
 * their opposites are tried on the same pairs, and the weights move towards the better of each.
 */
#include "../games/blobs/bot/beam.h"
#include "../games/blobs/rules.h"

#include <math.h>
#include <stdlib.h>

enum {
    PAIRS_A_ROLLOUT = 42,
    PERTURBATIONS = 200,
    COLOURS = 4,
    SEED_COUNT = 30000,      /* benchmarks use the seeds above */
    POINTS_A_STEP = 1500000, /* the lead that moves the weights by one whole perturbation */
};

/* Weights that multiply large counts are changed less. */
static double scale_of(int weight)
{
    switch (weight) {
    case WEIGHT_STEP:     /* the unit of all the others */
    case WEIGHT_NUISANCE: /* none falls in a rollout */
        return 0;
    case WEIGHT_LEFT_BLOB:
    case WEIGHT_EDGE_HEIGHT:
    case WEIGHT_LEAN:
    case WEIGHT_UNEVEN:
        return 0.4;
    default:
        return 1;
    }
}

static int rollout_score(BlobsBeam *beam, int width, uint32_t seed)
{
    Dealer dealer = {.seed = seed};
    blobs_shuffle(&dealer, COLOURS);
    BeamRoot start = {.nuisance.price = 1, .limits = {width, .discount = DISCOUNT_ONE}};
    Pair pair = blobs_deal(&dealer);
    start.first_count = generate_placements(&start.field, pair, start.first_moves);
    beam_begin(beam, &start);
    for (int ply = 0; ply < PAIRS_A_ROLLOUT; ply++, pair = blobs_deal(&dealer))
        beam_advance(beam, pair, ply);
    int best = 0;
    for (int root = 0; root < start.first_count; root++)
        best = max(best, beam->gains[root]);
    beam->start = nullptr;
    return best;
}

static void set_weights(BlobsWeights *weights, const double *centre, const double *perturbation,
                        int sign)
{
    for (int i = 0; i < WEIGHT_COUNT; i++)
        weights->of[i] = (int)lround(centre[i] + sign * perturbation[i]);
}

/* Returns the mean score of the generation. */
static double spsa_generation(BlobsBeam *beam, int width, int spread, double *centre,
                              Random *random)
{
    double total = 0;
    for (int i = 0; i < PERTURBATIONS; i++) {
        double perturbation[WEIGHT_COUNT];
        for (int weight = 0; weight < WEIGHT_COUNT; weight++)
            perturbation[weight] = scale_of(weight) * (random_below(random, 2) ? spread : -spread);
        const uint32_t seed = (uint32_t)random_below(random, SEED_COUNT);
        set_weights(&beam->evaluator.weights, centre, perturbation, 1);
        const int plus = rollout_score(beam, width, seed);
        set_weights(&beam->evaluator.weights, centre, perturbation, -1);
        const int minus = rollout_score(beam, width, seed);
        for (int weight = 0; weight < WEIGHT_COUNT; weight++)
            centre[weight] += perturbation[weight] * (plus - minus) / (double)POINTS_A_STEP;
        total += plus + minus;
    }
    return total / (2 * PERTURBATIONS);
}

int main(int count, char **arguments)
{
    enum { GENERATIONS, WIDTH, SPREAD };
    int64_t numbers[] = {[GENERATIONS] = 100, [WIDTH] = 16, [SPREAD] = 60};
    for (int i = 1; i < count; i++) {
        if (i > COUNT_OF(numbers) ||
            !word_to_number(arguments[i], 1, BEAM_WIDTH_MAX, &numbers[i - 1])) {
            (void)fprintf(stderr,
                          "usage: train_blobs [GENERATIONS [WIDTH [SPREAD]]], each 1 to %d\n",
                          BEAM_WIDTH_MAX);
            return 2;
        }
    }
    BlobsBeam *beam = memory_zeroed(sizeof *beam);
    beam->evaluator.engine = engine_at(0);
    beam->evaluator.weights = BLOBS_WEIGHTS;
    beam->evaluator.colours = COLOURS;
    Random random = {1};
    double centre[WEIGHT_COUNT];
    for (int i = 0; i < WEIGHT_COUNT; i++)
        centre[i] = BLOBS_WEIGHTS.of[i];
    for (int generation = 0; generation < numbers[GENERATIONS]; generation++) {
        printf("%6.0f:",
               spsa_generation(beam, (int)numbers[WIDTH], (int)numbers[SPREAD], centre, &random));
        for (int i = 0; i < WEIGHT_COUNT; i++)
            printf(" %4.0f", centre[i]);
        printf("\n");
        (void)fflush(stdout);
    }
    free(beam);
    return 0;
}
