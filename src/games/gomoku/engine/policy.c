/* Moves chosen with no search: for weak bots, for openings, and to start a search. */
#include "engine.h"

#include <stdlib.h>

enum { RANDOM_MOVE_REACH = 3, RANDOM_MOVE_TRIES = 100, BALANCE_TRIES = 12 };

static Spot middle_of(const Goban *goban)
{
    return spot_at((Point){goban->size / 2, goban->size / 2});
}

/* Roughly -ln of a uniform number, in parts of `unit`: an exponent, and a linear fraction. */
static int random_exponential(Random *random, int unit)
{
    const int halvings = __builtin_ctzll(random_next(random) | UINT64_C(1) << 10);
    return (halvings * unit + random_below(random, unit)) * 7 / 10;
}

static void list_moves(IncrementalBoard *board, PolicySampling sampling, SpotList *moves)
{
    const bool five =
        board_has_threat(board, BLACK, THREAT_FIVE) || board_has_threat(board, WHITE, THREAT_FIVE);
    moves->count = 0;
    if (five || !sampling.ignores_threats)
        tactics_moves(board, moves);
    if (moves->count == 0)
        tactics_near_moves(board, moves);
}

/* A bot that ignores threats must not block them because the policy head likes to. */
static void demote_blocks(const IncrementalBoard *board, SpotList *moves)
{
    const Side them = other_side(board->position.turn);
    for (ScoredSpot *move = moves->list; move < moves->list + moves->count; move++)
        if (patterns_at_least(board->patterns[move->spot], them, SHAPE_FOUR))
            move->logit = INT16_MIN / 2;
}

Spot engine_sample_policy(GomokuEngine *engine, const Position *position, PolicySampling sampling,
                          Random *random)
{
    IncrementalBoard *board = &engine->board;
    GomokuEvaluation evaluation;
    SpotList moves;
    board_load(board, position, engine->networks);
    if (position->goban.stones == 0)
        return middle_of(&position->goban);
    list_moves(board, sampling, &moves);
    if (moves.count == 0)
        return goban_first_legal(&position->goban, position->turn);
    board_evaluate(board, &evaluation);
    tactics_score_moves(board, &evaluation, &moves);
    if (sampling.ignores_threats)
        demote_blocks(board, &moves);
    for (ScoredSpot *move = moves.list; sampling.temperature && move < moves.list + moves.count;
         move++)
        move->logit = (int16_t)(move->logit + random_exponential(random, sampling.temperature));
    return tactics_pick_best(&moves, 0).spot;
}

Spot opening_random_move(const Position *position, Random *random)
{
    const Goban *goban = &position->goban;
    const bool first = position->recent[0] == NO_SPOT;
    const Point centre = point_of(first ? middle_of(goban) : position->recent[0]);
    const int reach = first ? goban->size / 2 - 2 : RANDOM_MOVE_REACH;
    for (int attempt = 0; attempt < RANDOM_MOVE_TRIES; attempt++) {
        Point point = centre;
        point.x += random_below(random, 2 * reach + 1) - reach;
        point.y += random_below(random, 2 * reach + 1) - reach;
        if (goban_holds(goban, point) && goban_stone(goban, spot_at(point)) == NOBODY &&
            !goban_foul(goban, spot_at(point), position->turn))
            return spot_at(point);
    }
    return goban_first_legal(goban, position->turn);
}

EngineResult opening_balanced_move(GomokuEngine *engine, const Position *position,
                                   EngineLimits limits, Random *random)
{
    EngineResult best = {.score = SCORE_WIN};
    limits.nodes = limits.nodes / BALANCE_TRIES + 1;
    for (int attempt = 0; attempt < BALANCE_TRIES; attempt++) {
        Position after = *position;
        position_play(&after, opening_random_move(position, random));
        const int score = -engine_search(engine, &after, limits).score;
        if (abs(score) < abs(best.score))
            best = (EngineResult){after.recent[0], .score = score};
    }
    return best;
}
