/* One physics step: collision detection, and the contact solver. */
#pragma once

#include "pile.h"

enum { CONSTRAINTS_MAX = 640 };

/* A vector engine loads and stores each motion as 16 bytes. */
enum { MOTION_ALIGNMENT = 16 };

/* A body, or a side of the box, for the length of a step. */
typedef struct {
    alignas(MOTION_ALIGNMENT) Motion velocity;
    alignas(MOTION_ALIGNMENT) Motion displacement;
    alignas(MOTION_ALIGNMENT) Vector start;
    Fixed inverse_mass, inverse_inertia;
    Fixed inverse_radius;
    Fixed margin; /* how far from it a contact could begin in this step */
    int disc_count;
    Disc discs[CIRCLES_MAX];
} SolverBody;

/* A speculative contact: two circles that may touch in this step. */
typedef struct {
    SolverBody *bodies[2];
    Vector normal;  /* from the first body to the second */
    Vector arms[2]; /* from each centre to the contact */
    Fixed gap;      /* at zero displacement */
    Fixed friction;
    bool fast;    /* its normal may turn within the step, so each substep measures it again */
    bool touches; /* at the end of the step, or it pushed during it */
    Contact contact;
} ContactConstraint;

typedef struct {
    SolverBody bodies[BODY_IDS_MAX];
    int body_count, constraint_count;
    ContactConstraint constraints[CONSTRAINTS_MAX];
} ContactSolver;

/* Makes the solver bodies, and a constraint with cached forces for each near pair of circles. */
void constraints_find(ContactSolver *solver, const Pile *pile, int ticks);
/* Finds each one's normal, arms, gap and friction from where its bodies are now. */
void constraints_measure(ContactConstraint *constraints, int count);

/* Each engine, in engine/, runs the substeps: it displaces bodies, and updates contacts' forces. */
typedef void Substeps(ContactSolver *solver, const StepConfig *config);
Substeps substeps_portable;
#ifdef __x86_64__
Substeps substeps_avx2;
#endif
Substeps *substeps_fastest();

/* Moves the bodies, and leaves in the pile the contacts that they made. */
void solver_step(Pile *pile, const StepConfig *config);
