#include "ochige/session.h"

#include "ochige/mode.h"

#include <assert.h>
#include <stdlib.h>

enum { NOT_FOLLOWED = -1 };

typedef struct {
    Seat *own;
    Seat *stand_in;
    int stand_in_until; /* this many moves have been made */
    int64_t acted_at;
} SeatSlot;

struct Session {
    History history;
    Rollback *rollback; /* null unless the game is shared with a friend */
    SessionOptions options;
    SeatSlot slots[SEATS_MAX];
    Worker *worker;
    Effects effects;
    LastChain chain;
    bool analyses; /* each move that a person is to make */
    ViewState view;
    int moves_followed; /* by the view's cursor */
    const char *refusal;
    int chosen_seat;
};

const History *session_history(const Session *session)
{
    return session->rollback ? &session->rollback->history : &session->history;
}

const Sim *session_sim(const Session *session)
{
    return session->rollback ? &session->rollback->present : &session->history.sim;
}

const Effects *session_effects(const Session *session)
{
    return &session->effects;
}

const LastChain *session_last_chain(const Session *session)
{
    return &session->chain;
}

const Analysis *session_advice(const Session *session)
{
    return worker_analysis(session->worker);
}

bool session_awaits_advice(const Session *session)
{
    return worker_search(session->worker, ANALYSIS_SLOT)->phase == SEARCH_RUNNING &&
           !session_advice(session);
}

bool session_analyses(const Session *session)
{
    return session->analyses;
}

void session_describe(const Session *session, Scene *scene)
{
    scene->setup = &session_sim(session)->setup;
    scene->effects = &session->effects;
    scene_show_analysis(scene, session_advice(session));
    if (!session->analyses)
        scene->analysis = nullptr; /* a hint is one move, and needs no number */
    scene->view = session->view;
}

static const SeatStatus *status_of(const Session *session, int seat)
{
    return &session_sim(session)->status.seats[seat];
}

bool session_has_stopped(const Session *session)
{
    const int limit = session->options.move_limit;
    return session_history(session)->sim.status.over ||
           (limit > 0 && status_of(session, 0)->moves_judged >= limit);
}

bool session_is_waiting(const Session *session)
{
    if (!session->options.waits_for_bots)
        return false;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Seat *own = session->slots[seat].own;
        if (own && own->kind->is_thinking && own->kind->is_thinking(own))
            return true;
    }
    return worker_is_busy(session->worker);
}

static bool can_move(const Session *session, int seat)
{
    const int limit = session->options.move_limit;
    /* The next piece can be in hand before the last move allowed has come to rest. */
    const bool has_moves_left = seat > 0 || limit == 0 || status_of(session, seat)->moves < limit;
    return status_of(session, seat)->can_act && has_moves_left && !session_has_stopped(session);
}

/* ---- Seats ---- */

static Seat *occupant(const Session *session, int seat)
{
    const SeatSlot *slot = &session->slots[seat];
    return slot->stand_in ? slot->stand_in : slot->own;
}

static SeatContext context_of(const Session *session, int seat)
{
    return (SeatContext){session_sim(session),          seat,
                         can_move(session, seat),       session->effects.clock,
                         session->slots[seat].acted_at, session->worker};
}

static void close_seat(Seat **seat)
{
    if (*seat && (*seat)->kind->close)
        (*seat)->kind->close(*seat);
    free(*seat);
    *seat = nullptr;
}

static void note_chain_step(Session *session, const Event *event)
{
    LastChain *chain = &session->chain;
    if (event->count <= 1)
        chain->count = 0;
    if (chain->count == COUNT_OF(chain->steps))
        return;
    chain->steps[chain->count].moment = sim_moment(session_sim(session));
    chain->steps[chain->count++].points = event->points;
}

static void take_events(Session *session)
{
    Events *events = session->rollback ? &session->rollback->events : &session->history.events;
    for (const Event *event = events->list; event < events->list + events->count; event++)
        if (event->seat == 0 && (event->kind == EVENT_CLEARED || event->kind == EVENT_MERGED) &&
            mode_of(&session_sim(session)->setup)->steps_chains)
            note_chain_step(session, event);
    effects_absorb(&session->effects, events);
}

static void take_entry(Session *session, const Seat *from, Entry entry)
{
    const Sim *sim = session_sim(session);
    const View *view = &sim->game->view;
    const bool personal = from->kind->is_person;
    assert(entry.tick == sim->tick);
    if (personal && entry.kind == ENTRY_ACTION && view->interpret &&
        !view->interpret(sim->state, &session->view, &entry.action))
        return;
    const char *refusal = session->rollback ? rollback_enter(session->rollback, entry)
                                            : history_enter(&session->history, entry);
    if (personal)
        session->refusal = refusal;
    else
        session->slots[entry.seat].acted_at = session->effects.clock;
    take_events(session);
}

static void take_entries(Session *session, int seat)
{
    Seat *from = occupant(session, seat);
    while (from && !session_has_stopped(session)) {
        const SeatContext context = context_of(session, seat);
        Entry entry;
        if (!from->kind->next(from, &context, &entry))
            return;
        take_entry(session, from, entry);
    }
}

static void follow_with_cursor(Session *session)
{
    const Sim *sim = session_sim(session);
    int moves = sim->rush.puzzle; /* so that each puzzle of a rush has the cursor brought to it */
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (sim->setup.players[seat] == PLAYER_HUMAN)
            moves += status_of(session, seat)->moves;
    if (moves != session->moves_followed && sim->game->view.follow)
        sim->game->view.follow(sim->state, &session->view);
    session->moves_followed = moves;
}

static void cancel_stale_searches(Session *session)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const BotSearch *search = worker_search(session->worker, slot);
        if (session_has_stopped(session) ||
            search->decision != status_of(session, search->seat)->decisions)
            worker_cancel(session->worker, slot);
    }
}

static bool stand_in_has_finished(const SeatSlot *slot, const SeatContext *context)
{
    const Seat *stand_in = slot->stand_in;
    return context->sim->status.seats[context->seat].moves >= slot->stand_in_until ||
           (stand_in->kind->has_finished && stand_in->kind->has_finished(stand_in, context));
}

static void update_seat(Session *session, int seat)
{
    SeatSlot *slot = &session->slots[seat];
    const SeatContext context = context_of(session, seat);
    if (slot->stand_in && stand_in_has_finished(slot, &context))
        close_seat(&slot->stand_in);
    Seat *player = occupant(session, seat);
    if (player && player->kind->update)
        player->kind->update(player, &context);
}

/* Unless it has been asked for already. It is logged, since it counts as help. */
static const char *ask_advice(Session *session, int seat, int wanted)
{
    if (worker_search(session->worker, ANALYSIS_SLOT)->phase != SEARCH_IDLE)
        return nullptr;
    const char *refusal = history_enter(&session->history, (Entry){.kind = ENTRY_HINT});
    if (!refusal)
        worker_analyse(session->worker, session_sim(session),
                       (AnalysisQuery){seat, .wanted = wanted});
    return refusal;
}

void session_poll(Session *session)
{
    take_events(session);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        take_entries(session, seat);
    follow_with_cursor(session);
    cancel_stale_searches(session);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        update_seat(session, seat);
    if (session->analyses && session_awaits(session, session_person_seat(session)))
        ask_advice(session, session_person_seat(session), RATED_MOVES_MAX);
    worker_poll(session->worker, session->effects.clock);
}

void session_watch(const Session *session, Watches *watches)
{
    worker_watch(session->worker, watches);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Seat *player = occupant(session, seat);
        if (player && player->kind->watch)
            player->kind->watch(player, watches);
    }
}

/* ---- Time ---- */

int session_until_change(const Session *session)
{
    if (session_has_stopped(session) || session_is_waiting(session))
        return NEVER;
    int ticks = session->rollback ? rollback_until_change(session->rollback)
                                  : sim_until_change(session_sim(session));
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Seat *player = occupant(session, seat);
        const SeatContext context = context_of(session, seat);
        if (player)
            ticks = min(ticks, max(player->kind->until_action(player, &context), 1));
    }
    return ticks;
}

int session_advance(Session *session, int ticks)
{
    int done = 0;
    while (done < ticks && !session_is_waiting(session) && !session_has_stopped(session)) {
        const bool moving =
            session->rollback ? rollback_tick(session->rollback) : history_tick(&session->history);
        const int step = moving ? 1 : min(ticks - done, session_until_change(session));
        session->effects.clock += step;
        done += step;
        session_poll(session);
    }
    return done;
}

void session_animate(Session *session, int ticks)
{
    session->effects.clock += ticks;
}

/* ---- People ---- */

static bool is_person(const Seat *seat)
{
    return seat && seat->kind->is_person;
}

bool session_awaits(const Session *session, int seat)
{
    return seat != NO_SEAT && is_person(occupant(session, seat)) && can_move(session, seat);
}

void session_choose_seat(Session *session, int seat)
{
    session->chosen_seat = seat;
}

int session_person_seat(const Session *session)
{
    if (session->chosen_seat != NO_SEAT)
        return session->chosen_seat;
    if (session_sim(session)->game->takes_turns && session_awaits(session, 1))
        return 1;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (is_person(session->slots[seat].own))
            return seat;
    return NO_SEAT;
}

const char *session_take_refusal(Session *session)
{
    const char *refusal = session->refusal;
    session->refusal = nullptr;
    return refusal;
}

void session_toggle(Session *session, int verb)
{
    session->view.toggles ^= 1U << verb;
}

void session_interrupt(Session *session)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        Seat *own = session->slots[seat].own;
        if (own && own->kind->reset)
            own->kind->reset(own);
    }
}

const char *session_ask_hint(Session *session)
{
    const int seat = session_person_seat(session);
    if (mode_of(&session_sim(session)->setup)->forbids_hints)
        return N_("there are no hints in this mode");
    if (!session_awaits(session, seat))
        return N_("a hint is for when it is your move");
    const char *refusal = ask_advice(session, seat, 1);
    session_poll(session);
    return refusal;
}

const char *session_accept_help(Session *session)
{
    const Sim *sim = session_sim(session);
    if (sim->status.over)
        return nullptr;
    if (mode_of(&sim->setup)->forbids_hints)
        return N_("there are no hints in this mode");
    return history_enter(&session->history, (Entry){.kind = ENTRY_HINT});
}

const char *session_toggle_analysis(Session *session)
{
    if (!mode_of(&session_sim(session)->setup)->offers_hints ||
        session_person_seat(session) == NO_SEAT)
        return N_("analysis is for practice, puzzles and replays");
    session->analyses = !session->analyses;
    worker_cancel(session->worker, ANALYSIS_SLOT);
    session_poll(session);
    return nullptr;
}

/* The present is no longer what it was, so all that was worked out from it goes. */
static void start_afresh(Session *session)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        worker_cancel(session->worker, slot);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        close_seat(&session->slots[seat].stand_in);
    session_interrupt(session);
    effects_clear(&session->effects);
    session->history.events.count = 0;
    session->chain.count = 0;
    session->moves_followed = NOT_FOLLOWED;
    session_poll(session);
}

const char *session_jump(Session *session, EntryKind undo_or_redo)
{
    const char *refusal = history_enter(&session->history, (Entry){.kind = undo_or_redo});
    if (!refusal)
        start_afresh(session);
    return refusal;
}

void session_rewind(Session *session, Moment moment)
{
    history_rewind(&session->history, moment);
    start_afresh(session);
}

bool session_take_past(Session *session, History *past)
{
    return history_take_past(&session->history, past);
}

void session_stand_in(Session *session, int seat, Seat *stand_in, int moves, bool helps)
{
    SeatSlot *slot = &session->slots[seat];
    if (helps)
        history_enter(&session->history, (Entry){.kind = ENTRY_HINT});
    close_seat(&slot->stand_in);
    slot->stand_in = stand_in;
    slot->stand_in_until = status_of(session, seat)->moves + moves;
    session_poll(session);
}

Session *session_open(History *history, Seat *const seats[SEATS_MAX], SessionOptions options)
{
    Session *session = memory_zeroed(sizeof *session);
    session->history = *history;
    *history = (History){};
    session->options = options;
    session->chosen_seat = NO_SEAT;
    session->worker = worker_open(session_sim(session)->game, options.threaded);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        session->slots[seat].own = seats[seat];
    start_afresh(session);
    return session;
}

void session_share(Session *session, Rollback *rollback)
{
    session->rollback = rollback;
}

void session_close(Session *session)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        close_seat(&session->slots[seat].stand_in);
        close_seat(&session->slots[seat].own);
    }
    worker_close(session->worker);
    history_free(&session->history);
    free(session);
}
