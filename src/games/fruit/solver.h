/* One step of motion: finding what may touch, and the forces that keep it apart. */
#pragma once

#include "pile.h"

enum { LINKS_MAX = 640 };

/* A body, or a side of the box, for the length of a step. */
typedef struct {
    Motion speed;
    Motion moved;
    Vector start;
    Fixed ease, turn_ease; /* the inverses of its mass and of its inertia */
    Fixed per_reach;
    Fixed margin; /* how far from it a contact could begin in this step */
    int disc_count;
    Disc discs[CIRCLES_MAX];
} Mover;

/* One direction at a contact. Its impulse is counted as the relative speed that it makes. */
typedef struct {
    Vector direction;
    Fixed levers[2];
    Motion responses[2]; /* of each party to a unit of impulse */
    Fixed impulse;
} Axis;

/* Two circles that may touch in this step. */
typedef struct {
    Mover *movers[2];
    Axis normal, tangent;
    Fixed gap;      /* were neither to have moved */
    Fixed friction; /* the most tangent impulse for a unit of normal impulse */
    bool swift;     /* its direction may change within the step */
    bool pressed;
    Contact contact;
} Link;

typedef struct {
    Mover movers[PARTIES_MAX];
    int link_count;
    Link links[LINKS_MAX];
} Solver;

/* Makes a mover of each body and a link of each near pair of circles, with its last forces. */
void links_find(Solver *solver, const Pile *pile, int ticks);
/* Works out the link's axes and gap from where its movers are now. */
void link_aim(Link *link);

/* Moves the bodies, and leaves in the pile the contacts that they made. */
void solver_step(Pile *pile, const Grain *grain);
