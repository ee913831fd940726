/* What the tuners of networks share. */
#pragma once

#include "ochige/random.h"

#include <math.h>

static inline void add_scaled(float *restrict sum, const float *restrict terms, float scale,
                              int length)
{
    for (int i = 0; i < length; i++)
        sum[i] += scale * terms[i];
}

/* Returns how far to move a weight against its gradient, by Kingma and Ba's Adam. */
static inline float adam_step(float gradient, float *momentum, float *variance, float rate)
{
    /* The tiny terms keep weights that are never used from sinking into slow subnormals. */
    *momentum += 0.1F * (gradient - *momentum) + 1e-20F;
    *variance += 0.002F * (gradient * gradient - *variance) + 1e-7F;
    return rate * *momentum / sqrtf(*variance);
}

/* Sets each weight at random, up to `most` either way. */
void scatter(float *weights, int count, float most, Random *random);
/* As a C initialiser, on standard output. */
void print_weights(const char *tool, const int16_t *weights, int count);
/* A tuner's only argument scales its work. Returns it, or 0 after saying how to give it. */
int percent_asked(int count, char **words);
