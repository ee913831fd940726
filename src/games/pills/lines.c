/*
 * Finding lines. A row is one word, with a byte for each colour and a bit for each column, so
 * that all three colours are searched at once. A rainbow half is in all three bytes.
 */
#include "rules.h"

enum {
    COLOUR_BITS = 2,
    FIRST_COLUMN = 0x010101,
    ROW_STARTS = 0x1f1f1f, /* the columns in which a flat line can start */
};

Lines lines_joined(Lines first, Lines second)
{
    const int kept = (1 << COLOUR_BITS * ATTACK_MOST) - 1;
    const int later = second.colours << COLOUR_BITS * min(first.count, ATTACK_MOST);
    return (Lines){first.count + second.count, (first.colours | later) & kept};
}

int lines_colour(Lines lines, int index)
{
    return lines.colours >> COLOUR_BITS * index & ((1 << COLOUR_BITS) - 1);
}

static uint32_t word_of(const Tile *row)
{
    static const uint32_t BITS[PILL_PAINT + 1] = {[PILL_YELLOW] = 1,
                                                  [PILL_RED] = 1 << BOTTLE_WIDTH,
                                                  [PILL_BLUE] = 1 << 2 * BOTTLE_WIDTH,
                                                  [PILL_RAINBOW] = FIRST_COLUMN};
    uint32_t word = 0;
    for (int x = BOTTLE_WIDTH - 1; x >= 0; x--)
        word = word << 1 | BITS[row[x].kind];
    return word;
}

static uint8_t columns_of(uint32_t word)
{
    return (uint8_t)(word | word >> BOTTLE_WIDTH | word >> 2 * BOTTLE_WIDTH);
}

/* Adds a line for each bit. */
static void count_lines(Lines *lines, uint32_t starts)
{
    for (; starts; starts &= starts - 1) {
        const int colour = PILL_YELLOW + __builtin_ctz(starts) / BOTTLE_WIDTH;
        *lines = lines_joined(*lines, (Lines){1, colour});
    }
}

/* A longer run holds several fours, and only the first of them is counted. */
Lines pills_mark_lines(const Grid *grid, Marks *marks)
{
    uint32_t rows[BOTTLE_HEIGHT + LINE_LENGTH - 1] = {};
    for (int y = 0; y < BOTTLE_HEIGHT; y++)
        rows[y] = word_of(grid->tiles[y]);
    Lines lines = {};
    uint32_t upright_below = 0;
    *marks = (Marks){};
    for (int y = 0; y < BOTTLE_HEIGHT; y++) {
        const uint32_t row = rows[y];
        const uint32_t flat = row & row >> 1 & row >> 2 & row >> 3 & ROW_STARTS;
        const uint32_t upright = row & rows[y + 1] & rows[y + 2] & rows[y + 3];
        for (int i = 0; (flat | upright) && i < LINE_LENGTH; i++) {
            marks->rows[y] |= columns_of(flat << i);
            if (upright)
                marks->rows[y + i] |= columns_of(upright);
        }
        count_lines(&lines, flat & ~(flat << 1));
        count_lines(&lines, upright & ~upright_below);
        upright_below = upright;
    }
    return lines;
}
