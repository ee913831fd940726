/* A position with the patterns and threats of every empty spot, updated on play and undo. */
#pragma once

#include "network.h"

enum { PLY_MAX = 120, CHANGES_MAX = 2 + 2 * REACH * DIRECTIONS, SET_WORDS = SPOT_COUNT / 64 };

/* The input to a search. */
typedef struct {
    Goban goban;
    Side turn;
    Spot recent[RECENT_MOVES]; /* newest first, or NO_SPOT */
} Position;

void position_play(Position *position, Spot spot);

typedef struct {
    unsigned used; /* a bit for each word that is not zero */
    uint64_t words[SET_WORDS];
} SpotSet;

typedef struct {
    int16_t spot;
    uint8_t side, threat;
} ThreatChange;

/* What one move changed. The accumulator is updated lazily, when an evaluation needs it. */
typedef struct {
    Spot recent[RECENT_MOVES];
    int change_count;
    PatternChange changes[CHANGES_MAX];
    int threat_change_count;
    ThreatChange threat_changes[2 * CHANGES_MAX];
    bool accumulated;
    Accumulator accumulator;
} BoardPly;

/* Must start zeroed. */
typedef struct {
    Position position;
    SideNetworks networks;
    uint64_t key;
    LinePatterns patterns[SPOT_COUNT];
    uint8_t threats[SPOT_COUNT][2];
    SpotSet sets[2][THREAT_COUNT];
    uint32_t rows[STRIDE]; /* a bit for each stone */
    int ply;
    BoardPly plies[PLY_MAX + 1];
    PatternTable pattern_table;
} IncrementalBoard;

void board_load(IncrementalBoard *board, const Position *position, const Networks *networks);
void board_play(IncrementalBoard *board, Spot spot);
void board_undo(IncrementalBoard *board);
void board_evaluate(IncrementalBoard *board, GomokuEvaluation *evaluation);
/* The Zobrist key that the position will have after this move. */
uint64_t board_key_after(const IncrementalBoard *board, Spot spot);
/* Adds the spots where a side has exactly this threat, and returns the new count. */
int board_list_threats(const IncrementalBoard *board, Side side, GomokuThreat threat,
                       ScoredSpot *moves, int count);
bool board_is_legal(const IncrementalBoard *board, Spot spot);

static inline bool board_has_threat(const IncrementalBoard *board, Side side, GomokuThreat threat)
{
    return board->sets[side][threat].used;
}

/* There must be one. */
static inline Spot board_first_threat(const IncrementalBoard *board, Side side, GomokuThreat threat)
{
    const SpotSet *set = &board->sets[side][threat];
    const int word = __builtin_ctz(set->used);
    return word * 64 + __builtin_ctzll(set->words[word]);
}
