/* A pair whose second half, the child, goes round its first, the axis. */
#pragma once

#include "well.h"

/* For WellRules.shape and WellRules.turn. The axis stays a row below the ceiling. */
extern const Point ORBIT_SHAPE[TURNS][2];
void orbit_turn(const WellRules *rules, const Grid *grid, Piece *piece, int direction);
