/* What the network is told of a pile at rest. */
#pragma once

#include "../pile.h"

enum {
    TRAIT_FULL = 2048,
    KINDS_JUDGED = 11,
    RANK_MAX = 3, /* a greater difference in kind counts as this */
    RANKS = 2 * RANK_MAX + 1,
    RANGES = 3,
    SIDES = 4,
    SKYLINE_COLUMNS = 16,
    BONDS_MAX = 8 * BODIES_MAX,
};

/* Of each body. The first are how near others are: by rank, then by range, then by side. */
enum {
    TRAIT_PRESENCE = RANKS * RANGES * SIDES,
    TRAIT_ACROSS,
    TRAIT_HEIGHT,
    TRAIT_PERIL, /* how near it is to the line */
    TRAIT_LEFT_WALL,
    TRAIT_RIGHT_WALL,
    TRAIT_FLOOR,
    TRAIT_HIDDEN,      /* from the hand, by anything */
    TRAIT_BURIED,      /* under larger bodies */
    TRAIT_OPEN,        /* it is part of the skyline */
    TRAIT_TWIN_PATH,   /* another of its kind is near, with little between them */
    TRAIT_SENIOR_PATH, /* and likewise one of the next kind */
    TRAITS
};

/* Of the whole pile. The first are the heights of the skyline. */
enum {
    OVERALL_COUNTS = SKYLINE_COLUMNS, /* of each kind */
    OVERALL_AREA = OVERALL_COUNTS + KINDS_JUDGED,
    OVERALL_MASS, /* counted in the smallest kind, which merging conserves */
    OVERALL_PRESENCE,
    OVERALLS = 32, /* a whole number of vectors */
};

/* A body as a plain circle, in box units. */
typedef struct {
    int16_t x, y;
    uint8_t radius, kind;
} Ball;

/* A pile, mirrored so that its largest body is at the left. */
typedef struct {
    int count;
    int kinds;
    Ball balls[BODIES_MAX];
} Sketch;

/* A ball that is near enough to another for the network to pass news between them. */
typedef struct {
    uint8_t from, to;
    int16_t strength;
} Bond;

typedef struct {
    int count, bond_count;
    uint8_t kinds[BODIES_MAX]; /* an odd kind counts as the round one at its place on the ladder */
    _Alignas(32) int16_t traits[BODIES_MAX][TRAITS];
    int16_t overall[OVERALLS];
    Bond bonds[BONDS_MAX];
} Portrait;

void sketch_pile(const Pile *pile, Sketch *sketch);
void portray(const Sketch *sketch, Portrait *portrait);
/* In TRAIT_FULLs of about as much as the box will hold. */
int sketch_area(const Sketch *sketch);
