/* The substeps on any machine: one lane, which is a plain number. */
#include "../solver.h"

#define KERNEL [[gnu::always_inline]] static inline

enum { LANE_COUNT = 1 };

#define FIXED_LANES Fixed
#define WIDE_LANES int64_t
#include "lane_types.h"

KERNEL FixedLanes lanes_of(Fixed value)
{
    return value;
}

KERNEL FixedLanes lanes_from(const Fixed values[LANE_COUNT])
{
    return values[0];
}

KERNEL Fixed lane_at(FixedLanes lanes, int)
{
    return lanes;
}

KERNEL WideLanes lanes_product(FixedLanes a, FixedLanes b)
{
    return (WideLanes)a * b;
}

KERNEL FixedLanes lanes_narrow(WideLanes product)
{
    return (FixedLanes)(product >> FIXED_BITS);
}

KERNEL FixedLanes lanes_quotient(WideLanes over, FixedLanes under)
{
    return (FixedLanes)(over / under);
}

KERNEL FixedLanes lanes_min(FixedLanes a, FixedLanes b)
{
    return min(a, b);
}

KERNEL FixedLanes lanes_max(FixedLanes a, FixedLanes b)
{
    return max(a, b);
}

KERNEL FixedLanes lanes_if_positive(FixedLanes test, FixedLanes then, FixedLanes otherwise)
{
    return test > 0 ? then : otherwise;
}

KERNEL MotionLanes lanes_gather(SolverBody *const bodies[LANE_COUNT], size_t offset)
{
    const Motion *motion = (const Motion *)((const char *)bodies[0] + offset);
    return (MotionLanes){motion->x, motion->y, motion->angular};
}

KERNEL void lanes_scatter(SolverBody *const bodies[LANE_COUNT], size_t offset,
                          const MotionLanes *motion)
{
    *(Motion *)((char *)bodies[0] + offset) = (Motion){motion->x, motion->y, motion->angular};
}

#include "substeps.h"

void substeps_portable(ContactSolver *solver, const StepConfig *config)
{
    run_substeps(solver, config);
}
