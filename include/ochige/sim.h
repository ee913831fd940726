/* A game at one moment. This is the only caller of the rules. */
#pragma once

#include "ochige/forfeit.h"
#include "ochige/rush.h"
#include "ochige/setup.h"

enum {
    MATCH_TICKS_MAX = SECONDS_PER_DAY * TICKS_PER_SECOND,
    MATCH_ENTRIES_MAX = 2000000, /* keeps a replay within FILE_BYTES_MAX */
};

/* Digests hold these numbers. */
typedef enum {
    ENTRY_ACTION = 0,
    ENTRY_UNDO = 1,
    ENTRY_REDO = 2,
    ENTRY_HINT = 3,     /* a bot has helped, which changes nothing but the ranking */
    ENTRY_PRACTICE = 4, /* a human takes the first seat and goes on as practice */
    ENTRY_CHECK = 5,    /* follows each move */
    ENTRY_END = 6,      /* a check that closes a file */
    ENTRY_FORFEIT = 7,  /* the seat loses, for good; `action.argument` is the ForfeitReason */
    ENTRY_KIND_COUNT
} EntryKind;

/* One line of a game's log. */
typedef struct {
    int tick;
    EntryKind kind;
    int seat;
    Action action;
    Digest checksum;
    bool at_rest; /* nothing was moving when it was entered; not stored */
} Entry;

/* A Seat may yield this at any time, whoever is to act. */
Entry entry_of_forfeit(int tick, int seat, ForfeitReason reason);
bool entry_equals(const Entry *entry, const Entry *other);
bool entry_is_check(const Entry *entry);
bool entry_is_jump(const Entry *entry); /* an undo or a redo */

/* A place in a log: after so many entries, and so many ticks. */
typedef struct {
    int entries, tick;
} Moment;

/* Why a game is over that its own rules would let go on. */
typedef enum { CUTOFF_NONE, CUTOFF_TIME, CUTOFF_TARGET, CUTOFF_MISSES } Cutoff;

typedef struct {
    const Game *game;
    Setup setup; /* as it stands: taking a replay over changes it. Its strings are borrowed */
    void *state;
    Status status;
    int tick;
    int entries;
    Digest running_hash; /* of the setup and of every entry */
    bool assisted;       /* by an undo or a bot */
    Forfeit forfeit;
    Rush rush;
    Cutoff cutoff;
} Sim;

/* On failure there is nothing to free. */
[[nodiscard]] bool sim_start(Sim *sim, const Setup *setup, Fault *fault);
[[nodiscard]] bool sim_can_start(const Setup *setup, Fault *fault);
Sim sim_copy(const Sim *sim);
/* Makes a copy in the memory that `sim`, of the same game, already has. */
void sim_assign(Sim *sim, const Sim *source);
void sim_free(Sim *sim);

/* Why the rules or the limits forbid the entry, or null. */
const char *sim_refusal(const Sim *sim, const Entry *entry);
/* A jump is only counted here: a History knows where it leads, and calls `sim_set_state`. */
void sim_apply(Sim *sim, const Entry *entry, Events *events);
/* Takes account of an entry, at its tick, but plays nothing: the state must then be set. */
void sim_pass_over(Sim *sim, const Entry *entry);
void sim_set_state(Sim *sim, const void *state);
/* Runs one tick, unless the game is at rest or over, and says whether it did. */
bool sim_tick(Sim *sim, Events *events);
/* For analysis: makes a legal move at once, with no entry and no ticks counted, and settles. */
void sim_play(Sim *sim, int seat, Move move);
/* Whether the game is over, or waits for a move with nothing moving but the pieces in hand. */
bool sim_is_settled(const Sim *sim);
/* Runs ticks until it is. */
void sim_settle(Sim *sim);
/* Ticks until the next visible change; NEVER at rest or once over. */
int sim_until_change(const Sim *sim);

/* The ticks left on the clock, or NEVER. */
int sim_time_left(const Sim *sim);
/* How far the first seat has come towards its target, in the target's unit. */
int64_t sim_progress(const Sim *sim);

Moment sim_moment(const Sim *sim);
int sim_moves(const Sim *sim);
/* Of the state alone. */
Digest sim_digest(const Sim *sim);
/* Covers the setup, every entry, the time and the state. */
Digest sim_checksum(const Sim *sim);
/* The entry that would close a file here. */
Entry sim_end_entry(const Sim *sim);
/* Whether the seat's position is written alike in two moments of one game. */
bool sims_share_position(const Sim *one, const Sim *other, int seat);
