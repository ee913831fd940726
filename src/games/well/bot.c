#include "bot.h"

#include "solve.h"

#include <assert.h>

Pace well_pace(int level)
{
    static const Pace PACES[BOT_STRONGEST + 1] = {
        [1] = {40, 32}, [2] = {28, 20}, [3] = {18, 13}, [4] = {9, 9}, [5] = {1, BOT_INTERVAL_MIN}};
    assert(level >= BOT_WEAKEST && level <= BOT_STRONGEST);
    return PACES[level];
}

Plan well_plan(const Piece *piece, Pace pace)
{
    return (Plan){move_of_piece(piece), pace.delay, pace.interval};
}

void well_play(Well *well, const Piece *piece)
{
    well->piece = *piece;
    well_act(well, WELL_DROP, nullptr);
    well_skip(well);
}

bool well_solve(const Well *well, const SearchRequest *request, Piece *move)
{
    PuzzleSolver solver = {
        .solutions_wanted = 1, .nodes_left = SOLVER_NODES_MAX, .stop = request->stop};
    const bool found = solver_run(&solver, well);
    *move = solver.first.moves[0];
    return found;
}
