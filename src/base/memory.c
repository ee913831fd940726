#include "ochige/language.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

static void (*exhaustion_cleanup)();

void memory_set_cleanup(void (*cleanup)())
{
    exhaustion_cleanup = cleanup;
}

/* Other threads may still be running, so the handlers of exit(3) are not. */
void memory_exhausted()
{
    void (*cleanup)() = exhaustion_cleanup;
    exhaustion_cleanup = nullptr;
    if (cleanup)
        cleanup();
    fprintf(stderr, "ochige: %s\n", _("out of memory"));
    _Exit(EXIT_FAILURE);
}

static void *checked(void *memory)
{
    if (!memory)
        memory_exhausted();
    return memory;
}

void *memory_zeroed(size_t size)
{
    return checked(calloc(1, size ? size : 1));
}

void *memory_copy(const void *source, size_t size)
{
    return memcpy(checked(malloc(size)), source, size);
}

char *memory_copy_string(const char *source)
{
    return source ? checked(strdup(source)) : nullptr;
}

void *memory_grow(void *items, int count, int *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    *capacity = max(FIRST_CAPACITY, 2 * count);
    return checked(realloc(items, (size_t)*capacity * item_size));
}
