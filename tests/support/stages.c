#include "stages.h"

#include "ochige/seats.h"

History played_by_bot(const Setup *setup, int level, int moves)
{
    History history;
    Fault fault;
    if (!history_start(&history, setup, &fault))
        fail_msg("%s: %s", setup->part.text, fault.message);
    const int opponent = history.sim.setup.players[1];
    Seat *const seats[SEATS_MAX] = {bot_seat_open(level),
                                    opponent >= BOT_WEAKEST ? bot_seat_open(opponent) : nullptr};
    Session *session = session_open(&history, seats,
                                    (SessionOptions){.waits_for_bots = true, .move_limit = moves});
    while (!session_has_stopped(session)) {
        session_advance(session, TICKS_PER_SECOND);
        session_poll(session);
    }
    history = history_copy(session_history(session));
    session_close(session);
    return history;
}
