/* Training in rounds: self-play, and then fitting the networks to the last rounds' games. */
#pragma once

#include "trainer.h"

enum { ROUNDS_MAX = 8 };

typedef struct {
    int games, nodes;
    int epochs;
    float rate;
} GomokuRound;

typedef struct {
    GomokuRound rounds[ROUNDS_MAX]; /* up to the first that has no games */
    int renju_one_in;               /* of the games; the rest are freestyle */
    GomokuLearner *learners;
    int count; /* of learners: one for both sides, or one for each */
    Random random;
} GomokuTraining;

/* `percent` scales the number of games. It leaves a network for each learner. */
void training_run(GomokuTraining *training, int percent, Network *networks);
