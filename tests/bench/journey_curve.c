/*
 * The journey's curve: the moves in which each bot level wins each stage, and what the bots score
 * in the daily five. Given a stage's name, it tries that stage on other seeds.
 */
#include "support/stages.h"

#include "ochige/daily.h"

enum { MOVES_MOST = 60, LEVEL_MOST = BOT_STRONGEST - 1, SEEDS = 30, DAYS = 5 };

static void print_levels(const Setup *setup)
{
    for (int level = BOT_WEAKEST; level <= LEVEL_MOST; level++) {
        History match = played_by_bot(setup, level, MOVES_MOST);
        const SeatStatus *own = &match.sim.status.seats[0];
        printf(" %6s", own->result == RESULT_WON ? label_of("%d", own->moves).text : "-");
        history_free(&match);
    }
    putchar('\n');
}

static void print_daily(int index)
{
    printf("daily %-18s", daily_setup(0, index).game->name);
    for (int level = BOT_WEAKEST; level < LEVEL_MOST; level++) {
        int stars = 0;
        for (int day = 0; day < DAYS; day++) {
            const Setup setup = daily_setup(day, index);
            History match = played_by_bot(&setup, level, setup.time ? 0 : MOVES_MOST);
            stars += daily_stars(&match.sim);
            history_free(&match);
        }
        printf(" %6.1f", (double)stars / (double)DAYS);
    }
    putchar('\n');
}

int main(int count, char **words)
{
    const Stage *only = count > 1 ? stage_named(words[1]) : nullptr;
    puts("moves to win        pars  bot:1  bot:2  bot:3  bot:4");
    for (int row = 0; row < (only ? SEEDS : STAGE_COUNT); row++) {
        const Stage *stage = only ? only : &STAGES[row];
        Setup setup = stage_setup(stage);
        /* An odd seed deals the same pills as the even one below it. */
        setup.seed = only ? 2 * (uint32_t)row : setup.seed;
        printf("%-18s %2d %2d", only ? label_of("seed %d", 2 * row).text : stage->name,
               stage->pars[0], stage->pars[1]);
        print_levels(&setup);
    }
    if (only)
        return 0;
    puts("mean stars");
    for (int index = 0; index < DAILY_GAMES; index++)
        print_daily(index);
    return 0;
}
