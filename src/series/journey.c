#include "ochige/journey.h"

#include "ochige/rival.h"

int land_of_stage(int stage)
{
    int land = LAND_COUNT - 1;
    while (LANDS[land].first > stage)
        land--;
    return land;
}

int land_size(int land)
{
    return (land + 1 < LAND_COUNT ? LANDS[land + 1].first : STAGE_COUNT) - LANDS[land].first;
}

Setup stage_setup(const Stage *stage)
{
    Fault fault;
    const Game *game = game_named(stage->game, &fault);
    Setup setup = setup_initial(game, stage->seed);
    setup_parse_list(game, &setup, stage->settings, &fault);
    setup.position = stage->position;
    setup.pieces = stage->pieces;
    if (setup.puzzle)
        setup_take_puzzle(&setup, &fault);
    setup.target = stage->target;
    setup.series = SERIES_JOURNEY;
    setup.part = label_of("%s", stage->name);
    return setup;
}

const Stage *stage_named(const char *name)
{
    for (const Stage *stage = STAGES; stage < STAGES + STAGE_COUNT; stage++)
        if (word_is(name, stage->name))
            return stage;
    return nullptr;
}

const Stage *stage_of(const Setup *setup)
{
    return setup->series == SERIES_JOURNEY ? stage_named(setup->part.text) : nullptr;
}

const Rival *stage_rival(const Stage *stage)
{
    const Setup setup = stage_setup(stage);
    return rival_of(setup.game, stage->kind == STAGE_DUEL ? setup.players[1] : stage->rival);
}

static bool had_hint(const Log *log)
{
    for (int i = 0; i < log->count; i++)
        if (log->entries[i].kind == ENTRY_HINT || log->entries[i].kind == ENTRY_PRACTICE)
            return true;
    return false;
}

int stage_stars_by_moves(const Sim *sim)
{
    const int *pars = stage_of(&sim->setup)->pars;
    const int moves = sim->status.seats[0].moves;
    return sim->assisted ? 1 : 1 + (moves <= pars[0]) + (moves <= pars[1]);
}

int stage_stars(const History *history)
{
    const Sim *sim = &history->sim;
    const Stage *stage = stage_of(&sim->setup);
    if (!stage || sim->status.seats[0].result != RESULT_WON)
        return 0;
    if (stage->pars[0] == 0)
        return STARS_MAX - sim->assisted - had_hint(&history->log);
    return stage_stars_by_moves(sim);
}

Progress journey_progress(const Scores *scores)
{
    Progress progress = {};
    for (int i = 0; i < scores->count; i++) {
        const Score *score = &scores->entries[i];
        const char *name = table_part(score->table, SERIES_JOURNEY);
        const Stage *stage = name && score->result == RESULT_WON ? stage_named(name) : nullptr;
        const int stars = clamp(score->score, 0, STARS_MAX);
        if (stage)
            progress.stars[stage - STAGES] = max(progress.stars[stage - STAGES], stars);
    }
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        progress.total += progress.stars[stage];
        progress.won += progress.stars[stage] > 0;
    }
    return progress;
}

bool stage_is_open(const Progress *progress, int stage)
{
    const Land *land = &LANDS[land_of_stage(stage)];
    if (stage - land->first < STAGES_OPENED)
        return progress->won >= land->wins_needed || progress->stars[stage] > 0;
    for (int back = 0; back <= STAGES_OPENED; back++)
        if (progress->stars[stage - back] > 0)
            return true;
    return false;
}

int journey_next(const Progress *progress, int from)
{
    for (int step = 0; step < STAGE_COUNT; step++) {
        const int stage = (from + step) % STAGE_COUNT;
        if (progress->stars[stage] == 0 && stage_is_open(progress, stage))
            return stage;
    }
    return from;
}

Label label_of_stars(int stars)
{
    return label_of("%s%s%s", stars > 0 ? "★" : "·", stars > 1 ? "★" : "·", stars > 2 ? "★" : "·");
}
