/* Made by src/tools/well_puzzles.c; change that, not this. */
#pragma once

#include "ochige/game.h"

enum { TENS_PUZZLE_COUNT = 60 };

extern const Puzzle TENS_PUZZLES[TENS_PUZZLE_COUNT];
