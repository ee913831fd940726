#include "ochige/rollback.h"

#include "ochige/mode.h"

#include <stdlib.h>
#include <string.h>

enum {
    ADVANTAGE_ONE = 16,
    ADVANTAGE_SMOOTHING = 4,
    ADVANTAGE_TOLERATED = 2 * ADVANTAGE_ONE,
    YIELD_INTERVAL = 12, /* the side that is ahead gives up one tick in so many */
};

static int other_seat(const Rollback *rollback)
{
    return 1 - rollback->seat;
}

static bool ends_round(const Event *event)
{
    return event->kind == EVENT_WON || event->kind == EVENT_LOST;
}

/* Each event is reported once: either as it is predicted or as it is confirmed. */
static void report(Rollback *rollback, Events *events, bool predicted)
{
    for (const Event *event = events->list; event < events->list + events->count; event++)
        if (predicted == (event->seat == rollback->seat && !ends_round(event)))
            events_add(&rollback->events, *event);
    events->count = 0;
}

static int inputs_in_frame(const Log *inputs, int frame)
{
    int count = 0;
    for (int i = inputs->count - 1; i >= 0 && inputs->entries[i].tick >= frame; i--)
        count += inputs->entries[i].tick == frame;
    return count;
}

/* ---- The confirmed past ---- */

/* The second wish takes back moves until it is the turn of the one who asked first. */
static void take_undo_wish(Rollback *rollback, int seat)
{
    History *history = &rollback->history;
    const int asker = rollback->undo_asker;
    rollback->undo_asker = asker == 1 - seat ? NO_SEAT : seat;
    if (asker != 1 - seat)
        return;
    while (!history_enter(history, (Entry){.kind = ENTRY_UNDO}))
        if (history->sim.status.seats[asker].can_act)
            break;
}

/* What the rules refuse here they refuse on the other side too, so both drop it. */
static void confirm_input(Rollback *rollback, Entry input)
{
    if (rollback->history.sim.status.over)
        return;
    rollback->stale |= input.kind != ENTRY_ACTION;
    if (input.kind == ENTRY_UNDO)
        take_undo_wish(rollback, input.seat);
    else if (!history_enter(&rollback->history, input))
        rollback->undo_asker = NO_SEAT;
    report(rollback, &rollback->history.events, false);
}

static void confirm_frame(Rollback *rollback)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        Log *inputs = &rollback->inputs[seat];
        int taken = 0;
        while (taken < inputs->count && inputs->entries[taken].tick == rollback->confirmed)
            confirm_input(rollback, inputs->entries[taken++]);
        inputs->count -= taken;
        if (taken > 0)
            memmove(inputs->entries, inputs->entries + taken,
                    (size_t)inputs->count * sizeof(Entry));
    }
    history_tick(&rollback->history);
    report(rollback, &rollback->history.events, false);
    rollback->confirmed++;
    rollback->stale |= rollback->held;
}

/* ---- The present ---- */

static void predict_input(Sim *sim, Entry input, Events *events)
{
    input.tick = sim->tick;
    if (input.kind == ENTRY_ACTION && !sim_refusal(sim, &input))
        sim_apply(sim, &input, events);
}

/* Returns false if the tick ended a round, which only the confirmed past may do. */
static bool predict_tick(Sim *sim, Events *events)
{
    *events = (Events){};
    if (!sim_tick(sim, events))
        return true;
    for (int i = 0; i < events->count; i++)
        if (ends_round(&events->list[i]))
            return false;
    return !sim->status.over;
}

/*
 * Plays on from the confirmed past as far as the inputs of frame `last`, of which the present
 * frame shows only this side's. Returns that frame, or an earlier one whose tick ends a round.
 * `events` are left as those of the last tick.
 */
static int play_to(Rollback *rollback, int last, Events *events)
{
    int next[SEATS_MAX] = {};
    sim_assign(&rollback->present, &rollback->history.sim);
    for (int frame = rollback->confirmed;; frame++) {
        for (int seat = 0; seat < SEATS_MAX; seat++) {
            const Log *inputs = &rollback->inputs[seat];
            if (frame == rollback->frame && seat != rollback->seat)
                continue;
            while (next[seat] < inputs->count && inputs->entries[next[seat]].tick == frame)
                predict_input(&rollback->present, inputs->entries[next[seat]++], nullptr);
        }
        if (frame == last || !predict_tick(&rollback->present, events))
            return frame;
    }
}

static void predict(Rollback *rollback, Events *events)
{
    const int reached = play_to(rollback, rollback->frame, events);
    rollback->held = reached < rollback->frame;
    rollback->stale = false;
    if (rollback->held) {
        play_to(rollback, reached, events);
        events->count = 0;
    }
}

static void confirm(Rollback *rollback)
{
    while (rollback->confirmed < min(rollback->frame, rollback->horizon))
        confirm_frame(rollback);
}

static void next_frame(Rollback *rollback)
{
    Events events = {};
    const bool has_news =
        inputs_in_frame(&rollback->inputs[other_seat(rollback)], rollback->frame) > 0;
    rollback->frame++;
    if (has_news || rollback->held || rollback->stale || !predict_tick(&rollback->present, &events))
        predict(rollback, &events);
    report(rollback, &events, true);
    confirm(rollback);
    if (rollback->stale)
        predict(rollback, &events);
}

bool rollback_is_at_rest(const Rollback *rollback)
{
    return sim_until_change(&rollback->present) == NEVER;
}

bool rollback_is_blocked(const Rollback *rollback)
{
    const int lead = rollback->frame - rollback->horizon;
    return lead >= ROLLBACK_LEAD_MAX || (lead >= 0 && rollback->quiet >= ROLLBACK_QUIET_MAX);
}

int rollback_until_change(const Rollback *rollback)
{
    if (rollback_is_blocked(rollback))
        return NEVER;
    return rollback->held ? 1 : sim_until_change(&rollback->present);
}

/* ---- This side ---- */

bool rollback_has_resigned(const Rollback *rollback, int seat)
{
    const Log *inputs = &rollback->inputs[seat];
    return inputs->count > 0 && inputs->entries[inputs->count - 1].kind == ENTRY_FORFEIT;
}

static const char *refusal_of(const Rollback *rollback, const Entry *entry)
{
    if (rollback->history.sim.status.over || rollback_has_resigned(rollback, rollback->seat))
        return N_("the game is over");
    if (entry->kind == ENTRY_FORFEIT)
        return nullptr;
    if (rollback_is_blocked(rollback) ||
        inputs_in_frame(&rollback->inputs[rollback->seat], rollback->frame) >=
            ROLLBACK_FRAME_INPUTS_MAX - 1)
        return N_("the other player has yet to catch up");
    if (entry->kind == ENTRY_UNDO && !mode_of(&rollback->present.setup)->allows_undo)
        return N_("this match has no undo");
    if (entry->kind == ENTRY_UNDO && sim_moves(&rollback->present) == 0)
        return N_("nothing to undo");
    return sim_refusal(&rollback->present, entry);
}

const char *rollback_enter(Rollback *rollback, Entry entry)
{
    Events events = {};
    entry.seat = rollback->seat;
    entry.tick = rollback->frame;
    const char *refusal = refusal_of(rollback, &entry);
    if (refusal)
        return refusal;
    log_add(&rollback->inputs[entry.seat], entry);
    log_add(&rollback->unsent, entry);
    predict_input(&rollback->present, entry, &events);
    report(rollback, &events, true);
    /* No tick is coming to close the frame, and until it is closed it cannot be confirmed. */
    if (rollback_is_at_rest(rollback) || entry.kind == ENTRY_FORFEIT)
        next_frame(rollback);
    return nullptr;
}

bool rollback_tick(Rollback *rollback)
{
    if (rollback_is_at_rest(rollback) || rollback_is_blocked(rollback))
        return false;
    if (++rollback->since_yield >= YIELD_INTERVAL && rollback->advantage > ADVANTAGE_TOLERATED) {
        rollback->since_yield = 0;
        rollback->advantage -= ADVANTAGE_ONE;
        return true;
    }
    rollback->quiet++;
    next_frame(rollback);
    rollback_settle(rollback);
    return true;
}

void rollback_probe(Rollback *rollback)
{
    if (rollback_is_at_rest(rollback) && rollback->frame == rollback->horizon)
        next_frame(rollback);
}

void rollback_forfeit(Rollback *rollback, int seat, ForfeitReason reason)
{
    confirm_input(rollback, entry_of_forfeit(0, seat, reason));
    predict(rollback, &(Events){});
}

/* ---- The other side ---- */

/* It cannot have run further than this side's news let it, but for the frame that resigns. */
static bool move_horizon(Rollback *rollback, int horizon, Fault *fault)
{
    if (horizon < rollback->horizon)
        return fault_set(fault, "tick %d is already past", horizon);
    if (horizon > rollback->frame + ROLLBACK_LEAD_MAX + 1)
        return fault_set(fault, "tick %d is too far ahead", horizon);
    if (horizon > rollback->horizon)
        rollback->quiet = 0;
    rollback->horizon = horizon;
    return true;
}

bool rollback_take_input(Rollback *rollback, Entry input, Fault *fault)
{
    const int seat = other_seat(rollback);
    const bool resigns = input.kind == ENTRY_FORFEIT && input.action.argument == FORFEIT_RESIGNED;
    const bool is_own = input.seat == seat && (input.kind == ENTRY_ACTION || resigns);
    if (!is_own && input.kind != ENTRY_UNDO)
        return fault_set(fault, "that is not something that the other player may do");
    if (!move_horizon(rollback, input.tick, fault))
        return false;
    if (inputs_in_frame(&rollback->inputs[seat], input.tick) >= ROLLBACK_FRAME_INPUTS_MAX)
        return fault_set(fault, "too many actions came at once");
    input.seat = seat;
    log_add(&rollback->inputs[seat], input);
    rollback->stale |= input.tick < rollback->frame;
    return true;
}

/* Each side's lead is the link's delay plus its advantage, so the difference tells the latter. */
bool rollback_take_horizon(Rollback *rollback, int horizon, int lead, Fault *fault)
{
    if (!move_horizon(rollback, horizon, fault))
        return false;
    rollback->lead = rollback->frame - horizon;
    const int advantage = (rollback->lead - lead) * ADVANTAGE_ONE / 2;
    rollback->advantage += (advantage - rollback->advantage) / ADVANTAGE_SMOOTHING;
    return true;
}

/* Frames at rest take no time, and a resignation is not kept waiting by a pause. */
void rollback_settle(Rollback *rollback)
{
    confirm(rollback);
    if (rollback->stale)
        predict(rollback, &(Events){});
    while (rollback->frame < rollback->horizon &&
           (rollback_is_at_rest(rollback) || rollback_has_resigned(rollback, other_seat(rollback))))
        next_frame(rollback);
}

void rollback_open(Rollback *rollback, History *history, int seat)
{
    *rollback = (Rollback){*history, sim_copy(&history->sim), .seat = seat, .undo_asker = NO_SEAT};
    *history = (History){};
}

void rollback_close(Rollback *rollback)
{
    history_free(&rollback->history);
    sim_free(&rollback->present);
    free(rollback->unsent.entries);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        free(rollback->inputs[seat].entries);
    *rollback = (Rollback){};
}
