/*
 * One game that two machines play at once. ochige-internals(7) explains it.
 *
 * Time is counted in frames. A frame is the first seat's inputs, then the second's, then a tick
 * unless the game is at rest. An input is an Entry whose `tick` is its frame.
 */
#pragma once

#include "ochige/history.h"

enum {
    ROLLBACK_LEAD_MAX = 90,  /* frames that a side may run past the other's horizon */
    ROLLBACK_QUIET_MAX = 36, /* frames that it runs with no news */
    ROLLBACK_FRAME_INPUTS_MAX = 32,
    NO_SEAT = -1,
};

/* Read the fields freely. `events` and `unsent` are there for the taking. */
typedef struct {
    History history; /* the confirmed past */
    Sim present;     /* that, played on with the other seat taken to do nothing more */
    Events events;   /* this seat's as they are predicted, and the rest as they are confirmed */
    Log unsent;
    int seat;
    int frame;     /* the present one, before which this side has no more inputs */
    int horizon;   /* likewise for the other side, as far as is known here */
    int confirmed; /* frames in the history */
    int lead;      /* of the frame over the horizon, when that was last reported */
    int undo_asker;

    Log inputs[SEATS_MAX]; /* not yet confirmed */
    int quiet;             /* frames since the horizon last moved */
    int advantage;         /* over the other side, smoothed, in sixteenths of a frame */
    int since_yield;
    bool held;  /* the present stands before the end of a round, until that is confirmed */
    bool stale; /* the present must be worked out again */
} Rollback;

/* Takes the history over. Frames count from its present. */
void rollback_open(Rollback *rollback, History *history, int seat);
void rollback_close(Rollback *rollback);

/* An action, a wish to undo or a resignation from this side. Returns why not, or null. */
const char *rollback_enter(Rollback *rollback, Entry entry);
/* Lets a tick of time pass, and says whether it counted: not at rest, nor while it must wait. */
bool rollback_tick(Rollback *rollback);
/* Moves on a frame while the game is at rest, which the other side must acknowledge. */
void rollback_probe(Rollback *rollback);
/* Ends the game in the confirmed past, without the other side. */
void rollback_forfeit(Rollback *rollback, int seat, ForfeitReason reason);

/* News from the other side. Call rollback_settle after a batch of it. */
bool rollback_take_input(Rollback *rollback, Entry input, Fault *fault);
/* `lead` is how far the other side was past this one's horizon. */
bool rollback_take_horizon(Rollback *rollback, int horizon, int lead, Fault *fault);
void rollback_settle(Rollback *rollback);

/* And that has yet to be confirmed. */
bool rollback_has_resigned(const Rollback *rollback, int seat);
bool rollback_is_at_rest(const Rollback *rollback);
/* It may not go on until it hears from the other side. */
bool rollback_is_blocked(const Rollback *rollback);
/* Ticks until the present next changes, or NEVER. */
int rollback_until_change(const Rollback *rollback);
