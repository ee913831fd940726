/* What happens to the bodies between steps of motion: growing, landing, merging and sleep. */
#include "solver.h"

#include <stdlib.h>

#define PER_SECOND(units) FIXED_RATIO(units, TICKS_PER_SECOND)
#define PER_SECOND_SQUARED(units) FIXED_RATIO(units, TICKS_PER_SECOND *TICKS_PER_SECOND)

const PhysicsConfig FRUIT_PHYSICS = {
    /* A spring of 80 Hz with a damping ratio of 5. */
    .step = {1, 8, .softness = FIXED_RATIO(80, 1000), .bias_rate = FIXED_RATIO(758, 1000)},
    .gravity = PER_SECOND_SQUARED(1400),
    .friction = FIXED_RATIO(1, 5),
    .slippery_overlap = FIXED_RATIO(3, 2),
    .tangled_overlap = FIXED(12),
    .angular_damping = PER_SECOND(1),
    .rolling_resistance = PER_SECOND_SQUARED(40),
    .speed_max = PER_SECOND(1500),
    .rise_max = PER_SECOND(300),
    .push_out_max = PER_SECOND(150),
    .touching_gap = FIXED_RATIO(1, 2),
    .breaking_gap = FIXED(14),
    .tipping = PER_SECOND_SQUARED(180),
    .tipping_speed_max = PER_SECOND(25),
    .sleep_drift = FIXED_RATIO(1, 2),
    .late_sleep_drift = FIXED(2),
    .late_drag = PER_SECOND(4),
    .growth_ticks = 10,
    .sleep_ticks = 20,
    .late_ticks = 4 * TICKS_PER_SECOND,
    .awake_ticks_max = 20 * TICKS_PER_SECOND,
};

enum { REMOVED = UINT8_MAX };

void pile_add(Pile *pile, Body body)
{
    pile->bodies[pile->count++] = body;
    pile->asleep = false;
    pile->still_ticks = pile->awake_ticks = 0;
}

static void grow(Body *body, int ticks)
{
    for (; ticks > 0 && body->growing > 0; ticks--)
        body->size += (FIXED_ONE - body->size) / body->growing--;
}

/* Such a pile gets more drag, and may drift further and still go to sleep. */
static bool is_slow_to_settle(const Pile *pile)
{
    return pile->awake_ticks > FRUIT_PHYSICS.late_ticks;
}

/* Angular damping and rolling resistance bring a rolling fruit to a stop. */
static void apply_damping(const Pile *pile, Body *body, int ticks)
{
    const PhysicsConfig *physics = &FRUIT_PHYSICS;
    Motion *velocity = &body->velocity;
    const Fixed loss = ticks * (fixed_times(abs(velocity->angular), physics->angular_damping) +
                                physics->rolling_resistance);
    velocity->angular -= clamp(velocity->angular, -loss, loss);
    if (is_slow_to_settle(pile))
        velocity->x -= fixed_times(velocity->x, ticks * physics->late_drag);
}

/* Touching a wall does not count: a fruit may slide down one all the way from the hand. */
static void mark_landings(Pile *pile)
{
    for (int i = 0; i < pile->contact_count; i++) {
        const uint8_t *ids = pile->contacts[i].ids;
        if (ids[0] < LEFT_WALL)
            pile->bodies[ids[0]].landed = true;
        if (ids[0] < LEFT_WALL || ids[0] == FLOOR)
            pile->bodies[ids[1]].landed = true;
    }
}

/* Accelerates each body that rests on a single point sideways. Returns whether there was one. */
static bool tip_balanced_bodies(Pile *pile, int ticks)
{
    int supports[BODY_IDS_MAX] = {};
    bool leans_right[BODY_IDS_MAX] = {};
    for (int i = 0; i < pile->contact_count; i++) {
        const Contact *contact = &pile->contacts[i];
        const Body *body = &pile->bodies[contact->ids[1]];
        if (contact->normal_force == 0)
            continue;
        const bool stable = contact->ids[0] == FLOOR && shape_is_round(body_shape(pile->set, body));
        supports[contact->ids[0]]++;
        supports[contact->ids[1]] += stable ? 2 : 1;
        leans_right[contact->ids[0]] = contact->leans_right[0];
        leans_right[contact->ids[1]] = contact->leans_right[1];
    }
    bool tipped = false;
    for (int i = 0; i < pile->count; i++) {
        Motion *velocity = &pile->bodies[i].velocity;
        if (supports[i] != 1 || pile->bodies[i].is_static ||
            abs(velocity->x) > FRUIT_PHYSICS.tipping_speed_max)
            continue;
        velocity->x += (leans_right[i] ? ticks : -ticks) * FRUIT_PHYSICS.tipping;
        tipped = true;
    }
    return tipped;
}

/* It starts at its parents' size and grows, so that it pushes its neighbours aside gently. */
static Body merged_body(const FruitSet *set, const Merge *merge, Angle angle)
{
    Body body = body_of(set, merge->kind + 1, merge->place, angle);
    body.size = FIXED_RATIO(set->shapes[merge->kind].radius, body.bounding_radius);
    body.growing = (uint8_t)FRUIT_PHYSICS.growth_ticks;
    body.landed = true;
    return body;
}

/* Removes the bodies marked REMOVED in `new_ids`, and fills in the new id of each other one. */
static void remove_bodies(Pile *pile, uint8_t new_ids[BODY_IDS_MAX])
{
    int count = 0;
    for (int i = 0; i < pile->count; i++) {
        if (new_ids[i] == REMOVED)
            continue;
        new_ids[i] = (uint8_t)count;
        pile->bodies[count++] = pile->bodies[i];
    }
    pile->count = count;
    for (int side = LEFT_WALL; side < BODY_IDS_MAX; side++)
        new_ids[side] = (uint8_t)side;
    count = 0;
    for (int i = 0; i < pile->contact_count; i++) {
        Contact contact = pile->contacts[i];
        contact.ids[0] = new_ids[contact.ids[0]];
        contact.ids[1] = new_ids[contact.ids[1]];
        if (contact.ids[0] != REMOVED && contact.ids[1] != REMOVED)
            pile->contacts[count++] = contact;
    }
    pile->contact_count = count;
}

static bool breaks(const FruitSet *set, const Body *merging, const Body *stone)
{
    Disc discs[CIRCLES_MAX];
    const Vector span = vector_minus(merging->centre, stone->centre);
    for (int i = body_discs(set, merging, discs) - 1; i >= 0; i--)
        if (vector_is_within(vector_plus(span, discs[i].offset),
                             discs[i].radius + FIXED(STONE_RADIUS) + FRUIT_PHYSICS.breaking_gap))
            return true;
    return false;
}

static void break_stones(const Pile *pile, const Body *merging, uint8_t new_ids[BODY_IDS_MAX],
                         Merges *merges)
{
    for (int i = 0; i < pile->count; i++) {
        const Body *body = &pile->bodies[i];
        if (body->kind != KIND_STONE || new_ids[i] == REMOVED || !breaks(pile->set, merging, body))
            continue;
        new_ids[i] = REMOVED;
        merges->broken[merges->broken_count++] = body->centre;
    }
}

static void merge_touching_pairs(Pile *pile, Merges *merges)
{
    uint8_t new_ids[BODY_IDS_MAX] = {};
    Angle angles[COUNT_OF(merges->list)];
    int count = 0;
    merges->broken_count = 0;
    for (int i = 0; i < pile->contact_count; i++) {
        const uint8_t *ids = pile->contacts[i].ids;
        if (ids[0] >= LEFT_WALL || new_ids[ids[0]] == REMOVED || new_ids[ids[1]] == REMOVED)
            continue;
        const Body *one = &pile->bodies[ids[0]];
        const Body *other = &pile->bodies[ids[1]];
        if (one->kind != other->kind || !set_merges(pile->set, one->kind))
            continue;
        const Vector sum = vector_plus(one->centre, other->centre);
        new_ids[ids[0]] = new_ids[ids[1]] = REMOVED;
        angles[count] = shape_is_round(body_shape(pile->set, one)) ? 0 : one->angle;
        merges->list[count++] = (Merge){one->kind, {sum.x / 2, sum.y / 2}};
        break_stones(pile, one, new_ids, merges);
        break_stones(pile, other, new_ids, merges);
    }
    merges->count = count;
    if (count == 0)
        return;
    remove_bodies(pile, new_ids);
    for (int i = 0; i < count; i++)
        if (merges->list[i].kind + 1 < pile->set->kinds)
            pile->bodies[pile->count++] = merged_body(pile->set, &merges->list[i], angles[i]);
}

static bool has_drifted(const Pile *pile)
{
    const Fixed most =
        is_slow_to_settle(pile) ? FRUIT_PHYSICS.late_sleep_drift : FRUIT_PHYSICS.sleep_drift;
    for (int i = 0; i < pile->count; i++) {
        const Body *body = &pile->bodies[i];
        const int drift = max(abs(body->drift.x), abs(body->drift.y));
        if (body->growing || max(drift, abs(body->drift.angular)) > most)
            return true;
    }
    return false;
}

static void fall_asleep(Pile *pile)
{
    pile->asleep = true;
    for (int i = 0; i < pile->count; i++)
        pile->bodies[i].velocity = pile->bodies[i].drift = (Motion){};
}

void pile_step(Pile *pile, const StepConfig *config, Merges *merges)
{
    for (int i = 0; i < pile->count; i++) {
        grow(&pile->bodies[i], config->ticks);
        apply_damping(pile, &pile->bodies[i], config->ticks);
    }
    solver_step(pile, config);
    mark_landings(pile);
    const bool tipped = tip_balanced_bodies(pile, config->ticks);
    merge_touching_pairs(pile, merges);

    pile->awake_ticks += config->ticks;
    pile->still_ticks += config->ticks;
    if (merges->count > 0 || has_drifted(pile)) {
        pile->still_ticks = 0;
        for (int i = 0; i < pile->count; i++)
            pile->bodies[i].drift = (Motion){};
    }
    /* A body that is tipped for long without moving is supported after all. The time limit is for
     * a position so jammed that it would never come to rest. */
    if (pile->still_ticks >= (tipped ? 2 : 1) * FRUIT_PHYSICS.sleep_ticks ||
        pile->awake_ticks >= FRUIT_PHYSICS.awake_ticks_max)
        fall_asleep(pile);
}

static Fixed clearance_over(const FruitSet *set, const Body *below, Vector centre, Fixed radius)
{
    Disc discs[CIRCLES_MAX];
    Fixed least = INT32_MAX;
    for (int i = body_discs(set, below, discs) - 1; i >= 0; i--) {
        const Vector span = vector_minus(centre, vector_plus(below->centre, discs[i].offset));
        const int64_t range = radius + discs[i].radius;
        if (abs(span.x) < range && span.y > -range)
            least =
                min(least, span.y - (Fixed)whole_root(range * range - (int64_t)span.x * span.x));
    }
    return least;
}

Fixed pile_clearance(const Pile *pile, const Body *body)
{
    Disc discs[CIRCLES_MAX];
    Fixed least = INT32_MAX;
    for (int i = body_discs(pile->set, body, discs) - 1; i >= 0; i--) {
        const Vector centre = vector_plus(body->centre, discs[i].offset);
        least = min(least, centre.y - discs[i].radius);
        for (int j = 0; j < pile->count; j++)
            least =
                min(least, clearance_over(pile->set, &pile->bodies[j], centre, discs[i].radius));
    }
    return max(least, 0);
}

int pile_count_of(const Pile *pile, int kind)
{
    int count = 0;
    for (int i = 0; i < pile->count; i++)
        count += pile->bodies[i].kind == kind;
    return count;
}

bool piles_are_alike(const Pile *one, const Pile *other, Fixed distance)
{
    if (one->count != other->count)
        return false;
    for (int i = 0; i < one->count; i++)
        if (one->bodies[i].kind != other->bodies[i].kind ||
            !vector_is_within(vector_minus(one->bodies[i].centre, other->bodies[i].centre),
                              distance))
            return false;
    return true;
}

bool pile_is_overflowing(const Pile *pile)
{
    for (int i = 0; i < pile->count; i++)
        if (body_is_in_danger(&pile->bodies[i]))
            return true;
    return false;
}

void pile_digest(const Pile *pile, Digest *digest)
{
    const int64_t counts[] = {pile->count, pile->contact_count, pile->still_ticks,
                              pile->awake_ticks, pile->asleep};
    digest_add_all(digest, counts, COUNT_OF(counts));
    for (const Body *body = pile->bodies; body < pile->bodies + pile->count; body++) {
        const int64_t fields[] = {body->centre.x,   body->centre.y,   body->angle,
                                  body->velocity.x, body->velocity.y, body->velocity.angular,
                                  body->drift.x,    body->drift.y,    body->drift.angular,
                                  body->size,       body->kind,       body->growing,
                                  body->landed};
        digest_add_all(digest, fields, COUNT_OF(fields));
    }
    for (int i = 0; i < pile->contact_count; i++) {
        const Contact *contact = &pile->contacts[i];
        const int64_t fields[] = {contact->ids[0], contact->ids[1], contact->circles,
                                  contact->normal_force, contact->tangent_force};
        digest_add_all(digest, fields, COUNT_OF(fields));
    }
}
