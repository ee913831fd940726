#include "rounds.h"

#include "selfplay.h"

#include <stdio.h>
#include <stdlib.h>

enum { BATCH = 256, ROUNDS_KEPT = 3 };

/* TD(lambda): the part of a target that comes from the position's search, not from later ones. */
constexpr float SEARCH_SCORE_WEIGHT = 0.3F;

typedef struct {
    const SelfplayRecord *record;
    int turn;
    float target;
} GomokuSample;

typedef struct {
    GomokuSample *list;
    int count, capacity;
} GomokuSamples;

static void add_samples(GomokuSamples *samples, const SelfplayRecord *record)
{
    float target = 0;
    for (int i = record->count - 1; record->turns[i].best; i--) {
        const SelfplayTurn *turn = &record->turns[i];
        const float searched = sigmoid((float)turn->score / (float)SCORE_PER_LOGIT);
        const bool ignores_later = i == record->count - 1 || turn->played != turn->best ||
                                   abs(turn->score) >= SCORE_PROVEN;
        target = ignores_later
                     ? searched
                     : SEARCH_SCORE_WEIGHT * searched + (1 - SEARCH_SCORE_WEIGHT) * (1 - target);
        samples->list =
            memory_grow(samples->list, samples->count, &samples->capacity, sizeof(GomokuSample));
        samples->list[samples->count++] = (GomokuSample){record, i, target};
    }
}

/* Returns false for a position that the search would never ask the network about. */
static bool train_on(GomokuTrainer *trainer, const GomokuSample *sample)
{
    /* A board that changes its rules must fill its pattern table again. */
    static IncrementalBoard freestyle_board;
    static IncrementalBoard renju_board;
    IncrementalBoard *board = sample->record->rules == RENJU ? &renju_board : &freestyle_board;
    const SelfplayTurn *turn = &sample->record->turns[sample->turn];
    const Position position = record_position(sample->record, sample->turn);
    SpotList moves;
    board_load(board, &position, &GOMOKU_NETWORKS);
    if (tactics_quick_score(board) != UNDECIDED ||
        board_has_threat(board, other_side(position.turn), THREAT_FIVE))
        return false;
    tactics_moves(board, &moves);
    bool listed = false;
    for (int i = 0; i < moves.count; i++)
        listed |= moves.list[i].spot == turn->best;
    if (!listed || turn->score <= -SCORE_PROVEN)
        moves.count = 0;
    trainer_add_sample(trainer, board, sample->target, &moves, turn->best);
    return true;
}

static void fit(GomokuTraining *training, const GomokuSamples *samples, int oldest, int round)
{
    const GomokuRound *plan = &training->rounds[round];
    GomokuTrainer trainer = {
        {&training->learners[BLACK], &training->learners[training->count - 1]}, 0, 0};
    const int count = samples->count - oldest;
    if (count == 0)
        return;
    const int steps = plan->epochs * count / BATCH + 1;
    const int reported = steps / 10 + 1;
    for (int left = steps; left > 0; left--) {
        if (left == reported)
            trainer.value_loss = trainer.policy_loss = 0;
        for (int batched = 0; batched < BATCH;)
            batched +=
                train_on(&trainer, &samples->list[oldest + random_below(&training->random, count)]);
        for (int i = 0; i < training->count; i++)
            learner_step(&training->learners[i], plan->rate * (float)left / (float)steps);
    }
    fprintf(stderr, "round %d: %d positions, value loss %.4f, move loss %.3f\n", round + 1, count,
            trainer.value_loss / (reported * BATCH), trainer.policy_loss / (reported * BATCH));
}

static void quantise(const GomokuTraining *training, Network *networks)
{
    for (int i = 0; i < training->count; i++)
        learner_quantise(&training->learners[i], &networks[i]);
}

void training_run(GomokuTraining *training, int percent, Network *networks)
{
    const Networks players = {networks, {&networks[BLACK], &networks[training->count - 1]}};
    GomokuSamples samples = {};
    SelfplayRecord *records[ROUNDS_MAX];
    int starts[ROUNDS_MAX];
    int round = 0;
    quantise(training, networks);
    for (; round < ROUNDS_MAX && training->rounds[round].games > 0; round++) {
        const int games = training->rounds[round].games * percent / 100;
        records[round] = memory_zeroed((size_t)games * sizeof(SelfplayRecord));
        starts[round] = samples.count;
        for (int game = 0; game < games; game++) {
            const RuleSet rules = game < games / training->renju_one_in ? RENJU : FREESTYLE;
            selfplay(&players, rules, training->rounds[round].nodes, &training->random,
                     &records[round][game]);
            add_samples(&samples, &records[round][game]);
        }
        fit(training, &samples, starts[max(round + 1 - ROUNDS_KEPT, 0)], round);
        quantise(training, networks);
    }
    while (round-- > 0)
        free(records[round]);
    free(samples.list);
}
