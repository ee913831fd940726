/* Made by src/tools/well_puzzles.c; change that, not this. */
#pragma once

#include "ochige/game.h"

enum { PILLS_PUZZLE_COUNT = 60 };

extern const Puzzle PILLS_PUZZLES[PILLS_PUZZLE_COUNT];
