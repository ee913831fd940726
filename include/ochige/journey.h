/* The journey: its lands and stages, the stars that a game earns, and which stages are open. */
#pragma once

#include "ochige/history.h"
#include "ochige/scores.h"

enum { STARS_MAX = 3, LAND_COUNT = 6, STAGE_COUNT = 50, STAGES_OPENED = 2 };

typedef enum { STAGE_LESSON, STAGE_PUZZLE, STAGE_TARGET, STAGE_DUEL } StageKind;

typedef struct {
    const char *name; /* in scores and replays, so it never changes */
    StageKind kind;
    const char *game;
    const char *title;
    const char *advice;   /* null leaves it to the puzzle's lesson or the rival's greeting */
    const char *settings; /* `name=value name=value` */
    uint32_t seed;
    /* The most moves that earn two stars, and three. With 0, it is undo that costs the third. */
    int pars[STARS_MAX - 1];
    int proof; /* the level of a bot that wins it, which the tests hold it to */
    Target target;
    int rival; /* the level of the one who sets a target, or 0 */
    const char *position, *pieces;
} Stage;

typedef struct {
    const char *title;
    int first;       /* of its stages, which run up to the next land's */
    int wins_needed; /* stages won anywhere, before it opens */
} Land;

extern const Land LANDS[LAND_COUNT];
extern const Stage STAGES[STAGE_COUNT];

int land_of_stage(int stage);
int land_size(int land);
Setup stage_setup(const Stage *stage);
/* These give null if there is no such. */
const Stage *stage_named(const char *name);
const Rival *stage_rival(const Stage *stage);
const Stage *stage_of(const Setup *setup);
/* What a win of a stage with pars would earn if it came now. */
int stage_stars_by_moves(const Sim *sim);
/* 0 unless the game is a stage that has been won. */
int stage_stars(const History *history);

typedef struct {
    int stars[STAGE_COUNT]; /* the best so far */
    int total, won;
} Progress;

Progress journey_progress(const Scores *scores);
/* A land opens with two stages, and a win opens the next two, so that any one can be passed by. */
bool stage_is_open(const Progress *progress, int stage);
/* The first open stage from this one on, going round, that is still to be won; else this one. */
int journey_next(const Progress *progress, int from);

/* `★★·`. */
Label label_of_stars(int stars);
