/* A well as the bot imagines it: a move resolves at once, and only what changed is looked at. */
#pragma once

#include "rules.h"

typedef struct {
    Grid grid;
    uint8_t heights[TENS_WIDTH];
} Field;

typedef struct {
    int steps, points;
} Chain;

/* The grid must be at rest. */
Field field_of(const Grid *grid);
Chain field_play(Field *field, const Piece *piece);
/* For each digit from 1, the most points that it would make if it fell alone. */
void field_prospects(const Field *field, int points[DIGITS]);
