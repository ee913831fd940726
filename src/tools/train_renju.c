/*
 * Makes black's and white's networks for renju from the common one, and prints them:
 *
 *   train_renju [PERCENT] > src/games/gomoku/engine/renju_weights.inc
 *
 * PERCENT scales the number of games.
 */
#include "gomoku/rounds.h"
#include "training/usage.h"
#include "training/weights.h"

#include <stdlib.h>

int main(int count, char **words)
{
    static GomokuLearner learners[2];
    static RenjuNetworks networks;
    GomokuTraining training = {
        .rounds = {{3000, 1000, 3, 0.0005F}, {8000, 1500, 3, 0.0007F}, {16000, 2000, 5, 0.0007F}},
        .renju_one_in = 1,
        .learners = learners,
        .count = COUNT_OF(learners),
        .random = random_stream(2, STREAM_BOTS),
    };
    const int percent = percent_asked(count, words);
    if (percent == 0)
        return 2;
    for (int side = 0; side < COUNT_OF(learners); side++)
        learner_load(&learners[side], GOMOKU_NETWORKS.common);
    training_run(&training, percent, networks.of);
    return weights_print("train_renju", networks.all, COUNT_OF(networks.all)) ? EXIT_SUCCESS
                                                                              : EXIT_FAILURE;
}
