#include "moves.h"

#include <assert.h>

enum {
    STRIDE = 56, /* of the dropper, in one action */
    PATIENCE_TICKS = HOLD_TICKS / 2,
};

static_assert((int)BOX_WIDTH < (int)MOVES_MAX, "every place must fit in a list of moves");

static int nearest_place(const Fruit *fruit, int x)
{
    return place_in_hand(fruit->pile.set, fruit->held, x);
}

int fruit_list_moves(const void *state, int seat, Move moves[MOVES_MAX])
{
    const int last = nearest_place(box_of(state, seat), BOX_WIDTH);
    int count = 0;
    for (int x = nearest_place(box_of(state, seat), 0); x <= last; x++)
        moves[count++] = (Move){.place.x = x};
    return count;
}

bool fruit_read_move(const void *state, int seat, const char *word, Move *move, Fault *fault)
{
    const Fruit *fruit = box_of(state, seat);
    const int first = nearest_place(fruit, 0);
    const int last = nearest_place(fruit, BOX_WIDTH);
    int64_t x = 0;
    if (!word_to_number(word, first, last, &x))
        return fault_set(fault, "'%s' is not a place for the %s, which fits from %d to %d",
                         label_quoted(word).text, _(fruit->pile.set->shapes[fruit->held].name),
                         first, last);
    *move = (Move){.place.x = (int)x};
    return true;
}

Label fruit_write_move(const void *, int, Move move)
{
    return label_of("%d", move.place.x);
}

/* It goes by way of steering, so that analysis reaches the very pile that play would. */
void fruit_play_move(void *state, int seat, Move move)
{
    const Plan plan = {.move = move};
    while (fruit_can_act(box_of(state, seat))) {
        Action action;
        if (fruit_steer(state, seat, &plan, &action))
            boxes_act(state, seat, action, nullptr);
        else
            boxes_tick_one(state, seat);
    }
    boxes_settle(state);
}

/* The drop waits for the pile to sleep and for the gauge to drain, but in versus not for long. */
bool fruit_steer(const void *state, int seat, const Plan *plan, Action *action)
{
    const Fruit *fruit = box_of(state, seat);
    const int place = nearest_place(fruit, plan->move.place.x);
    if (fruit->dropper != place) {
        *action =
            (Action){FRUIT_AT, clamp(place, fruit->dropper - STRIDE, fruit->dropper + STRIDE)};
        return true;
    }
    *action = (Action){FRUIT_DROP, 0};
    const bool draining = fruit->gauge > 0 && !pile_is_overflowing(&fruit->pile);
    return (fruit->pile.asleep && !draining) || fruit->held_ticks >= PATIENCE_TICKS;
}

Move fruit_made_move(const void *state, int seat, const Action *)
{
    return (Move){.place.x = box_of(state, seat)->dropper};
}
