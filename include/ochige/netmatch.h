/*
 * A match with a friend, as one side sees it. It reads lines and writes lines, and has neither a
 * descriptor nor a clock of its own. ochige(5) gives the lines.
 */
#pragma once

#include "ochige/clock.h"
#include "ochige/lobby.h"
#include "ochige/rollback.h"

#include <stdio.h>

enum {
    CLAIM_SECONDS = 30, /* that the other must be gone before the match can be claimed */
    PAUSE_SECONDS = 60, /* of pauses in all, which only the one who asked can end */
    COUNT_IN_BEATS = 3,
    COUNT_IN_BEAT_TICKS = 45,
};

typedef enum {
    PHASE_MISSING, /* there is no link */
    PHASE_MEETING, /* there is, and the other's log has yet to come */
    PHASE_SILENT,  /* there is, but no news comes over it */
    PHASE_PAUSED,
    PHASE_COUNTING,
    PHASE_PLAYING,
    PHASE_OVER,
} MatchPhase;

typedef struct NetMatch NetMatch;

/* Takes over the history, whose setup names the seat. With null, the other side supplies both. */
NetMatch *netmatch_open(History *history);
/* The same for a history from a save, of which the other side may have a little more. */
NetMatch *netmatch_resume(History *history);
void netmatch_close(NetMatch *match);
/* The same for as long as the match is open; null while it has no game. */
Rollback *netmatch_rollback(NetMatch *match);
/* It changes when the log is replaced by one that does not continue it, as in a rematch. */
int netmatch_generation(const NetMatch *match);
/* Tells a match from any other. */
Digest netmatch_id(const Setup *setup);
/* Two terminals of one player sit as `ann` and `ann-2`, and the name fits either seat. */
bool netmatch_is_seat_of(const Setup *setup, int seat, const PlayerName *name);

/* ---- The link ---- */

/* `is_far` if ssh carries it, so that packets are dear. */
void netmatch_connect(NetMatch *match, const Peer *peer, bool is_far);
void netmatch_disconnect(NetMatch *match);
/* Call before the others in each turn of the loop. */
void netmatch_set_time(NetMatch *match, Instant now);
/* After a fault the link must be given up. The confirmed past is sound all the same. */
bool netmatch_read(NetMatch *match, char *line, Fault *fault);
/* Call after a batch of lines, and after time has passed. A fault is as above. */
bool netmatch_settle(NetMatch *match, Fault *fault);
/* Writes all that is due to the other side. */
void netmatch_write(NetMatch *match, FILE *file);

/* ---- How things stand ---- */

typedef struct {
    MatchPhase phase;
    int beat; /* of the count-in */
    bool paused_by[SEATS_MAX];
    bool wants_rematch[SEATS_MAX];
    bool is_linked;
    /* Until this side may claim the match or end the other's pause: 0 if it may, else NEVER. */
    int seconds_left;
} MatchStanding;

MatchStanding netmatch_standing(const NetMatch *match);
/* Lets the count-in run, and returns how many of the ticks are left for the game. */
int netmatch_spend(NetMatch *match, int ticks);
/* Ticks until the standing changes or a line is due, or NEVER. */
int netmatch_until_change(const NetMatch *match);

/* ---- What the player does ---- */

/* Says whether the game stops: not if it has no clock, or this side's pauses have run out. */
bool netmatch_pause(NetMatch *match);
void netmatch_go_on(NetMatch *match);
/* This process is about to be stopped. Anything that it says later shows that it is back. */
void netmatch_step_out(NetMatch *match, bool is_out);
void netmatch_resign(NetMatch *match);
/* These two do nothing until the standing's `seconds_left` is 0. */
void netmatch_claim(NetMatch *match);
void netmatch_end_their_pause(NetMatch *match);
void netmatch_ask_rematch(NetMatch *match, uint32_t seed);
