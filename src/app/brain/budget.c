#include "budget.h"

#include "ochige/text.h"

enum {
    TURN_TIME_DEFAULT = 1000,
    TURNS_TO_ALLOW_FOR = 15,
    SPARE_SHARE = 20, /* a busy machine may take the processor away just before the answer */
    SPARE_MIN = 2,
    SPARE_MAX = 200,
    TABLE_BYTES_MAX = 48 << 20,
    TABLE_BYTES_PER_MILLISECOND = 48 << 10,
    OTHER_BYTES = 8 << 20, /* the program, its libraries and the rest of the engine */
};

void brain_budget_set(BrainBudget *budget, const char *key, int64_t value)
{
    const int small = clamp(value, 0, INT32_MAX);
    const int64_t large = value > 0 ? value : 0;
    if (word_is(key, "timeout_turn"))
        budget->turn_time = small;
    else if (word_is(key, "timeout_match"))
        budget->match_time = budget->time_left = small;
    else if (word_is(key, "time_left"))
        budget->time_left = small;
    else if (word_is(key, "max_depth"))
        budget->depth = small;
    else if (word_is(key, "max_node"))
        budget->nodes = large;
    else if (word_is(key, "max_memory"))
        budget->memory_bytes = large;
}

void brain_budget_start_game(BrainBudget *budget)
{
    budget->time_left = budget->match_time > 0 ? budget->match_time : NEVER;
}

void brain_budget_spend(BrainBudget *budget, int64_t milliseconds)
{
    if (budget->time_left != NEVER)
        budget->time_left = clamp(budget->time_left - milliseconds, 0, NEVER);
}

/* The default must not cut short a search that was asked for by nodes or depth. */
static int turn_time_of(const BrainBudget *budget)
{
    if (budget->turn_time != BRAIN_UNTOLD)
        return budget->turn_time;
    return budget->nodes > 0 || budget->depth > 0 ? NEVER : TURN_TIME_DEFAULT;
}

int brain_budget_milliseconds(const BrainBudget *budget)
{
    int time = turn_time_of(budget);
    if (budget->match_time != 0 && budget->time_left != NEVER)
        time = min(time, budget->time_left / TURNS_TO_ALLOW_FOR);
    if (time == NEVER)
        return NEVER;
    return max(time - SPARE_MIN - min(time / SPARE_SHARE, SPARE_MAX), 0);
}

/* Not by the time left, which changes at each move: a table that is resized is forgotten. */
int64_t brain_budget_table_bytes(const BrainBudget *budget)
{
    const int64_t time = budget->turn_time == BRAIN_UNTOLD ? TURN_TIME_DEFAULT : budget->turn_time;
    const int64_t by_time = time * TABLE_BYTES_PER_MILLISECOND;
    int bytes = clamp(by_time, 0, TABLE_BYTES_MAX);
    if (budget->memory_bytes > 0)
        bytes = clamp(budget->memory_bytes - OTHER_BYTES, 0, bytes);
    return bytes;
}
