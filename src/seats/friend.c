/* A friend's seat. Their actions belong to earlier ticks, so they come through the rollback. */
#include "ochige/seats.h"

static int until_action(const Seat *, const SeatContext *)
{
    return NEVER;
}

static bool next(Seat *, const SeatContext *, Entry *)
{
    return false;
}

Seat *friend_seat_open()
{
    static const SeatKind KIND = {.until_action = until_action, .next = next};
    return memory_copy(&(Seat){&KIND}, sizeof(Seat));
}
