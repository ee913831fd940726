/* Plays random games, and measures every pile as it comes to rest, in floating point. */
#pragma once

#include "games/fruit/boxes.h"

#include <math.h>

typedef struct {
    int drops;
    int64_t ticks, score;
    int longest_wait; /* from a drop to sleep, in ticks */
    double overlap;   /* the worst at rest, with the box or between bodies */
    int escapes;      /* centres outside the box, at any tick */
    int unmerged;     /* pairs of a kind that rest touching */
    int balanced;     /* bodies that rest on a single point */
    int most_bodies;
} PileStats;

static inline double units(Fixed length)
{
    return (double)length / (double)FIXED_ONE;
}

/* Adds to `touches` the pairs of circles that touch, and returns the least gap. */
static inline double gap_between(const FruitSet *set, const Body *one, const Body *other,
                                 int *touches)
{
    Disc these[CIRCLES_MAX];
    Disc those[CIRCLES_MAX];
    const int count = body_discs(set, other, those);
    double least = INFINITY;
    for (int i = body_discs(set, one, these) - 1; i >= 0; i--) {
        for (int j = 0; j < count; j++) {
            const Vector span = vector_minus(vector_plus(one->centre, these[i].offset),
                                             vector_plus(other->centre, those[j].offset));
            const double gap =
                hypot(units(span.x), units(span.y)) - units(these[i].radius + those[j].radius);
            *touches += gap < 0.5;
            least = fmin(least, gap);
        }
    }
    return least;
}

/* Likewise. The floor is enough for a round body, so there it counts twice. */
static inline double gap_to_box(const FruitSet *set, const Body *body, int *touches)
{
    Disc discs[CIRCLES_MAX];
    const int count = body_discs(set, body, discs);
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        const Vector centre = vector_plus(body->centre, discs[i].offset);
        const double wall = units(min(centre.x, FIXED(BOX_WIDTH) - centre.x) - discs[i].radius);
        const double ground = units(centre.y - discs[i].radius);
        *touches += (wall < 0.5) + (ground < 0.5) * (count == 1 ? 2 : 1);
        least = fmin(least, fmin(wall, ground));
    }
    return least;
}

static inline void stats_add_rest(PileStats *stats, const Pile *pile)
{
    for (const Body *body = pile->bodies; body < pile->bodies + pile->count; body++) {
        int touches = 0;
        stats->overlap = fmax(stats->overlap, -gap_to_box(pile->set, body, &touches));
        for (const Body *other = pile->bodies; other < pile->bodies + pile->count; other++) {
            const double gap =
                other == body ? INFINITY : gap_between(pile->set, body, other, &touches);
            stats->overlap = fmax(stats->overlap, -gap);
            stats->unmerged +=
                gap < 0.49 && other->kind == body->kind && set_merges(pile->set, body->kind);
        }
        stats->balanced += touches < 2;
    }
    stats->most_bodies = max(stats->most_bodies, pile->count);
}

static inline void stats_add_settling(PileStats *stats, Fruit *fruit)
{
    const Pile *pile = &fruit->pile;
    int ticks = 0;
    for (; !pile->asleep && !fruit_is_over(fruit); ticks++) {
        fruit_tick(fruit, nullptr);
        for (const Body *body = pile->bodies; body < pile->bodies + pile->count; body++)
            stats->escapes +=
                body->centre.x <= 0 || body->centre.x >= FIXED(BOX_WIDTH) || body->centre.y <= 0;
    }
    stats->ticks += ticks;
    stats->longest_wait = max(stats->longest_wait, ticks);
    if (pile->asleep)
        stats_add_rest(stats, pile);
}

static inline void stats_add_game(PileStats *stats, FruitSetId set, uint32_t seed)
{
    Fault fault;
    Fruit fruit = {};
    Random random = {seed};
    fruit_start(&fruit, &(Setup){.seed = seed, .options = {[FRUIT_SET] = (int)set}}, &fault);
    while (!fruit_is_over(&fruit)) {
        fruit_act(&fruit, (Action){FRUIT_AT, random_below(&random, BOX_WIDTH + 1)}, nullptr);
        fruit_act(&fruit, (Action){FRUIT_DROP, 0}, nullptr);
        stats->drops++;
        stats_add_settling(stats, &fruit);
        while (!fruit_is_over(&fruit) && fruit_until_change(&fruit) != NEVER)
            fruit_tick(&fruit, nullptr);
    }
    stats->score += fruit.score;
}
