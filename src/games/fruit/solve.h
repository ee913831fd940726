/* Solving puzzles by the real rules, for hints, for bots and for the tool that makes them. */
#pragma once

#include "rules.h"

enum { SOLUTION_DROPS_MAX = 3 };

typedef struct {
    int length;
    int places[SOLUTION_DROPS_MAX];
} FruitSolution;

/* Drops the fruit in hand there, and lets the pile come to rest. */
void fruit_drop_and_settle(Fruit *fruit, int x);
/*
 * Finds a way to the goal with as few drops as it can, trying first those that need the least
 * aim. The pile must be at rest. `stop` may be null.
 */
bool fruit_solve(const Fruit *fruit, const atomic_bool *stop, FruitSolution *solution);
