#include "features.h"

#include <stdlib.h>
#include <string.h>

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
    int nearness; /* how much less than FAR_RANGE the gap is */
} NearestBody;

/* What is added up for a body as it is paired with each other one. */
typedef struct {
    int local[BODY_FEATURES];
    int covered, buried;    /* widths */
    NearestBody nearest[2]; /* of its own kind, and of the next */
} BodyTotals;

/* How two bodies lie, from the first to the second. */
typedef struct {
    Vector span;
    int gap;
    int shared_width;
    int across[RANGES], up[RANGES]; /* their proximity, split by direction */
} BodyPair;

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

/* In whole units. vector_length is more exact than features need, and takes twice as long. */
static inline int rough_length(Vector span)
{
    const int longer = max(abs(span.x), abs(span.y));
    const int guess = longer + min(abs(span.x), abs(span.y)) * 3 / 8 + 1;
    return max((guess + (span.x * span.x + span.y * span.y) / guess) / 2, 1);
}

/* How much of the line between two bodies is clear of others; a larger one blocks more. */
static int path_clearance(const PileCircles *circles, const BodyCircle *from, const BodyCircle *to)
{
    const int dx = to->x - from->x;
    const int dy = to->y - from->y;
    const int length = rough_length((Vector){dx, dy});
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

static inline BodyPair pair_of(const BodyCircle *body, const BodyCircle *other)
{
    static const int RANGE_LIMITS[RANGES] = {20, 88, FAR_RANGE};
    BodyPair pair = {.span = {other->x - body->x, other->y - body->y}};
    const int length = rough_length(pair.span);
    const int per_length = FIXED_ONE / length;
    pair.gap = length - body->radius - other->radius;
    pair.shared_width = max(min(body->x + body->radius, other->x + other->radius) -
                                max(body->x - body->radius, other->x - other->radius),
                            0);
#pragma GCC unroll 3
    for (int range = 0; range < RANGES; range++) {
        const int near = proximity(pair.gap, RANGE_LIMITS[range]) * per_length;
        pair.across[range] = near * abs(pair.span.x) >> FIXED_BITS;
        pair.up[range] = near * abs(pair.span.y) >> FIXED_BITS;
    }
    return pair;
}

/* `rank` is how many kinds larger the other is, and `sign` is -1 if it is the pair's first. */
static inline void add_neighbour(BodyTotals *totals, const BodyPair *pair, const BodyCircle *other,
                                 int rank, int sign)
{
    const bool is_right = sign * pair->span.x > 0;
    const bool is_above = sign * pair->span.y > 0;
    int *sides = &totals->local[(RANK_MAX + clamp(rank, -RANK_MAX, RANK_MAX)) * RANGES * SIDES];
#pragma GCC unroll 3
    for (int range = 0; range < RANGES; range++) {
        sides[range * SIDES + is_right] += pair->across[range];
        sides[range * SIDES + 2 + is_above] += pair->up[range];
    }
    totals->covered += is_above * pair->shared_width;
    totals->buried += (is_above & (rank > 0)) * pair->shared_width;
    if (rank >= 0 && rank < COUNT_OF(totals->nearest) &&
        FAR_RANGE - pair->gap > totals->nearest[rank].nearness)
        totals->nearest[rank] = (NearestBody){other, FAR_RANGE - pair->gap};
}

static void measure_pairs(const PileCircles *circles, BodyTotals *totals, PileFeatures *features)
{
    int edges = 0;
    for (int i = 0; i < circles->count; i++) {
        const BodyCircle body = circles->bodies[i];
        for (int j = 0; j < i; j++) {
            const BodyCircle *other = &circles->bodies[j];
            const BodyPair pair = pair_of(&body, other);
            const int rank = other->kind - body.kind;
            const int weight = proximity(pair.gap, EDGE_RANGE) * (FRACTION_ONE / 2 / FEATURE_ONE);
            add_neighbour(&totals[i], &pair, other, rank, 1);
            add_neighbour(&totals[j], &pair, &circles->bodies[i], -rank, -1);
            features->edges[edges] = (PileEdge){{(uint8_t)i, (uint8_t)j}, (int16_t)weight};
            edges += (weight > 0) & (edges < EDGES_MAX - 1);
        }
    }
    features->edge_count = edges;
}

static void measure_access(const PileCircles *circles, const BodyCircle *body, BodyTotals *totals)
{
    int *local = totals->local;
    local[FEATURE_COVERED] = min(totals->covered * FEATURE_ONE / (4 * body->radius), FEATURE_ONE);
    local[FEATURE_BURIED] = min(totals->buried * FEATURE_ONE / (2 * body->radius), FEATURE_ONE);
    for (int rank = 0; rank < COUNT_OF(totals->nearest); rank++) {
        const NearestBody *nearest = &totals->nearest[rank];
        if (nearest->body)
            local[FEATURE_SAME_KIND_PATH + rank] =
                proximity(FAR_RANGE - nearest->nearness, FAR_RANGE) *
                path_clearance(circles, body, nearest->body) / FEATURE_ONE;
    }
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
    BodyTotals totals[BODIES_MAX];
    memset(totals, 0, (size_t)circles->count * sizeof *totals);
    measure_skyline(circles, global, columns);
    measure_pairs(circles, totals, features);
    features->count = circles->count;
    for (int i = 0; i < circles->count; i++) {
        const BodyCircle *body = &circles->bodies[i];
        const int kind = (2 * body->kind * (NETWORK_KINDS - 1) + last) / (2 * last);
        int *local = totals[i].local;
        local[FEATURE_EXPOSED] = columns[i] * COLUMN_WIDTH * FEATURE_ONE / (2 * body->radius);
        measure_access(circles, body, &totals[i]);
        measure_position(body, local);
        narrow(features->local[i], local, BODY_FEATURES);
        features->kinds[i] = (uint8_t)kind;
        global[GLOBAL_COUNTS + kind] += FEATURE_ONE / 2;
        global[GLOBAL_MASS] += FEATURE_ONE >> (NETWORK_KINDS - 1 - kind);
    }
    narrow(features->global, global, GLOBAL_FEATURES);
}
