/* The score tables as lines of text, for the screen and for `ochige scores`. */
#pragma once

#include "arguments.h"

#include "ochige/store.h"

enum { TABLE_ROWS = 10, TABLES_MAX = 256 };

/* `2027-01-02`. */
Label score_day(const Score *score);
/* `won 3, lost 1`; empty if the level has not been played. */
Label tally_label(const Scores *scores, const Game *game, int level);
ExitStatus standings_print(const Game *only, Fault *fault);
