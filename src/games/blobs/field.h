/*
 * The blobs that can fall, as bit planes: what finds pops for the game and for its bots.
 *
 * A plane has a 16-bit lane for each column, with the floor at bit 0, and two spare lanes. A
 * cell's kind is written in binary across three planes.
 */
#pragma once

#include "../well/well.h"

enum {
    FIELD_WIDTH = 6,
    ROWS_IN_PLAY = 12,
    FIELD_ROWS = 13, /* the last one falls but never pops */
    SPAWN_COLUMN = 2,
    GROUP_LEAST = 4,
    CHAIN_MAX = FIELD_WIDTH * FIELD_ROWS / GROUP_LEAST,
    POINTS_A_BLOB = 10,
    KIND_BITS = 3,
    PLANE_LANES = 8,
};

/* Digests, links and the planes hold these numbers. */
enum {
    BLOB_RED = 1,
    BLOB_GREEN = 2,
    BLOB_BLUE = 3,
    BLOB_YELLOW = 4,
    BLOB_PURPLE = 5,
    BLOB_NUISANCE = 6,
};
enum { COLOURS_LEAST = 3, COLOURS_MAX = BLOB_PURPLE };

#ifdef __i386__
/* Planes are passed by value only to static functions, so no calling convention is at stake. */
#pragma GCC diagnostic ignored "-Wpsabi"
#endif

typedef uint16_t Plane __attribute__((vector_size(2 * PLANE_LANES)));
typedef uint64_t PlaneHalves __attribute__((vector_size(sizeof(Plane))));

typedef struct {
    Plane planes[KIND_BITS];
} Field;

/* One step of a chain, worth POINTS_A_BLOB x blobs x multiplier. */
typedef struct {
    int blobs; /* nuisance apart */
    int multiplier;
} ChainStep;

typedef struct {
    int steps;
    int score;
} Chain;

/* How the blobs of a field at rest are joined to their own colour. */
typedef struct {
    uint8_t upright, sideways; /* joints */
    uint8_t threes;            /* groups */
    uint8_t blobs, nuisance;   /* the first includes the second */
} JointCounts;

enum { TRIGGER_BLOBS_MAX = 3, TRIGGERS_MAX = FIELD_WIDTH * COLOURS_MAX, BATCH_MAX = 32 };

/* The fewest blobs of one colour that pop a group when dropped down one column. */
typedef struct {
    uint8_t field; /* its index in the batch */
    uint8_t column;
    uint8_t blobs;
    uint8_t steps; /* of the chain that they set off */
} Trigger;

typedef struct {
    int count;
    Trigger list[BATCH_MAX * TRIGGERS_MAX];
    Field remains[BATCH_MAX * TRIGGERS_MAX]; /* what each chain leaves */
} Triggers;

/* One source, built for each width of vector. All engines give the same results. */
typedef struct {
    const char *name;
    bool (*is_supported)();
    /* What step `number` of a chain would remove, nuisance included. No blobs if nothing pops. */
    ChainStep (*step)(const Field *field, int number, Plane *gone);
    /* Plays out the whole chain. */
    Chain (*resolve)(Field *field);
    /* These two take up to BATCH_MAX fields, at rest. */
    void (*count_joints)(const Field *fields, int count, JointCounts *results);
    void (*try_triggers)(const Field *fields, int count, int colours, Triggers *triggers);
} BlobsEngine;

/* The engines that this processor can run, fastest first; null after the last. */
const BlobsEngine *engine_at(int index);

Field field_of_grid(const Grid *grid);

static inline Plane field_occupied(const Field *field)
{
    return field->planes[0] | field->planes[1] | field->planes[2];
}

static inline bool plane_is_empty(Plane plane)
{
    const PlaneHalves halves = (PlaneHalves)plane;
    return (halves[0] | halves[1]) == 0;
}

static inline int plane_count(Plane plane)
{
    const PlaneHalves halves = (PlaneHalves)plane;
    return __builtin_popcountll(halves[0]) + __builtin_popcountll(halves[1]);
}

static inline bool fields_are_equal(const Field *one, const Field *other)
{
    return plane_is_empty((one->planes[0] ^ other->planes[0]) |
                          (one->planes[1] ^ other->planes[1]) |
                          (one->planes[2] ^ other->planes[2]));
}

/* Of a column in which nothing floats. */
static inline int field_height(const Field *field, int x)
{
    return __builtin_ctz(field_occupied(field)[x] + 1U);
}

/* Every row of one column. */
static inline Plane plane_column(int x)
{
    const Plane lanes = {0, 1, 2, 3, 4, 5, 6, 7};
    return (Plane)(lanes == (uint16_t)x);
}

/* Puts blobs of one kind into empty cells. */
static inline void field_add(Field *field, Plane cells, int kind)
{
    field->planes[0] |= cells & (uint16_t)(0 - (kind & 1));
    field->planes[1] |= cells & (uint16_t)(0 - (kind >> 1 & 1));
    field->planes[2] |= cells & (uint16_t)(0 - (kind >> 2));
}

/* Lets a blob fall down a column. It is lost if that is full. */
static inline void field_drop(Field *field, int x, int kind)
{
    const uint16_t rows = (1U << FIELD_ROWS) - 1;
    field_add(field, (field_occupied(field) + 1) & plane_column(x) & rows, kind);
}
