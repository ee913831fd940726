/* The gomoku engine: what the bot, the Gomocup front end and the tools call. */
#pragma once

#include "tactics.h"

#include "ochige/random.h"

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

/* What an earlier search found of a position. */
typedef struct {
    uint32_t check;
    int16_t score, depth, move;
    uint8_t bound, age;
} Memo;

typedef struct {
    int64_t nodes; /* 0 for no limit */
    /* Optional: asked often, whether to stop now. */
    bool (*is_over)(const void *context);
    const void *context;
    int noise;     /* how far values are blurred either way, */
    uint64_t salt; /* and in which of many ways */
} Limits;

typedef struct {
    Spot spot; /* NO_SPOT only if there is no legal move */
    int score;
    int depth; /* in plies */
    int64_t nodes;
} Choice;

/* Must start zeroed. */
typedef struct {
    Survey survey;
    const Network *network;
    Memo *memos;
    size_t memo_count;
    uint8_t age;
    int16_t history[2][SPOT_COUNT];
    Limits limits;
    Choice choice;
    bool stopped;
} Engine;

/* Forgets all earlier searches, and takes a table of a power of two memos, which must be zeroed. */
void engine_reset(Engine *engine, const Network *network, Memo *memos, size_t memo_count);
Choice engine_search(Engine *engine, const Position *position, Limits limits);

/* ---- Without looking ahead ---- */

typedef struct {
    int temperature; /* in units of appeal; 0 takes the most appealing */
    bool overlooks;  /* sees fives, and no other threat */
} Mood;

/* A legal move whenever there is one. */
Spot engine_guess(Engine *engine, const Position *position, Mood mood, Random *random);

/* ---- Openings ---- */

/* Any legal spot close to the last stone; the first stone goes anywhere off the edge. */
Spot opening_scatter(const Position *position, Random *random);
/* The move, of a few scattered ones, after which the game is most nearly even. */
Choice opening_balance(Engine *engine, const Position *position, Limits limits, Random *random);
