#include "drops.h"

enum {
    DUPLICATE_DISTANCE = FIXED(10),
    ODD_MERGE_BONUS = VALUE_ONE / 60,
    STONES_IN_FULL_BOX = 60,
    OVERFLOW_TICKS_MAX = 70, /* a slower drop leaves too little of the gauge for the next */
    SLEEPING_TICKS = 40,     /* about what a short fall and going to sleep add to that */
};

static int sampled_place(const FruitSet *set, int kind, int index, DropSampling sampling)
{
    const int first = place_in_hand(set, kind, 0);
    const int last = place_in_hand(set, kind, BOX_WIDTH);
    const bool inner = index > 0 && index < sampling.places - 1;
    return first + (last - first) * index / (sampling.places - 1) + (inner ? sampling.shift : 0);
}

static bool loses(const DropList *list, const Pile *after, int ticks)
{
    if (!pile_is_overflowing(after))
        return after->count > PILE_CAPACITY;
    return !list->sampling.allow_overflow || pile_is_overflowing(list->pile) ||
           ticks > OVERFLOW_TICKS_MAX;
}

/* The network sees odd shapes as circles and is less exact on them, so merges get a bonus. */
static int bonus_for(const Pile *pile)
{
    return pile->set == &FRUIT_SETS[SET_ROUND] ? 0 : (BODIES_MAX - pile->count) * ODD_MERGE_BONUS;
}

/* The network does not see stones, so each takes its share of the room that the network finds. */
static int less_stones(const Pile *pile, int value)
{
    const int stones = min(pile_count_of(pile, KIND_STONE), STONES_IN_FULL_BOX - 1);
    return value - value * stones / STONES_IN_FULL_BOX;
}

/* `ticks` are from the fruit's landing until the pile is all but still. */
static void evaluate(const DropList *list, const Pile *after, int ticks, int values[KINDS_DEALT])
{
    PileCircles circles;
    FruitActivations activations;
    const bool lost = loses(list, after, ticks);
    if (!lost) {
        circles_of_pile(after, &circles);
        fruit_evaluate(list->network, &circles, &activations);
    }
    for (int next = 0; next < KINDS_DEALT; next++)
        values[next] = lost ? VALUE_OF_LOSS
                            : max(less_stones(after, activations.values[next]) + bonus_for(after),
                                  VALUE_OF_LOSS + 1);
}

static void roll_out(const DropList *list, int x, Drop *drop)
{
    drop->x = x;
    drop->verified = false;
    drop->pile = *list->pile;
    rollout_drop(&drop->pile, list->kind, x, list->sampling.fidelity);
    evaluate(list, &drop->pile, drop->pile.awake_ticks, drop->values);
}

void drops_generate(DropList *list, const FruitNetwork *network, const Pile *pile, int kind,
                    DropSampling sampling)
{
    list->network = network;
    list->pile = pile;
    list->kind = kind;
    list->sampling = sampling;
    list->count = 0;
    do {
        roll_out(list, sampled_place(pile->set, kind, list->count, sampling),
                 &list->drops[list->count]);
    } while (++list->count < sampling.places && !(sampling.stop && atomic_load(sampling.stop)));
}

/* The drop takes the mean value of a jitter to each side, and the pile of the worse. */
static void verify_drop(const DropList *list, Drop *drop)
{
    Pile piles[2] = {*list->pile, *list->pile};
    int values[2][KINDS_DEALT];
    for (int i = 0; i < 2; i++) {
        rollout_drop_exactly(&piles[i], list->kind, drop->x, 2 * i - 1);
        evaluate(list, &piles[i], piles[i].awake_ticks - SLEEPING_TICKS, values[i]);
    }
    for (int next = 0; next < KINDS_DEALT; next++)
        drop->values[next] = (values[0][next] + values[1][next] + 1) / 2;
    drop->pile = piles[values[1][list->next] < values[0][list->next]];
    drop->score = drop->values[list->next];
    drop->verified = true;
}

void drops_try(const DropList *list, int x, Drop *drop)
{
    roll_out(list, x, drop);
    if (list->sampling.verify)
        verify_drop(list, drop);
}

int drops_score(DropList *list, int next)
{
    int best = VALUE_OF_LOSS;
    list->next = next;
    for (Drop *drop = list->drops; drop < list->drops + list->count; drop++) {
        drop->score = drop->values[next];
        best = max(best, drop->score);
    }
    return best;
}

void drops_add_noise(DropList *list, int most, Random *random)
{
    for (Drop *drop = list->drops; drop < list->drops + list->count; drop++)
        if (drop->score > VALUE_OF_LOSS)
            drop->score += random_below(random, most + 1);
}

static Drop *best_scored(DropList *list)
{
    Drop *best = list->drops;
    for (Drop *drop = best; drop < list->drops + list->count; drop++)
        best = drop->score > best->score ? drop : best;
    return best->score > VALUE_OF_LOSS ? best : nullptr;
}

const Drop *drops_take_best(DropList *list)
{
    Drop *best = best_scored(list);
    for (; best && list->sampling.verify && !best->verified; best = best_scored(list))
        verify_drop(list, best);
    /* Many places give nearly the same pile, and only one of them need be searched. */
    for (Drop *drop = list->drops; best && drop < list->drops + list->count; drop++)
        if (piles_are_alike(&drop->pile, &best->pile, DUPLICATE_DISTANCE))
            drop->score = VALUE_OF_LOSS;
    return best;
}
