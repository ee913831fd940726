/*
 * Each fruit bot against the one below it, in single rounds, taking turns in the first seat.
 *
 *   fruit_duels [COUNT [LEVEL]]
 */
#include "support/measure.h"
#include "support/support.h"

enum { FIRST_SEED = 50000, USUAL_COUNT = 6, COUNT_MAX = 1000 };

int main(int count, char **words)
{
    const int rounds = count > 1 ? number_argument(words[1], 1, COUNT_MAX) : USUAL_COUNT;
    const int only = count > 2 ? number_argument(words[2], BOT_WEAKEST + 1, BOT_STRONGEST) : 0;
    support_begin();
    for (int level = BOT_WEAKEST + 1; level <= BOT_STRONGEST; level++)
        if (only == 0 || only == level)
            printf("fruit bot:%d beats bot:%d in %d of %d\n", level, level - 1,
                   duels_won("fruit", level, level - 1, FIRST_SEED, rounds), rounds);
    return EXIT_SUCCESS;
}
