/* SplitMix64 (Steele, Lea and Flood). Stored games depend on every constant here. */
#include "ochige/random.h"

constexpr uint64_t GOLDEN_STEP = 0x9E3779B97F4A7C15U;

static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

Random random_stream(uint32_t seed, Stream stream)
{
    return random_branch((Random){scramble(seed)}, stream);
}

Random random_branch(Random parent, int64_t label)
{
    digest_add(&parent.state, label);
    return parent;
}

uint64_t random_next(Random *random)
{
    random->state += GOLDEN_STEP;
    return scramble(random->state);
}

int random_below(Random *random, int bound)
{
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

void digest_add(Digest *digest, int64_t value)
{
    *digest = scramble((*digest + GOLDEN_STEP) ^ (uint64_t)value);
}

void digest_add_all(Digest *digest, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++)
        digest_add(digest, values[i]);
}

void digest_add_string(Digest *digest, const char *string)
{
    for (; *string; string++)
        digest_add(digest, (unsigned char)*string);
}
