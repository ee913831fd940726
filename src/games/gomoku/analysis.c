/* A value is the chance of winning, in per cent, as the network was trained to estimate it. */
#include "parts.h"

#include "bot.h"
#include "engine/proof.h"
#include "engine/search.h"
#include "moves.h"
#include "opening.h"
#include "opening_rater.h"

#include "ochige/language.h"

enum {
    CERTAIN = 100 * ANALYSIS_ONE,
    IGNORED_THREE_PLIES = 4, /* the move, their open four, a block, and their five */
    GLANCED_MAX = 12,        /* moves that get a short search, to choose the runners-up from */
    GLANCE_DIVISOR = 48,     /* of the nodes, for each of those */
    RUNNER_UP_DIVISOR = 6,   /* and for each of the runners-up */
    OPENING_LEVEL = 4,       /* the bot that proposes a stone for an opening */
    QUIET_LINE_MOVES = 6,    /* beyond these, a line that proves nothing is guesswork */
};

/* For the best move, and again for the given one. */
static const int NODES[] = {4000, 25000, 100000, 500000, 2000000};

typedef struct {
    const Gomoku *game;
    const AnalysisRequest *request;
    GomokuEngine *engine;
    int nodes;
    int count;
    ScoredMove list[GLANCED_MAX + GOMOKU_CHOICES_MAX + 2];
} GomokuRater;

/* The logistic function. Only a proof makes a game certain. */
static int chance_of(int score)
{
    enum { STEP = SCORE_PER_LOGIT / 4 };
    static const int CHANCES[] = {5000, 5622, 6225, 6792, 7311, 7773, 8176, 8520, 8808, 9047,
                                  9241, 9399, 9526, 9627, 9707, 9770, 9820, 9859, 9890, 9914,
                                  9933, 9948, 9959, 9968, 9975, 9981, 9985, 9988, 9990};
    const int size = min(abs(score), (COUNT_OF(CHANCES) - 1) * STEP - 1);
    const int *around = &CHANCES[size / STEP];
    const int chance =
        is_proven(score) ? CERTAIN : around[0] + (around[1] - around[0]) * (size % STEP) / STEP;
    return score >= 0 ? chance : CERTAIN - chance;
}

/* ---- Searching ---- */

static bool is_cancelled(const void *stop)
{
    return atomic_load_explicit((const atomic_bool *)stop, memory_order_relaxed);
}

/* A score as the other side saw it a move earlier. */
static int score_before(int score)
{
    if (!is_proven(score))
        return -score;
    return score > 0 ? 1 - score : -1 - score;
}

static EngineLimits limits_of(const GomokuRater *rater, int nodes)
{
    return (EngineLimits){nodes, .should_stop = is_cancelled, .context = rater->request->stop};
}

/* The engine spends no time on a forced block, so the search is made after it. */
static EngineResult search(const GomokuRater *rater, Position position, int nodes)
{
    EngineResult result = engine_search(rater->engine, &position, limits_of(rater, nodes));
    if (result.spot && !is_proven(result.score) &&
        board_has_threat(&rater->engine->board, other_side(position.turn), THREAT_FIVE)) {
        position_play(&position, result.spot);
        result.score = score_before(search(rater, position, nodes).score);
    }
    return result;
}

static Gomoku after_move(const GomokuRater *rater, Move move)
{
    Gomoku after = *rater->game;
    gomoku_play_move(&after, rater->request->query.seat, move);
    return after;
}

/* While the colours are open, the other seat will take the better, so the best is an even game. */
static int score_move(const GomokuRater *rater, Move move, int nodes)
{
    const int seat = rater->request->query.seat;
    const Gomoku after = after_move(rater, move);
    const Side side = gomoku_side_of_seat(&after, seat);
    if (after.ending == ENDING_FIVE)
        return SCORE_WIN - 1;
    if (after.ending == ENDING_NO_ROOM || (side == NOBODY && gomoku_seat_to_act(&after) == seat))
        return 0;
    const int score = search(rater, gomoku_position_of(&after), nodes).score;
    if (side == NOBODY)
        return -abs(score);
    return side == gomoku_turn(&after) ? score : score_before(score);
}

/* Null if the move is not legal, or is listed already. */
static ScoredMove *add_move(GomokuRater *rater, Move move)
{
    const Action action = gomoku_action_of(move);
    for (int i = 0; i < rater->count; i++)
        if (moves_are_equal(rater->list[i].move, move))
            return nullptr;
    if (gomoku_refusal(rater->game, rater->request->query.seat, action))
        return nullptr;
    rater->list[rater->count] = (ScoredMove){move, 0};
    return &rater->list[rater->count++];
}

static void add_searched(GomokuRater *rater, Move move, int nodes)
{
    ScoredMove *added = add_move(rater, move);
    if (added)
        added->score = score_move(rater, move, nodes);
}

static Move move_at(Spot spot)
{
    return (Move){point_of(spot), GOMOKU_PLAY};
}

/* A puzzle is about the shortest win, which the search does not promise. */
static void add_best(GomokuRater *rater)
{
    const Gomoku *game = rater->game;
    const Position position = gomoku_position_of(game);
    EngineResult best = {};
    if (game->goal && gomoku_seat_to_act(game) == 0) {
        Proof proof = {&rater->engine->board, .nodes = rater->nodes};
        board_load(proof.board, &position, rater->engine->networks);
        const int length = proof_length(&proof, game->goal - game->moves[0], &best.spot);
        best = (EngineResult){length ? best.spot : NO_SPOT, .score = SCORE_WIN + 1 - 2 * length};
    }
    if (!best.spot)
        best = search(rater, position, rater->nodes);
    ScoredMove *added = add_move(rater, move_at(best.spot));
    if (added)
        added->score = best.score;
}

/* Those that the policy likes, less any that lose at once or miss a quick win. */
static void add_runners_up(GomokuRater *rater)
{
    IncrementalBoard *board = &rater->engine->board;
    const Position position = gomoku_position_of(rater->game);
    const int first = rater->count;
    GomokuEvaluation evaluation;
    SpotList spots;
    board_load(board, &position, rater->engine->networks);
    board_evaluate(board, &evaluation);
    tactics_moves(board, &spots);
    tactics_score_moves(board, &evaluation, &spots);
    for (int i = 0; i < min(spots.count, GLANCED_MAX); i++)
        add_searched(rater, move_at(tactics_pick_best(&spots, i).spot),
                     rater->nodes / GLANCE_DIVISOR);
    scored_moves_sort(rater->list + first, rater->count - first);
    rater->count = min(rater->count, rater->request->query.wanted);
    /* With less work behind it, a runner-up is not believed when it claims to be better. */
    for (ScoredMove *move = &rater->list[first]; move < rater->list + rater->count; move++) {
        move->score = score_move(rater, move->move, rater->nodes / RUNNER_UP_DIVISOR);
        if (first > 0 && move->score < SCORE_PROVEN)
            move->score = min(move->score, rater->list[0].score);
    }
}

static void add_swap2_moves(GomokuRater *rater, Move proposed)
{
    Move choices[GOMOKU_CHOICES_MAX];
    const int count = gomoku_list_choices(rater->game, choices);
    add_searched(rater, proposed, rater->nodes / 2);
    for (int i = 0; i < count; i++)
        add_searched(rater, choices[i], rater->nodes / 2);
}

static void add_step_moves(GomokuRater *rater)
{
    const AnalysisQuery *query = &rater->request->query;
    const Move *given = query->has_given ? &query->given : nullptr;
    ScoredMoves rated;
    opening_rate(rater->game, rater->engine, limits_of(rater, rater->nodes), given, &rated);
    for (int i = 0; i < rated.count; i++)
        if (i < min(query->wanted, RATED_MOVES_MAX) ||
            (given && moves_are_equal(rated.list[i].move, *given)))
            rater->list[rater->count++] = rated.list[i];
}

/* The engine knows nothing of what an opening forbids. */
static void add_first_legal(GomokuRater *rater)
{
    Move moves[MOVES_MAX];
    gomoku_list_moves(rater->game, rater->request->query.seat, moves);
    add_searched(rater, moves[0], rater->nodes);
}

/* ---- Lines and reasons ---- */

static void write_line(const GomokuRater *rater, ScoredMove move, RatedMove *rated)
{
    const int length = is_proven(move.score) ? LINE_MOVES_MAX : QUIET_LINE_MOVES;
    Gomoku game = after_move(rater, move.move);
    rated->line[rated->line_length++] =
        gomoku_write_move(rater->game, rater->request->query.seat, move.move);
    while (rated->line_length < length && game.phase == PHASE_PLAY && !game.ending) {
        const Position position = gomoku_position_of(&game);
        const Move next = move_at(engine_expected_move(rater->engine, &position));
        const int seat = gomoku_seat_to_act(&game);
        if (gomoku_refusal(&game, seat, gomoku_action_at(GOMOKU_PLAY, next.place)))
            return;
        rated->line[rated->line_length++] = gomoku_write_move(&game, seat, next);
        gomoku_play_move(&game, seat, next);
    }
}

static const char *stone_reason(const GomokuRater *rater, Spot spot)
{
    IncrementalBoard *board = &rater->engine->board;
    const Position position = gomoku_position_of(rater->game);
    const Side us = position.turn;
    const Side them = other_side(us);
    board_load(board, &position, rater->engine->networks);
    const LinePatterns patterns = board->patterns[spot];
    const bool faces_three = board_has_threat(board, them, THREAT_OPEN_FOUR);
    const bool makes_three = patterns_at_least(patterns, us, SHAPE_OPEN_THREE);
    if (patterns_at_least(patterns, them, SHAPE_FIVE))
        return _("blocks a four");
    if (patterns_at_least(patterns, us, SHAPE_FOUR))
        return _("makes a four, which must be blocked");
    if (faces_three)
        return makes_three ? _("blocks an open three, and makes one") : _("blocks an open three");
    if (makes_three)
        return _("makes an open three");
    if (board->threats[spot][them] == THREAT_DOUBLE_THREE ||
        board->threats[spot][them] >= THREAT_FOUR_THREE)
        return _("takes the point of a double threat");
    const int twos = __builtin_popcount(patterns_at_least(patterns, us, SHAPE_OPEN_TWO));
    const bool spoils = patterns_at_least(patterns, them, SHAPE_OPEN_THREE);
    if (twos > 1)
        return _("builds in two directions at once");
    if (spoils)
        return twos ? _("spoils an open two, and starts a line") : _("spoils an open two");
    return twos ? _("starts a line") : _("takes room for later");
}

static void explain(const GomokuRater *rater, ScoredMove move, RatedMove *rated)
{
    const int moves_to_five = (SCORE_WIN - abs(move.score) + 1) / 2;
    const Gomoku after = after_move(rater, move.move);
    const bool is_open = gomoku_side_of_seat(&after, rater->request->query.seat) == NOBODY;
    if (after.ending == ENDING_FIVE)
        rated_move_explain(rated, _("wins in 1, with five in a row"));
    else if (rated->result == RESULT_WON)
        rated_move_explain(rated, _("wins in %d"), moves_to_five);
    else if (rated->result == RESULT_LOST)
        rated_move_explain(rated, _("loses in %d"), moves_to_five);
    else if (move.move.turn == GOMOKU_TEN)
        rated_move_explain(rated, _("keeps black, with the worst of ten fifth stones"));
    else if (rater->game->phase == PHASE_PICKING)
        rated_move_explain(rated, _("makes this black's fifth stone"));
    else if (is_open && rater->game->phase == PHASE_SWAPPING)
        rated_move_explain(rated, _("takes this colour until the next swap"));
    else if (is_open)
        rated_move_explain(rated, _("leaves the choice of colour to the other player"));
    else if (move.move.turn != GOMOKU_PLAY)
        rated_move_explain(rated, "%s",
                           move.score >= 0 ? _("takes the side that stands better")
                                           : _("takes the side that stands worse"));
    else
        rated_move_explain(rated, "%s", stone_reason(rater, spot_at(move.move.place)));
}

static RatedMove describe(const GomokuRater *rater, ScoredMove move)
{
    RatedMove rated = {move.move, .value = chance_of(move.score)};
    if (is_proven(move.score))
        rated.result = move.score > 0 ? RESULT_WON : RESULT_LOST;
    rated.loses_at_once = move.score <= IGNORED_THREE_PLIES - SCORE_WIN;
    write_line(rater, move, &rated);
    explain(rater, move, &rated);
    return rated;
}

static void analyse(const void *sight, const AnalysisRequest *request, Analysis *analysis)
{
    const AnalysisQuery *query = &request->query;
    const SearchRequest bot = {query->seat, OPENING_LEVEL, .memory = request->memory,
                               .stop = request->stop};
    GomokuRater rater = {sight, request, .nodes = NODES[request->effort]};
    const bool in_play = rater.game->phase == PHASE_PLAY;
    const bool in_swap2 = !in_play && !opening_step(rater.game);
    const Move proposed = in_swap2 ? gomoku_think(sight, &bot).move : (Move){};
    rater.engine = gomoku_fresh_engine(request->memory, rater.nodes);
    if (in_play)
        add_best(&rater);
    else if (in_swap2)
        add_swap2_moves(&rater, proposed);
    else
        add_step_moves(&rater);
    if (in_play && rater.count < query->wanted)
        add_runners_up(&rater);
    if (query->has_given)
        add_searched(&rater, query->given, rater.nodes);
    if (rater.count == 0)
        add_first_legal(&rater);
    scored_moves_sort(rater.list, rater.count);
    for (const ScoredMove *move = rater.list; move < rater.list + rater.count; move++) {
        const RatedMove rated = describe(&rater, *move);
        analysis_add(analysis, query, &rated);
        if (query->has_given && moves_are_equal(move->move, query->given))
            analysis->given = rated;
    }
}

const Analyst GOMOKU_ANALYST = {
    /* xgettext:no-c-format */
    .unit = N_("% chance of winning"),
    .decimals = 1,
    .zero_sum = true,
    .efforts = COUNT_OF(NODES),
    .review_from = 1,
    .review_to = 2,
    .least_losses = {[VERDICT_INACCURACY] = 10 * ANALYSIS_ONE,
                     [VERDICT_MISTAKE] = 20 * ANALYSIS_ONE,
                     [VERDICT_BLUNDER] = 30 * ANALYSIS_ONE},
    .analyse = analyse,
};
