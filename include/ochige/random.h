/* Seeded random numbers and digests: the same on every machine, for ever. */
#pragma once

#include "ochige/base.h"

typedef struct {
    uint64_t state;
} Random;

/* One seed feeds several streams, so that drawing from one never disturbs another. */
typedef enum { STREAM_PIECES, STREAM_GARBAGE, STREAM_NUDGES, STREAM_BOTS } Stream;

Random random_stream(uint32_t seed, Stream stream);
/* A stream of its own for each `label`: a seat, a round, a move. */
Random random_branch(Random parent, int64_t label);
uint64_t random_next(Random *random);
int random_below(Random *random, int bound);

typedef uint64_t Digest;

void digest_add(Digest *digest, int64_t value);
void digest_add_all(Digest *digest, const int64_t *values, int count);
void digest_add_string(Digest *digest, const char *string);
