/* A match of one box or two, round after round, as the rest of the program sees it. */
#pragma once

#include "rules.h"

/* In versus, a fruit that has been held this long drops by itself. */
enum { HOLD_TICKS = 6 * TICKS_PER_SECOND };

typedef struct {
    Fruit boxes[SEATS_MAX];
    int seats;
    int rounds, round;
    int wins[SEATS_MAX];
    int interval; /* ticks until the next round */
    bool over;
    bool limits_holding;
    uint32_t seed;
} FruitBoxes;

bool boxes_start(void *state, const Setup *setup, Fault *fault);
void boxes_act(void *state, int seat, Action action, Events *events);
void boxes_tick(void *state, Events *events);
int boxes_until_change(const void *state);
Status boxes_status(const void *state);
Digest boxes_digest(const void *state);
void boxes_enter_practice(void *state);
void boxes_serialise(void *state, Checkpoint *checkpoint);
void boxes_conceal(void *sight, int seat);

/* These two are for analysis, and no fruit drops by itself in them. The other box stands still. */
void boxes_tick_one(FruitBoxes *boxes, int seat);
/* Runs on until every pile sleeps, into the next round if need be. */
void boxes_settle(FruitBoxes *boxes);

/* Ticks until the seat's fruit drops by itself, or NEVER. */
int boxes_hold_left(const FruitBoxes *boxes, int seat);

static inline const Fruit *box_of(const void *state, int seat)
{
    return &((const FruitBoxes *)state)->boxes[seat];
}
