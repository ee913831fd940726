#include "keyframes.h"

#include "ochige/mode.h"

#include <assert.h>
#include <stdlib.h>

enum { KEYFRAME_TICKS = 5 * TICKS_PER_SECOND };

void log_add(Log *log, Entry entry)
{
    log->entries = memory_grow(log->entries, log->count, &log->capacity, sizeof entry);
    log->entries[log->count++] = entry;
}

static const Keyframe *keyframe_at(const History *history, int index)
{
    return &history->keyframes->list[index];
}

static const Keyframe *last_keyframe(const History *history)
{
    return keyframe_at(history, history->keyframes->count - 1);
}

/* ---- Undo ---- */

static int human_decisions(const Sim *sim, const Status *status)
{
    int decisions = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (sim->setup.players[seat] == PLAYER_HUMAN)
            decisions += status->seats[seat].decisions;
    return decisions;
}

static bool human_can_act(const Sim *sim, const Status *status)
{
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (sim->setup.players[seat] == PLAYER_HUMAN && status->seats[seat].can_act)
            return true;
    return false;
}

static bool has_moved_since_turn(const History *history)
{
    const int turn = last_keyframe(history)->undo.turn;
    const Sim *sim = &history->sim;
    return turn == NO_KEYFRAME || human_decisions(sim, &keyframe_at(history, turn)->status) !=
                                      human_decisions(sim, &sim->status);
}

/* A new turn takes the place of all that could have been redone. */
static void add_turn(History *history)
{
    const UndoState undo = {history->keyframes->count, NO_KEYFRAME};
    keyframes_add(history, undo, NO_KEYFRAME);
}

/*
 * A turn from before undo began to keep them: one of a replay that was taken over, or a move of the
 * position. It is the last before keyframe `end` on its line of play with fewer decisions made.
 */
static int find_earlier_turn(const History *history, int end, const Status *status)
{
    const Sim *sim = &history->sim;
    int found = NO_KEYFRAME;
    int decisions = human_decisions(sim, status);
    for (int at = end; at > 0;) {
        at = keyframe_at(history, at - 1)->holder;
        const Status *then = &keyframe_at(history, at)->status;
        const bool is_given = at < history->keyframes->given;
        if (found != NO_KEYFRAME && (is_given || human_decisions(sim, then) < decisions))
            break;
        if (!human_can_act(sim, then))
            continue;
        if (is_given)
            return at;
        if (found != NO_KEYFRAME || human_decisions(sim, then) < decisions) {
            found = at;
            decisions = human_decisions(sim, then);
        }
    }
    return found;
}

static int turn_before(const History *history, int turn)
{
    const int kept = turn > 0 ? keyframe_at(history, turn - 1)->undo.turn : NO_KEYFRAME;
    return kept != NO_KEYFRAME
               ? kept
               : find_earlier_turn(history, turn, &keyframe_at(history, turn)->status);
}

static const char *jump_refusal(const History *history, EntryKind kind)
{
    const UndoState undo = last_keyframe(history)->undo;
    if (!mode_of(&history->sim.setup)->allows_undo)
        return N_("undo is for practice");
    const bool moved = has_moved_since_turn(history);
    if (kind == ENTRY_REDO)
        return moved || undo.undo == NO_KEYFRAME ? N_("nothing to redo") : nullptr;
    int target = undo.turn;
    if (target == NO_KEYFRAME)
        target = find_earlier_turn(history, history->keyframes->count, &history->sim.status);
    else if (!moved)
        target = turn_before(history, target);
    return target == NO_KEYFRAME ? N_("nothing to undo") : nullptr;
}

static void jump(History *history, EntryKind kind)
{
    /* In mid-chain or after the end, the present is kept first, so that redo comes back to it. */
    if (has_moved_since_turn(history))
        add_turn(history);
    const UndoState now = last_keyframe(history)->undo;
    const UndoState after =
        kind == ENTRY_UNDO ? (UndoState){turn_before(history, now.turn), history->keyframes->count}
                           : keyframe_at(history, now.undo - 1)->undo;
    keyframes_add(history, after, after.turn);
}

/* ---- Playing ---- */

static void append(History *history, Entry entry)
{
    entry.tick = history->sim.tick;
    entry.at_rest = sim_until_change(&history->sim) == NEVER;
    log_add(&history->log, entry);
    sim_apply(&history->sim, &entry, &history->events);
}

/* Whoever takes a replay over has the first seat, and can undo to where its turns began. */
static bool first_seat_begins_turn(const History *history)
{
    const SeatStatus *now = &history->sim.status.seats[0];
    const SeatStatus *then = &keyframe_at(history, last_keyframe(history)->holder)->status.seats[0];
    return now->can_act && (!then->can_act || then->decisions != now->decisions);
}

/* Adds the check and the keyframe that a change calls for. */
static void note_change(History *history, int moves_before)
{
    const Sim *sim = &history->sim;
    if (sim_moves(sim) != moves_before)
        append(history, (Entry){.kind = ENTRY_CHECK, .checksum = sim_checksum(sim)});
    if (human_can_act(sim, &sim->status) && has_moved_since_turn(history) &&
        mode_of(&sim->setup)->allows_undo)
        add_turn(history);
    else if (sim->tick - last_keyframe(history)->at.tick >= KEYFRAME_TICKS ||
             first_seat_begins_turn(history))
        keyframes_add(history, last_keyframe(history)->undo, NO_KEYFRAME);
}

const char *history_enter(History *history, Entry entry)
{
    assert(!entry_is_check(&entry));
    const char *refusal = sim_refusal(&history->sim, &entry);
    if (!refusal && entry_is_jump(&entry))
        refusal = jump_refusal(history, entry.kind);
    if (refusal)
        return refusal;
    const int moves = sim_moves(&history->sim);
    append(history, entry);
    if (entry_is_jump(&entry))
        jump(history, entry.kind);
    else if (entry.kind == ENTRY_PRACTICE)
        keyframes_add(history, NOTHING_TO_UNDO, NO_KEYFRAME);
    note_change(history, moves);
    return nullptr;
}

bool history_tick(History *history)
{
    const int moves = sim_moves(&history->sim);
    if (!sim_tick(&history->sim, &history->events))
        return false;
    note_change(history, moves);
    return true;
}

const char *history_replay_entry(History *history, const Entry *entry)
{
    while (history->sim.tick < entry->tick && history_tick(history))
        continue;
    if (history->sim.tick != entry->tick)
        return N_("the game never stands at this tick");
    if (!entry_is_check(entry))
        return history_enter(history, *entry);
    return entry->checksum == sim_checksum(&history->sim)
               ? nullptr
               : N_("the digest does not match the game");
}

/* ---- Other moments ---- */

void history_seek(const History *history, Sim *cursor, Moment moment)
{
    assert(moment.entries <= history->log.count && moment.tick <= history->sim.tick);
    keyframes_restore(history, keyframes_find(history->keyframes, moment), cursor);
    log_play(&history->log, cursor, moment);
}

void history_step(const History *history, Sim *cursor, Events *events)
{
    const Log *log = &history->log;
    if (cursor->entries == log->count || log->entries[cursor->entries].tick > cursor->tick)
        sim_tick(cursor, events);
    else if (entry_is_jump(&log->entries[cursor->entries]))
        history_seek(history, cursor, (Moment){cursor->entries + 1, cursor->tick});
    else
        sim_apply(cursor, &log->entries[cursor->entries], events);
}

void history_rewind(History *history, Moment moment)
{
    const Log *log = &history->log;
    /* A move is never parted from its check. */
    if (moment.entries < log->count && entry_is_check(&log->entries[moment.entries]) &&
        log->entries[moment.entries].tick == moment.tick)
        moment.entries++;
    history_seek(history, &history->sim, moment);
    keyframes_cut(history->keyframes, keyframes_find(history->keyframes, moment) + 1);
    history->log.count = moment.entries;
    history->events.count = 0;
}

void history_cut(History *history, int moves)
{
    const Sim *end = &history->sim;
    Sim cursor = sim_copy(end);
    history_seek(history, &cursor, (Moment){0, 0});
    while (cursor.status.seats[0].moves_judged < moves &&
           (cursor.entries < end->entries || cursor.tick < end->tick))
        history_step(history, &cursor, nullptr);
    history_rewind(history, sim_moment(&cursor));
    sim_free(&cursor);
}

/* ---- Beginning and ending ---- */

bool history_start(History *history, const Setup *setup, Fault *fault)
{
    *history = (History){.opening = setup_copy(setup)};
    if (!sim_start(&history->sim, &history->opening, fault)) {
        history_free(history);
        return false;
    }
    history->keyframes = memory_copy(&(Keyframes){.spacing = 1}, sizeof(Keyframes));
    keyframes_add_given(history);
    keyframes_add(history, NOTHING_TO_UNDO, NO_KEYFRAME);
    note_change(history, sim_moves(&history->sim));
    return true;
}

History history_copy(const History *history)
{
    History copy = {setup_copy(&history->opening), .sim = sim_copy(&history->sim),
                    .keyframes = keyframes_copy(history->keyframes, history->sim.game->state_size)};
    copy.sim.setup.position = copy.opening.position;
    copy.sim.setup.pieces = copy.opening.pieces;
    for (int i = 0; i < history->log.count; i++)
        log_add(&copy.log, history->log.entries[i]);
    return copy;
}

void history_free(History *history)
{
    if (history->keyframes)
        keyframes_free(history->keyframes);
    setup_free(&history->opening);
    sim_free(&history->sim);
    free(history->log.entries);
    *history = (History){};
}
