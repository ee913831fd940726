#include "bot.h"

#include "engine/proof.h"
#include "opening.h"
#include "opening_rater.h"

#include <string.h>

enum {
    REPLY_DELAY_TICKS = 24, /* an answer that comes at once is easily missed */
    PROOF_NODES = 2000000,
    SWAP2_NODES_MIN = 300,
    PUZZLE_NODES_MAX = 5000,
    STEP_NODES_MAX = 400000, /* for a step of an opening; the offers share this */
    EVEN_MARGIN = 8, /* stones that are this near to the most even are chosen among by chance */
    NODES_PER_TICK = 3000, /* what a machine ten times slower than a usual one manages */
};

/* A level with no nodes samples the policy. Noise also makes each seed a different game. */
static const struct {
    int nodes;
    int noise;
    int temperature;
    int blunders; /* in a hundred moves, those on which it overlooks a three */
} LEVELS[] = {
    [1] = {.temperature = 5 * POLICY_PER_LOGIT / 2, .blunders = 45},
    [2] = {.temperature = POLICY_PER_LOGIT, .blunders = 4},
    [3] = {.nodes = 100, .noise = 220},
    [4] = {.nodes = 5000, .noise = 60},
    [5] = {.nodes = 2000000, .noise = 3},
};

Position gomoku_position_of(const Gomoku *game)
{
    return (Position){
        game->goban, gomoku_turn(game), {gomoku_recent(game, 0), gomoku_recent(game, 1)}};
}

static bool is_cancelled(const void *context)
{
    const SearchRequest *request = context;
    return atomic_load_explicit(request->stop, memory_order_relaxed);
}

/* Takes no more of the table than the budget can fill, since it must be wiped each time. */
GomokuEngine *gomoku_fresh_engine(GomokuMemory *memory, int64_t nodes)
{
    size_t count = 1;
    while (count < GOMOKU_TABLE_SIZE && (int64_t)count < nodes)
        count *= 2;
    memset(memory->table, 0, count * sizeof(TranspositionEntry));
    engine_reset(&memory->engine, &GOMOKU_NETWORKS, memory->table, count);
    return &memory->engine;
}

/* A puzzle is about the shortest win, which the search does not promise. */
static Spot prove(const Gomoku *game, GomokuEngine *engine, const Position *position)
{
    Proof proof = {&engine->board, .nodes = PROOF_NODES};
    const int left = game->goal - game->moves[0];
    Spot spot = NO_SPOT;
    board_load(&engine->board, position, engine->networks);
    if (gomoku_seat_to_act(game) == 1)
        return proof_defence(&proof, left);
    proof_length(&proof, left, &spot);
    return spot;
}

static Spot choose_stone(const Gomoku *game, const SearchRequest *request, EngineLimits limits,
                         Random *random)
{
    GomokuEngine *engine = gomoku_fresh_engine(request->memory, limits.nodes);
    const Position position = gomoku_position_of(game);
    const int stones = game->goban.stones;
    if (game->phase != PHASE_PLAY && (stones == OPENING_STONES - 1 || stones > OPENING_STONES))
        return opening_balanced_move(engine, &position, limits, random).spot;
    if (game->phase != PHASE_PLAY)
        return opening_random_move(&position, random);
    const Spot proven =
        game->goal && request->level == BOT_STRONGEST ? prove(game, engine, &position) : NO_SPOT;
    if (proven)
        return proven;
    if (limits.nodes > 0)
        return engine_search(engine, &position, limits).spot;
    const bool blunders = random_below(random, 100) < LEVELS[request->level].blunders;
    return engine_sample_policy(
        engine, &position, (PolicySampling){LEVELS[request->level].temperature, blunders}, random);
}

static Move choose_step(const Gomoku *game, const SearchRequest *request, EngineLimits limits,
                        Random *random)
{
    ScoredMoves rated;
    limits.nodes = min((int)limits.nodes, STEP_NODES_MAX);
    if (game->phase == PHASE_OFFERING)
        limits.nodes /= game->offers_due;
    opening_rate(game, gomoku_fresh_engine(request->memory, limits.nodes), limits, nullptr, &rated);
    int equals = 1;
    while (game->phase == PHASE_PLACING && equals < rated.count &&
           rated.list[equals].score >= rated.list[0].score - EVEN_MARGIN)
        equals++;
    return rated.list[random_below(random, equals)].move;
}

/* Work is still what is counted, so the same time left always gives the same move. */
static void fit_to_clock(const Gomoku *game, EngineLimits *limits, Plan *plan)
{
    const int empty = game->goban.size * game->goban.size - game->goban.stones;
    const int ticks = gomoku_clock_share(&game->clock, gomoku_seat_to_act(game), empty / 2);
    if (ticks == NEVER)
        return;
    plan->delay = min(plan->delay, ticks / 2);
    if (limits->nodes / NODES_PER_TICK > ticks)
        limits->nodes = (int64_t)max(ticks, 1) * NODES_PER_TICK;
}

Plan gomoku_think(const void *state, const SearchRequest *request)
{
    const Gomoku *game = state;
    Random random = request->random;
    EngineLimits limits = {.nodes = LEVELS[request->level].nodes,
                           .should_stop = is_cancelled,
                           .context = request,
                           .noise = LEVELS[request->level].noise,
                           .noise_seed = random_next(&random)};
    Plan plan = {.move.turn = GOMOKU_PLAY,
                 .delay = request->level < BOT_STRONGEST || game->goal ? REPLY_DELAY_TICKS : 0};
    if (game->goal)
        limits.nodes = min((int)limits.nodes, PUZZLE_NODES_MAX);
    if (game->phase != PHASE_PLAY)
        limits.nodes = max((int)limits.nodes, SWAP2_NODES_MIN);
    if (game->phase == PHASE_OFFERING)
        plan.delay /= 2;
    fit_to_clock(game, &limits, &plan);
    if (opening_step(game)) {
        plan.move = choose_step(game, request, limits, &random);
    } else if (gomoku_is_choosing(game)) {
        const Position position = gomoku_position_of(game);
        const EngineResult white =
            engine_search(gomoku_fresh_engine(request->memory, limits.nodes), &position, limits);
        plan.move.turn = white.score >= 0 ? GOMOKU_WHITE : GOMOKU_BLACK;
    } else {
        plan.move.place = point_of(choose_stone(game, request, limits, &random));
    }
    return plan;
}
