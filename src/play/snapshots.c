#include "ochige/match.h"

#include <stdlib.h>

void snapshots_add(Snapshots *snapshots, const void *state, size_t size)
{
    snapshots->states = memory_grow(snapshots->states, snapshots->count, &snapshots->capacity,
                                    sizeof *snapshots->states);
    snapshots->states[snapshots->count++] = memory_copy(state, size);
}

void snapshots_cut(Snapshots *snapshots, int count)
{
    while (snapshots->count > count)
        free(snapshots->states[--snapshots->count]);
}

void snapshots_free(Snapshots *snapshots)
{
    snapshots_cut(snapshots, 0);
    free(snapshots->states);
    *snapshots = (Snapshots){0};
}
