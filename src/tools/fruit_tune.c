/*
 * Improves the weights that it was built with, by an evolution strategy, and prints them as C:
 *
 *     fruit_tune GENERATIONS SEED > weights.c
 *
 * Each trial shakes every weight, and plays one game with the shake and one with its opposite,
 * looking one drop ahead in soft focus. The weights then move towards the longer games.
 */
#include "../games/fruit/foresight.h"
#include "../games/fruit/judge.h"

#include "ochige/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    PLACES = 13,
    MOVES_MAX = 600,
    TRIALS = 50,
    TRAIT_WEIGHTS = TRAIT_COUNT * WEIGHT_KNOTS,
    DIMENSIONS = TRAIT_WEIGHTS + 1,
};

static const double SHAKE = 30;
static const double PACE = 3;

static int *weight_at(Weights *weights, int index)
{
    if (index == TRAIT_WEIGHTS)
        return &weights->hollows;
    return &weights->traits[index / WEIGHT_KNOTS][index % WEIGHT_KNOTS];
}

static Weights weights_of(const double *centre, const double *shake, double amount)
{
    Weights weights;
    for (int i = 0; i < DIMENSIONS; i++)
        *weight_at(&weights, i) = (int)lround(centre[i] + amount * shake[i]);
    return weights;
}

static int moves_survived(Weights weights, Random deal)
{
    Prospect now = {.pile.set = &FRUIT_SETS[SET_ROUND]};
    int moves = 0;
    for (; moves < MOVES_MAX && !pile_is_overflowing(&now.pile); moves++)
        now = best_prospect(&weights, &now.pile, random_below(&deal, KINDS_DEALT), PLACES);
    return moves;
}

static double any_sign(Random *random)
{
    return 2 * random_below(random, 2) - 1;
}

/* A trait's knots shake partly together. The rare long game counts by its logarithm. */
static int run_trial(const double *centre, double *gradient, Random *random)
{
    double shake[DIMENSIONS];
    double common = 0;
    for (int i = 0; i < DIMENSIONS; i++) {
        common = i % WEIGHT_KNOTS == 0 ? any_sign(random) : common;
        shake[i] = 0.6 * common + 0.8 * any_sign(random);
    }
    const Random deal = {random_next(random)};
    const int with = moves_survived(weights_of(centre, shake, SHAKE), deal);
    const int against = moves_survived(weights_of(centre, shake, -SHAKE), deal);
    for (int i = 0; i < DIMENSIONS; i++)
        gradient[i] += shake[i] * log((double)with / against) / TRIALS;
    return with + against;
}

static void print_weights(const Weights *weights)
{
    puts("/* Made by src/tools/fruit_tune.c. */\n#include \"judge.h\"\n\n"
         "const Weights FRUIT_WEIGHTS = {\n    {");
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        printf("        {%d, %d, %d},\n", weights->traits[trait][0], weights->traits[trait][1],
               weights->traits[trait][2]);
    printf("    },\n    %d,\n};\n", weights->hollows);
}

int main(int count, char **words)
{
    int64_t generations = 0;
    int64_t seed = 0;

    if (count != 3 || !word_to_number(words[1], 1, INT32_MAX, &generations) ||
        !word_to_number(words[2], 0, UINT32_MAX, &seed)) {
        fputs("usage: fruit_tune GENERATIONS SEED > weights.c\n", stderr);
        return 2;
    }
    Random random = random_stream((uint32_t)seed, STREAM_BOTS);
    Weights weights = FRUIT_WEIGHTS;
    double centre[DIMENSIONS];
    for (int i = 0; i < DIMENSIONS; i++)
        centre[i] = *weight_at(&weights, i);
    for (int generation = 0; generation < generations; generation++) {
        const double pace = PACE * (1 - 0.7 * generation / (double)generations);
        double gradient[DIMENSIONS] = {0};
        int moves = 0;
        for (int trial = 0; trial < TRIALS; trial++)
            moves += run_trial(centre, gradient, &random);
        for (int i = 0; i < DIMENSIONS; i++)
            centre[i] += pace * SHAKE * gradient[i];
        fprintf(stderr, "generation %d: %d moves a game\n", generation + 1, moves / (2 * TRIALS));
    }
    weights = weights_of(centre, centre, 0);
    print_weights(&weights);
    return 0;
}
