#include "clock.h"

enum { MOVES_PLANNED = 25 };

/* With no minutes, the first move has the increment. */
GomokuClock gomoku_clock_new(int option)
{
    const int increment = option % CLOCK_PER_MINUTE * TICKS_PER_SECOND;
    const int minutes = option / CLOCK_PER_MINUTE;
    const int allowed = minutes > 0 ? minutes * TICKS_PER_MINUTE : increment;
    return (GomokuClock){allowed, increment, {allowed, allowed}};
}

int gomoku_clock_until_change(const GomokuClock *clock, int seat)
{
    return clock->allowed ? (clock->left[seat] - 1) % TICKS_PER_SECOND + 1 : NEVER;
}

Label gomoku_clock_label(const GomokuClock *clock, int seat)
{
    return label_of_ticks(clock->left[seat] + TICKS_PER_SECOND - 1);
}

/* Enough is kept back to make every move at once, and the rest is never spent in full. */
int gomoku_clock_share(const GomokuClock *clock, int seat, int most_moves)
{
    if (!clock->allowed)
        return NEVER;
    const int left = clock->left[seat];
    const int spare = max(left - most_moves * BOT_INTERVAL_MIN, 0);
    return spare / MOVES_PLANNED + min(clock->increment / 2, left / MOVES_PLANNED);
}
