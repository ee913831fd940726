/*
 * Trains the pills bot's value network from random weights, by self-play.
 *
 *   train_pills [PERCENT] > src/games/pills/bot/weights.inc
 *
 * PERCENT scales the number of rounds.
 * Each round plays some bottles, one capsule ahead, and then fits the weights to the times that
 * followed the positions in them: TD(lambda), with a replay buffer, the Huber loss and Adam.
 */
#include "../games/pills/bot/network.h"
#include "training/adam.h"
#include "training/usage.h"
#include "training/weights.h"

#include <math.h>
#include <stdlib.h>

enum {
    ROUNDS = 2000,
    SAMPLES_A_ROUND = 4096,
    REPLAY_BUFFER_SIZE = 8 * SAMPLES_A_ROUND,
    BATCHES_A_ROUND = 48,
    BATCH = 128,
    SEEDS = 30000, /* the rest are kept for testing */
    EPISODE_MOVES_MAX = 300,
    MOVES_PER_EXPLORATION = 20, /* epsilon-greedy: one move in this many is random */
    BOTTLES_PER_PARTY = 4,      /* one mixed bottle in this many has the party's rules */
    THIN_VIRUSES_MOST = 10,
    /* The capsules that a mixed bottle may have had already, which set its speed. */
    AGE_MOST = 80,
    THIN_AGE_MOST = 150,
    FIRST_WEIGHT_MOST = 8,
    FIRST_WEIGHT_OFFSET = 4, /* of some that add to the cost, so that it starts above nothing */
    ROUNDS_PER_REPORT = 100,
    WEIGHT_MAX = INT16_MAX / TILE_FEATURES,
};

constexpr float LEARNING_RATE = 0.7F;
/* The lambda of TD(lambda), in the first round and the last. */
constexpr float LAMBDA_FIRST = 0.88F;
constexpr float LAMBDA_LAST = 0.6F;
constexpr float HUBER_DELTA = 600.0F; /* in ticks */
/* Gradients are in ticks, so the floors and epsilon are large. */
static const AdamConfig ADAM = {.momentum_rate = 0.1F,
                                .variance_rate = 0.001F,
                                .momentum_floor = 1e-10F,
                                .variance_floor = 1e-3F,
                                .epsilon = 100.0F};

typedef struct {
    Bottle bottle;
    float ticks; /* the target */
} PillsSample;

typedef union {
    float all[PILLS_WEIGHT_COUNT];
    float rows[NETWORK_INPUTS][HIDDEN_UNITS];
} PillsParameters;

typedef struct {
    PillsWeights weights;
    Random random;
    PillsParameters parameters, gradients, momentum, variance;
    float bias_correction; /* Adam's, of the second moments */
    PillsSample samples[REPLAY_BUFFER_SIZE];
    int sample_count;
    int fullest_played, fullest_won;
    int64_t fullest_ticks;
} PillsTrainer;

/* ---- Playing ---- */

typedef struct {
    Bottle bottle; /* after the best move */
    int value;
    bool explored; /* play went on from a random move instead */
} Transition;

static Transition play_move(PillsTrainer *trainer, Well *well, Bottle *now)
{
    Places places;
    well->pieces++;
    now->gravity = well->rules->gravity(well);
    bottle_places(now, well->rules->deal(&well->dealer), &places);
    PillsEvaluation evaluation;
    pills_evaluate(&trainer->weights, now, &evaluation);
    Transition best = {.value = INT32_MAX / 2};
    for (int i = 0; i < places.count; i++) {
        Bottle after;
        bottle_play(well->rules, now, &places.list[i], &after);
        const int value = pills_ticks_left(&trainer->weights, &after, &evaluation);
        if (after.ticks + value < best.bottle.ticks + best.value)
            best = (Transition){after, value, false};
    }
    const Bottle before = *now;
    *now = best.bottle;
    best.explored =
        well->versus && !now->won && random_below(&trainer->random, MOVES_PER_EXPLORATION) == 0;
    if (best.explored)
        bottle_play(well->rules, &before,
                    &places.list[random_below(&trainer->random, places.count)], now);
    return best;
}

/* What is left of a bottle late in a game that has gone badly: a few viruses with nothing under
 * them. */
static void thin_out(PillsTrainer *trainer, Grid *grid)
{
    const int keep = 1 + random_below(&trainer->random, THIN_VIRUSES_MOST);
    while (pills_viruses(grid, KIND_EMPTY) > keep) {
        const int x = random_below(&trainer->random, BOTTLE_WIDTH);
        grid_remove(grid, (Point){x, random_below(&trainer->random, BOTTLE_HEIGHT)});
    }
}

/* Half the bottles are the fullest. The rest, marked as versus, are mixed: of every kind and age.
 */
static Well random_bottle(PillsTrainer *trainer)
{
    Well well = {.rules = &PILLS_CLASSIC,
                 .options = {[PILLS_LEVEL] = LEVEL_FULLEST, [PILLS_SPEED] = SPEED_HIGH}};
    well.versus = random_below(&trainer->random, 2);
    const bool thin = well.versus && random_below(&trainer->random, 2);
    if (well.versus && !thin)
        well.options[PILLS_LEVEL] = random_below(&trainer->random, LEVEL_FULLEST + 1);
    if (well.versus && random_below(&trainer->random, BOTTLES_PER_PARTY) == 0)
        well.rules = &PILLS_PARTY;
    well.dealer.seed = (uint32_t)random_below(&trainer->random, SEEDS);
    well.rules->fill(&well);
    if (thin)
        thin_out(trainer, &well.grid);
    if (well.versus)
        well.pieces = random_below(&trainer->random, thin ? THIN_AGE_MOST : AGE_MOST);
    return well;
}

static void play_episode(PillsTrainer *trainer, float lambda)
{
    Transition moves[EPISODE_MOVES_MAX];
    Well well = random_bottle(trainer);
    Bottle now = bottle_of_well(&well);
    int count = 0;
    int ticks = 0;
    do {
        moves[count++] = play_move(trainer, &well, &now);
        ticks += now.ticks;
    } while (count < EPISODE_MOVES_MAX && !now.won && !now.lost);
    trainer->fullest_played += !well.versus;
    trainer->fullest_won += !well.versus && now.won;
    trainer->fullest_ticks += !well.versus && now.won ? ticks : 0;

    float target = (float)moves[count - 1].value;
    for (int i = count - 2; i >= 0; i--) {
        const Transition *next = &moves[i + 1];
        target = (float)next->bottle.ticks + lambda * target + (1 - lambda) * (float)next->value;
        if (moves[i].explored)
            target = (float)moves[i].value;
        else
            trainer->samples[trainer->sample_count++ % REPLAY_BUFFER_SIZE] =
                (PillsSample){moves[i].bottle, target};
    }
}

/* ---- Learning ---- */

static void backpropagate(PillsTrainer *trainer, const PillsSample *sample)
{
    PillsEvaluation evaluation;
    const PillsFeatures *features = &evaluation.features;
    pills_evaluate(&trainer->weights, &sample->bottle, &evaluation);
    const float residual = (float)evaluation.total / (float)WEIGHT_SCALE - sample->ticks;
    const float error = fmaxf(-HUBER_DELTA, fminf(residual, HUBER_DELTA));
    for (int cell = 0; cell < BOTTLE_CELLS; cell++) {
        if (features->occupants.cells[cell] == OCCUPANT_NONE)
            continue;
        int16_t units[HIDDEN_UNITS];
        float deltas[HIDDEN_UNITS];
        pills_hidden_layer(&trainer->weights, features, cell, units);
        for (int unit = 0; unit < HIDDEN_UNITS; unit++)
            deltas[unit] = (float)((units[unit] > 0) * (unit < HIDDEN_UNITS / 2 ? 1 : -1)) * error;
        for (int feature = 0; feature < TILE_FEATURES; feature++) {
            float *row = trainer->gradients.rows[pills_input(features, cell, feature)];
#pragma GCC unroll 8
            for (int unit = 0; unit < HIDDEN_UNITS; unit++)
                row[unit] += deltas[unit];
        }
    }
}

static void update_weights(PillsTrainer *trainer, float rate)
{
    trainer->bias_correction += ADAM.variance_rate * (1 - trainer->bias_correction);
    rate *= sqrtf(trainer->bias_correction);
    for (int i = 0; i < PILLS_WEIGHT_COUNT; i++) {
        trainer->parameters.all[i] -=
            adam_step(&ADAM, trainer->gradients.all[i], &trainer->momentum.all[i],
                      &trainer->variance.all[i], rate);
        trainer->gradients.all[i] = 0;
    }
    weights_quantise(trainer->parameters.all, PILLS_WEIGHT_COUNT, 1, WEIGHT_MAX,
                     trainer->weights.all);
}

static void train_batches(PillsTrainer *trainer, float rate)
{
    const int kept = min(trainer->sample_count, REPLAY_BUFFER_SIZE);
    for (int batch = 0; batch < BATCHES_A_ROUND; batch++) {
        for (int i = 0; i < BATCH; i++)
            backpropagate(trainer, &trainer->samples[random_below(&trainer->random, kept)]);
        update_weights(trainer, rate);
    }
}

static void initialise_weights(PillsTrainer *trainer)
{
    for (int row = 0; row < NETWORK_INPUTS; row++) {
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            const bool is_offset = row < NETWORK_INPUTS / 2 && unit < HIDDEN_UNITS / 2;
            const int weight =
                random_below(&trainer->random, 2 * FIRST_WEIGHT_MOST + 1) - FIRST_WEIGHT_MOST;
            trainer->parameters.rows[row][unit] = (float)(weight + is_offset * FIRST_WEIGHT_OFFSET);
        }
    }
    update_weights(trainer, 0);
}

static void report(PillsTrainer *trainer, int round)
{
    (void)fprintf(stderr, "round %d: cleared %d of %d fullest bottles, in a mean of %d s\n", round,
                  trainer->fullest_won, trainer->fullest_played,
                  (int)(trainer->fullest_ticks / max(trainer->fullest_won, 1) / TICKS_PER_SECOND));
    trainer->fullest_played = trainer->fullest_won = 0;
    trainer->fullest_ticks = 0;
}

int main(int count, char **words)
{
    const int percent = percent_asked(count, words);
    if (percent == 0)
        return 2;
    const int rounds = ROUNDS * percent / 100;
    static PillsTrainer trainer;
    initialise_weights(&trainer);
    for (int round = 1; round <= rounds; round++) {
        const float left = (float)(rounds + 1 - round) / (float)rounds;
        while (trainer.sample_count < round * SAMPLES_A_ROUND)
            play_episode(&trainer, LAMBDA_LAST + left * (LAMBDA_FIRST - LAMBDA_LAST));
        train_batches(&trainer, LEARNING_RATE * left);
        if (round % ROUNDS_PER_REPORT == 0)
            report(&trainer, round);
    }
    const bool printed = weights_print("train_pills", trainer.weights.all, PILLS_WEIGHT_COUNT);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}
