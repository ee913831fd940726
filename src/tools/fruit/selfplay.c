#include "selfplay.h"

#include <stdlib.h>

enum {
    SHIFT_MOST = 16,
    EXPLORATION_NOISE = VALUE_ONE / 50, /* in the choice of the last sibling */
    REWIND_LEAST = 20,
    REWIND_SPAN = 80,
    LAMBDA_PERCENT = 60, /* the lambda of TD(lambda) */
};

static int deal(FruitSelfPlay *player)
{
    return random_below(&player->random, KINDS_DEALT);
}

/* Returns the pile's value by a search of one drop. */
static int search_value(FruitSelfPlay *player, const FruitSelfPlayConfig *config, DropList *list,
                        const Pile *pile, int kind)
{
    const int shift = random_below(&player->random, 2 * SHIFT_MOST + 1) - SHIFT_MOST;
    int sum = 0;
    drops_generate(list, config->network, pile, kind,
                   (DropSampling){config->places, FIDELITY_COARSE, shift, .allow_overflow = true});
    for (int next = 0; next < KINDS_DEALT; next++)
        sum += drops_score(list, next);
    return value_before(pile, sum / KINDS_DEALT, config->target);
}

/* Some games restart from near the end of the last one, where there is most to learn. */
static void begin_game(FruitSelfPlay *player, const FruitSelfPlayConfig *config)
{
    const int rewind = REWIND_LEAST + random_below(&player->random, REWIND_SPAN);
    const bool retries = random_below(&player->random, 5) < config->retries;
    player->games += player->fresh;
    player->total_moves += player->fresh ? player->moves : 0;
    player->moves = retries && player->moves < GAME_MOVES_MAX ? max(player->moves - rewind, 0) : 0;
    player->fresh = player->moves == 0;
    player->piles[0] = (Pile){.set = &FRUIT_SETS[SET_ROUND]};
    player->list = player->lists[player->moves % 2];
    search_value(player, config, player->list, &player->piles[player->moves], deal(player));
}

/* Returns the temporal-difference error. A lost game leaves no siblings. */
static int play_move(FruitSelfPlay *player, const FruitSelfPlayConfig *config, FruitSample *sample)
{
    DropList *const list = player->list;
    DropList *const lists = player->lists[(player->moves + 1) % 2];
    *sample = (FruitSample){.next = deal(player)};
    const int predicted = drops_score(list, sample->next);
    const Drop *drop = nullptr;
    int best = 0;
    while (sample->count < SIBLINGS_MAX && (drop = drops_take_best(list))) {
        const int i = sample->count++;
        circles_of_pile(&drop->pile, &sample->piles[i]);
        sample->values[i] = search_value(player, config, &lists[i], &drop->pile, sample->next);
        if (i == 0 || sample->values[i] > sample->values[best]) {
            best = i;
            player->piles[player->moves + 1] = drop->pile;
        }
        if (sample->count == SIBLINGS_MAX - 1)
            drops_add_noise(list, EXPLORATION_NOISE, &player->random);
    }
    player->moves++;
    player->list = sample->count > 0 && player->moves < GAME_MOVES_MAX ? &lists[best] : nullptr;
    return sample->values[best] - predicted;
}

/* Siblings get the same share of the later errors, which preserves their differences. */
void fruit_selfplay_run(FruitSelfPlay *player, const FruitSelfPlayConfig *config,
                        FruitSample *samples, int count)
{
    int *td_errors = memory_zeroed((size_t)count * sizeof *td_errors);
    for (int i = 0; i < count; i++) {
        if (!player->list)
            begin_game(player, config);
        td_errors[i] = play_move(player, config, &samples[i]);
    }
    for (int i = count - 1, later = 0; i >= 0; i--) {
        for (int sibling = 0; sibling < samples[i].count; sibling++)
            samples[i].values[sibling] += later;
        later = samples[i].count > 0 ? (td_errors[i] + later) * LAMBDA_PERCENT / 100 : 0;
    }
    free(td_errors);
}
