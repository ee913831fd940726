/* What the rules must never see: the time, the system's randomness, and waiting. */
#pragma once

#include "ochige/text.h"

/* Nanoseconds on a clock that only goes forward. */
typedef int64_t Instant;

constexpr Instant MILLISECOND = 1000000;
constexpr Instant SECOND = MILLISECONDS_PER_SECOND * MILLISECOND;
constexpr Instant NO_DEADLINE = INT64_MAX;

static inline Instant earlier(Instant a, Instant b)
{
    return a < b ? a : b;
}

static inline Instant later(Instant a, Instant b)
{
    return a > b ? a : b;
}

enum { NO_FILE = -1 };

Instant clock_now();
int64_t clock_date(); /* seconds since 1970, UTC */
/* Such a date written or read in UTC, by a format of strftime(3). Reading stops where that does. */
[[gnu::format(strftime, 1, 0)]] Label date_label(const char *format, int64_t date);
bool date_parse(const char *text, const char *format, int64_t *date);
uint32_t clock_random_seed();
/* A timeout as poll takes it: rounded up, 0 once the deadline is past, -1 for NO_DEADLINE. */
int clock_milliseconds_until(Instant deadline);
/* Likewise in ticks, with NEVER for NO_DEADLINE. */
int clock_ticks_until(Instant deadline);

/* Whether a descriptor can be read, or has closed, within so many milliseconds. */
bool file_is_ready(int fd, int milliseconds);
