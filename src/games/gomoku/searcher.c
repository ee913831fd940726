/* The public face of the engine: lists of stones in, points out. */
#include "ochige/gomoku.h"

#include "engine/engine.h"
#include "rules.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { TABLE_SIZE_MIN = 1 << 10, OPENING_NODES_MAX = 200000 };

struct GomokuSearcher {
    GomokuEngine engine;
};

static Position position_of(const GomokuBoard *board, RuleSet rules, Side turn)
{
    Position position = {};
    goban_clear(&position.goban, board->size, rules);
    for (int i = 0; i < board->count; i++) {
        position.turn = board->stones[i].side;
        position_play(&position, spot_at(board->stones[i].point));
    }
    position.turn = turn;
    return position;
}

const char *gomoku_board_put(GomokuBoard *board, Point point, Side side)
{
    const Position position = position_of(board, FREESTYLE, side);
    const char *refusal = goban_refusal(&position.goban, point, side);
    if (!refusal)
        board->stones[board->count++] = (GomokuStone){point, side};
    return refusal;
}

bool gomoku_board_remove(GomokuBoard *board, Point point)
{
    for (int i = 0; i < board->count; i++) {
        GomokuStone *stone = &board->stones[i];
        if (stone->point.x == point.x && stone->point.y == point.y) {
            board->count--;
            memmove(stone, stone + 1, (size_t)(board->count - i) * sizeof *stone);
            return true;
        }
    }
    return false;
}

bool gomoku_board_is_full(const GomokuBoard *board)
{
    return board->count == board->size * board->size;
}

GomokuSearcher *gomoku_searcher_new()
{
    return memory_zeroed(sizeof(GomokuSearcher));
}

void gomoku_searcher_free(GomokuSearcher *searcher)
{
    free(searcher->engine.table);
    free(searcher);
}

/* The table is replaced, and so forgotten, only when its size changes. */
static GomokuEngine *engine_for(GomokuSearcher *searcher, const GomokuSearch *search)
{
    GomokuEngine *engine = &searcher->engine;
    size_t size = TABLE_SIZE_MIN;
    while ((int64_t)(size * sizeof *engine->table) <= search->table_bytes / 2)
        size *= 2;
    if (size != engine->table_size) {
        free(engine->table);
        engine_reset(engine, &GOMOKU_NETWORKS, memory_zeroed(size * sizeof *engine->table), size);
    }
    return engine;
}

static EngineLimits limits_of(const GomokuSearch *search)
{
    return (EngineLimits){.nodes = search->nodes,
                          .depth = search->depth,
                          .should_stop = search->should_stop,
                          .context = search->context};
}

GomokuBestMove gomoku_best_move(GomokuSearcher *searcher, const GomokuSearch *search)
{
    assert(!gomoku_board_is_full(search->board));
    const Position position = position_of(search->board, search->rules, search->turn);
    const EngineResult result =
        engine_search(engine_for(searcher, search), &position, limits_of(search));
    /* White has no fouls, so its first legal spot is the first empty one. */
    const Spot spot = result.spot ? result.spot : goban_first_legal(&position.goban, WHITE);
    return (GomokuBestMove){point_of(spot), result.score};
}

void gomoku_propose_opening(GomokuSearcher *searcher, const GomokuSearch *search, Random *random,
                            GomokuStone stones[OPENING_STONES])
{
    assert(search->board->count == 0);
    GomokuEngine *engine = engine_for(searcher, search);
    Position position = position_of(search->board, search->rules, BLACK);
    EngineLimits limits = limits_of(search);
    if (limits.nodes == 0 || limits.nodes > OPENING_NODES_MAX)
        limits.nodes = OPENING_NODES_MAX;
    for (int i = 0; i < OPENING_STONES; i++) {
        const bool is_last = i == OPENING_STONES - 1;
        const Spot spot = is_last ? opening_balanced_move(engine, &position, limits, random).spot
                                  : opening_random_move(&position, random);
        stones[i] = (GomokuStone){point_of(spot), position.turn};
        position_play(&position, spot);
    }
}
