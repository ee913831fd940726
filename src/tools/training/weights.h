/* Arrays of weights: their first values, their quantisation, and the file that a trainer writes. */
#pragma once

#include "ochige/lanes.h"
#include "ochige/random.h"

INLINE void add_scaled(float *restrict sum, const float *restrict terms, float scale, int length)
{
#pragma GCC unroll 8
    for (int i = 0; i < length; i++)
        sum[i] += scale * terms[i];
}

/* In lanes, since a compiler may not reorder a sum of floats by itself. They divide the length. */
INLINE float dot(const float *first, const float *second, int length)
{
    enum { LANES = 8 };
    float lanes[LANES] = {};
    float sum = 0;
#pragma GCC unroll 8
    for (int i = 0; i < length; i += LANES)
#pragma GCC unroll 1
        for (int lane = 0; lane < LANES; lane++)
            lanes[lane] += first[i + lane] * second[i + lane];
    for (int lane = 0; lane < LANES; lane++)
        sum += lanes[lane];
    return sum;
}

/* Sets each weight at random, up to `most` either way. */
void weights_randomise(float *weights, int count, float most, Random *random);
/* Multiplies by `scale`, and rounds to the nearest integer that is within `most` either way. */
void weights_quantise(const float *weights, int count, float scale, int16_t most,
                      int16_t *quantised);
/* As a C initialiser, on standard output. Returns false, after saying why, if it cannot. */
bool weights_print(const char *tool, const int16_t *weights, int count);
