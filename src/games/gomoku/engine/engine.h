/* The gomoku engine: what the bot, the searcher and the tools call. */
#pragma once

#include "tactics.h"

#include "ochige/random.h"

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

/* One entry of the transposition table. */
typedef struct {
    uint32_t key_high;
    int16_t score, depth, move;
    uint8_t bound, age;
} TranspositionEntry;

typedef struct {
    int64_t nodes; /* 0 for no limit */
    int depth;     /* in plies; 0 for no limit */
    /* Optional: polled during the search. */
    bool (*should_stop)(const void *context);
    const void *context;
    int noise;           /* the most that is added to or taken from an evaluation */
    uint64_t noise_seed; /* selects the noise of each position */
} EngineLimits;

typedef struct {
    Spot spot; /* NO_SPOT only if there is no legal move */
    int score;
    int depth; /* in plies */
    int64_t nodes;
} EngineResult;

/* Must start zeroed. */
typedef struct {
    IncrementalBoard board;
    const Networks *networks;
    TranspositionEntry *table;
    size_t table_size;
    uint8_t age;
    int16_t history[2][SPOT_COUNT];
    EngineLimits limits;
    EngineResult result;
    bool stopped;
} GomokuEngine;

/* Forgets all earlier searches, and takes a zeroed transposition table, a power of two in size. */
void engine_reset(GomokuEngine *engine, const Networks *networks, TranspositionEntry *table,
                  size_t table_size);
EngineResult engine_search(GomokuEngine *engine, const Position *position, EngineLimits limits);
/* The best move that earlier searches found here, or else the policy's. */
Spot engine_expected_move(GomokuEngine *engine, const Position *position);

/* ---- The policy head alone, with no search ---- */

typedef struct {
    int temperature;      /* in POLICY_PER_LOGIT parts; 0 takes the highest logit */
    bool ignores_threats; /* sees fives, and no other threat */
} PolicySampling;

/* A legal move whenever there is one. */
Spot engine_sample_policy(GomokuEngine *engine, const Position *position, PolicySampling sampling,
                          Random *random);

/* ---- Openings ---- */

/* Any legal spot close to the last stone; the first stone goes anywhere off the edge. */
Spot opening_random_move(const Position *position, Random *random);
/* The move, of a few random ones, after which the game is most nearly even. */
EngineResult opening_balanced_move(GomokuEngine *engine, const Position *position,
                                   EngineLimits limits, Random *random);
