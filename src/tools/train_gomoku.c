/*
 * Makes the gomoku network from nothing, and prints it:
 *
 *   train_gomoku [PERCENT] > src/games/gomoku/engine/weights.inc
 *
 * PERCENT scales the number of games.
 */
#include "gomoku/rounds.h"
#include "training/usage.h"
#include "training/weights.h"

#include <stdlib.h>

int main(int count, char **words)
{
    static GomokuLearner learner;
    static Network network;
    GomokuTraining training = {
        .rounds = {{350, 300, 4, 0.003F},
                   {700, 500, 4, 0.003F},
                   {1500, 700, 4, 0.003F},
                   {4000, 1000, 4, 0.002F},
                   {9000, 1200, 4, 0.002F},
                   {16000, 1500, 4, 0.0015F},
                   {20000, 2000, 8, 0.0015F}},
        .renju_one_in = 8,
        .learners = &learner,
        .count = 1,
        .random = random_stream(1, STREAM_BOTS),
    };
    const int percent = percent_asked(count, words);
    if (percent == 0)
        return 2;
    learner_init(&learner, &training.random);
    training_run(&training, percent, &network);
    return weights_print("train_gomoku", network.all, WEIGHT_COUNT) ? EXIT_SUCCESS : EXIT_FAILURE;
}
