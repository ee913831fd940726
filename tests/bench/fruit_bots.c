/*
 * The fruit bots, playing whole games.
 *
 *   fruit_bots                              a few games at each level
 *   fruit_bots COUNT LEVEL [SEED [odd]]     so many games at one level, from this seed on
 */
#include "games/fruit/bot/bot.h"
#include "games/fruit/moves.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { FIRST_SEED = 50000, LADDER_GAMES = 10, SCORES_MAX = 1000 };

typedef struct {
    int level;
    FruitSetId set;
    int moves;
    double thinking, longest; /* milliseconds */
} FruitTrial;

static void make_move(FruitTrial *trial, FruitBoxes *boxes, uint32_t seed)
{
    static FruitMemory memory;
    const Random random = random_branch(random_stream(seed, STREAM_BOTS), box_of(boxes, 0)->moves);
    FruitBoxes visible = *boxes;
    boxes_conceal(&visible, 0);
    const clock_t start = clock();
    const Plan plan =
        fruit_think(&visible, &(SearchRequest){0, trial->level, random, .memory = &memory});
    const double spent = 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
    trial->thinking += spent;
    trial->longest = spent > trial->longest ? spent : trial->longest;
    trial->moves++;
    fruit_play_move(boxes, 0, plan.move);
}

static int compare_scores(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

static void run(FruitTrial trial, int games, uint32_t first_seed)
{
    int scores[SCORES_MAX];
    int total = 0;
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
        total += scores[game] = (int)box_of(&boxes, 0)->score;
        squares += (double)scores[game] * scores[game];
    }
    const double mean = (double)total / games;
    const double error = sqrt((squares / games - mean * mean) / max(games - 1, 1));
    qsort(scores, (size_t)games, sizeof *scores, compare_scores);
    printf("fruit bot:%d, %s set, %d games: mean %.0f +- %.0f, median %d, from %d to %d; "
           "%.1f ms a move, %.1f at most\n",
           trial.level, trial.set == SET_ODD ? "odd" : "round", games, mean, error,
           scores[games / 2], scores[0], scores[games - 1], trial.thinking / trial.moves,
           trial.longest);
}

static int argument(char **words, int index, int least, int most)
{
    return clamp((int)strtol(words[index], nullptr, 10), least, most);
}

int main(int count, char **words)
{
    if (count > 2)
        run((FruitTrial){argument(words, 2, BOT_WEAKEST, BOT_STRONGEST),
                         .set = count > 4 ? SET_ODD : SET_ROUND},
            argument(words, 1, 1, SCORES_MAX),
            count > 3 ? (uint32_t)argument(words, 3, 0, INT32_MAX) : FIRST_SEED);
    for (int level = BOT_WEAKEST; count <= 2 && level <= BOT_STRONGEST; level++)
        run((FruitTrial){.level = level}, level < BOT_STRONGEST ? LADDER_GAMES : 1, FIRST_SEED);
    return 0;
}
