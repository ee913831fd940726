/* Going on from a checkpoint, and joining the game to its past afterwards. */
#include "keyframes.h"

#include <stdlib.h>

enum { WORTHWHILE_TICKS = TICKS_PER_MINUTE };

static bool has_checkpoints(const Setup *setup)
{
    return setup->game->rules.serialise && setup_seats(setup) == 1 && !setup->rush;
}

Checkpoint checkpoint_of(const Sim *sim)
{
    Checkpoint checkpoint = {};
    if (!has_checkpoints(&sim->setup) || sim->tick < WORTHWHILE_TICKS || sim->status.over)
        return checkpoint;
    Sim copy = sim_copy(sim);
    sim->game->rules.serialise(copy.state, &checkpoint);
    sim_free(&copy);
    checkpoint.count = checkpoint.refused ? 0 : checkpoint.count;
    return checkpoint;
}

static bool skip_to_end(History *history, const Log *log, Checkpoint checkpoint)
{
    Sim *sim = &history->sim;
    const Entry *end = &log->entries[log->count - 1];
    if (end->kind != ENTRY_END)
        return false;
    for (const Entry *entry = log->entries; entry < end; entry++) {
        if (entry->tick < sim->tick || entry->tick > end->tick)
            return false;
        log_add(&history->log, *entry);
        sim_pass_over(sim, entry);
    }
    sim->tick = end->tick;
    void *state = memory_copy(sim->state, sim->game->state_size);
    checkpoint.is_read = true;
    sim->game->rules.serialise(state, &checkpoint);
    sim_set_state(sim, state);
    free(state);
    keyframes_add(history, NOTHING_TO_UNDO, NO_KEYFRAME);
    return !checkpoint.refused && !sim->status.over && sim_checksum(sim) == end->checksum;
}

bool history_start_at_checkpoint(History *history, const Setup *setup, const Log *log,
                                 Checkpoint checkpoint)
{
    if (checkpoint.count == 0 || log->count == 0 || !has_checkpoints(setup) ||
        !history_start(history, setup, &(Fault){""}))
        return false;
    if (skip_to_end(history, log, checkpoint))
        return true;
    history_free(history);
    return false;
}

static const char *catch_up(History *past, const History *history)
{
    const char *cause = nullptr;
    for (int i = past->log.count; i < history->log.count && !cause; i++)
        cause = history_replay_entry(past, &history->log.entries[i]);
    const Entry end = sim_end_entry(&history->sim);
    return cause ? cause : history_replay_entry(past, &end);
}

bool history_take_past(History *history, History *past)
{
    if (catch_up(past, history) || past->log.count != history->log.count)
        return false;
    const History provisional = *history;
    history->log = past->log;
    history->keyframes = past->keyframes;
    past->log = provisional.log;
    past->keyframes = provisional.keyframes;
    sim_set_state(&history->sim, past->sim.state);
    return true;
}
