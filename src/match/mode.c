#include "ochige/mode.h"

static bool is_puzzle(const Setup *setup)
{
    return setup->puzzle > 0 && setup->puzzle <= setup->game->puzzle_count && setup->practice;
}

static bool is_practice(const Setup *setup)
{
    return setup->practice;
}

static bool takes_turns(const Setup *setup)
{
    return setup->game->takes_turns;
}

static bool is_stage(const Setup *setup)
{
    return setup->series == SERIES_JOURNEY && !setup->practice;
}

static bool is_puzzle_stage(const Setup *setup)
{
    return setup->series == SERIES_JOURNEY && is_puzzle(setup);
}

static bool is_turns_stage(const Setup *setup)
{
    return is_stage(setup) && takes_turns(setup);
}

static bool is_daily(const Setup *setup)
{
    return setup->series == SERIES_DAILY;
}

static bool is_rush(const Setup *setup)
{
    return setup->rush;
}

static bool is_turns_match(const Setup *setup)
{
    return setup_is_match(setup) && takes_turns(setup) && !setup_has_clock(setup);
}

#define MATCH .forbids_hints = true, .sequel = SEQUEL_MATCH
#define HELPED .allows_undo = true, .offers_hints = true
#define STUDIED HELPED, .steps_chains = true, .shows_position = true, .keeps_seed = true
#define STAGE .forgets_tries = true, .sequel = SEQUEL_STAGE

/* The first row that applies is the mode; the last has no condition. */
static const struct {
    bool (*applies)(const Setup *setup);
    Mode mode;
} MODES[] = {
    {is_puzzle_stage, {STUDIED, STAGE, .is_puzzle = true}},
    {is_puzzle, {STUDIED, .is_puzzle = true, .forgets_tries = true, .sequel = SEQUEL_PUZZLE}},
    {is_practice, {STUDIED, .prints_position = true}},
    {is_turns_match, {MATCH, .allows_undo = true}},
    {setup_is_match, {MATCH, .has_clock = true}},
    {is_turns_stage, {HELPED, STAGE, .keeps_seed = true}},
    {is_stage, {STAGE, .keeps_seed = true, .has_clock = true}},
    {is_daily,
     {.has_clock = true, .forbids_hints = true, .has_one_try = true, .sequel = SEQUEL_DAILY}},
    {is_rush, {.has_clock = true, .forbids_hints = true, .hides_in_pause = true}},
    {setup_has_clock, {.has_clock = true, .forbids_hints = true, .hides_in_pause = true}},
    {takes_turns, {HELPED}},
    {nullptr, {.has_clock = true}},
};

const Mode *mode_of(const Setup *setup)
{
    int row = 0;
    while (MODES[row].applies && !MODES[row].applies(setup))
        row++;
    return &MODES[row].mode;
}
