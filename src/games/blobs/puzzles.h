/* Made by src/tools/well_puzzles.c; change that, not this. */
#pragma once

#include "ochige/game.h"

enum { BLOBS_PUZZLE_COUNT = 60 };

extern const Puzzle BLOBS_PUZZLES[BLOBS_PUZZLE_COUNT];
