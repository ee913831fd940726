/* What the machine knows and the rules must not: the time, chance, and the user's locale. */
#include "ochige/terminal.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

Instant clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

int64_t clock_date(void)
{
    return time(NULL);
}

uint32_t clock_random_seed(void)
{
    uint32_t seed = (uint32_t)clock_now();
    (void)!getentropy(&seed, sizeof seed);
    return seed;
}

bool file_is_ready(int fd, int milliseconds)
{
    struct pollfd watch = {.fd = fd, .events = POLLIN};
    return poll(&watch, 1, milliseconds) > 0;
}

/* Over SSH the locale is often unset, or one that the server lacks; the terminal is UTF-8 still. */
bool locale_is_ascii(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *name = getenv(VARIABLES[i]);
        if (!name || !*name)
            continue;
        const char *encoding = strchr(name, '.');
        if (encoding)
            return !strstr(encoding, "UTF") && !strstr(encoding, "utf");
        return strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0;
    }
    return false;
}
