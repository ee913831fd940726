/* The 128 pairs of a round. */
#include "rules.h"

#include <string.h>

enum {
    DRAWS_SPENT = 5,
    BLOCK_BITS_LEAST = 4,
    BLOCK_BITS_MOST = 6,
    OPENING_BLOBS = 4, /* come from the pool of three colours */
};

static int draw(uint32_t *state, int bits)
{
    *state = *state * 0x5D588B65U + 0x269EC3U;
    return (int)(*state >> (32 - bits));
}

/* Trades blobs between neighbouring blocks, so that no colour stays away for long. */
static void shuffle_pool(uint32_t *state, uint8_t *pool, int colours)
{
    for (int i = 0; i < POOL_SIZE; i++)
        pool[i] = (uint8_t)(BLOB_RED + i % colours);
    for (int bits = BLOCK_BITS_LEAST; bits <= BLOCK_BITS_MOST; bits++) {
        const int block = 1 << bits;
        for (int start = 0; start + block < POOL_SIZE; start += block) {
            for (int trade = 0; trade < block / 2; trade++) {
                const int here = start + draw(state, bits);
                const int there = start + block + draw(state, bits);
                const uint8_t held = pool[here];
                pool[here] = pool[there];
                pool[there] = held;
            }
        }
    }
}

void blobs_shuffle(Dealer *dealer, int colours)
{
    uint8_t pools[COLOURS_MAX + 1][POOL_SIZE];
    uint32_t state = dealer->seed & UINT16_MAX;
    for (int i = 0; i < DRAWS_SPENT; i++)
        draw(&state, 1);
    for (int count = COLOURS_LEAST; count <= COLOURS_MAX; count++)
        shuffle_pool(&state, pools[count], count);
    memcpy(dealer->pool, pools[colours], POOL_SIZE);
    memcpy(dealer->pool, pools[COLOURS_LEAST], OPENING_BLOBS);
    dealer->pool_position = 0;
    dealer->seed = (uint32_t)draw(&state, 16);
}

Pair blobs_deal(Dealer *dealer)
{
    const uint8_t *blobs = &dealer->pool[dealer->pool_position];
    dealer->pool_position = (dealer->pool_position + 2) % POOL_SIZE;
    return (Pair){{blobs[0], blobs[1]}};
}
