/*
 * Constraints and bodies, laid out one to a lane. The constraints of a batch share no moving body,
 * and each body meets its constraints in the order of their list, so the result is the same for any
 * number of lanes.
 */
#pragma once

#include <stddef.h>
#include <string.h>

enum {
    VELOCITY = offsetof(SolverBody, velocity),
    DISPLACEMENT = offsetof(SolverBody, displacement)
};

/* The normal or tangent of a contact. Impulses are in units of the relative velocity they cause. */
typedef struct {
    VectorLanes direction;
    FixedLanes lever_arms[2];
    MotionLanes responses[2]; /* each body's change of velocity for a unit of impulse */
    FixedLanes impulse;
} ConstraintAxis;

/* Lanes to spare repeat the first constraint, and so store what it stores. */
typedef struct {
    ConstraintAxis normal, tangent;
    FixedLanes resting_gap; /* at zero displacement */
    FixedLanes gap;
    FixedLanes friction; /* the most tangent impulse for a unit of normal impulse */
    FixedLanes peak_impulse;
    SolverBody *bodies[2][LANE_COUNT];
    SolverBody *first_outputs[LANE_COUNT]; /* where the first side's velocities are stored */
    ContactConstraint *constraints[LANE_COUNT];
    int count;
    bool has_fast;
} ConstraintBatch;

/* Bodies in the order of their ids. Lanes to spare repeat the last. */
typedef struct {
    FixedLanes fall; /* the velocity that gravity adds in a substep */
    SolverBody *bodies[LANE_COUNT];
} BodyBatch;

/* Declares `name`, whose lanes hold `value` for each `lane`. */
#define EACH_LANE(name, value)                                                                  \
    Fixed name##_values[LANE_COUNT];                                                            \
    _Pragma("GCC unroll 4") for (int lane = 0; lane < LANE_COUNT; lane++) name##_values[lane] = \
        (value);                                                                                \
    const FixedLanes name = lanes_from(name##_values)

KERNEL FixedLanes lanes_times(FixedLanes a, FixedLanes b)
{
    return lanes_narrow(lanes_product(a, b));
}

/* ---- Preparing ---- */

/* What one side's bodies bring to a batch. */
typedef struct {
    VectorLanes arm;
    FixedLanes inverse_mass, inverse_inertia, inverse_radius;
} BatchSide;

KERNEL BatchSide batch_side(const ConstraintBatch *batch, int side)
{
    EACH_LANE(x, batch->constraints[lane]->arms[side].x);
    EACH_LANE(y, batch->constraints[lane]->arms[side].y);
    EACH_LANE(inverse_mass, batch->bodies[side][lane]->inverse_mass);
    EACH_LANE(inverse_inertia, batch->bodies[side][lane]->inverse_inertia);
    EACH_LANE(inverse_radius, batch->bodies[side][lane]->inverse_radius);
    return (BatchSide){{x, y}, inverse_mass, inverse_inertia, inverse_radius};
}

KERNEL FixedLanes lever_arm(const BatchSide *side, VectorLanes direction)
{
    const FixedLanes moment = lanes_narrow(lanes_product(side->arm.x, direction.y) -
                                           lanes_product(side->arm.y, direction.x));
    return lanes_times(moment, side->inverse_radius);
}

KERNEL MotionLanes response(const BatchSide *side, VectorLanes direction, FixedLanes spin,
                            FixedLanes mass)
{
    const FixedLanes share = lanes_times(side->inverse_mass, mass);
    return (MotionLanes){lanes_times(direction.x, share), lanes_times(direction.y, share),
                         lanes_times(spin, mass)};
}

/* Returns the effective mass along the axis. */
KERNEL FixedLanes prepare_axis(ConstraintAxis *axis, const BatchSide sides[2],
                               VectorLanes direction)
{
    const FixedLanes one = lanes_of(FIXED_ONE);
    const FixedLanes levers[2] = {lever_arm(&sides[0], direction), lever_arm(&sides[1], direction)};
    const FixedLanes spins[2] = {lanes_times(levers[0], sides[0].inverse_inertia),
                                 lanes_times(levers[1], sides[1].inverse_inertia)};
    const FixedLanes inverse_mass = sides[0].inverse_mass + lanes_times(spins[0], levers[0]) +
                                    sides[1].inverse_mass + lanes_times(spins[1], levers[1]);
    const FixedLanes mass = lanes_quotient(lanes_product(one, one), inverse_mass);
    axis->direction = direction;
    axis->lever_arms[0] = levers[0];
    axis->lever_arms[1] = levers[1];
    axis->responses[0] = response(&sides[0], direction, spins[0], mass);
    axis->responses[1] = response(&sides[1], direction, spins[1], mass);
    return mass;
}

KERNEL void prepare_batch(ConstraintBatch *batch)
{
    EACH_LANE(x, batch->constraints[lane]->normal.x);
    EACH_LANE(y, batch->constraints[lane]->normal.y);
    EACH_LANE(gap, batch->constraints[lane]->gap);
    EACH_LANE(friction, batch->constraints[lane]->friction);
    const BatchSide sides[2] = {batch_side(batch, 0), batch_side(batch, 1)};
    const FixedLanes normal_mass = prepare_axis(&batch->normal, sides, (VectorLanes){x, y});
    const FixedLanes tangent_mass = prepare_axis(&batch->tangent, sides, (VectorLanes){-y, x});
    batch->resting_gap = gap;
    batch->friction = lanes_quotient(lanes_product(friction, normal_mass), tangent_mass);
}

/* ---- Filling ---- */

/* What is stored for the box goes to `sink`, so that its next reader need not wait for it. */
KERNEL void begin_batch(ConstraintBatch *batch, SolverBody *sink, Fixed length)
{
    batch->has_fast = false;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): no batch is empty */
        ContactConstraint *constraint = batch->constraints[lane < batch->count ? lane : 0];
        batch->constraints[lane] = constraint;
        batch->bodies[0][lane] = constraint->bodies[0];
        batch->bodies[1][lane] = constraint->bodies[1];
        batch->first_outputs[lane] =
            constraint->bodies[0]->inverse_mass ? constraint->bodies[0] : sink;
        batch->has_fast |= constraint->fast;
    }
    prepare_batch(batch);
    EACH_LANE(normal_force, batch->constraints[lane]->contact.normal_force);
    EACH_LANE(tangent_force, batch->constraints[lane]->contact.tangent_force);
    batch->normal.impulse = lanes_times(normal_force, lanes_of(length));
    batch->tangent.impulse = lanes_times(tangent_force, lanes_of(length));
    batch->gap = batch->resting_gap;
    batch->peak_impulse = lanes_of(0);
}

/*
 * A constraint's level is one more than that of the last constraint on either of its bodies, so
 * those of a level are independent. They are sorted by level, and each level begins a new batch.
 */
KERNEL int fill_batches(ConstraintBatch *batches, ContactSolver *solver)
{
    int16_t next_level[BODY_IDS_MAX] = {};
    int16_t levels[CONSTRAINTS_MAX];
    int16_t places[CONSTRAINTS_MAX + 1]; /* each level's size, and then its next lane */
    memset(places, 0, (size_t)(solver->constraint_count + 1) * sizeof *places);
    for (int i = 0; i < solver->constraint_count; i++) {
        const ContactConstraint *constraint = &solver->constraints[i];
        const uint8_t *ids = constraint->contact.ids;
        const int level = max(next_level[ids[0]], next_level[ids[1]]);
        levels[i] = (int16_t)level;
        places[level]++;
        next_level[ids[0]] = (int16_t)((level + 1) * (constraint->bodies[0]->inverse_mass > 0));
        next_level[ids[1]] = (int16_t)((level + 1) * (constraint->bodies[1]->inverse_mass > 0));
    }
    int count = 0;
    for (int level = 0; places[level] > 0; level++) {
        const int size = places[level];
        places[level] = (int16_t)(count * LANE_COUNT);
        count += (size + LANE_COUNT - 1) / LANE_COUNT;
    }
    for (int i = 0; i < solver->constraint_count; i++) {
        const unsigned place = (unsigned)places[levels[i]]++;
        ConstraintBatch *batch = &batches[place / LANE_COUNT];
        batch->constraints[place % LANE_COUNT] = &solver->constraints[i];
        batch->count = (int)(place % LANE_COUNT) + 1;
    }
    return count;
}

KERNEL int fill_body_batches(BodyBatch *batches, ContactSolver *solver, Fixed length)
{
    const Fixed fall = fixed_times(FRUIT_PHYSICS.gravity, length);
    int count = 0;
    for (int first = 0; first < solver->body_count; first += LANE_COUNT) {
        BodyBatch *batch = &batches[count++];
        for (int lane = 0; lane < LANE_COUNT; lane++)
            batch->bodies[lane] = &solver->bodies[min(first + lane, solver->body_count - 1)];
        EACH_LANE(falls, batch->bodies[lane]->inverse_mass > 0 ? fall : 0);
        batch->fall = falls;
    }
    return count;
}
