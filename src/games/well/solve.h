/* Exhaustive search of a puzzle by iterative deepening, with the real rules. */
#pragma once

#include "well.h"

enum {
    SOLUTION_MOVES_MAX = 8,
    SOLVER_NODES_MAX = 1500000, /* for one hint, or one move of a bot */
};

typedef struct {
    int length;
    Piece moves[SOLUTION_MOVES_MAX];
} Solution;

typedef struct {
    int solutions_wanted;    /* solutions after which to stop */
    int nodes_left;          /* that may still be tried */
    const atomic_bool *stop; /* may be null */

    int count; /* of the shortest solutions */
    Solution first;
} PuzzleSolver;

/* Looks for the shortest lines that meet the well's goal, and says whether there is one. */
bool solver_run(PuzzleSolver *solver, const Well *well);
