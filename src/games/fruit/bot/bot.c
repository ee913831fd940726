/*
 * Rolls out drops of the fruit in hand and evaluates the resulting piles. The strongest level
 * searches the best of those with the next fruit, and then, by expectimax, with each kind that
 * could come after it.
 */
#include "bot.h"

#include "../solve.h"

enum {
    PRUNING_MARGIN = VALUE_ONE / 40, /* a drop this far below the best is not searched */
    SHALLOW_DIVISOR = 4, /* deep values run high, so 1 part in this is the shallow one */
    CROWDED_AREA = FEATURE_ONE * 11 / 20,
};

typedef struct {
    int delay;
    int aim_noise;   /* the most error in the place */
    int value_noise; /* the most error in a value */
    FruitPly plies[PLIES_MAX];
} FruitLevel;

static const FruitLevel LEVELS[BOT_STRONGEST + 1] = {
    [1] = {45, .aim_noise = 90, .value_noise = VALUE_ONE / 2, {{3, FIDELITY_COARSE, 0}}},
    [2] = {30, .aim_noise = 36, .value_noise = VALUE_ONE / 8, {{5, FIDELITY_COARSE, 0}}},
    [3] = {20, .aim_noise = 20, .value_noise = VALUE_ONE / 24, {{7, FIDELITY_COARSE, 0}}},
    [4] = {12, .aim_noise = 6, .value_noise = VALUE_ONE / 60, {{12, FIDELITY_COARSE, 0}}},
    [5] = {6, .plies = {{64, FIDELITY_FINE, 6}, {20, FIDELITY_FINE, 1}, {12, FIDELITY_COARSE, 0}}},
};

/* A game is won or lost in a crowded box, so there the strongest level thinks longer. */
static const FruitPly CROWDED_PLIES[PLIES_MAX] = {
    {DROPS_MAX, FIDELITY_FINE, 10}, {36, FIDELITY_FINE, 2}, {16, FIDELITY_COARSE, 0}};

typedef struct {
    int x, value;
} BestDrop;

static int expected_value(const FruitSearch *search, int depth, const Pile *pile, int kind);

void fruit_generate_drops(const FruitSearch *search, int depth, const Pile *pile, int kind)
{
    const FruitPly *ply = &search->plies[depth];
    drops_generate(&search->lists[depth], &FRUIT_NETWORK, pile, kind,
                   (DropSampling){ply->places, ply->fidelity,
                                  .allow_overflow = search->allow_overflow,
                                  .verify = ply->beam_width > 0, .stop = search->stop});
}

static bool is_stopped(const FruitSearch *search)
{
    return search->stop && atomic_load(search->stop);
}

int fruit_last_resort(const DropList *list)
{
    const Drop *best = list->drops;
    for (const Drop *drop = best; drop < list->drops + list->count; drop++)
        best = drop->pile.count < best->pile.count ? drop : best;
    return best->x;
}

int fruit_drop_value(const FruitSearch *search, int depth, const Drop *drop, int next)
{
    if (search->plies[depth].beam_width == 0)
        return drop->values[next];
    const int deep = expected_value(search, depth + 1, &drop->pile, next);
    return deep + (drop->values[next] - deep) / SHALLOW_DIVISOR;
}

/* The list at this depth must be scored for `next`. */
static BestDrop search_best(const FruitSearch *search, int depth, int next)
{
    DropList *list = &search->lists[depth];
    const Drop *drop = drops_take_best(list);
    if (!drop)
        return (BestDrop){fruit_last_resort(list), VALUE_OF_LOSS};
    BestDrop best = {drop->x, drop->values[next]};
    const int beam_width = search->plies[depth].beam_width;
    const int cutoff = best.value - PRUNING_MARGIN;
    for (int i = 0; i < beam_width && !is_stopped(search); i++) {
        const int value = fruit_drop_value(search, depth, drop, next);
        if (i == 0 || value > best.value)
            best = (BestDrop){drop->x, value};
        drop = i + 1 < beam_width ? drops_take_best(list) : nullptr;
        if (!drop || drop->values[next] < cutoff)
            break;
    }
    return best;
}

/* A chance node: the mean, over the kinds that could come next, of the best drop of `kind`. */
static int expected_value(const FruitSearch *search, int depth, const Pile *pile, int kind)
{
    int sum = 0;
    fruit_generate_drops(search, depth, pile, kind);
    for (int next = 0; next < KINDS_DEALT; next++) {
        drops_score(&search->lists[depth], next);
        sum += search_best(search, depth, next).value;
    }
    return value_before(pile, sum / KINDS_DEALT, FRUIT_TARGET);
}

static const FruitPly *plies_for(int level, const Pile *pile)
{
    PileCircles circles;
    circles_of_pile(pile, &circles);
    const bool is_crowded = circles_area(&circles) >= CROWDED_AREA;
    return level == BOT_STRONGEST && is_crowded ? CROWDED_PLIES : LEVELS[level].plies;
}

static int choose_place(const Fruit *fruit, const SearchRequest *request, Random *random)
{
    const FruitLevel *level = &LEVELS[request->level];
    DropList *list = ((FruitMemory *)request->memory)->lists;
    const bool allow_overflow = level->plies[0].beam_width > 0 && fruit_may_overflow(fruit);
    const FruitSearch search = {plies_for(request->level, &fruit->pile), list, allow_overflow,
                                request->stop};
    fruit_generate_drops(&search, 0, &fruit->pile, fruit->held);
    drops_score(list, fruit->next);
    drops_add_noise(list, level->value_noise, random);
    return search_best(&search, 0, fruit->next).x;
}

Fruit fruit_foreseen(const void *sight, int seat)
{
    Fruit fruit = *box_of(sight, seat);
    fruit_settle(&fruit);
    fruit.next = max(fruit.next, 0);
    return fruit;
}

bool fruit_may_overflow(const Fruit *fruit)
{
    return fruit->overflow == OVERFLOW_GRACE && fruit->tray.incoming == 0;
}

/* It plans for the pile as it will come to rest, since steering waits for that. */
Plan fruit_think(const void *visible, const SearchRequest *request)
{
    const Fruit fruit = fruit_foreseen(visible, request->seat);
    const FruitLevel *level = &LEVELS[request->level];
    Random random = request->random;
    FruitSolution solution;
    if (fruit_solve(box_of(visible, request->seat), request->stop, &solution))
        return (Plan){.move.place.x = solution.places[0], .delay = level->delay};
    int x = choose_place(&fruit, request, &random);
    x += random_below(&random, 2 * level->aim_noise + 1) - level->aim_noise;
    return (Plan){.move.place.x = place_in_hand(fruit.pile.set, fruit.held, x),
                  .delay = level->delay};
}
