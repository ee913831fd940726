#include "goban.h"

#include <string.h>

enum { MIDDLE = 1U << REACH, CELL_MASK = 3 };

static void flip(Goban *goban, Spot spot, uint64_t bits)
{
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++)
        goban->lines[direction][line_through(spot, direction)] ^=
            bits << 2 * (place_along(spot, direction) + REACH);
}

void goban_clear(Goban *goban, int size, RuleSet rules)
{
    *goban = (Goban){.size = size, .rules = rules};
    memset(goban->lines, UINT8_MAX, sizeof goban->lines);
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            flip(goban, spot_at((Point){x, y}), CELL_MASK);
}

bool goban_holds(const Goban *goban, Point point)
{
    return rect_holds((Rect){0, 0, goban->size, goban->size}, point);
}

bool goban_is_full(const Goban *goban)
{
    return goban->stones == goban->size * goban->size;
}

Side goban_stone(const Goban *goban, Spot spot)
{
    static const Side SIDES[] = {NOBODY, BLACK, WHITE, NOBODY};
    return SIDES[goban_window(goban, spot, 0) >> 2 * REACH & CELL_MASK];
}

void goban_put(Goban *goban, Spot spot, Side side)
{
    flip(goban, spot, 1U << side);
    goban->stones++;
}

void goban_remove(Goban *goban, Spot spot, Side side)
{
    flip(goban, spot, 1U << side);
    goban->stones--;
}

/* ---- One line ---- */

GobanLine line_of(Window window, Side side)
{
    GobanLine line = {};
    for (int place = 0; place < WINDOW_SPOTS; place++) {
        const unsigned cell = window >> 2 * place & CELL_MASK;
        line.own |= (unsigned)(cell == 1U << side) << place;
        line.empty |= (unsigned)(cell == 0) << place;
        line.enemy |= (unsigned)(cell == 1U << other_side(side)) << place;
    }
    return line_with(line, REACH);
}

GobanLine line_with(GobanLine line, int place)
{
    return (GobanLine){line.own | 1U << place, line.empty & ~(1U << place),
                       line.enemy & ~(1U << place)};
}

/* The unbroken stones through the middle. */
static unsigned line_run(GobanLine line)
{
    unsigned run = MIDDLE;
    for (int i = 0; i < REACH; i++)
        run |= (run << 1 | run >> 1) & line.own;
    return run;
}

static int run_length(GobanLine line)
{
    return __builtin_popcount(line_run(line));
}

bool line_is_five(GobanLine line, FiveRule rule)
{
    const unsigned run = line_run(line);
    const int length = __builtin_popcount(run);
    if (length != FIVE)
        return length > FIVE && rule != FIVE_EXACTLY;
    const unsigned ends = (run << 1 | run >> 1) & ~run;
    return rule != FIVE_UNENCLOSED || (ends & ~line.enemy) != 0;
}

unsigned line_five_places(GobanLine line, FiveRule rule)
{
    const unsigned run = line_run(line);
    unsigned places = 0;
    for (unsigned ends = (run << 1 | run >> 1) & line.empty; ends; ends &= ends - 1) {
        const int place = __builtin_ctz(ends);
        places |= (unsigned)line_is_five(line_with(line, place), rule) << place;
    }
    return places;
}

static bool is_straight_four(GobanLine line)
{
    return run_length(line) == FIVE - 1 &&
           __builtin_popcount(line_five_places(line, FIVE_EXACTLY)) == 2;
}

static int count_fours(GobanLine line)
{
    return is_straight_four(line) ? 1 : __builtin_popcount(line_five_places(line, FIVE_EXACTLY));
}

Foul line_foul(GobanLine line)
{
    if (run_length(line) > FIVE)
        return FOUL_OVERLINE;
    return count_fours(line) > 1 ? FOUL_DOUBLE_FOUR : FOUL_NONE;
}

/* The places that make a straight four of a line that has no four yet. */
static unsigned three_places(GobanLine line)
{
    unsigned places = 0;
    if (__builtin_popcount(line.own) < 3 || count_fours(line) > 0)
        return 0;
    for (int place = 0; place < WINDOW_SPOTS; place++)
        if (line.empty >> place & 1 && is_straight_four(line_with(line, place)))
            places |= 1U << place;
    return places;
}

/* ---- All four lines ---- */

bool goban_five_along(const Goban *goban, Spot spot, Side side, int direction)
{
    return line_is_five(line_of(goban_window(goban, spot, direction), side),
                        five_rule_of(goban->rules, side));
}

bool goban_makes_five(const Goban *goban, Spot spot, Side side)
{
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (goban_five_along(goban, spot, side, direction))
            return true;
    return false;
}

/* A three is real only if black could go on to make its straight four. */
static int count_real_threes(const Goban *goban, Spot spot, const unsigned places[DIRECTIONS])
{
    Goban after = *goban;
    int threes = 0;
    goban_put(&after, spot, BLACK);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        bool real = false;
        for (unsigned rest = places[direction]; rest && !real; rest &= rest - 1) {
            const Spot next = spot + (__builtin_ctz(rest) - REACH) * STEPS[direction];
            real = !goban_makes_five(&after, next, BLACK) && !goban_foul(&after, next, BLACK);
        }
        threes += real;
    }
    return threes;
}

Foul goban_foul(const Goban *goban, Spot spot, Side side)
{
    if (!can_foul(goban->rules, side) || goban_makes_five(goban, spot, side))
        return FOUL_NONE;
    unsigned places[DIRECTIONS];
    int fours = 0;
    int threes = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const GobanLine line = line_of(goban_window(goban, spot, direction), side);
        if (line_foul(line) == FOUL_OVERLINE)
            return FOUL_OVERLINE;
        fours += count_fours(line);
        places[direction] = three_places(line);
        threes += places[direction] != 0;
    }
    if (fours > 1)
        return FOUL_DOUBLE_FOUR;
    return threes > 1 && count_real_threes(goban, spot, places) > 1 ? FOUL_DOUBLE_THREE : FOUL_NONE;
}

bool goban_forbids(const Goban *goban, Spot spot)
{
    return goban_stone(goban, spot) == NOBODY && goban_foul(goban, spot, BLACK);
}

Spot goban_first_legal(const Goban *goban, Side side)
{
    for (Spot spot = spot_at((Point){0, 0}); spot < SPOT_COUNT; spot++)
        if (goban_holds(goban, point_of(spot)) && goban_stone(goban, spot) == NOBODY &&
            !goban_foul(goban, spot, side))
            return spot;
    return NO_SPOT;
}
