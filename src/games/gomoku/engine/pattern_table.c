#include "pattern_table.h"

#include <string.h>

void pattern_table_use(PatternTable *table, RuleSet rules)
{
    if (table->rules == rules)
        return;
    memset(table, 0, sizeof *table);
    table->rules = rules;
}

/* After a leading 1: the stones on one side as far as an obstacle, and whether that is a stone. */
static unsigned ray_of(GobanLine line, int step)
{
    unsigned ray = 1;
    for (int place = REACH + step; place >= 0 && place < WINDOW_SPOTS; place += step) {
        if (!((line.own | line.empty) >> place & 1))
            return ray << 1 | (line.enemy >> place & 1);
        ray = ray << 1 | (line.own >> place & 1);
    }
    return ray << 1;
}

/* In Caro, one stone can stop both ends of a four, by leaving the other only an enclosed five. */
static bool can_be_stopped(GobanLine line, FiveRule rule)
{
    for (unsigned places = line_five_places(line, rule); places; places &= places - 1) {
        const unsigned stone = places & -places;
        if (!line_five_places((GobanLine){line.own, line.empty & ~stone, line.enemy | stone}, rule))
            return true;
    }
    return false;
}

static LineShape shape_of(PatternTable *table, GobanLine line, Side side);

/* A shape is named after the best that one more stone makes of it, and in how many ways. */
static LineShape shape_by_growth(PatternTable *table, GobanLine line, Side side)
{
    int ways[SHAPE_COUNT] = {};
    for (int place = 1; place < WINDOW_SPOTS - 1; place++)
        if (line.empty >> place & 1)
            ways[shape_of(table, line_with(line, place), side)]++;
    const int threes = ways[SHAPE_OPEN_THREE] + ways[SHAPE_WIDE_THREE];
    const int twos = ways[SHAPE_OPEN_TWO] + ways[SHAPE_WIDE_TWO] + ways[SHAPE_WIDEST_TWO];
    if (ways[SHAPE_OPEN_FOUR])
        return ways[SHAPE_OPEN_FOUR] > 1 ? SHAPE_WIDE_THREE : SHAPE_OPEN_THREE;
    if (ways[SHAPE_FOUR])
        return SHAPE_THREE;
    if (threes)
        return (LineShape)clamp(SHAPE_OPEN_TWO + threes - 2, SHAPE_OPEN_TWO, SHAPE_WIDEST_TWO);
    if (ways[SHAPE_THREE])
        return SHAPE_TWO;
    if (twos)
        return twos >= FIVE ? SHAPE_WIDE_ONE : SHAPE_OPEN_ONE;
    return ways[SHAPE_TWO] ? SHAPE_ONE : SHAPE_DEAD;
}

static LineShape classify(PatternTable *table, GobanLine line, Side side)
{
    const FiveRule rule = five_rule_of(table->rules, side);
    if (line_is_five(line, rule))
        return SHAPE_FIVE;
    if (can_foul(table->rules, side) && line_foul(line))
        return SHAPE_FOUL;
    if (line_five_places(line, rule))
        return can_be_stopped(line, rule) ? SHAPE_FOUR : SHAPE_OPEN_FOUR;
    return shape_by_growth(table, line, side);
}

static LineShape shape_of(PatternTable *table, GobanLine line, Side side)
{
    uint8_t *shape = &table->shapes[side][ray_of(line, -1) << RAY_BITS | ray_of(line, 1)];
    if (!*shape)
        *shape = (uint8_t)classify(table, line, side);
    return (LineShape)*shape;
}

uint8_t pattern_table_compute_pair(PatternTable *table, Window window)
{
    const LineShape black = shape_of(table, line_of(window, BLACK), BLACK);
    const LineShape white = shape_of(table, line_of(window, WHITE), WHITE);
    return (uint8_t)(black | white << SHAPE_BITS);
}

uint8_t pattern_table_compute_threat(const PatternTable *table, LinePatterns patterns, Side side)
{
    int at_least[SHAPE_COUNT] = {};
    bool foul = false;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const LineShape shape = patterns_shape(patterns, side, direction);
        foul |= shape == SHAPE_FOUL;
        for (unsigned lesser = 0; lesser <= shape; lesser++)
            at_least[lesser]++;
    }
    const int fours = at_least[SHAPE_FOUR];
    const int threes = at_least[SHAPE_OPEN_THREE] - fours;
    if (at_least[SHAPE_FIVE])
        return THREAT_FIVE;
    if (can_foul(table->rules, side) && (foul || fours > 1 || threes > 1))
        return THREAT_MAYBE_FOUL;
    if (at_least[SHAPE_OPEN_FOUR] || fours > 1)
        return THREAT_OPEN_FOUR;
    if (fours && threes)
        return THREAT_FOUR_THREE;
    if (fours)
        return at_least[SHAPE_OPEN_TWO] > 1 ? THREAT_FOUR_PLUS : THREAT_FOUR;
    return threes > 1 ? THREAT_DOUBLE_THREE : THREAT_NONE;
}
