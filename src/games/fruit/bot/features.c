#include "features.h"

#include <stdlib.h>

/* Lengths are in box units. */
enum {
    COLUMN_WIDTH = BOX_WIDTH / SKYLINE_COLUMNS,
    EDGE_RANGE = 48,
    WALL_RANGE = 72,
    FAR_RANGE = 384,
    DANGER_RANGE = 124,
    FULL_AREA = 50000,                  /* as a sum of squared radii */
    TYPICAL_MEAN = FEATURE_ONE * 3 / 5, /* subtracted to centre a feature, which speeds learning */
};

/* The nearest body of some kind. */
typedef struct {
    const BodyCircle *body;
    int gap;
} NearestBody;

void circles_of_pile(const Pile *pile, PileCircles *circles)
{
    const BodyCircle *largest = circles->bodies;
    BodyCircle *end = circles->bodies;
    bool mirrored = false;
    for (const Body *body = pile->bodies; body < pile->bodies + pile->count; body++) {
        if (body->kind == KIND_STONE)
            continue;
        *end =
            (BodyCircle){(int16_t)fixed_round(body->centre.x), (int16_t)fixed_round(body->centre.y),
                         (uint8_t)body_shape(pile->set, body)->radius, body->kind};
        if (end == largest || end->kind > largest->kind) {
            largest = end;
            mirrored = body->centre.x > FIXED(BOX_WIDTH / 2);
        }
        end++;
    }
    circles->count = (int)(end - circles->bodies);
    circles->kinds = pile->set->kinds;
    for (BodyCircle *circle = circles->bodies; mirrored && circle < end; circle++)
        circle->x = (int16_t)(BOX_WIDTH - circle->x);
}

int circles_area(const PileCircles *circles)
{
    int64_t sum = 0;
    for (int i = 0; i < circles->count; i++)
        sum += circles->bodies[i].radius * circles->bodies[i].radius;
    return (int)(sum * FEATURE_ONE / FULL_AREA);
}

/* Falls steeply at first: a small gap matters far more than the same again at a distance. */
static inline int proximity(int gap, int range)
{
    const unsigned left = (unsigned)(range - clamp(gap, 0, range)) * FEATURE_ONE / (unsigned)range;
    return (int)(left * left / FEATURE_ONE * left / FEATURE_ONE);
}

/* How much of the line between two bodies is clear of others; a larger one blocks more. */
static int path_clearance(const PileCircles *circles, const BodyCircle *from, const BodyCircle *to)
{
    const int dx = to->x - from->x;
    const int dy = to->y - from->y;
    const int length = max(vector_length((Vector){dx, dy}), 1);
    int blocked = 0;
    for (const BodyCircle *body = circles->bodies; body < circles->bodies + circles->count;
         body++) {
        const int along = (body->x - from->x) * dx + (body->y - from->y) * dy;
        const int aside = abs((body->x - from->x) * dy - (body->y - from->y) * dx);
        if (along > 0 && along < dx * dx + dy * dy)
            blocked += max(body->radius + from->radius / 2 - aside / length, 0);
    }
    return max(FEATURE_ONE - blocked * FEATURE_ONE / (2 * from->radius), 0);
}

/* Returns the gap between the two. */
static int add_proximity(const BodyCircle *body, const BodyCircle *other, int *local)
{
    static const int RANGE_LIMITS[RANGES] = {20, 88, FAR_RANGE};
    const Vector span = {other->x - body->x, other->y - body->y};
    const int length = max(vector_length(span), 1);
    const int gap = length - body->radius - other->radius;
    const int per_length = FIXED_ONE / length;
    const int across = abs(span.x) * per_length;
    const int up = abs(span.y) * per_length;
    const int rank = RANK_MAX + clamp(other->kind - body->kind, -RANK_MAX, RANK_MAX);
#pragma GCC unroll 3
    for (int range = 0; range < RANGES; range++) {
        int *sides = &local[(rank * RANGES + range) * SIDES];
        const int near = proximity(gap, RANGE_LIMITS[range]);
        sides[span.x > 0] += near * across >> FIXED_BITS;
        sides[2 + (span.y > 0)] += near * up >> FIXED_BITS;
    }
    return gap;
}

/* The width of a body that another lies over. */
static int width_covered(const BodyCircle *body, const BodyCircle *other)
{
    const int shared = min(body->x + body->radius, other->x + other->radius) -
                       max(body->x - body->radius, other->x - other->radius);
    return (other->y > body->y) * max(shared, 0);
}

static void measure_neighbours(const PileCircles *circles, int index, int *local,
                               PileFeatures *features)
{
    const BodyCircle *body = &circles->bodies[index];
    NearestBody nearest[] = {{nullptr, FAR_RANGE}, {nullptr, FAR_RANGE}};
    int covered_by_any = 0;
    int buried = 0;
    for (int i = 0; i < circles->count; i++) {
        const BodyCircle *other = &circles->bodies[i];
        if (other == body)
            continue;
        const int gap = add_proximity(body, other, local);
        const int rank = other->kind - body->kind;
        const int covered = width_covered(body, other);
        covered_by_any += covered;
        buried += (rank > 0) * covered;
        if (rank >= 0 && rank < COUNT_OF(nearest) && gap < nearest[rank].gap)
            nearest[rank] = (NearestBody){other, gap};
        features->edges[features->edge_count] =
            (PileEdge){(uint8_t)i, (uint8_t)index, (int16_t)(proximity(gap, EDGE_RANGE) / 2)};
        features->edge_count += (gap < EDGE_RANGE) & (features->edge_count < EDGES_MAX - 1);
    }
    local[FEATURE_COVERED] = min(covered_by_any * FEATURE_ONE / (4 * body->radius), FEATURE_ONE);
    local[FEATURE_BURIED] = min(buried * FEATURE_ONE / (2 * body->radius), FEATURE_ONE);
    for (int rank = 0; rank < COUNT_OF(nearest); rank++)
        if (nearest[rank].body)
            local[FEATURE_SAME_KIND_PATH + rank] =
                proximity(nearest[rank].gap, FAR_RANGE) *
                path_clearance(circles, body, nearest[rank].body) / FEATURE_ONE;
}

static void measure_position(const BodyCircle *body, int *local)
{
    const int danger = clamp(body->y + DANGER_RANGE - DANGER_LINE, 0, 2 * DANGER_RANGE);
    local[FEATURE_BIAS] = FEATURE_ONE;
    local[FEATURE_X] = (2 * body->x - BOX_WIDTH) * FEATURE_ONE / BOX_WIDTH;
    local[FEATURE_Y] = (2 * body->y - DANGER_LINE) * FEATURE_ONE / DANGER_LINE;
    local[FEATURE_DANGER] = danger * danger * FEATURE_ONE / (DANGER_RANGE * DANGER_RANGE);
    local[FEATURE_LEFT_WALL] = proximity(body->x - body->radius, WALL_RANGE);
    local[FEATURE_RIGHT_WALL] = proximity(BOX_WIDTH - body->x - body->radius, WALL_RANGE);
    local[FEATURE_FLOOR] = proximity(body->y - body->radius, WALL_RANGE);
}

/* Also counts the columns that each body is the top of. */
static void measure_skyline(const PileCircles *circles, int *global, int *columns)
{
    int tops[SKYLINE_COLUMNS] = {};
    int owners[SKYLINE_COLUMNS];
    for (int i = 0; i < circles->count; i++) {
        const BodyCircle *body = &circles->bodies[i];
        const int radius = body->radius;
        const int last = min((body->x + radius) / COLUMN_WIDTH, SKYLINE_COLUMNS - 1);
        for (int column = max(body->x - radius, 0) / COLUMN_WIDTH; column <= last; column++) {
            const int dx = column * COLUMN_WIDTH + COLUMN_WIDTH / 2 - body->x;
            /* A parabola is near enough to the top of a circle. */
            const int top = body->y + radius - 2 * dx * dx / (3 * radius);
            if (abs(dx) < radius && top > tops[column]) {
                tops[column] = top;
                owners[column] = i;
            }
        }
    }
    for (int column = 0; column < SKYLINE_COLUMNS; column++) {
        global[column] = tops[column] * FEATURE_ONE / DANGER_LINE - TYPICAL_MEAN;
        if (tops[column] > 0)
            columns[owners[column]]++;
    }
}

static inline void narrow(int16_t *narrowed, const int *values, int count)
{
    for (int i = 0; i < count; i++)
        narrowed[i] = (int16_t)min(values[i], INT16_MAX);
}

void features_extract(const PileCircles *circles, PileFeatures *features)
{
    const int last = circles->kinds - 1;
    int global[GLOBAL_FEATURES] = {[GLOBAL_AREA] = circles_area(circles) - TYPICAL_MEAN,
                                   [GLOBAL_MASS] = -TYPICAL_MEAN,
                                   [GLOBAL_BIAS] = FEATURE_ONE};
    int columns[BODIES_MAX] = {};
    measure_skyline(circles, global, columns);
    features->count = circles->count;
    features->edge_count = 0;
    for (int i = 0; i < circles->count; i++) {
        const BodyCircle *body = &circles->bodies[i];
        const int kind = (2 * body->kind * (NETWORK_KINDS - 1) + last) / (2 * last);
        int local[BODY_FEATURES] = {[FEATURE_EXPOSED] = columns[i] * COLUMN_WIDTH * FEATURE_ONE /
                                                        (2 * body->radius)};
        measure_neighbours(circles, i, local, features);
        measure_position(body, local);
        narrow(features->local[i], local, BODY_FEATURES);
        features->kinds[i] = (uint8_t)kind;
        global[GLOBAL_COUNTS + kind] += FEATURE_ONE / 2;
        global[GLOBAL_MASS] += FEATURE_ONE >> (NETWORK_KINDS - 1 - kind);
    }
    narrow(features->global, global, GLOBAL_FEATURES);
}
