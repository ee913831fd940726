/*
 * Makes the gomoku network from nothing, by turns of self-play and fitting, and prints it:
 *
 *   train_gomoku [PERCENT] > src/games/gomoku/engine/weights.inc
 *
 * PERCENT scales the number of games.
 */
#include "gomoku/selfplay.h"
#include "gomoku/trainer.h"
#include "training/usage.h"
#include "training/weights.h"

#include <stdlib.h>

enum { BATCH = 256, RENJU_ONE_IN = 8 };

static const struct {
    int games, nodes;
    int epochs; /* over this round's samples and those of the two rounds before */
    float rate;
} ROUNDS[] = {
    {350, 300, 4, 0.003F},     {700, 500, 4, 0.003F},   {1500, 700, 4, 0.003F},
    {4000, 1000, 4, 0.002F},   {9000, 1200, 4, 0.002F}, {16000, 1500, 4, 0.0015F},
    {20000, 2000, 8, 0.0015F},
};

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
    board_load(board, &position, &GOMOKU_NETWORK);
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

static void fit(GomokuTrainer *trainer, const GomokuSamples *samples, int oldest, int round,
                Random *random)
{
    const int count = samples->count - oldest;
    if (count == 0)
        return;
    const int steps = ROUNDS[round].epochs * count / BATCH + 1;
    const int reported = steps / 10 + 1;
    for (int left = steps; left > 0; left--) {
        if (left == reported)
            trainer->value_loss = trainer->policy_loss = 0;
        for (int batched = 0; batched < BATCH;)
            batched += train_on(trainer, &samples->list[oldest + random_below(random, count)]);
        trainer_step(trainer, ROUNDS[round].rate * (float)left / (float)steps);
    }
    fprintf(stderr, "round %d: %d positions, value loss %.4f, move loss %.3f\n", round + 1, count,
            trainer->value_loss / (reported * BATCH), trainer->policy_loss / (reported * BATCH));
}

int main(int count, char **words)
{
    static GomokuTrainer trainer;
    static Network network;
    const int percent = percent_asked(count, words);
    if (percent == 0)
        return 2;
    Random random = random_stream(1, STREAM_BOTS);
    GomokuSamples samples = {};
    SelfplayRecord *records[COUNT_OF(ROUNDS)];
    int starts[COUNT_OF(ROUNDS)];
    trainer_init(&trainer, &random);
    trainer_quantise(&trainer, &network);
    for (int round = 0; round < COUNT_OF(ROUNDS); round++) {
        const int games = ROUNDS[round].games * percent / 100;
        records[round] = memory_zeroed((size_t)games * sizeof(SelfplayRecord));
        starts[round] = samples.count;
        for (int game = 0; game < games; game++) {
            const RuleSet rules = game < games / RENJU_ONE_IN ? RENJU : FREESTYLE;
            selfplay(&network, rules, ROUNDS[round].nodes, &random, &records[round][game]);
            add_samples(&samples, &records[round][game]);
        }
        fit(&trainer, &samples, starts[max(round - 2, 0)], round, &random);
        trainer_quantise(&trainer, &network);
    }
    for (int round = 0; round < COUNT_OF(ROUNDS); round++)
        free(records[round]);
    free(samples.list);
    return weights_print("train_gomoku", network.all, WEIGHT_COUNT) ? EXIT_SUCCESS : EXIT_FAILURE;
}
