/* tens: drop digits; neighbours that add up to ten vanish. A tile's kind is its digit. */
#pragma once

#include "../well/well.h"

enum {
    TENS_WIDTH = 7,
    TENS_HEIGHT = 10, /* a tile left above this loses */
    TENS_ROWS = TENS_HEIGHT + 2,
    TENS_ENTRY_COLUMN = TENS_WIDTH / 2,
    TARGET_SUM = 10,
    DIGITS = 9,
    TENS_LEVEL_CHOICES = 20,
};

typedef enum { TENS_LEVEL, TENS_OPTION_COUNT } TensOption;

/* Well.own, as digests hold it. */
enum {
    OWN_PAIRS = 0,        /* that have come to rest this round */
    OWN_PAIRS_WAITED = 1, /* of those, since the level's last rising row */
    OWN_ROW_IS_DUE = 2,   /* the last of them ended the countdown */
    OWN_SPARE_POINTS = 3, /* too few, so far, to send a row */
    OWN_ROWS_RISEN = 4,
};

/* Every number that could be tuned. */
typedef struct {
    int pairs_per_level;
    int slowest_gravity, gravity_step, fastest_gravity; /* ticks a row */
    int first_rising_level;
    int rise_period, shortest_rise_period; /* in pairs; the level is taken off the first */
    int points_per_row;                    /* sent in versus */
    int rows_per_move;                     /* that can arrive */
    int entry_ticks;
} TensTuning;

extern const TensTuning TENS_TUNING;
extern const WellRules TENS_RULES;

bool tens_start(void *state, const Setup *setup, Fault *fault);
/* Pairs to be played before the level pushes up a row, the one in hand included; or NEVER. */
int tens_countdown(const Well *well);
bool tens_row_is_used(const Grid *grid, int y);
/* What a step is worth, from the worth of its runs together. */
int tens_step_points(int worth, int runs, int step);

/* ---- Runs ---- */

typedef struct {
    Point first; /* its left or bottom end */
    Point step;
    int length;
} DigitRun;

enum { RUNS_MAX = 2 * TENS_WIDTH * TENS_ROWS }; /* two can start at each cell */

constexpr Point ACROSS = {1, 0};
constexpr Point UPWARD = {0, 1};

static inline Point run_cell(const DigitRun *run, int index)
{
    return (Point){run->first.x + index * run->step.x, run->first.y + index * run->step.y};
}

static_assert((int)TENS_WIDTH < WELL_WIDTH_MAX && (int)TENS_ROWS < WELL_HEIGHT_MAX,
              "an empty cell ends every line");

/* The one run that starts at a cell and goes that way; its length is 0 if there is none. */
static inline DigitRun run_from(const Grid *grid, Point first, Point step)
{
    DigitRun run = {first, step, 0};
    int sum = 0;
    for (Point cell = first; sum < TARGET_SUM && grid->tiles[cell.y][cell.x].kind;
         cell = run_cell(&run, ++run.length))
        sum += grid->tiles[cell.y][cell.x].kind;
    run.length = sum == TARGET_SUM ? run.length : 0;
    return run;
}

/* Lists every run, rows before columns, and returns how many there are. */
int runs_find(const Grid *grid, DigitRun *runs);
void run_mark(const DigitRun *run, Marks *marks);
int run_worth(int length);

/* A run's digits in order: bit n is set where those so far add up to n + 1. */
typedef unsigned Sum;

Sum run_sum(const Grid *grid, const DigitRun *run);

/* A step's Event.detail holds the sums of its first few runs, and how many runs it had. */
enum { DETAIL_SUMS = 3 };

int detail_of_runs(const Grid *grid, const DigitRun *runs, int count);
int detail_run_count(int detail); /* stops at 15 */
Sum detail_sum(int detail, int index);

/* ---- Dealing ---- */

Pair tens_deal_pair(Dealer *dealer);
/* Pushes everything up, and fills the floor with digits that make no run. */
void tens_raise_row(Grid *grid, Random random);
