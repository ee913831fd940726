#include "keyframes.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Keyframes *keyframes_copy(const Keyframes *keyframes, size_t state_size)
{
    Keyframes *copy = memory_copy(keyframes, sizeof *keyframes);
    copy->list = memory_copy(keyframes->list, (size_t)keyframes->capacity * sizeof(Keyframe));
    for (int i = 0; i < copy->cached_count; i++) {
        Keyframe *keyframe = &copy->list[copy->cached[i]];
        keyframe->snapshot = memory_copy(keyframe->snapshot, state_size);
    }
    for (int i = 0; i < copy->given; i++)
        copy->list[i].snapshot = memory_copy(copy->list[i].snapshot, state_size);
    return copy;
}

/* Keeps the snapshots of the first `count` keyframes whose depth is a multiple of `spacing`. */
static void drop_snapshots(Keyframes *keyframes, int count, int spacing)
{
    int kept = 0;
    for (int i = 0; i < keyframes->cached_count; i++) {
        const int index = keyframes->cached[i];
        Keyframe *keyframe = &keyframes->list[index];
        if (index < count && keyframe->depth % spacing == 0) {
            keyframes->cached[kept++] = index;
        } else {
            free(keyframe->snapshot);
            keyframe->snapshot = nullptr;
        }
    }
    keyframes->cached_count = kept;
}

void keyframes_cut(Keyframes *keyframes, int count)
{
    drop_snapshots(keyframes, count, 1);
    keyframes->count = count;
}

void keyframes_free(Keyframes *keyframes)
{
    keyframes_cut(keyframes, 0);
    for (int i = 0; i < keyframes->given; i++)
        free(keyframes->list[i].snapshot);
    free(keyframes->list);
    free(keyframes);
}

/* What stays is evenly spread, and always includes the opening, whose depth is 0. */
static void make_room(Keyframes *keyframes)
{
    drop_snapshots(keyframes, keyframes->count, keyframes->spacing);
    while (keyframes->cached_count > SNAPSHOTS_MAX / 2) {
        keyframes->spacing *= 2;
        drop_snapshots(keyframes, keyframes->count, keyframes->spacing);
    }
}

static void take_snapshot(Keyframes *keyframes, int index, const Sim *sim)
{
    if (keyframes->cached_count == SNAPSHOTS_MAX)
        make_room(keyframes);
    keyframes->list[index].snapshot = memory_copy(sim->state, sim->game->state_size);
    keyframes->cached[keyframes->cached_count++] = index;
}

void log_play(const Log *log, Sim *sim, Moment moment)
{
    while (sim->entries < moment.entries || sim->tick < moment.tick) {
        if (sim->entries < moment.entries && log->entries[sim->entries].tick == sim->tick) {
            sim_apply(sim, &log->entries[sim->entries], nullptr);
        } else {
            [[maybe_unused]] const bool ticked = sim_tick(sim, nullptr);
            assert(ticked);
        }
    }
}

static void restore_with(const Keyframe *keyframe, const void *state, Sim *sim)
{
    sim->entries = keyframe->at.entries;
    sim->tick = keyframe->at.tick;
    sim->running_hash = keyframe->running_hash;
    sim->assisted = keyframe->assisted;
    sim->forfeit = (Forfeit){}; /* it ends the log, so no keyframe follows one */
    sim->rush = keyframe->rush;
    sim->setup.practice = keyframe->practice;
    sim->setup.players[0] = keyframe->first_player;
    sim_set_state(sim, state);
}

/* Goes back along the line of play to a snapshot, and plays on from there, using `sim`. */
static const void *snapshot_of(const History *history, int index, Sim *sim)
{
    Keyframes *keyframes = history->keyframes;
    const Keyframe *list = keyframes->list;
    int *path = nullptr;
    int length = 0;
    int capacity = 0;
    for (int at = index; !list[at].snapshot; at = list[at - 1].holder) {
        path = memory_grow(path, length, &capacity, sizeof *path);
        path[length++] = at;
    }
    while (length > 0) {
        const int next = path[--length];
        restore_with(&list[next - 1], list[list[next - 1].holder].snapshot, sim);
        log_play(&history->log, sim, list[next].at);
        take_snapshot(keyframes, next, sim);
    }
    free(path);
    return list[index].snapshot;
}

void keyframes_restore(const History *history, int index, Sim *sim)
{
    const Keyframe *keyframe = &history->keyframes->list[index];
    restore_with(keyframe, snapshot_of(history, keyframe->holder, sim), sim);
}

void keyframes_add(History *history, UndoState undo, int target)
{
    Keyframes *keyframes = history->keyframes;
    Sim *sim = &history->sim;
    const int index = keyframes->count;
    keyframes->list = memory_grow(keyframes->list, index, &keyframes->capacity, sizeof(Keyframe));
    Keyframe *keyframe = &keyframes->list[keyframes->count++];
    *keyframe =
        (Keyframe){sim_moment(sim),       sim->running_hash, sim->assisted,  sim->setup.practice,
                   sim->setup.players[0], .undo = undo,      .holder = index};
    keyframe->rush = target == NO_KEYFRAME ? sim->rush : keyframes->list[target].rush;
    if (target == NO_KEYFRAME) {
        keyframe->status = sim->status;
        keyframe->depth = index > keyframes->given ? keyframes->list[index - 1].depth + 1 : 0;
        take_snapshot(keyframes, index, sim);
    } else {
        keyframe->holder = target;
        keyframe->depth = keyframes->list[target].depth;
        keyframes_restore(history, index, sim);
    }
}

void keyframes_add_given(History *history)
{
    Keyframes *keyframes = history->keyframes;
    Setup setup = setup_copy(&history->opening);
    Sim sim;
    while (setup_step_back(&setup) && sim_start(&sim, &setup, &(Fault){""})) {
        keyframes->list =
            memory_grow(keyframes->list, keyframes->count, &keyframes->capacity, sizeof(Keyframe));
        sim_settle(&sim);
        memmove(keyframes->list + 1, keyframes->list,
                (size_t)keyframes->count++ * sizeof(Keyframe));
        keyframes->list[0] = (Keyframe){.status = sim.status,
                                        .undo = NOTHING_TO_UNDO,
                                        .rush = history->sim.rush,
                                        .snapshot = sim.state};
    }
    keyframes->given = keyframes->count;
    for (int i = 0; i < keyframes->given; i++)
        keyframes->list[i].holder = i;
    setup_free(&setup);
}

int keyframes_find(const Keyframes *keyframes, Moment moment)
{
    int low = 0;
    for (int high = keyframes->count; high - low > 1;) {
        const int middle = low + (high - low) / 2;
        const Moment at = keyframes->list[middle].at;
        if (at.entries <= moment.entries && at.tick <= moment.tick)
            low = middle;
        else
            high = middle;
    }
    return low;
}
