/*
 * Trains the fruit network from scratch, by self-play, and prints it:
 *
 *   train_fruit [PERCENT] > src/games/fruit/bot/weights.inc
 *
 * PERCENT scales the number of rounds. In a round the workers make samples while the trainer learns
 * from earlier ones. They share nothing that changes, so the result is always the same.
 */
#include "fruit/selfplay.h"
#include "fruit/trainer.h"
#include "training/usage.h"
#include "training/weights.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORKERS = 4,
    ROUND_MOVES = 160, /* of each worker */
    ROUND_SAMPLES = WORKERS * ROUND_MOVES,
    ROUNDS_KEPT = 400,
    ROUND_STEPS = 24,
    BATCH = 160,
    WARMUP_ROUNDS = 12,
    REPORT_ROUNDS = 100,
};

typedef struct {
    int rounds;
    float rate;        /* at first; it falls to nothing */
    int first_horizon; /* a short one is learnt quickly, and leads the way to a long one */
    FruitSelfPlayConfig config;
} FruitTrainingStage;

typedef struct {
    pthread_t thread;
    const FruitSelfPlayConfig *config;
    FruitSample *samples;
    FruitSelfPlay player;
} FruitWorker;

static void *play(void *argument)
{
    FruitWorker *worker = argument;
    fruit_selfplay_run(&worker->player, worker->config, worker->samples, ROUND_MOVES);
    return nullptr;
}

static FruitSample *samples_of(FruitSample *samples, int round)
{
    return &samples[round % ROUNDS_KEPT * ROUND_SAMPLES];
}

/* Early samples go stale quickly, so only the last quarter are used. */
static void train_round(FruitTrainer *trainer, FruitSample *samples, int round,
                        const FruitTrainingStage *stage, Random *random)
{
    const int recent = min(1 + round / 4, ROUNDS_KEPT - 1);
    const float warmup = (float)min(round, WARMUP_ROUNDS) / (float)WARMUP_ROUNDS;
    for (int step = 0; step < ROUND_STEPS && round > 0; step++) {
        for (int i = 0; i < BATCH; i++) {
            const FruitSample *earlier =
                samples_of(samples, round - 1 - random_below(random, recent));
            fruit_trainer_accumulate(trainer, &earlier[random_below(random, ROUND_SAMPLES)]);
        }
        fruit_trainer_step(trainer, stage->rate * warmup * (float)(stage->rounds - round) /
                                        (float)stage->rounds);
    }
}

static void report(FruitWorker *workers, int round)
{
    int games = 0;
    int moves = 0;
    for (FruitWorker *worker = workers; worker < workers + WORKERS; worker++) {
        games += worker->player.games;
        moves += worker->player.total_moves;
        worker->player.games = worker->player.total_moves = 0;
    }
    fprintf(stderr, "round %d: %d games of %d moves\n", round + 1, games, moves / max(games, 1));
}

static void begin_play(FruitWorker *workers, const FruitSelfPlayConfig *config,
                       FruitSample *samples)
{
    for (int i = 0; i < WORKERS; i++) {
        workers[i].config = config;
        workers[i].samples = &samples[i * ROUND_MOVES];
        if (pthread_create(&workers[i].thread, nullptr, play, &workers[i]) != 0)
            abort();
    }
}

/* Only the network is carried from one stage to the next. */
static void run_stage(FruitNetwork *network, const FruitTrainingStage *stage, uint32_t number)
{
    static FruitTrainer trainer;
    static FruitWorker workers[WORKERS];
    FruitSample *samples = memory_zeroed(sizeof(FruitSample) * ROUNDS_KEPT * ROUND_SAMPLES);
    Random random = random_stream(number, STREAM_BOTS);
    FruitSelfPlayConfig config = stage->config;
    const int horizon = config.target.horizon;
    memset(&trainer, 0, sizeof trainer);
    memset(workers, 0, sizeof workers);
    if (number == 1)
        fruit_trainer_init(&trainer, &random);
    else
        fruit_trainer_load(&trainer, network);
    for (int i = 0; i < WORKERS; i++)
        workers[i].player.random = random_branch(random, i);
    for (int round = 0; round < stage->rounds; round++) {
        fruit_weights_quantise(&trainer.average, network);
        config.target.horizon =
            min(stage->first_horizon + 3 * horizon * round / stage->rounds, horizon);
        begin_play(workers, &config, samples_of(samples, round));
        train_round(&trainer, samples, round, stage, &random);
        for (int i = 0; i < WORKERS; i++)
            pthread_join(workers[i].thread, nullptr);
        if ((round + 1) % REPORT_ROUNDS == 0)
            report(workers, round);
    }
    fruit_weights_quantise(&trainer.average, network);
    free(samples);
}

/* The first stage trains it to keep the pile small, and the second to survive in a full box. */
int main(int count, char **words)
{
    static FruitNetwork network;
    const int percent = percent_asked(count, words);
    const ValueTarget tidiness = {FRUIT_TARGET.horizon, .full_area = FEATURE_ONE * 11 / 10};
    const FruitTrainingStage stages[] = {
        {60 * percent, 0.001F, 4, {&network, tidiness, .places = 10, .retries = 3}},
        {15 * percent,
         0.0003F,
         FRUIT_TARGET.horizon,
         {&network, FRUIT_TARGET, .places = 12, .retries = 4}},
    };
    if (percent == 0)
        return 2;
    for (int i = 0; i < COUNT_OF(stages); i++)
        run_stage(&network, &stages[i], (uint32_t)i + 1);
    return weights_print("train_fruit", network.all, FRUIT_WEIGHT_COUNT) ? EXIT_SUCCESS
                                                                         : EXIT_FAILURE;
}
