#pragma once

#include "ochige/game.h"

enum { GOMOKU_PUZZLE_COUNT = 52 };

extern const Puzzle GOMOKU_PUZZLES[GOMOKU_PUZZLE_COUNT];
