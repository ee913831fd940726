#include "board.h"

#include <string.h>

void position_play(Position *position, Spot spot)
{
    goban_put(&position->goban, spot, position->turn);
    position->turn = other_side(position->turn);
    position->recent[1] = position->recent[0];
    position->recent[0] = spot;
}

static uint64_t zobrist_key(Spot spot, Side side)
{
    uint64_t key = (2 * (uint64_t)spot + side + 1) * UINT64_C(0x9E3779B97F4A7C15);
    key = (key ^ key >> 31) * UINT64_C(0xBF58476D1CE4E5B9);
    return key ^ key >> 29;
}

uint64_t board_key_after(const IncrementalBoard *board, Spot spot)
{
    return board->key ^ zobrist_key(spot, board->position.turn) ^ zobrist_key(NO_SPOT, WHITE);
}

static inline void toggle(SpotSet *set, Spot spot)
{
    const unsigned word = (unsigned)spot / 64;
    set->words[word] ^= UINT64_C(1) << (unsigned)spot % 64;
    set->used = (set->used & ~(1U << word)) | (unsigned)(set->words[word] != 0) << word;
}

static inline void set_threat(IncrementalBoard *board, Spot spot, Side side, GomokuThreat threat)
{
    toggle(&board->sets[side][board->threats[spot][side]], spot);
    toggle(&board->sets[side][threat], spot);
    board->threats[spot][side] = (uint8_t)threat;
}

/* Exchanges the ply's threats with the board's, so a second call undoes the first. */
static void swap_threats(IncrementalBoard *board, BoardPly *ply)
{
    for (ThreatChange *change = ply->threat_changes;
         change < ply->threat_changes + ply->threat_change_count; change++) {
        const uint8_t before = board->threats[change->spot][change->side];
        set_threat(board, change->spot, change->side, change->threat);
        change->threat = before;
    }
}

static void toggle_row(IncrementalBoard *board, Spot spot)
{
    board->rows[(unsigned)spot / STRIDE] ^= 1U << (unsigned)spot % STRIDE;
}

static void load_spot(IncrementalBoard *board, Spot spot)
{
    const Goban *goban = &board->position.goban;
    const Side stone = goban_stone(goban, spot);
    PatternChange change = {.spot = spot};
    if (stone != NOBODY) {
        board->key ^= zobrist_key(spot, stone);
        toggle_row(board, spot);
    }
    for (int direction = 0; stone == NOBODY && direction < DIRECTIONS; direction++)
        change.after = patterns_with(change.after, direction,
                                     pattern_table_pair(&board->pattern_table,
                                                        goban_window(goban, spot, direction),
                                                        reach_of(goban->rules)));
    board->patterns[spot] = change.after;
    for (Side side = BLACK; side < NOBODY; side++)
        set_threat(board, spot, side,
                   pattern_table_threat(&board->pattern_table, change.after, side));
    network_update_accumulator(board->networks, &board->plies[0].accumulator, &change, 1);
}

void board_load(IncrementalBoard *board, const Position *position, const Networks *networks)
{
    const Goban *goban = &position->goban;
    memset(board, 0, offsetof(IncrementalBoard, plies));
    board->position = *position;
    board->networks = networks_for(networks, goban->rules);
    board->key = zobrist_key(SPOT_COUNT + goban->size + STRIDE * (int)goban->rules, BLACK) ^
                 (position->turn == WHITE ? zobrist_key(NO_SPOT, WHITE) : 0);
    board->plies[0] = (BoardPly){.accumulated = true};
    pattern_table_use(&board->pattern_table, goban->rules);
    for (int y = 0; y < goban->size; y++)
        for (int x = 0; x < goban->size; x++)
            load_spot(board, spot_at((Point){x, y}));
}

/* Branchless, since changes are unpredictable: each neighbour is stored, and counted if changed. */
[[gnu::always_inline]] static inline int find_changes(IncrementalBoard *board, Spot spot, int reach,
                                                      PatternChange *changes)
{
    int count = 0;
    changes[count++] = (PatternChange){spot, board->patterns[spot], 0};
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const uint64_t line = board->position.goban.lines[direction][line_through(spot, direction)];
        const int place = place_along(spot, direction);
#pragma GCC unroll 11
        for (int offset = -reach; offset <= reach; offset++) {
            if (offset == 0)
                continue;
            const Spot neighbour = spot + offset * STEPS[direction];
            const LinePatterns before = board->patterns[neighbour];
            const Window empty = -(Window)(before != 0);
            const Window window = (Window)(line >> (2 * (unsigned)(place + offset) % 64)) & empty;
            const LinePatterns after = patterns_with(
                before, direction, pattern_table_pair(&board->pattern_table, window, reach));
            changes[count] = (PatternChange){neighbour, before, after};
            count += (before != 0) & (after != before);
        }
    }
    return count;
}

void board_play(IncrementalBoard *board, Spot spot)
{
    BoardPly *ply = &board->plies[++board->ply];
    board->key = board_key_after(board, spot);
    memcpy(ply->recent, board->position.recent, sizeof ply->recent);
    position_play(&board->position, spot);
    toggle_row(board, spot);
    const int count = reach_of(board->pattern_table.rules) == REACH
                          ? find_changes(board, spot, REACH, ply->changes)
                          : find_changes(board, spot, REACH - 1, ply->changes);
    ply->change_count = count;
    ply->accumulated = false;
    int changed = 0;
    for (const PatternChange *change = ply->changes; change < ply->changes + count; change++) {
        board->patterns[change->spot] = change->after;
#pragma GCC unroll 2
        for (Side side = BLACK; side < NOBODY; side++) {
            const GomokuThreat threat =
                pattern_table_threat(&board->pattern_table, change->after, side);
            ply->threat_changes[changed] =
                (ThreatChange){(int16_t)change->spot, (uint8_t)side, (uint8_t)threat};
            changed += threat != board->threats[change->spot][side];
        }
    }
    ply->threat_change_count = changed;
    swap_threats(board, ply);
}

void board_undo(IncrementalBoard *board)
{
    Position *position = &board->position;
    BoardPly *ply = &board->plies[board->ply--];
    const Spot spot = position->recent[0];
    for (int i = ply->change_count; i-- > 0;)
        board->patterns[ply->changes[i].spot] = ply->changes[i].before;
    swap_threats(board, ply);
    toggle_row(board, spot);
    position->turn = other_side(position->turn);
    goban_remove(&position->goban, spot, position->turn);
    memcpy(position->recent, ply->recent, sizeof ply->recent);
    board->key = board_key_after(board, spot);
}

static const Accumulator *accumulator_at(SideNetworks networks, BoardPly *ply)
{
    if (!ply->accumulated) {
        ply->accumulator = *accumulator_at(networks, ply - 1);
        network_update_accumulator(networks, &ply->accumulator, ply->changes, ply->change_count);
        ply->accumulated = true;
    }
    return &ply->accumulator;
}

void board_evaluate(IncrementalBoard *board, GomokuEvaluation *evaluation)
{
    const Side turn = board->position.turn;
    network_evaluate(board->networks.of[turn],
                     accumulator_at(board->networks, &board->plies[board->ply]), turn, evaluation);
}

int board_list_threats(const IncrementalBoard *board, Side side, GomokuThreat threat,
                       ScoredSpot *moves, int count)
{
    const SpotSet *set = &board->sets[side][threat];
    for (unsigned used = set->used; used; used &= used - 1) {
        const int word = __builtin_ctz(used);
        for (uint64_t bits = set->words[word]; bits; bits &= bits - 1)
            moves[count++] = (ScoredSpot){.spot = (int16_t)(word * 64 + __builtin_ctzll(bits))};
    }
    return count;
}

bool board_is_legal(const IncrementalBoard *board, Spot spot)
{
    const Side turn = board->position.turn;
    return board->patterns[spot] && (board->threats[spot][turn] != THREAT_MAYBE_FOUL ||
                                     !goban_foul(&board->position.goban, spot, turn));
}
