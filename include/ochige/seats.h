/* The kinds of seat. Each is made here and given to a session, which frees it. */
#pragma once

#include "ochige/seat.h"

Seat *bot_seat_open(int level);
/* A stand-in that steers to one move, chosen at this count of decisions and this time. */
Seat *move_seat_open(Move move, int decision, int64_t clock);

enum { ENGINE_PATIENCE_SECONDS = 30 };

typedef struct {
    const char *command; /* for sh; it must outlive the seat */
    Instant patience;    /* for each move */
    bool shows_errors;   /* its standard error is this program's */
    Fault *complaint;    /* is told what it did wrong, if it loses by that */
} EngineOptions;

/* An outside program, which runs for as long as the game does. */
Seat *engine_seat_open(const Game *game, EngineOptions options);

/* Plays a script's actions, each `wait` ticks after it could. The text must outlive the seat. */
Seat *script_seat_open(const char *script, int wait);
/* Whether it has been asked for an action that the script does not have. */
bool script_seat_has_run_out(const Seat *seat);

/* A person at another terminal. */
Seat *friend_seat_open();

/* A person at this terminal. */
Seat *keyboard_seat_open(Repeat repeat);
/* The action is yielded at the session's next poll. */
void keyboard_seat_tap(Seat *seat, Action action);
/* For terminals that report releases: a verb that repeats does so until its key is let go. */
void keyboard_seat_hold(Seat *seat, int code, Action action, VerbKind kind);
void keyboard_seat_release(Seat *seat, int code);
