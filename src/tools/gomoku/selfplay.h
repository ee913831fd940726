/* Games of the engine against itself: the tuner's lessons, and the puzzle maker's quarry. */
#pragma once

#include "../../games/gomoku/engine/engine.h"

enum { RECORD_MOVES_MAX = 64 };

typedef struct {
    int16_t played;
    int16_t best; /* NO_SPOT in the opening, which was not searched */
    int16_t score;
} Turn;

typedef struct {
    RuleSet rules;
    int count;
    Turn turns[RECORD_MOVES_MAX];
} Record;

/* Plays from an even opening, with a whim now and then, until a win is plain. */
void selfplay(const Network *network, RuleSet rules, int nodes, Random *random, Record *record);
/* The position before a turn. */
Position record_position(const Record *record, int turn);
