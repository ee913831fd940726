/* One game's save and score. Play goes on whatever fails here, and says so once. */
#pragma once

#include "ui.h"

/* Starts zeroed, but for `ui` and any save that has been claimed. */
typedef struct {
    Ui *ui;
    Save save;
    int entries_seen;     /* of the log, by the autosave */
    int entries_recorded; /* of the log, when the game was last put among the finished */
    bool cannot_save;     /* and has said so */
} Persistence;

/* Saves the first `settled` entries if a move is new among them; with `now`, if anything is. */
void persistence_autosave(Persistence *persistence, const History *history, int settled, bool now);
/* Saves a game that has not yet had a move, so that it is known to have begun. */
void persistence_begin(Persistence *persistence, const History *history);
/* Puts the game among the finished, as given up if it is not over, and returns how it ranks. */
Fact persistence_finish(Persistence *persistence, const History *history);
void persistence_close(Persistence *persistence, const History *history);
/* Deletes the save, so that closing keeps nothing. */
void persistence_discard(Persistence *persistence, const History *history);

/* Reads the scores again, and names any damage. */
void persistence_load_scores(Ui *ui);
/* The best score in a table, or with null in any of the game's; 0 if there is none. */
int64_t persistence_best(const Profile *profile, const Game *game, const char *table);
