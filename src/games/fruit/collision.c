/* Collision detection: a broad phase on bounding circles, then a narrow phase circle by circle. */
#include "solver.h"

#include <stdlib.h>
#include <string.h>

enum {
    UNIT_MASS = 256, /* the squared radius of a body of mass 1 */
    MARGIN_MIN = FIXED(3) / 2,
    FAST_MARGIN = FIXED(8),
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

static void init_solver_body(SolverBody *solver_body, const FruitSet *set, const Body *body,
                             int ticks)
{
    const FruitShape *shape = body_shape(set, body);
    const bool round = shape_is_round(shape);
    const Motion velocity = body->velocity;
    solver_body->velocity = velocity;
    solver_body->displacement = (Motion){};
    solver_body->start = body->centre;
    solver_body->inverse_mass =
        body->is_static ? 0 : FIXED(UNIT_MASS) / (shape->radius * shape->radius);
    solver_body->inverse_inertia = round
                                       ? 2 * solver_body->inverse_mass
                                       : solver_body->inverse_mass * body->bounding_radius *
                                             body->bounding_radius / shape_gyration_squared(shape);
    solver_body->inverse_radius = FIXED_ONE / body->bounding_radius;
    solver_body->margin = MARGIN_MIN + ticks * (abs(velocity.x) + abs(velocity.y) +
                                                (round ? 0 : abs(velocity.angular)));
    solver_body->disc_count = body_discs(set, body, solver_body->discs);
}

static Vector centre_now(const SolverBody *solver_body)
{
    return (Vector){solver_body->start.x + solver_body->displacement.x,
                    solver_body->start.y + solver_body->displacement.y};
}

/* Returns the length that `span` had. One with almost none gets a fixed diagonal direction. */
static Fixed normalise(Vector *span)
{
    const Fixed length = vector_length(*span);
    if (length < FIXED_ONE / 16)
        *span = (Vector){FIXED_RATIO(3, 5), FIXED_RATIO(4, 5)};
    else
        *span = (Vector){fixed_over(span->x, length), fixed_over(span->y, length)};
    return length;
}

/* Returns the gap, and sets the normal, which points from the first body to the second. */
static Fixed measure_gap(const ContactConstraint *constraint, const Disc *const discs[2],
                         Vector *normal)
{
    const Vector centre = centre_now(constraint->bodies[1]);
    const int side = constraint->contact.ids[0] - LEFT_WALL;
    if (side >= 0) {
        *normal = SIDES[side].normal;
        return vector_dot(*normal, vector_plus(centre, discs[1]->offset)) - SIDES[side].place -
               discs[1]->radius;
    }
    const Vector between = vector_minus(centre, centre_now(constraint->bodies[0]));
    *normal = vector_plus(between, vector_minus(discs[1]->offset, discs[0]->offset));
    const Fixed gap = normalise(normal) - discs[0]->radius - discs[1]->radius;
    /* Long bodies that have crossed would lock together if each pair of circles pushed alone. */
    if (gap < -FRUIT_PHYSICS.tangled_overlap) {
        *normal = between;
        normalise(normal);
    }
    return gap;
}

static Vector point_on(const Disc *disc, Vector normal, int sign)
{
    return (Vector){disc->offset.x + fixed_times(normal.x, sign * disc->radius),
                    disc->offset.y + fixed_times(normal.y, sign * disc->radius)};
}

static void measure(ContactConstraint *constraint)
{
    SolverBody *const *bodies = constraint->bodies;
    const Disc *const discs[2] = {&bodies[0]->discs[constraint->contact.circles / CIRCLES_MAX],
                                  &bodies[1]->discs[constraint->contact.circles % CIRCLES_MAX]};
    Vector normal;
    const Fixed gap = measure_gap(constraint, discs, &normal);
    const Vector relative_displacement = {bodies[1]->displacement.x - bodies[0]->displacement.x,
                                          bodies[1]->displacement.y - bodies[0]->displacement.y};
    constraint->normal = normal;
    constraint->arms[0] = point_on(discs[0], normal, 1);
    constraint->arms[1] = point_on(discs[1], normal, -1);
    constraint->gap = gap - vector_dot(normal, relative_displacement);
    constraint->friction = gap < -FRUIT_PHYSICS.slippery_overlap ? 0 : FRUIT_PHYSICS.friction;
    constraint->contact.leans_right[0] = constraint->arms[0].x < 0;
    constraint->contact.leans_right[1] = constraint->arms[1].x < 0;
}

void constraints_measure(ContactConstraint *constraints, int count)
{
    for (int i = 0; i < count; i++)
        measure(&constraints[i]);
}

/* Pairs past the limit are skipped in this step. Only a heap of overlapping bodies reaches it. */
static void add_constraint(ContactSolver *solver, int first, int second, int circles)
{
    if (solver->constraint_count == CONSTRAINTS_MAX)
        return;
    ContactConstraint *constraint = &solver->constraints[solver->constraint_count++];
    constraint->bodies[0] = &solver->bodies[first];
    constraint->bodies[1] = &solver->bodies[second];
    constraint->contact = (Contact){{(uint8_t)first, (uint8_t)second}, .circles = (uint8_t)circles};
    constraint->fast = first < LEFT_WALL &&
                       constraint->bodies[0]->margin + constraint->bodies[1]->margin > FAST_MARGIN;
}

static void collide_with_box(ContactSolver *solver, int body)
{
    const SolverBody *solver_body = &solver->bodies[body];
    for (int i = 0; i < solver_body->disc_count; i++) {
        const Vector centre = vector_plus(solver_body->start, solver_body->discs[i].offset);
        const Fixed range = solver_body->discs[i].radius + solver_body->margin + 2 * MARGIN_MIN;
        if (centre.x < range)
            add_constraint(solver, LEFT_WALL, body, i);
        if (centre.x > FIXED(BOX_WIDTH) - range)
            add_constraint(solver, RIGHT_WALL, body, i);
        if (centre.y < range)
            add_constraint(solver, FLOOR, body, i);
    }
}

static void collide_bodies(ContactSolver *solver, int first, int second)
{
    const SolverBody *one = &solver->bodies[first];
    const SolverBody *other = &solver->bodies[second];
    const Vector between = vector_minus(other->start, one->start);
    for (int i = 0; i < one->disc_count; i++) {
        const Vector span = vector_minus(between, one->discs[i].offset);
        const Fixed range = one->discs[i].radius + one->margin + other->margin;
        for (int j = 0; j < other->disc_count; j++)
            if (vector_is_within(vector_plus(span, other->discs[j].offset),
                                 range + other->discs[j].radius))
                add_constraint(solver, first, second, i * CIRCLES_MAX + j);
    }
}

/* For warm starting. The last contacts are listed by their second body, to keep lookups short. */
static void load_cached_forces(ContactSolver *solver, const Pile *pile)
{
    int16_t latest[BODIES_MAX];
    int16_t earlier[CONTACTS_MAX];
    memset(latest, NO_CONTACT, sizeof latest);
    for (int i = 0; i < pile->contact_count; i++) {
        earlier[i] = latest[pile->contacts[i].ids[1]];
        latest[pile->contacts[i].ids[1]] = (int16_t)i;
    }
    for (int constraint = 0; constraint < solver->constraint_count; constraint++) {
        Contact *now = &solver->constraints[constraint].contact;
        for (int i = latest[now->ids[1]]; i != NO_CONTACT; i = earlier[i]) {
            const Contact *then = &pile->contacts[i];
            if (then->ids[0] == now->ids[0] && then->circles == now->circles) {
                now->normal_force = then->normal_force;
                now->tangent_force = then->tangent_force;
                break;
            }
        }
    }
}

void constraints_find(ContactSolver *solver, const Pile *pile, int ticks)
{
    Fixed ranges[BODIES_MAX];
    solver->body_count = pile->count;
    solver->constraint_count = 0;
    for (int side = LEFT_WALL; side < BODY_IDS_MAX; side++)
        solver->bodies[side] = (SolverBody){};
    for (int i = 0; i < pile->count; i++) {
        init_solver_body(&solver->bodies[i], pile->set, &pile->bodies[i], ticks);
        ranges[i] = FIXED(pile->bodies[i].bounding_radius) + solver->bodies[i].margin;
        if (!pile->bodies[i].is_static)
            collide_with_box(solver, i);
    }
    /* The broad phase. In this order successive constraints seldom share a body, so the processor
     * can overlap their work. */
    for (int stride = 1; stride < pile->count; stride++)
        for (int i = 0, j = stride; j < pile->count; i++, j++)
            if (vector_is_within(vector_minus(pile->bodies[j].centre, pile->bodies[i].centre),
                                 ranges[i] + ranges[j]) &&
                !(pile->bodies[i].is_static && pile->bodies[j].is_static))
                collide_bodies(solver, i, j);
    constraints_measure(solver->constraints, solver->constraint_count);
    load_cached_forces(solver, pile);
}
