/* The few words that every layer uses. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define OCHIGE_VERSION "2.0"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(position) [[gnu::format(printf, (position), (position) + 1)]]

enum {
    TICKS_PER_SECOND = 60,
    MILLISECONDS_PER_SECOND = 1000,
    SECONDS_PER_MINUTE = 60,
    SECONDS_PER_DAY = 24 * 60 * SECONDS_PER_MINUTE,
    TICKS_PER_MINUTE = SECONDS_PER_MINUTE * TICKS_PER_SECOND,
    NEVER = INT32_MAX, /* a wait that has no end */
};

static inline int min(int a, int b)
{
    return a < b ? a : b;
}

static inline int max(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int64_t value, int least, int most)
{
    if (value < least)
        return least;
    return value < most ? (int)value : max(least, most);
}

/* The remainder, never negative. */
static inline int wrap(int value, int period)
{
    return (value % period + period) % period;
}

/* Runs the cleanup, if there is one, says that memory has run out, and exits with status 1. */
[[noreturn]] void memory_exhausted();
/* The cleanup should give the terminal back, so that the message can be read. Null removes it. */
void memory_set_cleanup(void (*cleanup)());

/* These end in memory_exhausted rather than fail. */
void *memory_zeroed(size_t size);
void *memory_copy(const void *source, size_t size);
char *memory_copy_string(const char *source); /* null stays null */

/* Returns `items`, moved if need be, with room for one more than `count`. */
void *memory_grow(void *items, int count, int *capacity, size_t item_size);
