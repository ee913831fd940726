#include "rules.h"

const char *const PILLS_SPEED_NAMES[] = {"low", "med", "hi", NULL};

/* A capsule's place is its bottom-left cell, whichever way it is turned. */
static const Point SHAPE[TURNS][2] = {
    {{0, 0}, {1, 0}}, {{0, 0}, {0, 1}}, {{1, 0}, {0, 0}}, {{0, 1}, {0, 0}}};

enum {
    LAND_TICKS = 1,
    ENTRY_TICKS_AT_FLOOR = 25,
    ENTRY_TICKS_LEAST = 13,
    CAPSULES_PER_SPEED_UP = 10,
    SPEED_UPS_MAX = 49,
    VIRUS_POINTS = 100,
    DOUBLINGS_MAX = 5,
};

static void fill(Well *well)
{
    const int levels_won = well->versus ? 0 : well->round;
    well->level = smaller(well->options[PILLS_LEVEL] + levels_won, LEVEL_LAST);
    pills_deal_level(well);
}

/* Lying down, a capsule that is blocked on the right tries one column to the left. */
static void turn(const WellRules *rules, const Grid *grid, Piece *piece, int direction)
{
    Piece turned = *piece;
    turned.turn = (int8_t)wrap(piece->turn - direction, TURNS);
    const bool flat = turned.turn % 2 == 0;
    if (piece_fits(rules, grid, &turned) || (flat && piece_shift(rules, grid, &turned, -1, 0)))
        *piece = turned;
}

static int gravity(const Well *well)
{
    static const int FIRST_INDEX[] = {[SPEED_LOW] = 0, [SPEED_MEDIUM] = 10, [SPEED_HIGH] = 16};
    static const uint8_t TICKS_A_ROW[] = {
        40, 38, 36, 34, 32, 30, 28, 26, 24, 22, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 10,
        9,  9,  8,  8,  7,  7,  6,  6,  6,  6,  6,  6,  6,  6,  6,  6,  6,  6,  5,  5,  5,  5,
        5,  4,  4,  4,  4,  4,  3,  3,  3,  3,  3,  2,  2,  2,  2,  2,  2,  2,  2,  2,  2,  1};
    /* The previewed capsule counts, so the first speed-up comes with the ninth. */
    const int speed_ups = smaller((well->pieces + 1) / CAPSULES_PER_SPEED_UP, SPEED_UPS_MAX);
    return TICKS_A_ROW[FIRST_INDEX[well->options[PILLS_SPEED]] + speed_ups];
}

static int entry_delay(const Well *well)
{
    const int after_lock = larger(ENTRY_TICKS_LEAST, ENTRY_TICKS_AT_FLOOR - well->piece.y);
    return after_lock - LAND_TICKS + (well->versus ? 0 : THROW_TICKS);
}

/* Marks the runs of four or more along one row or column, and counts them. */
static int mark_along(const Grid *grid, Point start, Point step, int cells, Marks *marks)
{
    int lines = 0;
    for (int first = 0, end = 0; first < cells; first = end) {
        const int colour = grid->tiles[start.y + first * step.y][start.x + first * step.x].kind;
        while (end < cells &&
               grid->tiles[start.y + end * step.y][start.x + end * step.x].kind == colour)
            end++;
        if (colour == KIND_EMPTY || end - first < LINE_LENGTH)
            continue;
        lines++;
        for (int i = first; i < end; i++)
            marks_add(marks, start.x + i * step.x, start.y + i * step.y);
    }
    return lines;
}

static int mark_lines(const Grid *grid, Marks *marks)
{
    int lines = 0;
    *marks = (Marks){0};
    for (int y = 0; y < BOTTLE_HEIGHT; y++)
        lines += mark_along(grid, (Point){0, y}, (Point){1, 0}, BOTTLE_WIDTH, marks);
    for (int x = 0; x < BOTTLE_WIDTH; x++)
        lines += mark_along(grid, (Point){x, 0}, (Point){0, 1}, BOTTLE_HEIGHT, marks);
    return lines;
}

static bool mark(const Grid *grid, Marks *marks)
{
    return mark_lines(grid, marks) > 0;
}

/* The step's detail is the number of lines that this capsule has made so far. */
static void score(Well *well, Event *step)
{
    well->own[OWN_LINES] += mark_lines(&well->grid, &well->marks);
    step->detail = well->own[OWN_LINES];
    for (int y = 0; y < BOTTLE_HEIGHT; y++) {
        for (int x = 0; x < BOTTLE_WIDTH; x++) {
            if (!marks_hold(&well->marks, x, y) || well->grid.tiles[y][x].bond != BOND_ROOTED)
                continue;
            const int doublings = smaller(well->own[OWN_VIRUSES_HIT]++, DOUBLINGS_MAX);
            step->points += (VIRUS_POINTS << doublings) * (well->options[PILLS_SPEED] + 1);
        }
    }
}

int pills_viruses(const Grid *grid, int colour)
{
    int count = 0;
    for (int y = 0; y < BOTTLE_HEIGHT; y++) {
        for (int x = 0; x < BOTTLE_WIDTH; x++) {
            const Tile tile = grid->tiles[y][x];
            count += tile.bond == BOND_ROOTED && (colour == KIND_EMPTY || tile.kind == colour);
        }
    }
    return count;
}

/* A position that never had a virus is not won by its first clear. */
static bool has_won(const Well *well)
{
    return well->own[OWN_VIRUSES_HIT] > 0 && pills_viruses(&well->grid, KIND_EMPTY) == 0;
}

static void come_to_rest(Well *well, Events *events)
{
    (void)events;
    well->own[OWN_VIRUSES_HIT] = well->own[OWN_LINES] = 0;
}

const WellRules PILLS_CLASSIC = {
    .width = BOTTLE_WIDTH,
    .rows = BOTTLE_HEIGHT,
    .ceiling = BOTTLE_HEIGHT + 1,
    .falling_rows = BOTTLE_HEIGHT,
    .previews = 1,
    .spawn = {3, BOTTLE_HEIGHT - 1},
    .shape = SHAPE,
    .jointed = true,
    .versus_rounds = 3,
    .timings = {.land = LAND_TICKS, .fall = 16, .flash = 20},
    .symbols = "yrb",
    .rooted_symbols = "YRB",
    .piece_symbols = "YRB",
    .fill = fill,
    .deal = pills_deal_capsule,
    .turn = turn,
    .gravity = gravity,
    .entry_delay = entry_delay,
    .mark = mark,
    .score = score,
    .has_won = has_won,
    .come_to_rest = come_to_rest,
};

bool pills_start(void *state, const Setup *setup, Fault *fault)
{
    return wells_start(state, &PILLS_CLASSIC, setup, fault);
}
