/*
 * The box and what lies in it: rigid bodies that fall, roll, merge and go to sleep.
 * Lengths are in box units from the bottom left, and time is in ticks.
 */
#pragma once

#include "shapes.h"

#include "ochige/fixed.h"
#include "ochige/random.h"

enum {
    BOX_WIDTH = 448,
    DANGER_LINE = 504,
    DROP_HEIGHT = 560,
    PILE_CAPACITY = 100,
    BODIES_MAX = PILE_CAPACITY + 1, /* the last is the one too many */
    CONTACTS_MAX = 320,
};

/* Where a contact names a body, these stand for the box. */
enum { LEFT_WALL = BODIES_MAX, RIGHT_WALL, FLOOR, PARTIES_MAX };

/* A speed or a displacement. Turning is measured along a circle of the body's reach. */
typedef struct {
    Fixed x, y, turn;
} Motion;

typedef struct {
    Vector centre;
    Angle angle;
    Motion speed;
    Motion drift; /* since the pile last stirred */
    Fixed size;   /* less than one while it grows */
    uint8_t kind;
    uint8_t reach;
    uint8_t growing; /* ticks to go */
    bool landed;     /* it has touched the floor or another body */
    bool pinned;     /* as fast as the floor; never in play, but it saves a bot most of its work */
} Body;

/* Two circles that touched in the last step. Their forces are the next step's first guess. */
typedef struct {
    uint8_t parties[2];  /* the box is always first */
    uint8_t circles;     /* first * CIRCLES_MAX + second */
    bool leans_right[2]; /* each centre, from the point of contact */
    Fixed push, grip;
} Contact;

typedef struct {
    const Set *set;
    int count;
    int contact_count;
    int still_ticks;
    int restless_ticks; /* since the last body was added */
    bool asleep;
    Body bodies[BODIES_MAX]; /* oldest first */
    Contact contacts[CONTACTS_MAX];
} Pile;

/* How finely a step is worked out. */
typedef struct {
    int ticks;
    int substeps;
    Fixed softness; /* the part of its force that a contact gives up in each substep */
    Fixed recovery; /* the part of an overlap that is undone in a tick */
    Fixed slop;     /* overlap that is let be */
} Grain;

/* Every number that the feel depends on. */
typedef struct {
    Grain grain;
    Fixed gravity;
    Fixed friction;
    Fixed slippery_overlap; /* squeezed harder than this, bodies have no friction to jam with */
    Fixed tangled_overlap;  /* deeper than this, long bodies part along the line of their centres */
    Fixed spin_drag, spin_brake;
    Fixed speed_max, rise_max, parting_max;
    Fixed touching_gap;
    Fixed tipping, tipping_speed_max; /* for a body that is balanced on a point */
    Fixed stirring;                   /* a drift that keeps the pile awake */
    Fixed weary_stirring, weary_drag;
    int growth_ticks, sleep_ticks, weary_ticks, restless_ticks_max;
} Physics;

extern const Physics FRUIT_PHYSICS;

/* A circle of a body as it lies now. */
typedef struct {
    Vector offset;
    Fixed radius;
} Disc;

typedef struct {
    Fixed left, right, bottom;
} Extent;

static inline const Shape *body_shape(const Set *set, const Body *body)
{
    return &set->shapes[body->kind];
}

Body body_of(const Set *set, int kind, Vector centre, Angle angle);
/* Returns how many there are. */
int body_discs(const Set *set, const Body *body, Disc discs[CIRCLES_MAX]);
/* How far it spreads from its centre; all three are positive. */
Extent body_extent(const Set *set, const Body *body);
/* A fruit in hand, as near to `x` as the walls allow. */
Body body_in_hand(const Set *set, int kind, int x);

typedef struct {
    int kind; /* of the two that merged */
    Vector place;
} Merge;

typedef struct {
    int count;
    Merge list[BODIES_MAX / 2];
} Merges;

void pile_add(Pile *pile, Body body);
void pile_step(Pile *pile, const Grain *grain, Merges *merges);
/* How far a body would fall before it touched something. */
Fixed pile_clearance(const Pile *pile, const Body *body);
bool pile_is_overflowing(const Pile *pile);
void pile_digest(const Pile *pile, Digest *digest);

static inline bool body_is_in_danger(const Body *body)
{
    return body->landed && body->centre.y > FIXED(DANGER_LINE);
}
