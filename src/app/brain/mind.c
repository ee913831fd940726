#include "mind.h"

#include <stdlib.h>

enum {
    MEMOS_LEAST = 1 << 10,
    MEMOS_MOST = 1 << 22,
    MEMOS_PER_MILLISECOND = 4096,
    OTHER_BYTES = 8 << 20, /* the program, its libraries and the rest of the engine */
    TURNS_TO_ALLOW_FOR = 15,
    SPARE_SHARE = 5, /* a busy machine may take the processor away just before the answer */
    SPARE_LEAST = 2,
    SPARE_MOST = 200,
    BALANCE_NODES = 200000,
};

static int64_t least_of(int64_t first, int64_t second)
{
    return first < second ? first : second;
}

static size_t memo_count_for(const Allowance *allowance)
{
    int64_t most = least_of(MEMOS_MOST, allowance->turn_time * MEMOS_PER_MILLISECOND);
    if (allowance->bytes > 0)
        most = least_of(most, (allowance->bytes - OTHER_BYTES) / (int64_t)sizeof(Memo));
    size_t count = MEMOS_LEAST;
    while (2 * (int64_t)count <= most)
        count *= 2;
    return count;
}

static bool is_late(const void *context)
{
    const BrainMind *mind = context;
    return clock_now() >= mind->deadline;
}

static Limits prepare(BrainMind *mind)
{
    const Allowance *allowance = &mind->allowance;
    const size_t count = memo_count_for(allowance);
    if (count != mind->engine.memo_count) {
        free(mind->engine.memos);
        engine_reset(&mind->engine, &GOMOKU_NETWORK, memory_zeroed(count * sizeof(Memo)), count);
    }
    int64_t time = allowance->turn_time;
    if (allowance->match_time != 0)
        time = least_of(time, allowance->time_left / TURNS_TO_ALLOW_FOR);
    time -= SPARE_LEAST + least_of(time / SPARE_SHARE, SPARE_MOST);
    mind->deadline = mind->asked_at + time * MILLISECOND;
    return (Limits){allowance->nodes, is_late, .context = mind};
}

Choice brain_mind_search(BrainMind *mind, const Position *position)
{
    const Choice choice = engine_search(&mind->engine, position, prepare(mind));
    mind->allowance.time_left -= (clock_now() - mind->asked_at) / MILLISECOND;
    return choice;
}

Spot brain_mind_balance(BrainMind *mind, const Position *position)
{
    Limits limits = prepare(mind);
    limits.nodes = limits.nodes ? least_of(limits.nodes, BALANCE_NODES) : BALANCE_NODES;
    return opening_balance(&mind->engine, position, limits, &mind->random).spot;
}

void brain_mind_free(BrainMind *mind)
{
    free(mind->engine.memos);
}
