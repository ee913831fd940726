#include "ochige/playback.h"

#include <stdlib.h>

enum { MOVE_DWELL = 30, STEP_DWELL = 3 };

/* The time for which a game at rest is shown before an entry changes it. */
static int dwell_before(const Log *log, int index)
{
    const Entry *entry = &log->entries[index];
    if (!entry->at_rest || (entry->kind != ENTRY_ACTION && !entry_is_jump(entry)))
        return 0;
    const bool moves =
        index + 1 < log->count && entry_is_check(&entry[1]) && entry[1].tick == entry->tick;
    return moves ? MOVE_DWELL : STEP_DWELL;
}

void playback_open(Playback *playback, const History *history)
{
    const Log *log = &history->log;
    *playback = (Playback){history, memory_zeroed((size_t)log->count * sizeof(int)),
                           .cursor = sim_copy(&history->sim)};
    int dwell = 0;
    for (int index = 0; index < log->count; index++) {
        dwell += dwell_before(log, index);
        playback->times[index] = log->entries[index].tick + dwell;
    }
    playback->length = history->sim.tick + dwell;
    playback_seek(playback, 0);
}

void playback_close(Playback *playback)
{
    free(playback->times);
    sim_free(&playback->cursor);
    *playback = (Playback){};
}

/* The tick and the time of an entry, with the end of the game standing as one after the last. */
static int tick_of(const Playback *playback, int index)
{
    const History *history = playback->history;
    return index < history->log.count ? history->log.entries[index].tick : history->sim.tick;
}

static int time_of(const Playback *playback, int index)
{
    return index < playback->history->log.count ? playback->times[index] : playback->length;
}

/* The time that has been added by when so many entries are shown. */
static int dwell_until(const Playback *playback, int shown)
{
    return shown > 0 ? time_of(playback, shown - 1) - tick_of(playback, shown - 1) : 0;
}

int playback_time_of(const Playback *playback, Moment moment)
{
    return moment.tick + dwell_until(playback, moment.entries);
}

static Moment moment_at(const Playback *playback, int time)
{
    int shown = 0;
    for (int high = playback->history->log.count; shown < high;) {
        const int middle = shown + (high - shown) / 2;
        if (playback->times[middle] <= time)
            shown = middle + 1;
        else
            high = middle;
    }
    return (Moment){shown, min(time - dwell_until(playback, shown), tick_of(playback, shown))};
}

void playback_seek(Playback *playback, int time)
{
    playback->time = clamp(time, 0, playback->length);
    history_seek(playback->history, &playback->cursor, moment_at(playback, playback->time));
    effects_clear(&playback->effects);
}

void playback_seek_moment(Playback *playback, Moment moment)
{
    playback->time = playback_time_of(playback, moment);
    history_seek(playback->history, &playback->cursor, moment);
    effects_clear(&playback->effects);
}

static void catch_up(Playback *playback)
{
    const Moment due = moment_at(playback, playback->time);
    const Entry *entries = playback->history->log.entries;
    Sim *cursor = &playback->cursor;
    Events events = {};
    while (cursor->entries < due.entries || cursor->tick < due.tick) {
        const int before = cursor->entries;
        history_step(playback->history, cursor, &events);
        if (cursor->entries > before && entry_is_jump(&entries[before]))
            effects_clear(&playback->effects);
        effects_absorb(&playback->effects, &events);
    }
}

void playback_advance(Playback *playback, int ticks)
{
    for (; ticks > 0 && playback->time < playback->length; ticks--) {
        playback->time++;
        playback->effects.clock++;
        catch_up(playback);
    }
    playback->effects.clock += ticks;
}

int playback_until_change(const Playback *playback)
{
    const Sim *cursor = &playback->cursor;
    if (playback->time == playback->length)
        return NEVER;
    const int until_entry = max(time_of(playback, cursor->entries) - playback->time, 1);
    const bool moving = cursor->tick < tick_of(playback, cursor->entries);
    return moving ? min(until_entry, sim_until_change(cursor)) : until_entry;
}

int playback_move_time(const Playback *playback, int step)
{
    const Log *log = &playback->history->log;
    const int start = step > 0 ? playback->cursor.entries : playback->cursor.entries - 1;
    for (int index = start; index >= 0 && index < log->count; index += step)
        if (entry_is_check(&log->entries[index]) && playback->times[index] != playback->time)
            return playback->times[index];
    return step > 0 ? playback->length : 0;
}
