/*
 * Sequential impulses in substeps, in the manner of Erin Catto's soft step. Each substep applies
 * gravity, warm starts, solves the soft normal constraints, integrates positions, and then relaxes:
 * it solves again with friction and without the push-out bias, so that nothing bounces.
 *
 * An engine defines these over the types of lane_types.h, and then includes this file:
 *
 *   LANE_COUNT, KERNEL             how many lanes there are; what every function is declared with
 *   lanes_of, lanes_from, lane_at  one value in all lanes; a value for each; the value in one
 *   lanes_product, lanes_narrow    the two halves of fixed_times
 *   lanes_quotient                 WideLanes over Lanes, rounded towards zero
 *   lanes_min, lanes_max, lanes_if_positive
 *   lanes_gather, lanes_scatter    read and write the Motion at an offset in each lane's body
 */
#pragma once

#include "batches.h"

enum { IMPULSE_MAX = FIXED(400) }; /* far more than any pile weighs, and far from overflow */

typedef struct {
    FixedLanes length; /* in ticks */
    FixedLanes rate;   /* its inverse */
    FixedLanes softness, bias_rate, push_out_max;
} SubstepLanes;

KERNEL FixedLanes lanes_clamp(FixedLanes value, FixedLanes low, FixedLanes high)
{
    return lanes_max(low, lanes_min(value, high));
}

/* The velocities, or the displacements, of both sides. */
typedef struct {
    MotionLanes first, second;
} MotionPair;

KERNEL MotionPair gather_pair(const ConstraintBatch *batch, size_t offset)
{
    return (MotionPair){lanes_gather(batch->bodies[0], offset),
                        lanes_gather(batch->bodies[1], offset)};
}

KERNEL void scatter_velocities(const ConstraintBatch *batch, const MotionPair *velocities)
{
    lanes_scatter(batch->first_outputs, VELOCITY, &velocities->first);
    lanes_scatter(batch->bodies[1], VELOCITY, &velocities->second);
}

/* The motion of the second body relative to the first, along the axis. */
KERNEL FixedLanes project_relative(const ConstraintAxis *axis, const MotionPair *pair)
{
    const WideLanes linear = lanes_product(pair->second.x - pair->first.x, axis->direction.x) +
                             lanes_product(pair->second.y - pair->first.y, axis->direction.y);
    const WideLanes angular = lanes_product(pair->second.angular, axis->lever_arms[1]) -
                              lanes_product(pair->first.angular, axis->lever_arms[0]);
    return lanes_narrow(linear + angular);
}

KERNEL void add_scaled(MotionLanes *motion, const MotionLanes *change, FixedLanes scale)
{
    motion->x += lanes_times(change->x, scale);
    motion->y += lanes_times(change->y, scale);
    motion->angular += lanes_times(change->angular, scale);
}

KERNEL void apply_impulse(MotionPair *velocities, const ConstraintAxis *axis, FixedLanes impulse)
{
    add_scaled(&velocities->first, &axis->responses[0], -impulse);
    add_scaled(&velocities->second, &axis->responses[1], impulse);
}

KERNEL void set_impulse(MotionPair *velocities, ConstraintAxis *axis, FixedLanes impulse)
{
    apply_impulse(velocities, axis, impulse - axis->impulse);
    axis->impulse = impulse;
}

KERNEL void warm_start(const ConstraintBatch *batch)
{
    MotionPair velocities = gather_pair(batch, VELOCITY);
    apply_impulse(&velocities, &batch->normal, batch->normal.impulse);
    apply_impulse(&velocities, &batch->tangent,
                  lanes_if_positive(batch->normal.impulse, batch->tangent.impulse, lanes_of(0)));
    scatter_velocities(batch, &velocities);
}

/* A speculative contact allows just the velocity that closes its gap, so nothing tunnels. */
KERNEL void solve_normal(ConstraintBatch *batch, const SubstepLanes *substep)
{
    const FixedLanes zero = lanes_of(0);
    const FixedLanes gap = batch->gap;
    const FixedLanes push_out =
        lanes_clamp(lanes_times(-gap, substep->bias_rate), zero, substep->push_out_max);
    const FixedLanes bias = lanes_if_positive(gap, -lanes_times(gap, substep->rate), push_out);
    const FixedLanes softness = lanes_if_positive(gap, zero, substep->softness);
    MotionPair velocities = gather_pair(batch, VELOCITY);
    FixedLanes impulse =
        batch->normal.impulse + bias - project_relative(&batch->normal, &velocities);
    impulse -= lanes_times(impulse, softness);
    set_impulse(&velocities, &batch->normal, lanes_clamp(impulse, zero, lanes_of(IMPULSE_MAX)));
    scatter_velocities(batch, &velocities);
    batch->peak_impulse = lanes_max(batch->peak_impulse, impulse);
}

KERNEL void measure_fast_constraints(ConstraintBatch *batch)
{
    for (int lane = 0; lane < batch->count; lane++)
        if (batch->constraints[lane]->fast)
            constraints_measure(batch->constraints[lane], 1);
    prepare_batch(batch);
}

/* The gap then holds until the bodies are displaced again. */
KERNEL void update_gap(ConstraintBatch *batch)
{
    const MotionPair displacements = gather_pair(batch, DISPLACEMENT);
    batch->gap = batch->resting_gap + project_relative(&batch->normal, &displacements);
}

KERNEL void relax(ConstraintBatch *batch, const SubstepLanes *substep)
{
    const FixedLanes zero = lanes_of(0);
    const FixedLanes closing = lanes_times(lanes_max(batch->gap, zero), substep->rate);
    MotionPair velocities = gather_pair(batch, VELOCITY);
    const FixedLanes normal =
        batch->normal.impulse - closing - project_relative(&batch->normal, &velocities);
    set_impulse(&velocities, &batch->normal, lanes_clamp(normal, zero, lanes_of(IMPULSE_MAX)));
    const FixedLanes most = lanes_times(batch->normal.impulse, batch->friction);
    const FixedLanes tangent =
        batch->tangent.impulse - project_relative(&batch->tangent, &velocities);
    set_impulse(&velocities, &batch->tangent, lanes_clamp(tangent, -most, most));
    scatter_velocities(batch, &velocities);
}

KERNEL void apply_gravity(const BodyBatch *batch)
{
    MotionLanes velocity = lanes_gather(batch->bodies, VELOCITY);
    velocity.y -= batch->fall;
    lanes_scatter(batch->bodies, VELOCITY, &velocity);
}

KERNEL void displace(const BodyBatch *batch, FixedLanes length)
{
    const MotionLanes velocity = lanes_gather(batch->bodies, VELOCITY);
    MotionLanes displacement = lanes_gather(batch->bodies, DISPLACEMENT);
    add_scaled(&displacement, &velocity, length);
    lanes_scatter(batch->bodies, DISPLACEMENT, &displacement);
}

KERNEL void finish_batch(const ConstraintBatch *batch, const SubstepLanes *substep)
{
    const FixedLanes normal_force = lanes_times(batch->normal.impulse, substep->rate);
    const FixedLanes tangent_force = lanes_times(batch->tangent.impulse, substep->rate);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        ContactConstraint *constraint = batch->constraints[lane];
        constraint->touches = lane_at(batch->peak_impulse, lane) > 0 ||
                              lane_at(batch->gap, lane) <= FRUIT_PHYSICS.touching_gap;
        constraint->contact.normal_force = lane_at(normal_force, lane);
        constraint->contact.tangent_force = lane_at(tangent_force, lane);
    }
}

typedef struct {
    ConstraintBatch *constraints_end;
    BodyBatch *bodies_end;
    BodyBatch bodies[BODIES_MAX];
    ConstraintBatch constraints[CONSTRAINTS_MAX];
} Batches;

KERNEL void run_substep(Batches *all, const SubstepLanes *substep)
{
    ConstraintBatch *const end = all->constraints_end;
    const BodyBatch *const bodies_end = all->bodies_end;
    for (const BodyBatch *batch = all->bodies; batch < bodies_end; batch++)
        apply_gravity(batch);
    for (const ConstraintBatch *batch = all->constraints; batch < end; batch++)
        warm_start(batch);
    for (ConstraintBatch *batch = all->constraints; batch < end; batch++)
        solve_normal(batch, substep);
    for (const BodyBatch *batch = all->bodies; batch < bodies_end; batch++)
        displace(batch, substep->length);
    for (ConstraintBatch *batch = all->constraints; batch < end; batch++)
        if (batch->has_fast)
            measure_fast_constraints(batch);
    for (ConstraintBatch *batch = all->constraints; batch < end; batch++) {
        update_gap(batch);
        relax(batch, substep);
    }
}

KERNEL void run_substeps(ContactSolver *solver, const StepConfig *config)
{
    const Fixed length = FIXED_RATIO(config->ticks, config->substeps);
    const SubstepLanes substep = {lanes_of(length),
                                  lanes_of(FIXED_RATIO(config->substeps, config->ticks)),
                                  lanes_of(config->softness), lanes_of(config->bias_rate),
                                  lanes_of(FRUIT_PHYSICS.push_out_max)};
    SolverBody sink;
    Batches all;
    all.constraints_end = all.constraints + fill_batches(all.constraints, solver);
    all.bodies_end = all.bodies + fill_body_batches(all.bodies, solver, length);
    for (ConstraintBatch *batch = all.constraints; batch < all.constraints_end; batch++)
        begin_batch(batch, &sink, length);
    for (int i = 0; i < config->substeps; i++)
        run_substep(&all, &substep);
    for (const ConstraintBatch *batch = all.constraints; batch < all.constraints_end; batch++)
        finish_batch(batch, &substep);
}
