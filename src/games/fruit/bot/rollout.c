#include "rollout.h"

#include <stdlib.h>

enum {
    STILL_SPEED = FIXED_RATIO(22, TICKS_PER_SECOND),
    RANGE_MAX = FIXED(12),
    JITTER = FIXED_ONE / 4,
    STILL_TICKS = 4,
    HORIZON_TICKS = 150,
};

static const StepConfig COARSE_STEP = {4, 8, .softness = FIXED_RATIO(15, 100),
                                       .bias_rate = FIXED_RATIO(3, 5), .mostly_static = true};

static Fixed speed_of(const Body *body)
{
    return abs(body->velocity.x) + abs(body->velocity.y);
}

static bool is_still(const Pile *pile, Fixed speed)
{
    for (const Body *body = pile->bodies; body < pile->bodies + pile->count; body++)
        if (body->growing || speed_of(body) > speed)
            return false;
    return true;
}

/* Free fall is computed in closed form. */
static void skip_fall(const Pile *pile, Body *body)
{
    const Fixed fall = max(pile_clearance(pile, body) - FIXED_ONE, 0);
    body->centre.y -= fall;
    body->velocity.y = -(Fixed)whole_root(2 * (int64_t)FRUIT_PHYSICS.gravity * fall);
}

static bool is_near(const Body *body, Vector place, Fixed range)
{
    return vector_is_within(vector_minus(body->centre, place),
                            FIXED(body->bounding_radius + 2) + range);
}

/* Whether the moving body may knock the other aside, or slip from under it. */
static bool disturbs(const Body *moving, const Body *other)
{
    const Fixed reach = min(speed_of(moving) * COARSE_STEP.ticks, RANGE_MAX);
    return is_near(other, moving->centre, FIXED(moving->bounding_radius) + reach);
}

static void wake_disturbed_bodies(Pile *pile, const Merges *merges)
{
    Body *const end = pile->bodies + pile->count;
    for (const Merge *merge = merges->list; merge < merges->list + merges->count; merge++)
        for (Body *body = pile->bodies; body < end; body++)
            body->is_static &=
                !is_near(body, merge->place,
                         FIXED(2 * shape_bounding_radius(&pile->set->shapes[merge->kind])));
    for (const Body *moving = pile->bodies; moving < end; moving++)
        if (moving->growing || speed_of(moving) > STILL_SPEED)
            for (Body *body = pile->bodies; body < end; body++)
                body->is_static = body->is_static && !disturbs(moving, body);
}

/* `side` is that of the jitter, or 0 for none. At a wall it is always inward. */
static Body released_body(const FruitSet *set, int kind, int x, int side)
{
    Body body = body_in_hand(set, kind, x);
    const Fixed left = body_in_hand(set, kind, x - 1).centre.x - body.centre.x;
    const Fixed right = body_in_hand(set, kind, x + 1).centre.x - body.centre.x;
    body.centre.x += left + right == 0 ? side * JITTER : fixed_times(left + right, JITTER);
    return body;
}

void rollout_drop_exactly(Pile *pile, int kind, int x, int side)
{
    Merges merges;
    if (pile->count == BODIES_MAX)
        return;
    pile_add(pile, released_body(pile->set, kind, x, side));
    while (!pile->asleep)
        pile_step(pile, &FRUIT_PHYSICS.step, &merges);
}

void rollout_drop(Pile *pile, int kind, int x, Fidelity fidelity)
{
    Body body = released_body(pile->set, kind, x, 0);
    const StepConfig *config = fidelity == FIDELITY_FINE ? &FRUIT_PHYSICS.step : &COARSE_STEP;
    const Fixed slow = fidelity == FIDELITY_FINE ? STILL_SPEED / 4 : STILL_SPEED;
    Merges merges = {};
    for (int i = 0; i < pile->count; i++) {
        pile->bodies[i].is_static = fidelity == FIDELITY_COARSE;
        pile->bodies[i].velocity = (Motion){};
    }
    if (pile->count == BODIES_MAX)
        return;
    skip_fall(pile, &body);
    pile_add(pile, body);
    for (int still = 0; still < STILL_TICKS && pile->awake_ticks < HORIZON_TICKS;) {
        if (fidelity == FIDELITY_COARSE)
            wake_disturbed_bodies(pile, &merges);
        pile_step(pile, config, &merges);
        still = merges.count == 0 && is_still(pile, slow) ? still + config->ticks : 0;
    }
}
