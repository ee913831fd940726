/* Trying every line of play in a puzzle, by the real rules. */
#pragma once

#include "well.h"

enum { SOLUTION_MOVES_MAX = 8 };

typedef struct {
    int length;
    Piece moves[SOLUTION_MOVES_MAX];
} Solution;

typedef struct {
    int enough;              /* solutions after which to stop */
    int moves_left;          /* that may still be tried */
    const atomic_bool *stop; /* may be NULL */

    int count; /* of the shortest solutions */
    Solution first;
} Solver;

/* Looks for the shortest lines that meet the well's goal, and says whether there is one. */
bool solver_run(Solver *solver, const Well *well);
