/* Principal-variation search with iterative deepening, and VCF at its leaves. */
#include "search.h"

#include <string.h>

/*
 * Depth is counted in fractions of a ply. Margins are scores, and gaps are policy logits. The
 * values were tuned together by self-play, with simultaneous perturbation (SPSA).
 */
enum {
    PLY = 16,
    DEPTH_MAX = 100 * PLY,
    FOUR_COST = 12, /* a forcing move leaves few answers, so it takes less than a ply of depth */
    THREE_COST = 9,
    ANSWER_COST = 7, /* of any answer to an open three; that to a four is free */
    FUTILITY_BASE = 15,
    FUTILITY_PER_PLY = 42,
    FUTILITY_UNDER_THREAT = 75,
    RAZOR_BASE = 15,
    RAZOR_PER_PLY = 136,
    LATE_MOVE_UNIT = 8, /* the next three count moves in these parts */
    LATE_MOVES_BASE = 14,
    LATE_MOVES_PER_PLY = 10,
    LATE_MOVES_IN_PV = 16,
    GAP_BASE = 96,
    GAP_PER_PLY = 44,
    REDUCTION_PER_LOGIT = 6,
    REDUCTION_PER_DOUBLING = 4,
    CUT_REDUCTION = 8,
    INTERNAL_ITERATIVE_DEPTH = 5 * PLY,
    INTERNAL_ITERATIVE_REDUCTION = 8,
    SINGULAR_DEPTH = 9 * PLY,
    SINGULAR_PER_PLY = 8,
    HISTORY_MAX = 120,
    HISTORY_BASE = 15,
    HISTORY_PER_PLY = 4,
    ASPIRATION_WINDOW = 40,
    CONFIRMING_ITERATIONS = 4, /* spent on a shorter win, or a longer defence, once proven */
};

/* One call of `search`. */
typedef struct {
    int alpha, beta, depth;
    bool is_cut_node; /* a cut-off is expected */
    Spot excluded;    /* the move under test in a singular search */

    bool is_pv;
    TranspositionEntry entry;
    GomokuEvaluation evaluation;
    int static_score;
    int tried;
    int best;
    Spot best_move;
} AlphaBetaNode;

static int search(GomokuEngine *engine, AlphaBetaNode node);

static int evaluate(GomokuEngine *engine, GomokuEvaluation *evaluation)
{
    const EngineLimits *limits = &engine->limits;
    board_evaluate(&engine->board, evaluation);
    const uint64_t noise_hash = (uint32_t)((engine->board.key >> 16) ^ limits->noise_seed);
    return evaluation->score + (int)(noise_hash * (uint64_t)(2 * limits->noise + 1) >> 32) -
           limits->noise;
}

static int quiesce(GomokuEngine *engine, const AlphaBetaNode *node)
{
    const int win = node->static_score < node->beta ? engine_vcf(engine) : UNDECIDED;
    return win == UNDECIDED ? node->static_score : win;
}

/* ---- The transposition table ---- */

static TranspositionEntry *table_slot(const GomokuEngine *engine, uint64_t key)
{
    return &engine->table[key & (engine->table_size - 1)];
}

/* Proven scores are stored as a distance from their own position, and used as one from the root. */
static int score_shifted(int score, int plies)
{
    if (!is_proven(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

static TranspositionEntry table_probe(const GomokuEngine *engine)
{
    const IncrementalBoard *board = &engine->board;
    TranspositionEntry entry = *table_slot(engine, board->key);
    if (entry.key_high != board->key >> 32)
        return (TranspositionEntry){};
    entry.score = (int16_t)score_shifted(entry.score, -board->ply);
    if (entry.move && !board_is_legal(board, entry.move))
        entry.move = NO_SPOT;
    return entry;
}

static void table_store(GomokuEngine *engine, const AlphaBetaNode *node, Bound bound)
{
    const IncrementalBoard *board = &engine->board;
    const uint32_t key_high = (uint32_t)(board->key >> 32);
    TranspositionEntry *entry = table_slot(engine, board->key);
    if (entry->age == engine->age && entry->depth > node->depth + 3 * PLY && !is_proven(node->best))
        return;
    const Spot move = bound == BOUND_UPPER ? node->entry.move : node->best_move;
    *entry = (TranspositionEntry){key_high,
                                  (int16_t)score_shifted(node->best, board->ply),
                                  (int16_t)node->depth,
                                  (int16_t)move,
                                  (uint8_t)bound,
                                  engine->age};
}

static bool table_cuts_off(const AlphaBetaNode *node)
{
    const TranspositionEntry *entry = &node->entry;
    const bool high = entry->score >= node->beta;
    const bool proven = high ? entry->score >= SCORE_PROVEN : entry->score <= -SCORE_PROVEN;
    return !node->is_pv && (entry->depth >= node->depth || proven) &&
           entry->bound & (high ? BOUND_LOWER : BOUND_UPPER);
}

/* Even a shallow search knows better than the network, as far as its bound goes. */
static int table_corrected(const TranspositionEntry *entry, int evaluation)
{
    const Bound needed = entry->score > evaluation ? BOUND_LOWER : BOUND_UPPER;
    return entry->bound & needed && !is_proven(entry->score) ? entry->score : evaluation;
}

/* ---- One move ---- */

static int search_child(GomokuEngine *engine, int alpha, int beta, int depth, bool is_cut_node)
{
    return -search(engine, (AlphaBetaNode){-beta, -alpha, depth, .is_cut_node = is_cut_node});
}

static bool faces_open_three(const IncrementalBoard *board)
{
    return board_has_threat(board, other_side(board->position.turn), THREAT_OPEN_FOUR);
}

static int log2_floor(int number)
{
    return 31 - __builtin_clz((unsigned)max(number, 1));
}

/* `gap` is how far the move's policy logit is below the highest. */
static int late_move_reduction(const AlphaBetaNode *node, int gap)
{
    if (node->tried == 0 || node->depth < 2 * PLY)
        return 0;
    return gap * REDUCTION_PER_LOGIT / POLICY_PER_LOGIT +
           log2_floor(node->tried + 1) * log2_floor(node->depth / PLY) * REDUCTION_PER_DOUBLING +
           (node->is_cut_node ? CUT_REDUCTION : 0);
}

static int depth_cost(const IncrementalBoard *board, Spot spot)
{
    const Side us = board->position.turn;
    if (faces_open_three(board))
        return ANSWER_COST;
    if (board->threats[spot][us] >= THREAT_FOUR)
        return FOUR_COST;
    return patterns_at_least(board->patterns[spot], us, SHAPE_OPEN_THREE) ? THREE_COST : PLY;
}

static int search_move(GomokuEngine *engine, const AlphaBetaNode *node, Spot spot, int extension,
                       int reduction)
{
    IncrementalBoard *board = &engine->board;
    const int depth = node->depth - depth_cost(board, spot) + extension;
    const int alpha = node->alpha;
    int score = alpha + 1;
    __builtin_prefetch(table_slot(engine, board_key_after(board, spot)));
    engine_play(engine, spot);
    if (reduction > 0)
        score = search_child(engine, alpha, alpha + 1, max(depth - reduction, 1), true);
    if (score > alpha && (node->tried > 0 || !node->is_pv))
        score = search_child(engine, alpha, alpha + 1, depth, !node->is_cut_node);
    if (score > alpha && node->is_pv)
        score = search_child(engine, alpha, node->beta, depth, false);
    board_undo(board);
    return score;
}

static void add_history(GomokuEngine *engine, Spot spot, int bonus)
{
    int16_t *history = &engine->history[engine->board.position.turn][spot];
    *history = (int16_t)(*history + bonus - *history * abs(bonus) / HISTORY_MAX);
}

/* Returns whether the node is finished. */
static bool try_move(GomokuEngine *engine, AlphaBetaNode *node, Spot spot, int extension,
                     int reduction)
{
    const int score = search_move(engine, node, spot, extension, reduction);
    if (engine->stopped)
        return true;
    const int bonus = min(HISTORY_BASE + HISTORY_PER_PLY * node->depth / PLY, HISTORY_MAX / 3);
    add_history(engine, spot, score > node->alpha ? bonus : -bonus / 2);
    node->tried++;
    if (score > node->best) {
        node->best = score;
        node->best_move = spot;
    }
    if (score > node->alpha && engine->board.ply == 0) {
        engine->result.spot = spot;
        engine->result.score = score;
    }
    node->alpha = max(node->alpha, score);
    return score >= node->beta;
}

/* ---- All the moves ---- */

/* Singular extension: whether every other move falls well short of the table's move. */
static bool is_singular(GomokuEngine *engine, const AlphaBetaNode *node)
{
    const TranspositionEntry *entry = &node->entry;
    if (engine->board.ply == 0 || node->depth < SINGULAR_DEPTH || !(entry->bound & BOUND_LOWER) ||
        entry->depth < node->depth - 3 * PLY || is_proven(entry->score) ||
        faces_open_three(&engine->board))
        return false;
    const int singular_beta = entry->score - SINGULAR_PER_PLY * node->depth / PLY;
    return search(engine, (AlphaBetaNode){singular_beta - 1, singular_beta, node->depth / 2,
                                          node->is_cut_node, .excluded = entry->move}) <
           singular_beta;
}

/* Late move pruning. Nothing is pruned until a move is known that does not lose. */
static bool prunes_late_move(const GomokuEngine *engine, const AlphaBetaNode *node, int gap)
{
    const int late = LATE_MOVES_BASE + LATE_MOVES_PER_PLY * node->depth / PLY +
                     (node->is_pv ? LATE_MOVES_IN_PV : 0);
    return engine->board.ply > 0 && node->best > -SCORE_PROVEN &&
           (node->tried * LATE_MOVE_UNIT >= late ||
            gap > GAP_BASE + GAP_PER_PLY * node->depth / PLY);
}

static void try_moves(GomokuEngine *engine, AlphaBetaNode *node)
{
    IncrementalBoard *board = &engine->board;
    const Spot first = engine->board.ply == 0 ? engine->result.spot : node->entry.move;
    if (first && try_move(engine, node, first, is_singular(engine, node) ? PLY : 0, 0))
        return;
    SpotList moves;
    tactics_moves(board, &moves);
    tactics_score_moves(board, &node->evaluation, &moves);
    for (ScoredSpot *move = moves.list; move < moves.list + moves.count; move++)
        move->logit = (int16_t)(move->logit + engine->history[board->position.turn][move->spot]);
    for (int i = 0; i < moves.count; i++) {
        const ScoredSpot move = tactics_pick_best(&moves, i);
        const int gap = moves.list[0].logit - move.logit;
        if (move.spot == first || move.spot == node->excluded)
            continue;
        if (prunes_late_move(engine, node, gap) ||
            try_move(engine, node, move.spot, 0, late_move_reduction(node, gap)))
            return;
    }
}

static int search_moves(GomokuEngine *engine, AlphaBetaNode *node)
{
    const IncrementalBoard *board = &engine->board;
    const int alpha = node->alpha;
    /* The moves that tactics_moves leaves out lose at least this soon. */
    node->best = board->ply + 4 - SCORE_WIN;
    if (!node->entry.move && !node->excluded && node->depth >= INTERNAL_ITERATIVE_DEPTH &&
        board->ply > 0)
        node->depth -= INTERNAL_ITERATIVE_REDUCTION;
    try_moves(engine, node);
    if (engine->stopped || node->excluded)
        return node->best;
    if (node->best >= node->beta)
        table_store(engine, node, BOUND_LOWER);
    else
        table_store(engine, node, node->best > alpha ? BOUND_EXACT : BOUND_UPPER);
    return node->best;
}

static int block_four(GomokuEngine *engine, const AlphaBetaNode *node)
{
    IncrementalBoard *board = &engine->board;
    engine_play(engine, tactics_block(board));
    const int score =
        search_child(engine, node->alpha, node->beta, node->depth, !node->is_cut_node);
    board_undo(board);
    return score;
}

static int futility_margin(const IncrementalBoard *board, int depth)
{
    return FUTILITY_BASE + FUTILITY_PER_PLY * depth / PLY +
           (faces_open_three(board) ? FUTILITY_UNDER_THREAT : 0);
}

static int search(GomokuEngine *engine, AlphaBetaNode node)
{
    IncrementalBoard *board = &engine->board;
    const int quick_score = tactics_quick_score(board);
    if (quick_score != UNDECIDED || board->ply == PLY_MAX || goban_is_full(&board->position.goban))
        return quick_score;
    if (node.alpha >= SCORE_WIN - board->ply - FIVE)
        return node.alpha;
    if (board_has_threat(board, other_side(board->position.turn), THREAT_FIVE))
        return block_four(engine, &node);
    node.is_pv = node.beta - node.alpha > 1;
    if (!node.excluded)
        node.entry = table_probe(engine);
    if (table_cuts_off(&node))
        return node.entry.score;
    node.static_score = table_corrected(&node.entry, evaluate(engine, &node.evaluation));
    if (node.depth <= 0)
        return quiesce(engine, &node);
    if (!node.is_pv && !node.excluded && !is_proven(node.beta)) {
        if (node.static_score - futility_margin(board, node.depth) >= node.beta)
            return node.static_score;
        if (node.static_score + RAZOR_BASE + RAZOR_PER_PLY * node.depth / PLY <= node.alpha)
            return quiesce(engine, &node);
    }
    return search_moves(engine, &node);
}

/* ---- The root ---- */

static void search_root(GomokuEngine *engine, int depth)
{
    const int expected = engine->result.score;
    int below = depth < 4 * PLY || is_proven(expected) ? 2 * SCORE_WIN : ASPIRATION_WINDOW;
    int above = below;
    while (!engine->stopped) {
        const int alpha = max(expected - below, -SCORE_WIN);
        AlphaBetaNode root = {alpha, min(expected + above, SCORE_WIN), depth, .is_pv = true};
        evaluate(engine, &root.evaluation);
        const int score = search_moves(engine, &root);
        if (score > alpha && score < root.beta)
            return;
        if (score <= alpha)
            below = 4 * max(below, expected - score);
        else
            above = 4 * max(above, score - expected);
    }
}

void engine_reset(GomokuEngine *engine, const Networks *networks, TranspositionEntry *table,
                  size_t table_size)
{
    engine->networks = networks;
    engine->table = table;
    engine->table_size = table_size;
    engine->age = 0;
}

EngineResult engine_search(GomokuEngine *engine, const Position *position, EngineLimits limits)
{
    Random random = {limits.noise_seed};
    EngineResult *result = &engine->result;
    *result =
        (EngineResult){.spot = engine_sample_policy(engine, position, (PolicySampling){}, &random)};
    engine->limits = limits;
    engine->stopped = false;
    engine->age++;
    memset(engine->history, 0, sizeof engine->history);
    const IncrementalBoard *board = &engine->board;
    const int quick_score = tactics_quick_score(board);
    if (abs(quick_score) >= SCORE_WIN - 3)
        result->score = quick_score;
    if (!result->spot || is_proven(result->score) || position->goban.stones == 0)
        return *result;
    const bool forced = board_has_threat(board, other_side(position->turn), THREAT_FIVE);
    int deepest = forced ? 2 : DEPTH_MAX / PLY;
    if (limits.depth > 0)
        deepest = min(deepest, limits.depth);
    for (int proven = 0;
         result->depth < deepest && proven <= CONFIRMING_ITERATIONS && !engine->stopped;) {
        search_root(engine, ++result->depth * PLY);
        proven += is_proven(result->score);
    }
    return *result;
}

Spot engine_expected_move(GomokuEngine *engine, const Position *position)
{
    const Spot liked = engine_sample_policy(engine, position, (PolicySampling){}, &(Random){});
    const Spot found = table_probe(engine).move;
    return found && tactics_quick_score(&engine->board) == UNDECIDED ? found : liked;
}
