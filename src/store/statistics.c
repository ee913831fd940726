#include "ochige/statistics.h"

#include <stdlib.h>
#include <strings.h>

static void add_reading(Statistics *all, TrendKind kind, const Score *score, int64_t value)
{
    const char *table = kind == TREND_SCORE ? score->table : "";
    int index = 0;
    while (index < all->trend_count &&
           (all->trends[index].kind != kind || strcasecmp(all->trends[index].table, table) != 0))
        index++;
    if (index == all->trend_count) {
        all->trends = memory_grow(all->trends, index, &all->trend_capacity, sizeof(Trend));
        all->trends[all->trend_count++] = (Trend){kind, table, .best = value};
    }
    Trend *trend = &all->trends[index];
    trend->readings = memory_grow(trend->readings, trend->count, &trend->capacity, sizeof(Reading));
    trend->readings[trend->count++] = (Reading){score, value};
    if (value > trend->best)
        trend->best = value;
}

static void add_result(Statistics *all, const Score *score)
{
    const char *friend = table_friend(score->table);
    const char *name = friend ? friend : table_opponent(score->table);
    int index = 0;
    while (index < all->opponent_count && strcasecmp(all->opponents[index].name, name) != 0)
        index++;
    if (index == all->opponent_count) {
        Opponent opponent = {.name = name};
        for (int level = BOT_WEAKEST; level <= BOT_STRONGEST; level++)
            if (word_is(name, table_opponent(table_against(level).text)))
                opponent.level = level;
        all->opponents =
            memory_grow(all->opponents, index, &all->opponent_capacity, sizeof opponent);
        all->opponents[all->opponent_count++] = opponent;
    }
    tally_add(&all->opponents[index].tally, score->result);
}

static int compare_opponents(const void *left, const void *right)
{
    const Opponent *a = left;
    const Opponent *b = right;
    if (a->level > 0 && b->level > 0)
        return a->level - b->level;
    return a->level != b->level ? b->level - a->level : strcasecmp(a->name, b->name);
}

/* The kinds in order, and tables from the one last played. */
static int compare_trends(const void *left, const void *right)
{
    const Trend *a = left;
    const Trend *b = right;
    if (a->kind != b->kind)
        return (int)a->kind - (int)b->kind;
    return (int)(b->readings[b->count - 1].score - a->readings[a->count - 1].score);
}

static void put_in_order(Statistics *all)
{
    if (all->opponent_count > 0)
        qsort(all->opponents, (size_t)all->opponent_count, sizeof(Opponent), compare_opponents);
    if (all->trend_count > 0)
        qsort(all->trends, (size_t)all->trend_count, sizeof(Trend), compare_trends);
}

Statistics statistics_of(const Measures *measures, const Game *game)
{
    const Scores *scores = &measures->profile->scores;
    Statistics all = {.game = game};
    Tally contests = {};
    for (int i = 0; i < scores->count; i++) {
        const Score *score = &scores->entries[i];
        const Measure measure = measures->of[i];
        if (!word_is(score->game, game->name))
            continue;
        all.played++;
        if (table_ranks_by_score(score->table))
            add_reading(&all, TREND_SCORE, score, score->score);
        if (measure.moves > 0 && measure.ticks > 0)
            add_reading(&all, TREND_PACE, score,
                        ((int64_t)measure.moves * TICKS_PER_MINUTE + measure.ticks / 2) /
                            measure.ticks);
        if (measure.moves > 0 && !game->scoreless)
            add_reading(&all, TREND_CHAIN, score, measure.best_chain);
        if (!table_opponent(score->table))
            continue;
        add_result(&all, score);
        tally_add(&contests, score->result);
        add_reading(&all, TREND_BALANCE, score, contests.won - contests.lost);
    }
    put_in_order(&all);
    return all;
}

void statistics_free(Statistics *statistics)
{
    for (int i = 0; i < statistics->trend_count; i++)
        free(statistics->trends[i].readings);
    free(statistics->trends);
    free(statistics->opponents);
    *statistics = (Statistics){};
}
