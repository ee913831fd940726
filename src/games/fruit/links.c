/* Which circles may touch in a step, and along what line. */
#include "solver.h"

#include <stdlib.h>
#include <string.h>

enum {
    UNIT_MASS = 256, /* the square of the radius that has it */
    LEAST_MARGIN = FIXED(3) / 2,
    SWIFT_MARGIN = FIXED(8),
    NO_CONTACT = -1,
};

/* Each side of the box faces inward, and stands this far along that direction. */
static const struct {
    Vector normal;
    Fixed place;
} SIDES[] = {
    {{FIXED_ONE, 0}, 0},
    {{-FIXED_ONE, 0}, -FIXED(BOX_WIDTH)},
    {{0, FIXED_ONE}, 0},
};

static void make_mover(Mover *mover, const Set *set, const Body *body, int ticks)
{
    const Shape *shape = body_shape(set, body);
    const bool round = shape_is_round(shape);
    const Motion speed = body->speed;
    mover->speed = speed;
    mover->moved = (Motion){0};
    mover->start = body->centre;
    mover->ease = body->pinned ? 0 : FIXED(UNIT_MASS) / (shape->radius * shape->radius);
    mover->turn_ease =
        round ? 2 * mover->ease : mover->ease * body->reach * body->reach / shape_spread(shape);
    mover->per_reach = FIXED_ONE / body->reach;
    mover->margin =
        LEAST_MARGIN + ticks * (abs(speed.x) + abs(speed.y) + (round ? 0 : abs(speed.turn)));
    mover->disc_count = body_discs(set, body, mover->discs);
}

static Vector centre_now(const Mover *mover)
{
    return (Vector){mover->start.x + mover->moved.x, mover->start.y + mover->moved.y};
}

/* Returns the length that `span` had. Things in the very same place part on a slant. */
static Fixed make_unit(Vector *span)
{
    const Fixed length = vector_length(*span);
    if (length < FIXED_ONE / 16)
        *span = (Vector){FIXED_RATIO(3, 5), FIXED_RATIO(4, 5)};
    else
        *span = (Vector){fixed_over(span->x, length), fixed_over(span->y, length)};
    return length;
}

/* Returns the gap, and sets the normal, which points from the first party to the second. */
static Fixed measure(const Link *link, const Disc *const discs[2], Vector *normal)
{
    const Vector centre = centre_now(link->movers[1]);
    const int side = link->contact.parties[0] - LEFT_WALL;
    if (side >= 0) {
        *normal = SIDES[side].normal;
        return vector_dot(*normal, vector_plus(centre, discs[1]->offset)) - SIDES[side].place -
               discs[1]->radius;
    }
    const Vector between = vector_minus(centre, centre_now(link->movers[0]));
    *normal = vector_plus(between, vector_minus(discs[1]->offset, discs[0]->offset));
    const Fixed gap = make_unit(normal) - discs[0]->radius - discs[1]->radius;
    /* Chains that have crossed would hold each other fast, circle by circle. */
    if (gap < -FRUIT_PHYSICS.tangled_overlap) {
        *normal = between;
        make_unit(normal);
    }
    return gap;
}

/* `arms` lead from each centre to the contact. Returns the mass that is felt there. */
static inline Fixed aim_axis(Axis *axis, Mover *const movers[2], Vector direction,
                             const Vector arms[2])
{
    Fixed turns[2];
    Fixed ease = 0;
    axis->direction = direction;
    for (int i = 0; i < 2; i++) {
        const Fixed moment = vector_dot(vector_across(arms[i]), direction);
        axis->levers[i] = fixed_times(moment, movers[i]->per_reach);
        turns[i] = fixed_times(axis->levers[i], movers[i]->turn_ease);
        ease += movers[i]->ease + fixed_times(turns[i], axis->levers[i]);
    }
    const Fixed mass = fixed_over(FIXED_ONE, ease);
    for (int i = 0; i < 2; i++) {
        const Fixed share = fixed_times(movers[i]->ease, mass);
        axis->responses[i] = (Motion){fixed_times(direction.x, share),
                                      fixed_times(direction.y, share), fixed_times(turns[i], mass)};
    }
    return mass;
}

static Vector point_on(const Disc *disc, Vector normal, int sign)
{
    return (Vector){disc->offset.x + fixed_times(normal.x, sign * disc->radius),
                    disc->offset.y + fixed_times(normal.y, sign * disc->radius)};
}

void link_aim(Link *link)
{
    Mover *const *movers = link->movers;
    const Disc *const discs[2] = {&movers[0]->discs[link->contact.circles / CIRCLES_MAX],
                                  &movers[1]->discs[link->contact.circles % CIRCLES_MAX]};
    Vector normal;
    const Fixed gap = measure(link, discs, &normal);
    const Vector arms[2] = {point_on(discs[0], normal, 1), point_on(discs[1], normal, -1)};
    const Vector parted = {movers[1]->moved.x - movers[0]->moved.x,
                           movers[1]->moved.y - movers[0]->moved.y};
    const Fixed normal_mass = aim_axis(&link->normal, movers, normal, arms);
    const Fixed tangent_mass = aim_axis(&link->tangent, movers, vector_across(normal), arms);
    link->gap = gap - vector_dot(normal, parted);
    link->friction = gap < -FRUIT_PHYSICS.slippery_overlap
                         ? 0
                         : (Fixed)((int64_t)FRUIT_PHYSICS.friction * normal_mass / tangent_mass);
    link->contact.leans_right[0] = arms[0].x < 0;
    link->contact.leans_right[1] = arms[1].x < 0;
}

/* Past the limit, which only a heap of overlaps reaches, a pair waits for others to part. */
static void add_link(Solver *solver, int first, int second, int circles)
{
    if (solver->link_count == LINKS_MAX)
        return;
    Link *link = &solver->links[solver->link_count++];
    link->movers[0] = &solver->movers[first];
    link->movers[1] = &solver->movers[second];
    link->contact = (Contact){{(uint8_t)first, (uint8_t)second}, .circles = (uint8_t)circles};
    link->swift =
        first < LEFT_WALL && link->movers[0]->margin + link->movers[1]->margin > SWIFT_MARGIN;
    link->pressed = false;
    link_aim(link);
}

static void link_to_box(Solver *solver, int body)
{
    const Mover *mover = &solver->movers[body];
    for (int i = 0; i < mover->disc_count; i++) {
        const Vector centre = vector_plus(mover->start, mover->discs[i].offset);
        const Fixed range = mover->discs[i].radius + mover->margin + 2 * LEAST_MARGIN;
        if (centre.x < range)
            add_link(solver, LEFT_WALL, body, i);
        if (centre.x > FIXED(BOX_WIDTH) - range)
            add_link(solver, RIGHT_WALL, body, i);
        if (centre.y < range)
            add_link(solver, FLOOR, body, i);
    }
}

static void link_bodies(Solver *solver, int first, int second)
{
    const Mover *one = &solver->movers[first];
    const Mover *other = &solver->movers[second];
    const Vector between = vector_minus(other->start, one->start);
    for (int i = 0; i < one->disc_count; i++) {
        const Vector span = vector_minus(between, one->discs[i].offset);
        const Fixed range = one->discs[i].radius + one->margin + other->margin;
        for (int j = 0; j < other->disc_count; j++)
            if (vector_is_within(vector_plus(span, other->discs[j].offset),
                                 range + other->discs[j].radius))
                add_link(solver, first, second, i * CIRCLES_MAX + j);
    }
}

/* The pile's contacts are chained by their second body, so that each search is short. */
static void recall_forces(Solver *solver, const Pile *pile)
{
    int16_t latest[BODIES_MAX];
    int16_t earlier[CONTACTS_MAX];
    memset(latest, NO_CONTACT, sizeof latest);
    for (int i = 0; i < pile->contact_count; i++) {
        earlier[i] = latest[pile->contacts[i].parties[1]];
        latest[pile->contacts[i].parties[1]] = (int16_t)i;
    }
    for (int link = 0; link < solver->link_count; link++) {
        Contact *now = &solver->links[link].contact;
        for (int i = latest[now->parties[1]]; i != NO_CONTACT; i = earlier[i]) {
            const Contact *then = &pile->contacts[i];
            if (then->parties[0] == now->parties[0] && then->circles == now->circles) {
                now->push = then->push;
                now->grip = then->grip;
                break;
            }
        }
    }
}

void links_find(Solver *solver, const Pile *pile, int ticks)
{
    Fixed ranges[BODIES_MAX];
    solver->link_count = 0;
    for (int side = LEFT_WALL; side < PARTIES_MAX; side++)
        solver->movers[side] = (Mover){0};
    for (int i = 0; i < pile->count; i++) {
        make_mover(&solver->movers[i], pile->set, &pile->bodies[i], ticks);
        ranges[i] = FIXED(pile->bodies[i].reach) + solver->movers[i].margin;
        if (!pile->bodies[i].pinned)
            link_to_box(solver, i);
    }
    /* In this order neighbouring links seldom share a body, so the processor overlaps them. */
    for (int stride = 1; stride < pile->count; stride++)
        for (int i = 0, j = stride; j < pile->count; i++, j++)
            if (vector_is_within(vector_minus(pile->bodies[j].centre, pile->bodies[i].centre),
                                 ranges[i] + ranges[j]) &&
                !(pile->bodies[i].pinned && pile->bodies[j].pinned))
                link_bodies(solver, i, j);
    recall_forces(solver, pile);
}
