#include "fan.h"

enum {
    ALIKE = FIXED(10),
    DARE_TICKS = 70, /* a slower drop leaves too little of the gauge for the next */
};

static int spread_place(const Set *set, int kind, int index, Sweep sweep)
{
    const int first = fixed_round(body_in_hand(set, kind, 0).centre.x);
    const int last = fixed_round(body_in_hand(set, kind, BOX_WIDTH).centre.x);
    const bool inner = index > 0 && index < sweep.places - 1;
    return first + (last - first) * index / (sweep.places - 1) + (inner ? sweep.shift : 0);
}

static bool loses(const Pile *before, const Pile *after, bool daring)
{
    if (!pile_is_overflowing(after))
        return after->count > PILE_CAPACITY;
    return !daring || pile_is_overflowing(before) || after->restless_ticks > DARE_TICKS;
}

void fan_spread(Fan *fan, const Appraiser *appraiser, const Pile *pile, int kind, Sweep sweep)
{
    Sketch sketch;
    Appraisal appraisal;
    fan->count = sweep.places;
    for (int i = 0; i < sweep.places; i++) {
        Landing *landing = &fan->landings[i];
        landing->x = spread_place(pile->set, kind, i, sweep);
        landing->pile = *pile;
        foresee_drop(&landing->pile, kind, landing->x, sweep.focus);
        const bool lost = loses(pile, &landing->pile, sweep.daring);
        if (!lost) {
            sketch_pile(&landing->pile, &sketch);
            appraise(appraiser, &sketch, &appraisal);
        }
        for (int next = 0; next < KINDS_DEALT; next++)
            landing->worths[next] =
                lost ? WORTH_OF_LOSS : larger(appraisal.worths[next], WORTH_OF_LOSS + 1);
    }
}

int fan_rate(Fan *fan, int next)
{
    int best = WORTH_OF_LOSS;
    for (Landing *landing = fan->landings; landing < fan->landings + fan->count; landing++) {
        landing->rating = landing->worths[next];
        best = larger(best, landing->rating);
    }
    return best;
}

void fan_blur(Fan *fan, int most, Random *random)
{
    for (Landing *landing = fan->landings; landing < fan->landings + fan->count; landing++)
        if (landing->rating > WORTH_OF_LOSS)
            landing->rating += random_below(random, most + 1);
}

/* Many places end in the same hollow, and one of them is enough. */
static bool piles_are_alike(const Pile *one, const Pile *other)
{
    if (one->count != other->count)
        return false;
    for (int i = 0; i < one->count; i++)
        if (one->bodies[i].kind != other->bodies[i].kind ||
            !vector_is_within(vector_minus(one->bodies[i].centre, other->bodies[i].centre), ALIKE))
            return false;
    return true;
}

const Landing *fan_pick(Fan *fan)
{
    Landing *const end = fan->landings + fan->count;
    const Landing *best = fan->landings;
    for (const Landing *landing = fan->landings; landing < end; landing++)
        best = landing->rating > best->rating ? landing : best;
    if (best->rating == WORTH_OF_LOSS)
        return NULL;
    for (Landing *landing = fan->landings; landing < end; landing++)
        if (piles_are_alike(&landing->pile, &best->pile))
            landing->rating = WORTH_OF_LOSS;
    return best;
}
