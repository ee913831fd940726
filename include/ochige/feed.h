/* A game as it is sent to watchers: the log so far, and then what is added to it. */
#pragma once

#include "ochige/lobby.h"
#include "ochige/record.h"

enum { WATCHERS_MAX = 32 };

/* Those who watch this player. Starts zeroed. */
typedef struct {
    int channels[WATCHERS_MAX];
    int count;
    int served; /* the first so many have had the game as far as the rest of these say */
    const History *history;
    Digest opening;
    Moment sent;
    Entry last_entry;
} Audience;

/* Returns false if there is no room. */
bool audience_add(Audience *audience, int channel);
/* Says whether the channel was a watcher's. */
bool audience_remove(Audience *audience, int channel);
/* Queues what each has yet to see. Null stands for no game. */
void audience_update(Audience *audience, Lobby *lobby, const History *history);

/* The watcher's end. */
typedef struct Feed Feed;

Feed *feed_open();
void feed_close(Feed *feed);
bool feed_read(Feed *feed, char *line, Fault *fault);
/* Plays on for so many ticks, and further if it is behind; it breaks off at the deadline. */
bool feed_advance(Feed *feed, int ticks, Instant deadline, Fault *fault);
/* Ticks until it next changes, or NEVER; 0 while it is catching up. */
int feed_until_change(const Feed *feed);
/* Null until a game has come, and while it is catching up with a new one. */
const History *feed_history(const Feed *feed);
const Effects *feed_effects(const Feed *feed);
/* The player has left the game that is shown. */
bool feed_is_idle(const Feed *feed);
