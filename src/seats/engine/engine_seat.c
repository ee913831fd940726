/* An outside program: it is asked for a move, and the seat steers to it as a bot's does. */
#include "ochige/seats.h"

#include "../steering.h"
#include "child.h"
#include "protocol.h"

#include "ochige/memory_file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum {
    LINES_A_POLL = 64,      /* so that an engine that floods its output cannot hold up the keys */
    LINES_A_MOVE = 1000000, /* of messages, or blank */
    COMMAND_NOT_FOUND = 127,
};

typedef enum {
    ENGINE_IDLE,
    ENGINE_THINKING,
    ENGINE_STEERING,
    ENGINE_DECLINED, /* the bot makes this move */
    ENGINE_LOST,     /* and the log has still to say so */
} EnginePhase;

typedef struct {
    Seat seat;
    EngineOptions options;
    const EngineProtocol *protocol;
    Seat *bot;
    EnginePhase phase;
    Sim asked; /* the game when the engine was last asked */
    EngineTurn turn;
    bool may_have_jumped, is_stale; /* since then */
    Instant deadline;
    int lines;
    bool has_more_lines;
    Steering steering;
    ForfeitReason forfeit;
    int64_t updated_at, loses_at;
    EngineChild child;
} EngineSeat;

/* ---- Losing ---- */

static void lose(EngineSeat *engine, ForfeitReason reason)
{
    if (engine->child.pid)
        child_kill(&engine->child);
    engine->phase = ENGINE_LOST;
    engine->forfeit = reason;
    /* As with a move, a tick passes first, so the quicker of two engines gains nothing. */
    engine->loses_at = engine->updated_at + 1;
}

static void lose_by_dying(EngineSeat *engine)
{
    Fault *fault = &engine->turn.fault;
    const int status = child_kill(&engine->child);
    if (WIFEXITED(status) && WEXITSTATUS(status) == COMMAND_NOT_FOUND)
        fault_set(fault, "its command was not found");
    else if (WIFEXITED(status))
        fault_set(fault, "it ended without answering, with status %d", WEXITSTATUS(status));
    else
        fault_set(fault, "it ended without answering");
    lose(engine, FORFEIT_DIED);
}

/* ---- Conversing ---- */

/* Puts the question if `line` is null, and otherwise hears that line. */
static void converse(EngineSeat *engine, char *line, const SeatContext *context)
{
    EngineTurn *turn = &engine->turn;
    MemoryFile words;
    memory_file_open(&words);
    turn->to_engine = words.stream;
    const EngineReply reply =
        line ? engine->protocol->hear(turn, line) : engine->protocol->ask(turn);
    memory_file_close(&words);
    child_send(&engine->child, words.bytes, words.size);
    free(words.bytes);
    if (reply == REPLY_ILLEGAL) {
        lose(engine, FORFEIT_ILLEGAL);
    } else if (reply == REPLY_DECLINED) {
        engine->phase = ENGINE_DECLINED;
    } else if (reply == REPLY_MOVE) {
        engine->phase = ENGINE_STEERING;
        engine->steering = steering_to(turn->move, context->clock);
    }
}

static void ask(EngineSeat *engine, const SeatContext *context)
{
    sim_free(&engine->asked);
    engine->asked = sim_copy(context->sim);
    engine->phase = ENGINE_THINKING;
    engine->deadline = clock_now() + engine->options.patience;
    engine->lines = 0;
    engine->may_have_jumped = engine->is_stale = false;
    converse(engine, nullptr, context);
}

/* Says whether there may be more to read. */
static bool take_line(EngineSeat *engine, const SeatContext *context)
{
    Fault *fault = &engine->turn.fault;
    const LineResult result = child_read_line(&engine->child, fault);
    if (result == LINE_NO_MORE) {
        lose_by_dying(engine);
    } else if (result == LINE_FAULT) {
        lose(engine, FORFEIT_ILLEGAL);
    } else if (result == LINE_READY && ++engine->lines > LINES_A_MOVE) {
        fault_set(fault, "it wrote a million lines, and no move");
        lose(engine, FORFEIT_ILLEGAL);
    } else if (result == LINE_READY) {
        char *line = text_trim((char *)text_skip_mark(engine->child.output.line));
        if (*line)
            converse(engine, line, context);
    }
    return result == LINE_READY && engine->phase == ENGINE_THINKING;
}

static void listen_to_engine(EngineSeat *engine, const SeatContext *context)
{
    engine->has_more_lines = true;
    for (int i = 0; i < LINES_A_POLL && engine->has_more_lines; i++)
        engine->has_more_lines = take_line(engine, context);
    if (engine->phase != ENGINE_THINKING || clock_now() < engine->deadline)
        return;
    fault_set(&engine->turn.fault, "it gave no move in %d seconds",
              (int)(engine->options.patience / SECOND));
    lose(engine, FORFEIT_SILENT);
}

/* ---- Following the game ---- */

/* The piece may have locked by itself, or a person may have taken a move back. */
static bool is_overtaken(const EngineSeat *engine, const SeatContext *context)
{
    const int seat = context->seat;
    return engine->is_stale ||
           context->sim->status.seats[seat].decisions !=
               engine->asked.status.seats[seat].decisions ||
           (engine->may_have_jumped && !sims_share_position(&engine->asked, context->sim, seat));
}

static void dismiss(EngineSeat *engine)
{
    if (!engine->child.pid || engine->child.leave_by)
        return;
    child_send(&engine->child, engine->protocol->farewell, strlen(engine->protocol->farewell));
    child_dismiss(&engine->child);
}

/* It is started again if the end of the game is undone. */
static void keep_running_while_needed(EngineSeat *engine, const SeatContext *context)
{
    EngineChild *child = &engine->child;
    const bool over = context->sim->status.over;
    if (over) {
        engine->phase = ENGINE_IDLE;
        dismiss(engine);
    }
    if (child->leave_by && (!over || child_has_left(child)))
        child_kill(child);
    if (over || child->pid || engine->phase == ENGINE_LOST)
        return;
    memset(engine->turn.memory, 0, engine->protocol->memory_size);
    if (!child_start(child, engine->options.command, engine->options.shows_errors,
                     &engine->turn.fault))
        lose(engine, FORFEIT_DIED);
}

static void update(Seat *seat, const SeatContext *context)
{
    EngineSeat *engine = (EngineSeat *)seat;
    engine->turn.seat = context->seat;
    engine->updated_at = context->clock;
    keep_running_while_needed(engine, context);
    if (engine->phase != ENGINE_IDLE && engine->phase != ENGINE_LOST)
        engine->is_stale = is_overtaken(engine, context);
    if (engine->phase == ENGINE_THINKING)
        listen_to_engine(engine, context);
    if (engine->is_stale && (engine->phase == ENGINE_STEERING || engine->phase == ENGINE_DECLINED))
        engine->phase = ENGINE_IDLE;
    if (engine->phase == ENGINE_IDLE && context->can_move &&
        context->sim->status.seats[context->seat].calm) {
        ask(engine, context);
        /* An answer that came early is in the reader already, and would wake nobody. */
        engine->has_more_lines = true;
    }
    if (engine->phase == ENGINE_DECLINED)
        engine->bot->kind->update(engine->bot, context);
}

static int until_action(const Seat *seat, const SeatContext *context)
{
    const EngineSeat *engine = (const EngineSeat *)seat;
    switch (engine->phase) {
    case ENGINE_STEERING:
        return steering_until_action(&engine->steering, context);
    case ENGINE_DECLINED:
        return engine->bot->kind->until_action(engine->bot, context);
    case ENGINE_LOST:
        return (int)later(engine->loses_at - context->clock, 0);
    default:
        return NEVER;
    }
}

static bool next(Seat *seat, const SeatContext *context, Entry *entry)
{
    EngineSeat *engine = (EngineSeat *)seat;
    if (engine->phase == ENGINE_LOST && context->clock >= engine->loses_at) {
        fault_set(engine->options.complaint, "the engine in seat %d lost: %s", context->seat + 1,
                  engine->turn.fault.message);
        *entry = entry_of_forfeit(context->sim->tick, context->seat, engine->forfeit);
        engine->phase = ENGINE_IDLE;
        return true;
    }
    if (engine->phase == ENGINE_DECLINED)
        return engine->bot->kind->next(engine->bot, context, entry);
    return engine->phase == ENGINE_STEERING && !is_overtaken(engine, context) &&
           steering_next(&engine->steering, context, entry);
}

static void reset(Seat *seat)
{
    ((EngineSeat *)seat)->may_have_jumped = true;
}

static bool is_thinking(const Seat *seat)
{
    return ((const EngineSeat *)seat)->phase == ENGINE_THINKING;
}

static void watch(const Seat *seat, Watches *watches)
{
    const EngineSeat *engine = (const EngineSeat *)seat;
    if (is_thinking(seat) || engine->child.leave_by)
        child_watch(&engine->child, watches);
    if (is_thinking(seat))
        watches_add_deadline(watches, engine->has_more_lines ? clock_now() : engine->deadline);
}

static void close_seat(Seat *seat)
{
    EngineSeat *engine = (EngineSeat *)seat;
    EngineChild *child = &engine->child;
    /* One that is thinking would not notice the farewell in time. */
    if (child->pid && !is_thinking(seat)) {
        dismiss(engine);
        while (!child_has_left(child))
            file_is_ready(child->output.fd, clock_milliseconds_until(child->leave_by));
    }
    if (child->pid)
        child_kill(child);
    sim_free(&engine->asked);
    free(engine->turn.memory);
    free(engine->bot);
}

Seat *engine_seat_open(const Game *game, EngineOptions options)
{
    static const SeatKind KIND = {.update = update,
                                  .until_action = until_action,
                                  .next = next,
                                  .reset = reset,
                                  .watch = watch,
                                  .is_thinking = is_thinking,
                                  .close = close_seat};
    EngineSeat *engine = memory_zeroed(sizeof *engine);
    engine->seat.kind = &KIND;
    engine->options = options;
    engine->protocol = protocol_of(game);
    engine->bot = bot_seat_open(BOT_STRONGEST);
    engine->turn.memory = memory_zeroed(engine->protocol->memory_size);
    engine->turn.sim = &engine->asked;
    return &engine->seat;
}
