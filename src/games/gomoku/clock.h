/* Each seat's time, in ticks. The one to act spends it, and gains the increment on handing over. */
#pragma once

#include "ochige/game.h"

typedef struct {
    int allowed; /* to each at the start; 0 if the game has no clock */
    int increment;
    int left[SEATS_MAX];
} GomokuClock;

/* From the value of an OPTION_CLOCK. */
GomokuClock gomoku_clock_new(int option);
/* Ticks until the seconds on show change. */
int gomoku_clock_until_change(const GomokuClock *clock, int seat);
/* A part of a second counts as a whole one, so that 0:00 is a fallen flag. */
Label gomoku_clock_label(const GomokuClock *clock, int seat);
/* The ticks that a seat can afford for one move, if it may have so many more to make; or NEVER. */
int gomoku_clock_share(const GomokuClock *clock, int seat, int most_moves);
