/* For the tests of pills, blobs and tens. */
#pragma once

#include "support.h"

#include "games/well/well.h"

static inline Well *well_of(const History *match, int seat)
{
    return &((Wells *)match->sim.state)->wells[seat];
}
