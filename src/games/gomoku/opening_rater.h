/* What the moves of a step of an opening are worth, for the bots and for analysis. */
#pragma once

#include "engine/engine.h"
#include "rules.h"

typedef struct {
    Move move;
    int score; /* the engine's, for the seat that moves */
} ScoredMove;

typedef struct {
    int count;
    ScoredMove list[MOVES_MAX];
} ScoredMoves;

/* Rates every choice, or the points near the stones and `also`, which may be null. Best first. */
void opening_rate(const Gomoku *game, GomokuEngine *engine, EngineLimits limits, const Move *also,
                  ScoredMoves *rated);
/* Puts the best first. Equals keep their order. */
void scored_moves_sort(ScoredMove *list, int count);
