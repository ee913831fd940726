/* A script that plays a seat by itself, as a puzzle's solution does. */
#include "ochige/script.h"
#include "ochige/seats.h"

typedef struct {
    Seat seat;
    int wait;
    int64_t due;
    bool run_out;
    ScriptStep step; /* being repeated */
    StepReader reader;
} ScriptSeat;

static int until_action(const Seat *seat, const SeatContext *context)
{
    const ScriptSeat *script = (const ScriptSeat *)seat;
    return context->can_move && !script->run_out ? (int)(script->due - context->clock) : NEVER;
}

static bool next_action(ScriptSeat *script, const Game *game, Action *action)
{
    Command command;
    Fault fault;
    if (script->step.repeats == 0 &&
        steps_next(&script->reader, &script->step, &fault) != STEPS_READY)
        return false;
    script->step.repeats--;
    if (!step_to_command(&script->step, game, &command, &fault))
        return false;
    *action = command.action;
    return true;
}

static bool next(Seat *seat, const SeatContext *context, Entry *entry)
{
    ScriptSeat *script = (ScriptSeat *)seat;
    if (context->can_move && until_action(seat, context) > 0)
        return false;
    script->due = context->clock + script->wait;
    if (!context->can_move)
        return false;
    Action action = {};
    script->run_out = !next_action(script, context->sim->game, &action);
    *entry = seat_entry(context, action);
    return !script->run_out;
}

Seat *script_seat_open(const char *script, int wait)
{
    static const SeatKind KIND = {.until_action = until_action, .next = next};
    ScriptSeat *seat = memory_zeroed(sizeof *seat);
    seat->seat.kind = &KIND;
    seat->due = seat->wait = wait;
    steps_open_text(&seat->reader, script);
    return &seat->seat;
}

bool script_seat_has_run_out(const Seat *seat)
{
    return ((const ScriptSeat *)seat)->run_out;
}
