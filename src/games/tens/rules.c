#include "rules.h"

#include "../well/orbit.h"

const TensTuning TENS_TUNING = {
    .pairs_per_level = 20,
    .slowest_gravity = 60,
    .gravity_step = 4,
    .fastest_gravity = 12,
    .first_rising_level = 2,
    .rise_period = 15,
    .shortest_rise_period = 2,
    .points_per_row = 200,
    .rows_per_move = 2,
    .entry_ticks = 6,
};

static void fill(Well *well)
{
    Dealer *dealer = &well->dealer;
    well->level = well->options[TENS_LEVEL];
    dealer->random = random_branch(random_stream(dealer->seed, STREAM_PIECES), well->round);
    dealer->garbage = random_branch(random_stream(dealer->seed, STREAM_GARBAGE), well->round);
    dealer->pool_position = 0;
}

static int gravity(const Well *well)
{
    return max(TENS_TUNING.slowest_gravity - TENS_TUNING.gravity_step * (well->level - 1),
               TENS_TUNING.fastest_gravity);
}

static int entry_delay(const Well *)
{
    return TENS_TUNING.entry_ticks;
}

/* Runs may overlap (3 7 3), so nothing is removed until all are found. */
static bool mark(const Grid *grid, Marks *marks)
{
    DigitRun runs[RUNS_MAX];
    const int count = runs_find(grid, runs);
    *marks = (Marks){};
    for (int i = 0; i < count; i++)
        run_mark(&runs[i], marks);
    return count > 0;
}

int tens_step_points(int worth, int runs, int step)
{
    return worth * runs * step * step;
}

/* Points first cancel the rows on their way in; the rest go to the opponent. */
static void attack(Well *well, int points)
{
    points += well->own[OWN_SPARE_POINTS];
    const int rows = points / TENS_TUNING.points_per_row;
    const int cancelled = min(rows, well->incoming);
    well->own[OWN_SPARE_POINTS] = points % TENS_TUNING.points_per_row;
    well->incoming -= cancelled;
    well->outgoing += rows - cancelled;
}

static void score(Well *well, Event *step)
{
    DigitRun runs[RUNS_MAX];
    int worth = 0;
    const int count = runs_find(&well->grid, runs);
    for (int i = 0; i < count; i++)
        worth += run_worth(runs[i].length);
    step->points = tens_step_points(worth, count, well->chain);
    step->detail = detail_of_runs(&well->grid, runs, count);
    if (well->versus)
        attack(well, step->points);
}

static void send(Well *from, Well *to)
{
    to->incoming += from->outgoing;
    from->outgoing = 0;
}

int tens_countdown(const Well *well)
{
    if (well->practice || well->level < TENS_TUNING.first_rising_level)
        return NEVER;
    const int period = max(TENS_TUNING.rise_period - well->level, TENS_TUNING.shortest_rise_period);
    return max(period - well->own[OWN_PAIRS_WAITED], 1);
}

/* Counts a pair towards the next row and the next level. */
static void come_to_rest(Well *well, Events *events)
{
    if (!well->owes_garbage_turn)
        return;
    const int countdown = tens_countdown(well);
    well->own[OWN_ROW_IS_DUE] = countdown == 1;
    if (countdown != NEVER)
        well->own[OWN_PAIRS_WAITED] = countdown == 1 ? 0 : well->own[OWN_PAIRS_WAITED] + 1;
    if (++well->own[OWN_PAIRS] % TENS_TUNING.pairs_per_level == 0)
        events_add(events, (Event){EVENT_LEVEL, well->seat, .count = ++well->level});
}

bool tens_row_is_used(const Grid *grid, int y)
{
    for (int x = 0; x < TENS_WIDTH; x++)
        if (grid->tiles[y][x].kind)
            return true;
    return false;
}

static bool has_overflowed(const Well *well)
{
    return tens_row_is_used(&well->grid, TENS_HEIGHT);
}

/* Each row has a stream of its own, so that both players' nth rows are as alike as can be. */
static int receive(Well *well)
{
    const int sent = min(well->incoming, TENS_TUNING.rows_per_move);
    const int due = sent + well->own[OWN_ROW_IS_DUE];
    int risen = 0;
    well->incoming -= sent;
    for (; risen < due && !has_overflowed(well); risen++)
        tens_raise_row(&well->grid,
                       random_branch(well->dealer.garbage, well->own[OWN_ROWS_RISEN]++));
    return risen;
}

const WellRules TENS_RULES = {
    .width = TENS_WIDTH,
    .rows = TENS_ROWS,
    .ceiling = TENS_ROWS,
    .falling_rows = TENS_ROWS,
    .previews = 2,
    .spawn = {TENS_ENTRY_COLUMN, TENS_HEIGHT - 1},
    .shape = ORBIT_SHAPE,
    .versus_rounds = 2,
    .timings = {.land = 8, .fall = 4, .flash = 45, .lock_delay = 32, .kick_limit = 8},
    .symbols = "123456789",
    .piece_symbols = "123456789",
    .fill = fill,
    .deal = tens_deal_pair,
    .turn = orbit_turn,
    .gravity = gravity,
    .entry_delay = entry_delay,
    .mark = mark,
    .score = score,
    .come_to_rest = come_to_rest,
    .receive = receive,
    .has_overflowed = has_overflowed,
    .send = send,
};

bool tens_start(void *state, const Setup *setup, Fault *fault)
{
    return wells_start(state, &TENS_RULES, setup, fault);
}
