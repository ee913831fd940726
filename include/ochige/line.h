/* A history as whole moves, and whole moves as a history. */
#pragma once

#include "ochige/history.h"

typedef struct {
    int seat;
    Move move;
    Label word;     /* as Moves.write spells it */
    Moment before;  /* the seat has just come to decide */
    Moment decided; /* the last moment at which it still could */
    Moment after;
} PlayedMove;

/* In the order made, both seats together. */
typedef struct {
    PlayedMove *moves;
    int count, capacity;
    int taken_back; /* moves of the position that were undone before the first of these */
} Line;

/* The moves that lead to the present. Those undone, and those of the position, are left out. */
Line line_of_history(const History *history);
void line_free(Line *line);

/* The same a step at a time, for a caller that cannot wait, or that wants the events. */
typedef struct LineWalk LineWalk;

LineWalk *line_walk_open(const History *history);
void line_walk_close(LineWalk *walk);
/* Runs one tick or entry, and adds any moves made. False at the end. `events` may be null. */
bool line_walk_step(LineWalk *walk, Line *line, Events *events);
Moment line_walk_moment(const LineWalk *walk);

/* Lets time pass until nothing moves but the pieces in hand, or the game is over. */
void history_settle(History *history);
/* Settles, steers to a legal move as the strongest bot would, and settles again. */
bool history_play_move(History *history, int seat, Move move, Fault *fault);
