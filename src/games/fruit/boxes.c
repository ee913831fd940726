#include "boxes.h"

enum {
    VERSUS_ROUNDS = 2,
    TICKS_BETWEEN_ROUNDS = 150,
    STAGES = 4, /* one for each of the largest kinds */
};

bool boxes_start(void *state, const Setup *setup, Fault *fault)
{
    FruitBoxes *boxes = state;
    const bool versus = setup_seats(setup) > 1;
    if (setup->rounds > 0 && !versus)
        return fault_set(fault, "fruit has no rounds without an opponent: add --p2");
    boxes->seats = setup_seats(setup);
    boxes->rounds = versus && setup->rounds == 0 ? VERSUS_ROUNDS : setup->rounds;
    boxes->limits_holding = versus && !setup->practice;
    boxes->seed = setup->seed;
    for (int seat = 0; seat < boxes->seats; seat++) {
        boxes->boxes[seat].seat = seat;
        boxes->boxes[seat].versus = versus;
        if (!fruit_start(&boxes->boxes[seat], setup, fault))
            return false;
    }
    return true;
}

void boxes_act(void *state, int seat, Action action, Events *events)
{
    fruit_act(&((FruitBoxes *)state)->boxes[seat], action, events);
}

/* Two boxes that overflow on the same tick draw the round. */
static void settle_duel(Fruit *first, Fruit *second)
{
    if (first->result == second->result)
        first->result = second->result = RESULT_DRAW;
    else
        (fruit_is_over(first) ? second : first)->result = RESULT_WON;
}

static void end_round(FruitBoxes *boxes, Events *events)
{
    if (boxes->seats > 1)
        settle_duel(&boxes->boxes[0], &boxes->boxes[1]);
    for (int seat = 0; seat < boxes->seats; seat++) {
        Fruit *fruit = &boxes->boxes[seat];
        const bool won = fruit->result == RESULT_WON;
        fruit->moves_judged = fruit->moves;
        boxes->wins[seat] += won;
        boxes->over |= boxes->seats == 1 || boxes->wins[seat] == boxes->rounds;
        events_add(events, (Event){won ? EVENT_WON : EVENT_LOST, seat, .count = boxes->round});
    }
    boxes->interval = boxes->over ? 0 : TICKS_BETWEEN_ROUNDS;
}

/* Both boxes tick before any stone crosses over, so that seat order gives no edge. */
static void finish_tick(FruitBoxes *boxes, Events *events)
{
    bool decided = false;
    for (int seat = 0; seat < boxes->seats; seat++) {
        tray_send(&boxes->boxes[seat].tray, &boxes->boxes[1 - seat].tray);
        decided |= fruit_is_over(&boxes->boxes[seat]);
    }
    if (decided)
        end_round(boxes, events);
}

static void begin_next_round(FruitBoxes *boxes)
{
    boxes->interval = 0;
    boxes->round++;
    for (int seat = 0; seat < boxes->seats; seat++)
        fruit_begin_round(&boxes->boxes[seat], boxes->seed, boxes->round);
}

int boxes_hold_left(const FruitBoxes *boxes, int seat)
{
    const Fruit *fruit = &boxes->boxes[seat];
    return boxes->limits_holding && fruit_can_act(fruit) ? HOLD_TICKS - fruit->held_ticks : NEVER;
}

void boxes_tick(void *state, Events *events)
{
    FruitBoxes *boxes = state;
    if (boxes->interval > 0) {
        if (--boxes->interval == 0)
            begin_next_round(boxes);
        return;
    }
    for (int seat = 0; seat < boxes->seats; seat++) {
        Fruit *fruit = &boxes->boxes[seat];
        fruit->held_ticks += boxes_hold_left(boxes, seat) != NEVER;
        fruit_tick(fruit, events);
        if (boxes_hold_left(boxes, seat) == 0)
            fruit_act(fruit, (Action){FRUIT_DROP, 0}, events);
    }
    finish_tick(boxes, events);
}

void boxes_tick_one(FruitBoxes *boxes, int seat)
{
    fruit_tick(&boxes->boxes[seat], nullptr);
    finish_tick(boxes, nullptr);
}

void boxes_settle(FruitBoxes *boxes)
{
    for (int seat = 0; seat < boxes->seats; seat++)
        while (!boxes->boxes[seat].pile.asleep && !fruit_is_over(&boxes->boxes[seat]))
            boxes_tick_one(boxes, seat);
    if (boxes->interval > 0)
        begin_next_round(boxes);
}

int boxes_until_change(const void *state)
{
    const FruitBoxes *boxes = state;
    int ticks = NEVER;
    if (boxes->interval > 0)
        return boxes->interval;
    for (int seat = 0; seat < boxes->seats; seat++) {
        const int left = boxes_hold_left(boxes, seat);
        ticks = min(ticks, fruit_until_change(&boxes->boxes[seat]));
        if (left != NEVER)
            ticks = min(ticks, (left - 1) % TICKS_PER_SECOND + 1);
    }
    return ticks;
}

Status boxes_status(const void *state)
{
    const FruitBoxes *boxes = state;
    const Fruit *first = &boxes->boxes[0];
    Status status = {
        .over = boxes->over,
        .rounds = boxes->rounds,
        .stage = max(first->largest + 1 + STAGES - first->pile.set->kinds, 0),
    };
    for (int seat = 0; seat < boxes->seats; seat++) {
        const Fruit *fruit = &boxes->boxes[seat];
        status.seats[seat] = (SeatStatus){
            .result = boxes->over ? fruit->result : RESULT_NONE,
            .score = fruit->score,
            .moves = fruit->moves,
            .moves_judged = fruit->moves_judged,
            /* A round that ends with a fruit in hand ends the decision about it too. */
            .decisions = fruit->moves + boxes->round,
            .wins = boxes->wins[seat],
            .best_chain = fruit->best_chain,
            .can_act = fruit_can_act(fruit),
            .calm = fruit->pile.asleep,
            .danger = fruit->gauge > 0,
        };
    }
    return status;
}

Digest boxes_digest(const void *state)
{
    const FruitBoxes *boxes = state;
    Digest digest = fruit_digest(&boxes->boxes[0]);
    if (boxes->seats == 1)
        return digest;
    const int64_t fields[] = {(int64_t)fruit_digest(&boxes->boxes[1]),
                              boxes->rounds,
                              boxes->round,
                              boxes->wins[0],
                              boxes->wins[1],
                              boxes->interval,
                              boxes->limits_holding};
    digest_add_all(&digest, fields, COUNT_OF(fields));
    return digest;
}

void boxes_enter_practice(void *state)
{
    ((FruitBoxes *)state)->limits_holding = false;
}

void boxes_conceal(void *sight, int seat)
{
    FruitBoxes *boxes = sight;
    boxes->seed = 0;
    if (fruit_is_puzzle(&boxes->boxes[seat]))
        return; /* all of a puzzle's fruit is shown */
    boxes->boxes[0].dealer = boxes->boxes[1].dealer = (FruitDealer){};
}
