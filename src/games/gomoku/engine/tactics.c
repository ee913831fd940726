#include "tactics.h"

#include <stdlib.h>

bool spots_in_line(Spot first, Spot second)
{
    const int across = abs(point_of(first).x - point_of(second).x);
    const int up = abs(point_of(first).y - point_of(second).y);
    return (across == 0 || up == 0 || across == up) && max(across, up) < FIVE;
}

/* ---- Wins that need no search ---- */

static bool can_make_four(const IncrementalBoard *board, Side side, Spot spot)
{
    return patterns_at_least(board->patterns[spot], side, SHAPE_FOUR);
}

static bool has_any_four(const IncrementalBoard *board, Side side)
{
    for (GomokuThreat threat = THREAT_FOUR; threat < THREAT_COUNT; threat++)
        if (board_has_threat(board, side, threat))
            return true;
    return board_has_threat(board, side, THREAT_MAYBE_FOUL);
}

/* Whether the stone that blocks this four might make a four of its own. */
static bool block_may_counter(const IncrementalBoard *board, Side side, Spot spot)
{
    int direction = 0;
    while (patterns_shape(board->patterns[spot], side, direction) != SHAPE_FOUR)
        direction++;
    for (int offset = 1 - FIVE; offset < FIVE; offset++) {
        const Spot block = spot + offset * STEPS[direction];
        if (offset != 0 && patterns_shape(board->patterns[block], side, direction) >= SHAPE_FOUR &&
            can_make_four(board, other_side(side), block))
            return true;
    }
    return false;
}

/*
 * A four and a three, or two threes, that cannot be answered. Black's may be false in renju,
 * and in Caro a four has more answers than one.
 */
static Spot winning_fork(const IncrementalBoard *board, Side side)
{
    if (can_foul(board->position.goban.rules, side) || board->position.goban.rules == CARO)
        return NO_SPOT;
    if (board_has_threat(board, side, THREAT_FOUR_THREE)) {
        const Spot spot = board_first_threat(board, side, THREAT_FOUR_THREE);
        if (!block_may_counter(board, side, spot))
            return spot;
    }
    if (board_has_threat(board, side, THREAT_DOUBLE_THREE) &&
        !has_any_four(board, other_side(side)))
        return board_first_threat(board, side, THREAT_DOUBLE_THREE);
    return NO_SPOT;
}

static bool stops_fives(const IncrementalBoard *board, Spot block, const SpotList *fives)
{
    const Side us = board->position.turn;
    Goban after = board->position.goban;
    goban_put(&after, block, us);
    for (int i = 0; i < fives->count; i++)
        if (fives->list[i].spot != block &&
            goban_makes_five(&after, fives->list[i].spot, other_side(us)))
            return false;
    return true;
}

/* Caro's answers to a four: the point itself, or one that leaves it only an enclosed five. */
static int list_caro_blocks(const IncrementalBoard *board, ScoredSpot *blocks)
{
    const Side them = other_side(board->position.turn);
    const Goban *goban = &board->position.goban;
    SpotList fives;
    fives.count = board_list_threats(board, them, THREAT_FIVE, fives.list, 0);
    const Spot five = fives.list[0].spot;
    int count = 0;
    if (stops_fives(board, five, &fives))
        blocks[count++] = (ScoredSpot){.spot = (int16_t)five};
    for (int ray = 0; ray < 2 * DIRECTIONS; ray++) {
        const int step = ray % 2 ? -STEPS[ray / 2] : STEPS[ray / 2];
        if (patterns_shape(board->patterns[five], them, ray / 2) != SHAPE_FIVE)
            continue;
        Spot end = five + step;
        while (goban_holds(goban, point_of(end)) && goban_stone(goban, end) == them)
            end += step;
        if (goban_holds(goban, point_of(end)) && goban_stone(goban, end) == NOBODY &&
            stops_fives(board, end, &fives))
            blocks[count++] = (ScoredSpot){.spot = (int16_t)end};
    }
    return count;
}

Spot tactics_block(const IncrementalBoard *board)
{
    ScoredSpot blocks[2 * DIRECTIONS + 1];
    if (board->position.goban.rules == CARO && list_caro_blocks(board, blocks) > 0)
        return blocks[0].spot;
    return board_first_threat(board, other_side(board->position.turn), THREAT_FIVE);
}

static bool cannot_block(const IncrementalBoard *board, Side attacker)
{
    ScoredSpot fives[STONES_MAX];
    if (board->position.goban.rules == CARO)
        return list_caro_blocks(board, fives) == 0;
    return board_list_threats(board, attacker, THREAT_FIVE, fives, 0) > 1 ||
           !board_is_legal(board, board_first_threat(board, attacker, THREAT_FIVE));
}

int tactics_quick_score(const IncrementalBoard *board)
{
    const Side us = board->position.turn;
    const int win = SCORE_WIN - board->ply;
    if (board_has_threat(board, us, THREAT_FIVE))
        return win - 1;
    if (board_has_threat(board, other_side(us), THREAT_FIVE))
        return cannot_block(board, other_side(us)) ? 2 - win : UNDECIDED;
    if (board_has_threat(board, us, THREAT_OPEN_FOUR))
        return win - 3;
    return winning_fork(board, us) ? win - 5 : UNDECIDED;
}

/* ---- Moves ---- */

static void add_move(SpotList *moves, Spot spot)
{
    moves->list[moves->count++] = (ScoredSpot){.spot = (int16_t)spot};
}

static void drop_fouls(const IncrementalBoard *board, SpotList *moves)
{
    if (!board_has_threat(board, board->position.turn, THREAT_MAYBE_FOUL))
        return;
    const int count = moves->count;
    moves->count = 0;
    for (int i = 0; i < count; i++)
        if (board_is_legal(board, moves->list[i].spot))
            add_move(moves, moves->list[i].spot);
}

/* Near is two steps any way, or three along a line. */
static void add_near(const IncrementalBoard *board, SpotList *moves)
{
    const int size = board->position.goban.size;
    const uint32_t on_board = ((1U << size) - 1) << REACH;
    for (int y = REACH; y < REACH + size; y++) {
        const uint32_t *row = &board->rows[y];
        const uint32_t close = row[-2] | row[-1] | row[0] | row[1] | row[2];
        const uint32_t far = row[-3] | row[0] | row[3];
        const uint32_t near =
            close | close << 1 | close >> 1 | close << 2 | close >> 2 | far | far << 3 | far >> 3;
        for (uint32_t bits = near & on_board & ~row[0]; bits; bits &= bits - 1)
            add_move(moves, y * STRIDE + __builtin_ctz(bits));
    }
}

void tactics_near_moves(const IncrementalBoard *board, SpotList *moves)
{
    moves->count = 0;
    add_near(board, moves);
    drop_fouls(board, moves);
}

/* Whether our stone on `block` takes away their open four at `spot`. */
static bool blocks_open_four(IncrementalBoard *board, Spot block, Spot spot)
{
    const Position *position = &board->position;
    if (block == spot || !spots_in_line(block, spot))
        return block == spot;
    const int offset = point_of(block).x != point_of(spot).x ? point_of(block).x - point_of(spot).x
                                                             : point_of(block).y - point_of(spot).y;
    int direction = 0;
    while (spot + offset * STEPS[direction] != block)
        direction++;
    const Window window = goban_window(&position->goban, spot, direction) |
                          1U << position->turn << 2 * (REACH + offset);
    const unsigned pair =
        pattern_table_pair(&board->pattern_table, window, reach_of(position->goban.rules));
    return pattern_table_threat(&board->pattern_table,
                                patterns_with(board->patterns[spot], direction, pair),
                                other_side(position->turn)) < THREAT_OPEN_FOUR;
}

/* Fours are left out, since they are all tried anyway. */
static void add_if_defence(IncrementalBoard *board, Spot block, const SpotList *threats,
                           SpotList *moves)
{
    const GomokuThreat ours = board->threats[block][board->position.turn];
    bool defends = ours < THREAT_FOUR && ours != THREAT_MAYBE_FOUL;
    for (int i = 0; i < threats->count && defends; i++)
        defends = blocks_open_four(board, block, threats->list[i].spot);
    if (defends)
        add_move(moves, block);
}

static void add_answers_to_three(IncrementalBoard *board, SpotList *moves)
{
    const Side us = board->position.turn;
    const Side them = other_side(us);
    const Spot first = board_first_threat(board, them, THREAT_OPEN_FOUR);
    SpotList threats;
    threats.count = board_list_threats(board, them, THREAT_OPEN_FOUR, threats.list, 0);
    add_if_defence(board, first, &threats, moves);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (patterns_shape(board->patterns[first], them, direction) < SHAPE_FOUR)
            continue;
        for (int offset = 1 - FIVE; offset < FIVE; offset++) {
            const Spot block = first + offset * STEPS[direction];
            if (offset != 0 &&
                patterns_shape(board->patterns[block], them, direction) >= SHAPE_FOUR)
                add_if_defence(board, block, &threats, moves);
        }
    }
    for (GomokuThreat threat = THREAT_FOUR; threat <= THREAT_FOUR_THREE; threat++)
        moves->count = board_list_threats(board, us, threat, moves->list, moves->count);
    moves->count = board_list_threats(board, us, THREAT_MAYBE_FOUL, moves->list, moves->count);
}

/* A fork is met on one of its lines, or by a three, which prepares a four. */
static void keep_answers_to_fork(const IncrementalBoard *board, Spot fork, SpotList *moves)
{
    const Side us = board->position.turn;
    const int count = moves->count;
    moves->count = 0;
    for (int i = 0; i < count; i++) {
        const Spot spot = moves->list[i].spot;
        const LinePatterns patterns = board->patterns[spot];
        if (patterns_at_least(patterns, us, SHAPE_THREE) ||
            (patterns_at_least(patterns, other_side(us), SHAPE_THREE) && spots_in_line(spot, fork)))
            add_move(moves, spot);
    }
}

void tactics_moves(IncrementalBoard *board, SpotList *moves)
{
    const Side us = board->position.turn;
    const Side them = other_side(us);
    moves->count = 0;
    if (board_has_threat(board, us, THREAT_FIVE)) {
        add_move(moves, board_first_threat(board, us, THREAT_FIVE));
    } else if (board_has_threat(board, them, THREAT_FIVE)) {
        if (board->position.goban.rules == CARO)
            moves->count = list_caro_blocks(board, moves->list);
        if (moves->count == 0)
            moves->count = board_list_threats(board, them, THREAT_FIVE, moves->list, 0);
    } else if (board_has_threat(board, us, THREAT_OPEN_FOUR)) {
        add_move(moves, board_first_threat(board, us, THREAT_OPEN_FOUR));
    } else if (board_has_threat(board, them, THREAT_OPEN_FOUR)) {
        add_answers_to_three(board, moves);
    } else {
        const Spot fork = winning_fork(board, them);
        add_near(board, moves);
        if (fork)
            keep_answers_to_fork(board, fork, moves);
    }
    drop_fouls(board, moves);
}

void tactics_score_moves(const IncrementalBoard *board, const GomokuEvaluation *evaluation,
                         SpotList *moves)
{
    const Position *position = &board->position;
    const PolicyInput input = {
        board->patterns, position->turn, {position->recent[0], position->recent[1]}, evaluation};
    network_policy(board->networks.of[input.turn], &input, moves->list, moves->count);
}

ScoredSpot tactics_pick_best(SpotList *moves, int index)
{
    int best = index;
    int most = moves->list[index].logit;
    for (int i = index + 1; i < moves->count; i++) {
        const int logit = moves->list[i].logit;
        best = logit > most ? i : best;
        most = max(most, logit);
    }
    const ScoredSpot move = moves->list[best];
    moves->list[best] = moves->list[index];
    moves->list[index] = move;
    return move;
}
