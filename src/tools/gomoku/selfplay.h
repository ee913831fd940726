/* Games of the engine against itself: the source of training samples and of puzzles. */
#pragma once

#include "../../games/gomoku/engine/engine.h"

enum { RECORD_MOVES_MAX = 64 };

typedef struct {
    int16_t played;
    int16_t best; /* NO_SPOT in the opening, which was not searched */
    int16_t score;
} SelfplayTurn;

typedef struct {
    RuleSet rules;
    int count;
    SelfplayTurn turns[RECORD_MOVES_MAX];
} SelfplayRecord;

/* Plays from an even opening, with some exploring moves, until a short win is proven. */
void selfplay(const Networks *networks, RuleSet rules, int nodes, Random *random,
              SelfplayRecord *record);
/* The position before a turn. */
Position record_position(const SelfplayRecord *record, int turn);
