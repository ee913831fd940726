#include "seeds.h"

#include "ochige/clock.h"
#include "ochige/daily.h"
#include "ochige/random.h"

static uint32_t daily_seed()
{
    Digest digest = 0;
    digest_add(&digest, daily_today());
    return (uint32_t)digest;
}

uint32_t seeds_next(const Seeds *seeds)
{
    if (seeds->choice == SEED_FIXED)
        return seeds->fixed;
    return seeds->choice == SEED_DAILY ? daily_seed() : clock_random_seed();
}
