/* A position made to order, with one line of play that meets the goal. */
#pragma once

#include "course.h"

#include "../../games/well/solve.h"

typedef struct {
    Grid grid;
    Solution line; /* each piece is dropped from where it stands */
} Draft;

/* `model` is an empty well with the recipe's goal and a piece in hand. It may give up. */
bool draft_make(Draft *draft, const Recipe *recipe, const Well *model, Random *random);
