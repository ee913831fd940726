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

/* The id of a body is its index. These ids stand for the sides of the box. */
enum { LEFT_WALL = BODIES_MAX, RIGHT_WALL, FLOOR, BODY_IDS_MAX };

/* A velocity or a displacement. `angular` is measured along the bounding circle. */
typedef struct {
    Fixed x, y, angular;
} Motion;

typedef struct {
    Vector centre;
    Angle angle;
    Motion velocity;
    Motion drift; /* displacement since the sleep timer was reset */
    Fixed size;   /* less than one while it grows */
    uint8_t kind;
    uint8_t bounding_radius;
    uint8_t growing; /* ticks to go */
    bool landed;     /* it has touched the floor or another body */
    bool is_static;  /* immovable; only in coarse rollouts, to save work */
} Body;

/* Two circles that touched in the last step. Their forces warm start the next step. */
typedef struct {
    uint8_t ids[2];      /* the box is always first */
    uint8_t circles;     /* first * CIRCLES_MAX + second */
    bool leans_right[2]; /* each centre, from the point of contact */
    Fixed normal_force, tangent_force;
} Contact;

typedef struct {
    const FruitSet *set;
    int count;
    int contact_count;
    int still_ticks;
    int awake_ticks; /* since the last body was added */
    bool asleep;
    Body bodies[BODIES_MAX]; /* oldest first */
    Contact contacts[CONTACTS_MAX];
} Pile;

/* The length of a physics step, and how stiff its contacts are. */
typedef struct {
    int ticks;
    int substeps;
    Fixed softness;     /* the part of its force that a contact gives up in each substep */
    Fixed bias_rate;    /* the part of an overlap that is undone in a tick */
    bool mostly_static; /* so few bodies move that their contacts cannot fill a vector's lanes */
} StepConfig;

/* Every number that the feel depends on. */
typedef struct {
    StepConfig step;
    Fixed gravity;
    Fixed friction;
    Fixed slippery_overlap; /* deeper overlaps have no friction, so that they cannot jam */
    Fixed tangled_overlap;  /* deeper than this, long bodies part along the line of their centres */
    Fixed angular_damping, rolling_resistance;
    Fixed speed_max, rise_max, push_out_max;
    Fixed touching_gap;
    Fixed breaking_gap;               /* a stone this near to a fruit that merges is broken */
    Fixed tipping, tipping_speed_max; /* for a body that is balanced on a point */
    Fixed sleep_drift;                /* more drift than this keeps the pile awake */
    Fixed late_sleep_drift, late_drag;
    int growth_ticks, sleep_ticks, late_ticks, awake_ticks_max;
} PhysicsConfig;

extern const PhysicsConfig FRUIT_PHYSICS;

/* A circle of a body as it lies now. */
typedef struct {
    Vector offset;
    Fixed radius;
} Disc;

typedef struct {
    Fixed left, right, bottom;
} Extent;

static inline const FruitShape *body_shape(const FruitSet *set, const Body *body)
{
    return &set->shapes[body->kind];
}

Body body_of(const FruitSet *set, int kind, Vector centre, Angle angle);
/* Returns how many there are. */
int body_discs(const FruitSet *set, const Body *body, Disc discs[CIRCLES_MAX]);
/* How far it spreads from its centre; all three are positive. */
Extent body_extent(const FruitSet *set, const Body *body);
/* A fruit in hand, as near to `x` as the walls allow. */
Body body_in_hand(const FruitSet *set, int kind, int x);
/* Where that is, in box units. */
int place_in_hand(const FruitSet *set, int kind, int x);

typedef struct {
    int kind; /* of the two that merged */
    Vector place;
} Merge;

typedef struct {
    int count;
    Merge list[BODIES_MAX / 2];
    int broken_count;
    Vector broken[BODIES_MAX]; /* where the stones were that they broke */
} Merges;

void pile_add(Pile *pile, Body body);
void pile_step(Pile *pile, const StepConfig *config, Merges *merges);
/* How far a body would fall before it touched something. */
Fixed pile_clearance(const Pile *pile, const Body *body);
int pile_count_of(const Pile *pile, int kind);
/* Whether they hold the same kinds, each within `distance` of its counterpart. */
bool piles_are_alike(const Pile *one, const Pile *other, Fixed distance);
bool pile_is_overflowing(const Pile *pile);
void pile_digest(const Pile *pile, Digest *digest);

static inline bool body_is_in_danger(const Body *body)
{
    return body->landed && body->centre.y > FIXED(DANGER_LINE);
}
