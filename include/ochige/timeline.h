/* A replay laid out in viewing time, with a cursor that can be moved both ways. */
#pragma once

#include "ochige/replay.h"

/* A moment that can be gone back to without playing from the start. */
typedef struct {
    int entry; /* the next to apply */
    int tick, time;
} Moment;

typedef struct {
    const Recording *recording;
    /* When each entry is shown. A game at rest gathers no ticks, so its moves are given time. */
    int *times;
    int length;
    Snapshots states;
    Moment *moments; /* one for each of the states */
    int moment_capacity;

    Moment now;
    void *state;
    Effects effects;
} Timeline;

/* The match is fresh from the recording's setup. The recording must outlive the timeline. */
void timeline_begin(Timeline *timeline, const Recording *recording, const Match *match);
/* Applies the next entry to the match, as recording_apply does, and notes what it needs. */
bool timeline_extend(Timeline *timeline, int index, Match *match, Fault *fault);
void timeline_free(Timeline *timeline);

void timeline_seek(Timeline *timeline, int time);
void timeline_advance(Timeline *timeline, int ticks);
/* Ticks until the game next changes; NEVER at the end. */
int timeline_until_change(const Timeline *timeline);
/* The time of the next move, with `step` 1, or of the one before, with -1. */
int timeline_move_time(const Timeline *timeline, int step);
