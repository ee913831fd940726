/* A game's puzzles, and which of them are solved. */
#pragma once

#include "../ui.h"

/* Selects puzzle `current`, or with 0 the first that is not solved. */
void puzzles_open(Ui *ui, const Game *game, int current);
void puzzle_play(Ui *ui, const Game *game, int number);
