/* A step of motion: find the contacts, run the substeps, and put the results into the pile. */
#include "solver.h"

enum { INSET_MIN = FIXED(6) }; /* of a centre from the box, however hard it is squeezed */

static void move_body(Body *body, const SolverBody *solver_body)
{
    const Motion displacement = solver_body->displacement;
    const Fixed most = FRUIT_PHYSICS.speed_max;
    body->centre.x =
        clamp(body->centre.x + displacement.x, INSET_MIN, FIXED(BOX_WIDTH) - INSET_MIN);
    body->centre.y = max(body->centre.y + displacement.y, INSET_MIN);
    body->angle += angle_of_arc(displacement.angular, body->bounding_radius);
    body->velocity = (Motion){clamp(solver_body->velocity.x, -most, most),
                              clamp(solver_body->velocity.y, -most, FRUIT_PHYSICS.rise_max),
                              clamp(solver_body->velocity.angular, -most, most)};
    body->drift.x += displacement.x;
    body->drift.y += displacement.y;
    body->drift.angular += displacement.angular;
}

/* Contacts between static bodies had no constraint, and stay as they were. */
static void store_contacts(Pile *pile, const ContactSolver *solver)
{
    const int before = pile->contact_count;
    pile->contact_count = 0;
    for (const Contact *old = pile->contacts; old < pile->contacts + before; old++)
        if (solver->bodies[old->ids[0]].inverse_mass + solver->bodies[old->ids[1]].inverse_mass ==
            0)
            pile->contacts[pile->contact_count++] = *old;
    for (int i = 0; i < solver->constraint_count && pile->contact_count < CONTACTS_MAX; i++)
        if (solver->constraints[i].touches)
            pile->contacts[pile->contact_count++] = solver->constraints[i].contact;
}

Substeps *substeps_fastest()
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return substeps_avx2;
#endif
    return substeps_portable;
}

void solver_step(Pile *pile, const StepConfig *config)
{
    ContactSolver solver;
    constraints_find(&solver, pile, config->ticks);
    Substeps *const substeps = config->mostly_static ? substeps_portable : substeps_fastest();
    substeps(&solver, config);
    for (int i = 0; i < pile->count; i++)
        if (!pile->bodies[i].is_static)
            move_body(&pile->bodies[i], &solver.bodies[i]);
    store_contacts(pile, &solver);
}
