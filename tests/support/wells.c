#include "wells.h"

bool is_well(const Game *game)
{
    return game->rules.act == wells_act;
}

Well *well_of(const History *match, int seat)
{
    return &((Wells *)match->sim.state)->wells[seat];
}

Wells wells_at_first_move(const char *game, uint32_t seed, const char *settings,
                          const char *position, const char *pieces)
{
    History match = match_of(game, seed, settings, position, pieces);
    match_await(&match, 0);
    const Wells wells = *(const Wells *)match.sim.state;
    history_free(&match);
    return wells;
}

Well well_after_plan(Well well, const Plan *plan)
{
    const Piece piece = piece_of_move(&well, plan->move);
    well_play(&well, &piece);
    return well;
}

void wells_follow_plan(Wells *wells, const Plan *plan, int late)
{
    const Well *well = &wells->wells[0];
    for (int idle = plan->delay + late; well->phase == PHASE_CONTROL; idle--) {
        Action action;
        if (idle <= 0 && wells_steer(wells, 0, plan, &action)) {
            wells_act(wells, 0, action, nullptr);
            idle = plan->interval;
        }
        if (well->phase == PHASE_CONTROL)
            wells_tick(wells, nullptr);
    }
}
