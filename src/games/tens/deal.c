/* Where digits come from: the bag for pairs, and the floor. */
#include "rules.h"

#include <string.h>

static void shuffle_digits(uint8_t *digits, Random *random)
{
    for (int i = 0; i < DIGITS; i++) {
        const int other = random_below(random, i + 1);
        digits[i] = digits[other];
        digits[other] = (uint8_t)(i + 1);
    }
}

static uint8_t draw_from_bag(Dealer *dealer)
{
    if (dealer->pool_position == 0)
        shuffle_digits(dealer->pool, &dealer->random);
    const uint8_t digit = dealer->pool[dealer->pool_position];
    dealer->pool_position = (dealer->pool_position + 1) % DIGITS;
    return digit;
}

Pair tens_deal_pair(Dealer *dealer)
{
    const uint8_t axis = draw_from_bag(dealer);
    const uint8_t child = draw_from_bag(dealer);
    return (Pair){{axis, child}};
}

static bool floor_cell_ends_run(const Grid *grid, int x)
{
    DigitRun runs[RUNS_MAX];
    const int count = runs_find(grid, runs);
    for (const DigitRun *run = runs; run < runs + count; run++)
        if (run->first.y == 0 && run_cell(run, run->length - 1).x == x)
            return true;
    return false;
}

/* Takes the first digit that makes no run, and says whether there was one. */
static bool fill_floor_cell(Grid *grid, int x, Random *random)
{
    uint8_t digits[DIGITS] = {};
    shuffle_digits(digits, random);
    for (int i = 0; i < DIGITS; i++) {
        grid->tiles[0][x].kind = digits[i];
        if (!floor_cell_ends_run(grid, x))
            return true;
    }
    return false;
}

static bool fill_floor(Grid *grid, Random *random)
{
    bool quiet = true;
    memset(grid->tiles[0], 0, sizeof grid->tiles[0]);
    for (int x = 0; x < TENS_WIDTH; x++)
        quiet &= fill_floor_cell(grid, x, random);
    return quiet;
}

/* A dead end is rare, and only a column that starts with nine ones makes it certain. */
void tens_raise_row(Grid *grid, Random random)
{
    enum { ATTEMPTS = 16 };
    memmove(grid->tiles[1], grid->tiles[0], (TENS_ROWS - 1) * sizeof grid->tiles[0]);
    for (int attempt = 0; attempt < ATTEMPTS && !fill_floor(grid, &random); attempt++)
        continue;
}
