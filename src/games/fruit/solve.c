#include "solve.h"

enum {
    PLACES = BOX_WIDTH / DROPPER_STEP + 1, /* that the keys reach without a nudge */
    ALIKE_DISTANCE = FIXED(24),
};

/* Neighbouring places from which a drop comes to much the same. */
typedef struct {
    int first, last;
    Result result;
} DropRange;

void fruit_drop_and_settle(Fruit *fruit, int x)
{
    fruit_act(fruit, (Action){FRUIT_AT, x}, nullptr);
    fruit_act(fruit, (Action){FRUIT_DROP, 0}, nullptr);
    fruit_settle(fruit);
}

static int range_width(const DropRange *range)
{
    return range->last - range->first;
}

static void sort_widest_first(DropRange *ranges, int count)
{
    for (int i = 1; i < count; i++) {
        const DropRange range = ranges[i];
        int slot = i;
        for (; slot > 0 && range_width(&ranges[slot - 1]) < range_width(&range); slot--)
            ranges[slot] = ranges[slot - 1];
        ranges[slot] = range;
    }
}

static int list_ranges(const Fruit *fruit, DropRange ranges[PLACES])
{
    Pile previous = {};
    int count = 0;
    for (int place = 0; place < PLACES; place++) {
        DropRange *open = &ranges[max(count - 1, 0)];
        const int x = place_in_hand(fruit->pile.set, fruit->held, place * DROPPER_STEP);
        if (count > 0 && x == open->last)
            continue;
        Fruit after = *fruit;
        fruit_drop_and_settle(&after, x);
        if (count > 0 && after.result == open->result &&
            (fruit_is_over(&after) || piles_are_alike(&after.pile, &previous, ALIKE_DISTANCE))) {
            open->last = x;
            continue;
        }
        ranges[count++] = (DropRange){x, x, after.result};
        previous = after.pile;
    }
    sort_widest_first(ranges, count);
    return count;
}

/* Whether the goal can be reached by the time that the solution has `length` drops. */
static bool extend(const Fruit *fruit, const atomic_bool *stop, FruitSolution *solution, int length)
{
    DropRange ranges[PLACES];
    const int count = list_ranges(fruit, ranges);
    const int depth = solution->length;
    const bool is_last = depth + 1 == length;
    for (int i = 0; i < count && !(stop && atomic_load(stop)); i++) {
        if (ranges[i].result == RESULT_LOST || (is_last && ranges[i].result != RESULT_WON))
            continue;
        const int middle = (ranges[i].first + ranges[i].last) / 2;
        Fruit after = *fruit;
        solution->places[depth] = max(middle / DROPPER_STEP * DROPPER_STEP, ranges[i].first);
        solution->length = depth + 1;
        fruit_drop_and_settle(&after, solution->places[depth]);
        if (after.result == RESULT_WON ||
            (!is_last && !fruit_is_over(&after) && extend(&after, stop, solution, length)))
            return true;
    }
    return false;
}

bool fruit_solve(const Fruit *fruit, const atomic_bool *stop, FruitSolution *solution)
{
    const int left = 1 + fruit_count_to_come(fruit);
    if (!fruit_is_puzzle(fruit) || !fruit_can_act(fruit))
        return false;
    for (int length = 1; length <= min(left, SOLUTION_DROPS_MAX); length++) {
        solution->length = 0;
        if (extend(fruit, stop, solution, length))
            return true;
    }
    return false;
}
