/*
 * The fruit bots, playing whole games.
 *
 *   fruit_bots                              a few games at each level
 *   fruit_bots COUNT LEVEL [SEED [odd]]     so many games at one level, from this seed on
 */
#include "support/measure.h"

#include "games/fruit/bot/bot.h"
#include "games/fruit/moves.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_SEED = 50000, LADDER_GAMES = 10, SCORES_MAX = 1000 };

typedef struct {
    int level;
    FruitSetId set;
    Times thinking;
} FruitTrial;

static void make_move(FruitTrial *trial, FruitBoxes *boxes, uint32_t seed)
{
    static FruitMemory memory;
    const Random random = random_branch(random_stream(seed, STREAM_BOTS), box_of(boxes, 0)->moves);
    FruitBoxes visible = *boxes;
    boxes_conceal(&visible, 0);
    const double start = processor_milliseconds();
    const Plan plan =
        fruit_think(&visible, &(SearchRequest){0, trial->level, random, .memory = &memory});
    times_add(&trial->thinking, processor_milliseconds() - start);
    fruit_play_move(boxes, 0, plan.move);
}

static void run(FruitTrial trial, int games, uint32_t first_seed)
{
    double scores[SCORES_MAX];
    double total = 0;
    double squares = 0;
    for (int game = 0; game < games; game++) {
        Fault fault;
        FruitBoxes boxes = {};
        const uint32_t seed = first_seed + (uint32_t)game;
        boxes_start(&boxes,
                    &(Setup){.seed = seed,
                             .players = {PLAYER_HUMAN, PLAYER_NONE},
                             .options = {[FRUIT_SET] = (int)trial.set}},
                    &fault);
        while (!boxes.over)
            make_move(&trial, &boxes, seed);
        total += scores[game] = (double)box_of(&boxes, 0)->score;
        squares += scores[game] * scores[game];
    }
    const double mean = total / games;
    const double error = sqrt((squares / games - mean * mean) / max(games - 1, 1));
    const double median = median_of(scores, games);
    printf("fruit bot:%d, %s set, %d games: mean %.0f +- %.0f, median %.0f, from %.0f to %.0f; "
           "%.1f ms a move, %.1f at most\n",
           trial.level, trial.set == SET_ODD ? "odd" : "round", games, mean, error, median,
           scores[0], scores[games - 1], times_mean(&trial.thinking), trial.thinking.longest);
}

int main(int count, char **words)
{
    if (count > 2)
        run((FruitTrial){number_argument(words[2], BOT_WEAKEST, BOT_STRONGEST),
                         .set = count > 4 ? SET_ODD : SET_ROUND},
            number_argument(words[1], 1, SCORES_MAX),
            count > 3 ? (uint32_t)number_argument(words[3], 0, INT32_MAX) : FIRST_SEED);
    for (int level = BOT_WEAKEST; count <= 2 && level <= BOT_STRONGEST; level++)
        run((FruitTrial){.level = level}, level < BOT_STRONGEST ? LADDER_GAMES : 1, FIRST_SEED);
    return 0;
}
