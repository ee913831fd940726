/* The network's input features, for a pile at rest. */
#pragma once

#include "../pile.h"

enum {
    FEATURE_ONE = 2048,
    NETWORK_KINDS = 11,
    RANK_MAX = 3, /* a greater difference in kind counts as this */
    RANKS = 2 * RANK_MAX + 1,
    RANGES = 3,
    SIDES = 4,
    SKYLINE_COLUMNS = 16,
    EDGES_MAX = 4 * BODIES_MAX,
    FRACTION_BITS = 15,
    FRACTION_ONE = 1 << FRACTION_BITS,
};

/* Of each body. The first are how near others are: by rank, then by range, then by side. */
enum {
    FEATURE_BIAS = RANKS * RANGES * SIDES,
    FEATURE_X,
    FEATURE_Y,
    FEATURE_DANGER, /* how near it is to the line */
    FEATURE_LEFT_WALL,
    FEATURE_RIGHT_WALL,
    FEATURE_FLOOR,
    FEATURE_COVERED,        /* from above, by anything */
    FEATURE_BURIED,         /* under larger bodies */
    FEATURE_EXPOSED,        /* it is part of the skyline */
    FEATURE_SAME_KIND_PATH, /* another of its kind is near, with little between them */
    FEATURE_NEXT_KIND_PATH, /* and likewise one of the next kind */
    BODY_FEATURES
};

/* Of the whole pile. The first are the heights of the skyline. */
enum {
    GLOBAL_COUNTS = SKYLINE_COLUMNS, /* of each kind */
    GLOBAL_AREA = GLOBAL_COUNTS + NETWORK_KINDS,
    GLOBAL_MASS, /* counted in the smallest kind, which merging conserves */
    GLOBAL_BIAS,
    GLOBAL_FEATURES = 32, /* a whole number of vectors */
};

/* A body as a plain circle, in box units. */
typedef struct {
    int16_t x, y;
    uint8_t radius, kind;
} BodyCircle;

/* A pile, mirrored so that its largest body is at the left. */
typedef struct {
    int count;
    int kinds;
    BodyCircle bodies[BODIES_MAX];
} PileCircles;

/* Two bodies that are near enough for message passing. */
typedef struct {
    uint8_t ends[2];
    int16_t weight; /* of FRACTION_ONE */
} PileEdge;

typedef struct {
    int count, edge_count;
    uint8_t kinds[BODIES_MAX]; /* an odd kind counts as the round one at its place on the ladder */
    alignas(32) int16_t local[BODIES_MAX][BODY_FEATURES];
    int16_t global[GLOBAL_FEATURES];
    PileEdge edges[EDGES_MAX];
} PileFeatures;

void circles_of_pile(const Pile *pile, PileCircles *circles);
void features_extract(const PileCircles *circles, PileFeatures *features);
/* FEATURE_ONE is about as much as the box will hold. */
int circles_area(const PileCircles *circles);
