/* What the two halves of the search share. */
#pragma once

#include "engine.h"

#include <stdlib.h>

enum { POLL_NODES = 128 };

static inline bool is_sure(int score)
{
    return abs(score) >= SCORE_SURE;
}

/* Plays a move, and counts it against the limits. */
static inline void engine_play(Engine *engine, Spot spot)
{
    const Limits *limits = &engine->limits;
    survey_play(&engine->survey, spot);
    if (++engine->choice.nodes == limits->nodes ||
        (engine->choice.nodes % POLL_NODES == 0 && limits->is_over &&
         limits->is_over(limits->context)))
        engine->stopped = true;
}

/* The score of a win by nothing but fours, or UNDECIDED. */
int engine_win_by_fours(Engine *engine);
