/*
 * A tile's cost comes from a network with one hidden layer. Each feature of its surroundings picks
 * a row of weights; the rows are added up, and pass through a ReLU.
 */
#include "network.h"

#include "ochige/lanes.h"

#include <string.h>

enum { LOSS_TICKS = 6000, LOSS_TICKS_A_VIRUS = 250, BAND_CELLS = sizeof(TwoRows) };

/* Spelt out in vectors, since compilers otherwise keep the sums in memory. */
INLINE void hidden_layer(const PillsWeights *weights, const PillsFeatures *features, int cell,
                         int16_t *restrict units)
{
    typedef int16_t Lanes [[gnu::vector_size(16)]];
    enum { LANES = sizeof(Lanes) / sizeof(int16_t), PARTS = HIDDEN_UNITS / LANES };
    Lanes sums[PARTS] = {};
#pragma GCC unroll 32
    for (int feature = 0; feature < TILE_FEATURES; feature++) {
        const int16_t *row = weights->rows[pills_input(features, cell, feature)];
#pragma GCC unroll 4
        for (int part = 0; part < PARTS; part++) {
            Lanes terms;
            memcpy(&terms, &row[part * LANES], sizeof terms);
            sums[part] += terms;
        }
    }
#pragma GCC unroll 4
    for (int part = 0; part < PARTS; part++) {
        const Lanes rectified = sums[part] & (sums[part] > 0);
        memcpy(&units[part * LANES], &rectified, sizeof rectified);
    }
}

void pills_hidden_layer(const PillsWeights *weights, const PillsFeatures *features, int cell,
                        int16_t *units)
{
    hidden_layer(weights, features, cell, units);
}

static int tile_cost(const PillsWeights *weights, const PillsFeatures *features, int cell)
{
    if (features->occupants.cells[cell] == OCCUPANT_NONE)
        return 0;
    int16_t units[HIDDEN_UNITS];
    hidden_layer(weights, features, cell, units);
    int cost = 0;
    for (int unit = 0; unit < HIDDEN_UNITS / 2; unit++)
        cost += (int16_t)(units[unit] - units[unit + HIDDEN_UNITS / 2]);
    return cost;
}

void pills_evaluate(const PillsWeights *weights, const Bottle *bottle, PillsEvaluation *evaluation)
{
    const PillsFeatures *features = &evaluation->features;
    pills_extract_features(bottle, &evaluation->features);
    evaluation->total = 0;
    for (int cell = 0; cell < BOTTLE_CELLS; cell++) {
        evaluation->costs[cell] = tile_cost(weights, features, cell);
        evaluation->total += evaluation->costs[cell];
    }
}

/* 1 for each cell whose tile has come or gone, or has other surroundings. */
static TwoRows changed_cells(const PillsFeatures *first, const PillsFeatures *second, int band)
{
    const TwoRows occupied = first->occupants.bands[band] | second->occupants.bands[band];
    TwoRows difference = first->occupants.bands[band] ^ second->occupants.bands[band];
    if (band < min(first->bands, second->bands)) {
#pragma GCC unroll 32
        for (int feature = 0; feature < TILE_FEATURES; feature++)
            difference |= first->values[feature].bands[band] ^ second->values[feature].bands[band];
    }
    return (TwoRows)((difference != 0) & (occupied != 0)) & 1;
}

int pills_ticks_left(const PillsWeights *weights, const Bottle *bottle,
                     const PillsEvaluation *similar)
{
    if (bottle->won)
        return 0;
    if (bottle->lost)
        return LOSS_TICKS + LOSS_TICKS_A_VIRUS * bottle->viruses;
    PillsFeatures features;
    pills_extract_features(bottle, &features);
    /* Listing the changed cells first spares a branch on each that could not be foreseen. */
    FeatureMap is_changed;
    uint8_t changed[BOTTLE_CELLS];
    int count = 0;
    for (int band = 0; band < max(features.bands, similar->features.bands); band++) {
        is_changed.bands[band] = changed_cells(&features, &similar->features, band);
#pragma GCC unroll 16
        for (int cell = band * BAND_CELLS; cell < (band + 1) * BAND_CELLS; cell++) {
            changed[count] = (uint8_t)cell;
            count += is_changed.cells[cell];
        }
    }
    int total = similar->total;
    for (int i = 0; i < count; i++)
        total += tile_cost(weights, &features, changed[i]) - similar->costs[changed[i]];
    return total / WEIGHT_SCALE;
}
