/* For the tests of pills, blobs and tens. */
#pragma once

#include "support.h"

#include "games/well/bot.h"

bool is_well(const Game *game);
Well *well_of(const History *match, int seat);
/* As match_of, but a copy of the state once the first seat has its piece in hand. */
Wells wells_at_first_move(const char *game, uint32_t seed, const char *settings,
                          const char *position, const char *pieces);
/* Once the plan's move has come to rest. */
Well well_after_plan(Well well, const Plan *plan);
/* Steers the first seat's piece as a session does, after `late` idle ticks, until it locks. */
void wells_follow_plan(Wells *wells, const Plan *plan, int late);
