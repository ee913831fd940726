#include "ochige/watch.h"

#include <stdlib.h>

void watches_add(Watches *watches, int fd, short events)
{
    watches->items =
        memory_grow(watches->items, watches->count, &watches->capacity, sizeof *watches->items);
    watches->items[watches->count++] = (struct pollfd){.fd = fd, .events = events};
}

void watches_add_deadline(Watches *watches, Instant deadline)
{
    watches->deadline = watches_deadline(watches, deadline);
}

Instant watches_deadline(const Watches *watches, Instant deadline)
{
    return watches->deadline ? earlier(watches->deadline, deadline) : deadline;
}

void watches_clear(Watches *watches)
{
    watches->deadline = 0;
    watches->count = 0;
}

void watches_free(Watches *watches)
{
    free(watches->items);
    *watches = (Watches){};
}

bool watches_wait(Watches *watches, Instant deadline)
{
    const int timeout = clock_milliseconds_until(watches_deadline(watches, deadline));
    return poll(watches->items, (nfds_t)watches->count, timeout) > 0;
}
