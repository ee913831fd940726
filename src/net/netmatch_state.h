/* What the files of a NetMatch share. */
#pragma once

#include "stream.h"
#include "transfer.h"
#include "wire.h"

#include "ochige/netmatch.h"

enum { NO_CHECK = -1 };

/* The two sides' clocks for a wait do not start together. */
constexpr Instant LEEWAY = 10 * SECOND;
/* So that many short pauses cannot hold the other for ever either. */
constexpr Instant PAUSE_PRICE = 3 * SECOND;

/* A check of the log, as the other side made it. */
typedef struct {
    int index; /* of the entry, or the log's length for the end of the game; else NO_CHECK */
    Digest checksum;
} PeerCheck;

/* What lasts for one game over one link. */
typedef struct {
    bool has_met; /* the other's log has come */
    int count_in;
    int count_ins;
    bool paused_by[SEATS_MAX];
    bool wants_rematch[SEATS_MAX];
    bool is_out[SEATS_MAX];
    Instant waiting_since; /* for news that is overdue; 0 while it is not */

    int frame_sent;
    int checked; /* entries of the log whose check has been sent */
    int frame_checked;
    bool end_sent;
    PeerCheck check;
} Meeting;

struct NetMatch {
    Rollback rollback;
    bool has_game;
    int generation;
    bool is_from_save; /* so what this side did since that was written is not known */
    uint32_t next_seed;
    Instant now;

    bool is_linked;
    Peer peer;
    int heartbeat; /* in frames */
    Meeting meeting;
    LineQueue unsent;
    bool owes_log;
    Transfer transfer;
    int offered_seat; /* the one that the sender of the transfer has */
    RateLimit rate;
    Instant last_heard;
    bool had_silence; /* long enough for the other to have thought this side gone */

    Instant missing_since;
    Instant paused_for[SEATS_MAX];
    bool out_of_pauses[SEATS_MAX];
};

static inline int their_seat(const NetMatch *match)
{
    return 1 - match->rollback.seat;
}

static inline bool is_over(const NetMatch *match)
{
    return match->has_game && match->rollback.history.sim.status.over;
}

void netmatch_count_in(NetMatch *match);
/* Takes the history over, to play on from its present. */
void netmatch_install(NetMatch *match, History *history, int seat);
/* Takes a line of the other side's log, and at its end agrees with them on the game so far. */
bool netmatch_take_log(NetMatch *match, const char *line, Fault *fault);
/* Does so on the first seat's side, once both want one. */
void netmatch_start_rematch(NetMatch *match);
