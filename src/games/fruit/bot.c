/*
 * Tries places for the fruit in hand and judges the piles that they leave. Stronger levels follow
 * the best of those with the next fruit, and then with each kind that could come after it.
 */
#include "bot.h"

enum {
    STRIDE = 56, /* of the dropper, in one action */
};

typedef struct {
    int delay;
    int places;
    int tremor;  /* how far its aim may be out */
    int blunder; /* how far its judgement may be out */
    Focus focus;
    int followed, next_places;  /* how many of the best get the next fruit, and where */
    int pondered, later_places; /* how many of those get each kind after that */
} Level;

static const Level LEVELS[BOT_STRONGEST + 1] = {
    [1] = {45, 3, .tremor = 90, .blunder = 90000, .focus = FOCUS_SOFT},
    [2] = {30, 5, .tremor = 36, .blunder = 24000, .focus = FOCUS_SOFT},
    [3] = {20, 7, .tremor = 20, .blunder = 10000, .focus = FOCUS_SOFT},
    [4] = {12, 12, .tremor = 6, .blunder = 2000, .focus = FOCUS_SOFT},
    [5] = {6, SEARCH_PLACES_MAX, .focus = FOCUS_SHARP, .followed = 20, .next_places = 28,
           .pondered = 12, .later_places = 16},
};

typedef struct {
    const Level *level;
    const Thought *thought;
    int next;
} Search;

static bool is_stopped(const Search *search)
{
    return search->thought->stop && atomic_load(search->thought->stop);
}

/* Best first; equals keep their order, so that every C library gives the same game. */
static void rank(Prospect **prospects, int count)
{
    for (int i = 1; i < count; i++) {
        Prospect *prospect = prospects[i];
        int place = i;
        for (; place > 0 && prospects[place - 1]->cost > prospect->cost; place--)
            prospects[place] = prospects[place - 1];
        prospects[place] = prospect;
    }
}

/* Leaves at the front the best `most` that differ and do not lose, and returns how many. */
static int shortlist(Prospect **prospects, int count, int most)
{
    int kept = 0;
    rank(prospects, count);
    for (int i = 0; i < count && kept < most; i++) {
        bool fresh = !pile_is_overflowing(&prospects[i]->pile);
        for (int j = 0; j < kept && fresh; j++)
            fresh = !piles_are_alike(&prospects[i]->pile, &prospects[j]->pile);
        if (fresh)
            prospects[kept++] = prospects[i];
    }
    return kept;
}

/* A look ahead is in soft focus and may flatter, so what was seen before keeps a share. */
static void revise(Prospect *prospect, int cost)
{
    prospect->cost = (prospect->cost + 3 * cost) / 4;
}

static void follow(const Search *search, Prospect *prospect)
{
    const Prospect best =
        best_prospect(&FRUIT_WEIGHTS, &prospect->pile, search->next, search->level->next_places);
    revise(prospect, best.cost);
    prospect->pile = best.pile;
}

static void ponder(const Search *search, Prospect *prospect)
{
    int sum = 0;
    for (int kind = 0; kind < KINDS_DEALT && !is_stopped(search); kind++)
        sum +=
            best_prospect(&FRUIT_WEIGHTS, &prospect->pile, kind, search->level->later_places).cost;
    revise(prospect, sum / KINDS_DEALT);
}

static int choose_place(const Search *search, const Pile *pile, int held, Random *random)
{
    const Level *level = search->level;
    FruitMemory *memory = search->thought->memory;
    Prospect *prospects[SEARCH_PLACES_MAX] = {memory->prospects};
    for (int i = 0; i < level->places; i++) {
        if (is_stopped(search))
            return 0;
        Prospect *prospect = prospects[i] = &memory->prospects[i];
        prospect->x = spread_place(pile->set, held, i, level->places);
        prospect->pile = *pile;
        foresee_drop(&prospect->pile, body_in_hand(pile->set, held, prospect->x), level->focus);
        prospect->cost = judge_pile(&FRUIT_WEIGHTS, &prospect->pile);
        prospect->cost += random_below(random, level->blunder + 1);
    }
    int count = shortlist(prospects, level->places, level->followed);
    for (int i = 0; i < count && !is_stopped(search); i++)
        follow(search, prospects[i]);
    count = shortlist(prospects, count, level->pondered);
    for (int i = 0; i < count; i++)
        ponder(search, prospects[i]);
    rank(prospects, count);
    return prospects[0]->x;
}

void fruit_conceal(void *sight, int seat)
{
    (void)seat;
    ((Fruit *)sight)->basket = (Basket){0};
}

/* It plans for the pile as it will come to rest, and waits for that. */
Plan fruit_think(const void *sight, const Thought *thought)
{
    Fruit fruit = *(const Fruit *)sight;
    const Search search = {&LEVELS[thought->level], thought, fruit.next};
    Random random = thought->random;
    while (!fruit.pile.asleep && !fruit.lost)
        fruit_tick(&fruit, NULL);
    int x = choose_place(&search, &fruit.pile, fruit.held, &random);
    x += random_below(&random, 2 * search.level->tremor + 1) - search.level->tremor;
    return (Plan){{fixed_round(body_in_hand(fruit.pile.set, fruit.held, x).centre.x), 0},
                  .delay = search.level->delay};
}

bool fruit_steer(const void *state, int seat, const Plan *plan, Action *action)
{
    (void)seat;
    const Fruit *fruit = state;
    const int step = clamp(plan->place.x - fruit->dropper, -STRIDE, STRIDE);
    *action = step != 0 ? (Action){FRUIT_AT, fruit->dropper + step} : (Action){FRUIT_DROP, 0};
    return step != 0 || fruit->pile.asleep;
}
