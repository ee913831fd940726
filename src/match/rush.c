#include "ochige/rush.h"

#include "ochige/setup.h"

enum { SOLVED_TICKS = 30, MISSED_TICKS = 75, STRIDE_MOST = 3 };

/* Replays hold only the seed, so neither this nor a game's list of puzzles may change. */
static int puzzle_after(const Rush *rush, const Setup *match)
{
    const int count = match->game->puzzle_count;
    Random random =
        random_branch(random_stream(match->seed, STREAM_PIECES), rush->solved + rush->misses);
    const int next = rush->puzzle + 1 + random_below(&random, STRIDE_MOST);
    /* Past the last, it goes round the harder half. */
    return next <= count ? next : min(next - count + count / 2, count);
}

Setup rush_next(Rush *rush, const Setup *match, const Status *status)
{
    Setup setup = *match;
    setup.puzzle = rush->puzzle = puzzle_after(rush, match);
    rush->verdict = RESULT_NONE;
    rush->ticks_shown = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        rush->moves[seat] = status->seats[seat].moves;
        rush->decisions[seat] = status->seats[seat].decisions;
    }
    setup_take_puzzle(&setup, &(Fault){""});
    return setup;
}

void rush_judge(Rush *rush, Status *status)
{
    if (status->over && rush->verdict == RESULT_NONE) {
        const bool solved = status->seats[0].result == RESULT_WON;
        rush->verdict = solved ? RESULT_WON : RESULT_LOST;
        rush->solved += solved;
        rush->misses += !solved;
    }
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        SeatStatus *own = &status->seats[seat];
        own->moves += rush->moves[seat];
        own->moves_judged += rush->moves[seat];
        own->decisions += rush->decisions[seat];
        own->can_act &= !status->over;
        own->calm &= !status->over;
    }
    status->seats[0].score = rush->solved;
}

int rush_until_next(const Rush *rush)
{
    if (rush->verdict == RESULT_NONE)
        return NEVER;
    return (rush->verdict == RESULT_WON ? SOLVED_TICKS : MISSED_TICKS) - rush->ticks_shown;
}
