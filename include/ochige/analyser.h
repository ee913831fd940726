/*
 * Analysis of a game that has no Session, as in a viewer or a study. The first answer comes at
 * once, deeper ones follow, and after the last the thread sleeps.
 */
#pragma once

#include "ochige/worker.h"

typedef struct {
    Worker *worker;
} Analyser;

/* Without a thread, `analyser_answer` works out the deepest answer before it returns. */
Analyser analyser_open(const Game *game, bool threaded);
void analyser_close(Analyser *analyser);

/*
 * Keeps the analysis on the move that is to be made in `sim`, and takes up any answer. Call it
 * whenever the loop wakes: it starts afresh only for a new decision. `given` may be null.
 */
void analyser_follow(Analyser *analyser, const Sim *sim, int seat, const Move *given);
/* Call this when the position has changed other than by a move, or is no longer on show. */
void analyser_forget(Analyser *analyser);
/* The deepest answer so far; null before the first, and while the seat cannot act. */
const Analysis *analyser_answer(const Analyser *analyser);
void analyser_watch(const Analyser *analyser, Watches *watches);

/* The seat whose move is of most interest: the one to move, or the one that is here. */
int analysis_seat(const Sim *sim);
