/* What the value network sees of a bottle: the surroundings of each tile. */
#pragma once

#include "simulate.h"

enum {
    BOTTLE_CELLS = BOTTLE_WIDTH * BOTTLE_HEIGHT,
    TILE_FEATURES = 17,
    FEATURE_VALUES = 81, /* that a feature can take */
};

enum { OCCUPANT_NONE, OCCUPANT_VIRUS, OCCUPANT_HALF };

/* A byte for each cell. Comparing two gives a mask, of all ones where the comparison holds. */
typedef uint8_t TwoRows [[gnu::vector_size(2 * BOTTLE_WIDTH)]];

/* A byte for each cell, row by row from the floor. */
typedef union {
    uint8_t cells[BOTTLE_CELLS];
    TwoRows bands[BOTTLE_HEIGHT / 2];
} FeatureMap;

typedef struct {
    int bands; /* of two rows, up to the highest tile; no values are set above them */
    FeatureMap occupants;
    FeatureMap values[TILE_FEATURES]; /* those of an empty cell mean nothing */
} PillsFeatures;

void pills_extract_features(const Bottle *bottle, PillsFeatures *features);
