#include "ochige/feed.h"

#include "transfer.h"
#include "wire.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    BACKLOG_TICKS = 15, /* news comes in bursts, which this much delay smooths out */
    STEPS_BETWEEN_LOOKS = 64,
};

struct Feed {
    Transfer transfer;
    History history; /* as far as it has been shown */
    Effects effects;
    Log coming;
    int next;   /* of those */
    int latest; /* the tick that the player has reached */
    int due;    /* the tick to show */
    bool is_loading, is_idle;
};

Feed *feed_open()
{
    return memory_zeroed(sizeof(Feed));
}

static void forget_game(Feed *feed)
{
    history_free(&feed->history);
    free(feed->coming.entries);
    feed->coming = (Log){};
    feed->next = 0;
}

void feed_close(Feed *feed)
{
    transfer_cancel(&feed->transfer);
    forget_game(feed);
    free(feed);
}

static bool has_game(const Feed *feed)
{
    return feed->history.sim.game != nullptr;
}

static bool take_game(Feed *feed, const char *line, Fault *fault)
{
    Recording recording;
    const LoadResult result = transfer_take(&feed->transfer, line, &recording, fault);
    if (result != LOAD_DONE)
        return result == LOAD_RUNNING;
    forget_game(feed);
    feed->coming = recording.log;
    feed->latest = feed->due = recording.log.entries[recording.log.count - 1].tick;
    feed->is_loading = true;
    feed->is_idle = false;
    recording.log = (Log){};
    const bool started = history_start(&feed->history, &recording.setup, fault);
    recording_free(&recording);
    return started;
}

static bool take_entry(Feed *feed, char *line, Fault *fault)
{
    Entry entry;
    if (!replay_read_entry(feed->history.sim.game, line, &entry, fault))
        return false;
    if (feed->coming.count >= MATCH_ENTRIES_MAX)
        return fault_set(fault, "too many lines came at once");
    log_add(&feed->coming, entry);
    return true;
}

bool feed_read(Feed *feed, char *line, Fault *fault)
{
    if (feed->transfer.under_way)
        return take_game(feed, line, fault);
    if (has_game(feed) && isdigit((unsigned char)*line))
        return take_entry(feed, line, fault);
    const char *word = text_take_word(&line);
    if (has_game(feed) && strcmp(word, "at") == 0)
        return wire_take_number(&line, feed->latest, MATCH_TICKS_MAX, &feed->latest, fault);
    if (strcmp(word, "log") == 0)
        transfer_begin(&feed->transfer);
    else if (strcmp(word, "idle") == 0)
        feed->is_idle = true;
    else
        return wire_refuse(word, fault);
    return true;
}

static bool has_entry_due(const Feed *feed)
{
    return feed->next < feed->coming.count &&
           feed->coming.entries[feed->next].tick <= feed->history.sim.tick;
}

static bool is_behind(const Feed *feed)
{
    return has_game(feed) && (has_entry_due(feed) || feed->history.sim.tick < feed->due);
}

static const char *step(Feed *feed)
{
    if (!has_entry_due(feed))
        return history_tick(&feed->history) ? nullptr : N_("the game never stands at this tick");
    const Entry *entry = &feed->coming.entries[feed->next++];
    if (entry_is_jump(entry))
        effects_clear(&feed->effects);
    return history_replay_entry(&feed->history, entry);
}

bool feed_advance(Feed *feed, int ticks, Instant deadline, Fault *fault)
{
    feed->effects.clock += ticks;
    feed->due = clamp(feed->due + ticks, feed->latest - BACKLOG_TICKS, feed->latest);
    for (int steps = 1; is_behind(feed); steps++) {
        const char *trouble = step(feed);
        if (trouble)
            return fault_set(fault, "%s", _(trouble));
        effects_absorb(&feed->effects, &feed->history.events);
        if (steps % STEPS_BETWEEN_LOOKS == 0 && clock_now() > deadline)
            return true;
    }
    if (feed->is_loading)
        effects_clear(&feed->effects);
    feed->is_loading = false;
    if (feed->next == feed->coming.count)
        feed->next = feed->coming.count = 0;
    return true;
}

int feed_until_change(const Feed *feed)
{
    if (feed->is_loading || is_behind(feed))
        return 0;
    return feed->due < feed->latest ? 1 : NEVER;
}

const History *feed_history(const Feed *feed)
{
    return has_game(feed) && !feed->is_loading ? &feed->history : nullptr;
}

const Effects *feed_effects(const Feed *feed)
{
    return &feed->effects;
}

bool feed_is_idle(const Feed *feed)
{
    return feed->is_idle;
}
