/* A game's log, with keyframes from which any moment of it can be made again. */
#pragma once

#include "ochige/checkpoint.h"
#include "ochige/sim.h"

typedef struct {
    Entry *entries;
    int count, capacity;
} Log;

void log_add(Log *log, Entry entry);

typedef struct Keyframes Keyframes;

/* Only the functions below change it, but for `events`, which are there for the taking. */
typedef struct {
    Setup opening; /* as the game began; owns its strings */
    Log log;
    Sim sim; /* the present, at the end of the log */
    Events events;
    Keyframes *keyframes;
} History;

/* On failure there is nothing to free. */
[[nodiscard]] bool history_start(History *history, const Setup *setup, Fault *fault);
History history_copy(const History *history);
void history_free(History *history);

/* Logs the entry at the present tick and applies it, or says why not. Checks add themselves. */
const char *history_enter(History *history, Entry entry);
/* Runs one tick, unless the game is at rest or over, and says whether it did. */
bool history_tick(History *history);
/* Runs on to the entry, and applies it or checks against it. Says why not, or null. */
const char *history_replay_entry(History *history, const Entry *entry);
/* Makes an earlier moment the present, and forgets all that came after it. */
void history_rewind(History *history, Moment moment);
/* Rewinds to where so many of the first seat's moves had first been judged, if they ever were. */
void history_cut(History *history, int moves);

/* A cursor is a copy of the history's Sim. These move it, and leave the present alone. */
void history_seek(const History *history, Sim *cursor, Moment moment);
/* Applies the cursor's next entry if that is due at its tick; otherwise runs a tick. */
void history_step(const History *history, Sim *cursor, Events *events);

/* ---- Going on from a checkpoint, and joining the game to its past afterwards ---- */

/* It has no numbers if the game is quick to play again, or cannot be written so. */
Checkpoint checkpoint_of(const Sim *sim);

/*
 * Goes straight to the end line of `log`, if the checkpoint agrees with its digest. Until it has
 * taken a past, the history cannot undo, nor seek to a moment before this one.
 */
bool history_start_at_checkpoint(History *history, const Setup *setup, const Log *log,
                                 Checkpoint checkpoint);
/* `past` is that log, played. False if it does not lead to the present. The caller frees it. */
bool history_take_past(History *history, History *past);
