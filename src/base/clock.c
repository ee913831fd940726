#include "ochige/clock.h"

#include "ochige/system.h"

#include <limits.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

Instant clock_now()
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

int64_t clock_date()
{
    return time(nullptr);
}

/* The formats are checked where it is called, which gcc does not allow for. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
Label date_label(const char *format, int64_t date)
{
    struct tm parts;
    Label label;
    strftime(label.text, sizeof label.text, format, gmtime_r(&(time_t){(time_t)date}, &parts));
    return label;
}

bool date_parse(const char *text, const char *format, int64_t *date)
{
    struct tm parts = {};
    if (!strptime(text, format, &parts))
        return false;
    *date = timegm(&parts);
    return true;
}

uint32_t clock_random_seed()
{
    uint32_t seed = (uint32_t)clock_now();
    system_randomise(&seed, sizeof seed);
    return seed;
}

int clock_milliseconds_until(Instant deadline)
{
    if (deadline == NO_DEADLINE)
        return -1;
    const Instant left = later(deadline - clock_now(), 0);
    return (int)earlier((left + MILLISECOND - 1) / MILLISECOND, INT_MAX);
}

int clock_ticks_until(Instant deadline)
{
    const int64_t milliseconds = clock_milliseconds_until(deadline);
    if (milliseconds < 0)
        return NEVER;
    return (int)((milliseconds * TICKS_PER_SECOND + MILLISECONDS_PER_SECOND - 1) /
                 MILLISECONDS_PER_SECOND);
}

bool file_is_ready(int fd, int milliseconds)
{
    struct pollfd watch = {.fd = fd, .events = POLLIN};
    return poll(&watch, 1, milliseconds) > 0;
}
