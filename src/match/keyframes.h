/*
 * The one store of snapshots. A keyframe is small, and is kept for good. Its snapshot of the state
 * is a cache: only a bounded number are kept, and a missing one is made again from the log.
 */
#pragma once

#include "ochige/history.h"

enum { NO_KEYFRAME = -1, SNAPSHOTS_MAX = 256 };

/* Where undo and redo lead. Each keyframe has its own, so a rewind restores them too. */
typedef struct {
    int turn; /* the latest keyframe on this line of play at which a human came to decide */
    int undo; /* the keyframe of the undo that a redo would reverse */
} UndoState;

constexpr UndoState NOTHING_TO_UNDO = {NO_KEYFRAME, NO_KEYFRAME};

typedef struct {
    Moment at;
    Digest running_hash;
    bool assisted, practice;
    int first_player;
    Status status;
    UndoState undo;
    Rush rush;
    int holder; /* the keyframe that has this one's state: itself, or where it jumped to */
    int depth;  /* keyframes before it on its line of play */
    void *snapshot;
} Keyframe;

/* In the order of the log. */
struct Keyframes {
    Keyframe *list;
    int count, capacity;
    int given; /* the first so many come before moves of the position, and keep their snapshots */
    int cached[SNAPSHOTS_MAX]; /* those that have a snapshot */
    int cached_count;
    int spacing; /* snapshots at multiples of this depth outlast the others */
};

Keyframes *keyframes_copy(const Keyframes *keyframes, size_t state_size);
void keyframes_free(Keyframes *keyframes);

/* Before any other: notes the game as it was before each move of the position. */
void keyframes_add_given(History *history);
/* Notes the present. With a `target`, it is a jump to that keyframe, whose state it takes. */
void keyframes_add(History *history, UndoState undo, int target);
void keyframes_cut(Keyframes *keyframes, int count);
/* The last keyframe that is not after the moment. */
int keyframes_find(const Keyframes *keyframes, Moment moment);
/* Puts a copy of the history's Sim at a keyframe. */
void keyframes_restore(const History *history, int index, Sim *sim);
/* Plays the log on to a moment. No jump on the way is followed. */
void log_play(const Log *log, Sim *sim, Moment moment);
