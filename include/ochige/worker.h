/* Runs a game's bot and its analyst, on one thread of its own or in the caller's. */
#pragma once

#include "ochige/analysis.h"
#include "ochige/sim.h"
#include "ochige/watch.h"

/* A slot holds one search: each seat's, and then an analysis. Lower slots are served first. */
enum { ANALYSIS_SLOT = SEATS_MAX, SLOT_COUNT };

typedef enum { SEARCH_IDLE, SEARCH_RUNNING, SEARCH_ANSWERED } SearchPhase;

/* A slot as the caller last polled it. */
typedef struct {
    SearchPhase phase;
    int seat;
    int decision; /* the seat's count of them when it asked */
    Plan plan;
    int64_t answered_at;
} BotSearch;

typedef struct Worker Worker;

Worker *worker_open(const Game *game, bool threaded);
void worker_close(Worker *worker);

/* Gives the bot what the seat can see of the game. */
void worker_ask(Worker *worker, int slot, const Sim *sim, int seat, int level);
/*
 * For an idle slot, if there is a thread: begins on the seat's next turn as it will be if nobody
 * acts. The work is used only if worker_ask then puts the very same question.
 */
void worker_think_ahead(Worker *worker, int slot, const Sim *sim, int seat, int level);
/* Asks the analyst. Its slot is running until the deepest answer has come. */
void worker_analyse(Worker *worker, const Sim *sim, AnalysisQuery query);
/*
 * The deepest answer that has been taken up, or null. Without a thread the slot counts as answered
 * at once and the work is done here, so an analysis that nobody looks at costs nothing.
 */
const Analysis *worker_analysis(Worker *worker);
void worker_cancel(Worker *worker, int slot);
/* Takes up the answers that have come, at this time. */
void worker_poll(Worker *worker, int64_t clock);
const BotSearch *worker_search(const Worker *worker, int slot);
bool worker_is_busy(const Worker *worker);
/* Adds a descriptor that can be read once there is an answer. */
void worker_watch(const Worker *worker, Watches *watches);
