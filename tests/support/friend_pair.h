/* Both sides of a match with a friend in one process, joined by a modelled link and clock. */
#pragma once

#include "support.h"

#include "ochige/memory_file.h"
#include "ochige/netmatch.h"

typedef struct {
    int due; /* in ticks */
    char *lines;
} Packet;

typedef struct {
    NetMatch *match;
    Packet *inbox;
    int first, count, capacity;
    MemoryFile output;
    int frozen_until; /* as by Ctrl-Z */
    Fault refusal;
} PairSide;

typedef struct {
    PairSide sides[SEATS_MAX];
    int now;           /* in ticks */
    int delay, jitter; /* one way */
    int stalled_until;
    Random random;
} FriendPair;

/* ann opens a table, and bob has called. Only the link's fields of the pair may be set. */
void pair_open(FriendPair *pair, const Game *game, uint32_t seed, const char *settings);
void pair_close(FriendPair *pair);
/* Drops all that is on its way, and links the two afresh. */
void pair_reconnect(FriendPair *pair);
/* One turn of each side's loop, after so many ticks. */
void pair_step(FriendPair *pair, int ticks);
/* Steps until both sides are in the phase, and fails if they never are. */
void pair_await(FriendPair *pair, MatchPhase phase);
/* Has a side read these lines as if the other had sent them. */
void pair_inject(FriendPair *pair, int side, const char *lines);

Rollback *pair_rollback(const FriendPair *pair, int side);
MatchStanding pair_standing(const FriendPair *pair, int side);
