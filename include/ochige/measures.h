/* What only its replay tells of a finished game. It is worked out once, and kept in a cache. */
#pragma once

#include "ochige/store.h"

typedef struct {
    bool known;
    int moves;
    int ticks; /* 0 if the game's clock stood still while its player thought */
    int best_chain;
} Measure;

/* A measure for each of a profile's scores, which must not change meanwhile. */
typedef struct {
    const Profile *profile;
    Measure *of;
    const Game *game; /* whose replays are played; null for all */
    int left;         /* of those, the ones that are still to be played */
    int next;         /* the score to look at next, going back from the newest */
    bool loading;
    Loader loader;
} Measures;

/* Takes what the cache has. */
void measures_open(Measures *measures, const Profile *profile, const Game *game);
/* The same from the text of a cache. A bad line is passed over, and so is worked out again. */
void measures_read(Measures *measures, LineReader *reader);
/* Plays the other replays, newest first, and says whether all are done. A bad one stays unknown. */
bool measures_continue(Measures *measures, Instant deadline);
void measures_close(Measures *measures);

/* Adds a game to the cache. It never waits for the disk, and a failure costs only time later. */
Measure measures_note(const Profile *profile, const Score *score, const History *history);
