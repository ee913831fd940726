/* A bot: the worker chooses a move, and the seat steers to it with ordinary actions. */
#include "ochige/seats.h"

#include "steering.h"

typedef struct {
    Seat seat;
    int level;
    int64_t next_step_at;
    int last_tick;
    int entries_foreseen; /* how long the log was when it last thought ahead */
} BotSeat;

/* Any action spoils the forecast. It is made again at a tick, so that no key waits for it. */
static void think_ahead(BotSeat *bot, const SeatContext *context)
{
    const Sim *sim = context->sim;
    const bool has_ticked = sim->tick != bot->last_tick;
    bot->last_tick = sim->tick;
    if (!has_ticked || sim->entries == bot->entries_foreseen ||
        sim->status.seats[context->seat].can_act)
        return;
    bot->entries_foreseen = sim->entries;
    worker_think_ahead(context->worker, context->seat, sim, context->seat, bot->level);
}

static void update(Seat *seat, const SeatContext *context)
{
    BotSeat *bot = (BotSeat *)seat;
    if (worker_search(context->worker, context->seat)->phase != SEARCH_IDLE)
        return;
    if (!context->can_move) {
        think_ahead(bot, context);
        return;
    }
    bot->next_step_at = 0;
    worker_ask(context->worker, context->seat, context->sim, context->seat, bot->level);
}

/* False while the bot has no plan. */
static bool find_steering(const BotSeat *bot, const SeatContext *context, Steering *steering)
{
    const BotSearch *search = worker_search(context->worker, context->seat);
    *steering = steering_of(&search->plan, search->answered_at);
    steering->due = later(steering->due, bot->next_step_at);
    return search->phase == SEARCH_ANSWERED;
}

static int until_action(const Seat *seat, const SeatContext *context)
{
    Steering steering;
    if (!find_steering((const BotSeat *)seat, context, &steering))
        return NEVER;
    return steering_until_action(&steering, context);
}

static bool next(Seat *seat, const SeatContext *context, Entry *entry)
{
    BotSeat *bot = (BotSeat *)seat;
    Steering steering;
    if (!find_steering(bot, context, &steering))
        return false;
    const bool acts = steering_next(&steering, context, entry);
    bot->next_step_at = steering.due;
    return acts;
}

Seat *bot_seat_open(int level)
{
    static const SeatKind KIND = {.update = update, .until_action = until_action, .next = next};
    return memory_copy(&(BotSeat){{&KIND}, .level = level, .entries_foreseen = -1},
                       sizeof(BotSeat));
}
