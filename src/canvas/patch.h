/* The samples of one cell, and the block character that is most like them. */
#pragma once

#include "ochige/canvas.h"

enum { SAMPLES_ACROSS = 8, SAMPLES_DOWN = 8, PATCH_COLOURS_MAX = 4 };

/* A byte a row from the top, and in it a bit a sample from the left. */
typedef uint64_t Samples;

constexpr uint64_t ALL_SAMPLES = UINT64_MAX;
constexpr uint64_t LEFT_SAMPLES = 0x0101010101010101;

/* No sample has two colours, and those that have none are bare. Unused places are zero. */
typedef struct {
    Samples samples[PATCH_COLOURS_MAX];
    Colour colours[PATCH_COLOURS_MAX];
    int count;
} CellPatch;

static_assert(sizeof(CellPatch) ==
                  PATCH_COLOURS_MAX * (sizeof(Samples) + sizeof(Colour)) + sizeof(int),
              "patches are compared as bytes, so they have no padding");

int samples_count(Samples samples);

void patch_paint(CellPatch *patch, Samples samples, Colour colour);
/* The colour that has most samples, leaving out the bare ones. */
Colour patch_main_colour(const CellPatch *patch);
/* The bare part has COLOUR_NONE, as ink or as paper. */
Cell patch_fit(const CellPatch *patch);
