#include "steering.h"

Steering steering_of(const Plan *plan, int64_t clock)
{
    return (Steering){*plan, clock + max(plan->delay, 1)};
}

Steering steering_to(Move move, int64_t clock)
{
    return steering_of(&(Plan){.move = move, .interval = BOT_INTERVAL_MIN}, clock);
}

int steering_until_action(const Steering *steering, const SeatContext *context)
{
    if (!context->sim->status.seats[context->seat].can_act)
        return NEVER;
    const int64_t due = later(steering->due, context->acted_at + BOT_INTERVAL_MIN);
    return (int)later(due - context->clock, 0);
}

bool steering_next(Steering *steering, const SeatContext *context, Entry *entry)
{
    const Sim *sim = context->sim;
    if (steering_until_action(steering, context) > 0)
        return false;
    Action action = {};
    const bool acts = sim->game->moves.steer(sim->state, context->seat, &steering->plan, &action);
    steering->due = context->clock + (acts ? steering->plan.interval : 1);
    *entry = seat_entry(context, action);
    return acts;
}
