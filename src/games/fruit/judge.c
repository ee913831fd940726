#include "judge.h"

#include <stdlib.h>

/* Lengths are in box units. */
enum {
    COLUMNS = 16,
    COLUMN_WIDTH = BOX_WIDTH / COLUMNS,
    TWIN_RANGE = 300,
    SENIOR_RANGE = 200,
    ELDER_RANGE = 100,
    BURYING_RANGE = 60,
    TOUCHING_RANGE = 20,
    PERIL_RANGE = 200,
    RANK_MAX = 3, /* a greater difference in kind counts as this */
};

/* A body as a plain circle, mirrored so that the largest is at the left. */
typedef struct {
    int x, y, radius, kind;
} Ball;

typedef struct {
    int count;
    Ball balls[BODIES_MAX];
} Sketch;

/* The nearest ball of some kind. */
typedef struct {
    const Ball *ball;
    int gap;
} Nearest;

static void sketch_pile(const Pile *pile, Sketch *sketch)
{
    int largest = 0;
    sketch->count = pile->count;
    for (int i = 0; i < pile->count; i++) {
        const Body *body = &pile->bodies[i];
        sketch->balls[i] = (Ball){fixed_round(body->centre.x), fixed_round(body->centre.y),
                                  body_shape(pile->set, body)->radius, body->kind};
        largest = body->kind > pile->bodies[largest].kind ? i : largest;
    }
    const bool mirrored = pile->count > 0 && sketch->balls[largest].x > BOX_WIDTH / 2;
    for (int i = 0; i < pile->count && mirrored; i++)
        sketch->balls[i].x = BOX_WIDTH - sketch->balls[i].x;
}

/* Any gap of `range` or more is given as `range`, which saves most of the square roots. */
static int gap_between(const Ball *one, const Ball *other, int range)
{
    const Vector span = {other->x - one->x, other->y - one->y};
    const int touching = one->radius + other->radius;
    if (!vector_is_within(span, touching + range))
        return range;
    return clamp(vector_length(span) - touching, 0, range);
}

/* Falls steeply at first: a small gap matters far more than the same again at a distance. */
static int nearness(int gap, int range)
{
    return TRAIT_FULL * (range - gap) / (range + 2 * gap);
}

/* How much of the line between two balls is barred by others; a larger one bars more. */
static int screen_between(const Sketch *sketch, const Ball *from, const Ball *to)
{
    const int dx = to->x - from->x;
    const int dy = to->y - from->y;
    const int length = larger(vector_length((Vector){dx, dy}), 1);
    int barred = 0;
    for (const Ball *ball = sketch->balls; ball < sketch->balls + sketch->count; ball++) {
        const int along = (ball->x - from->x) * dx + (ball->y - from->y) * dy;
        const int aside = abs((ball->x - from->x) * dy - (ball->y - from->y) * dx);
        if (along > 0 && along < dx * dx + dy * dy)
            barred += larger(ball->radius + from->radius / 2 - aside / length, 0);
    }
    return smaller(barred * TRAIT_FULL / (2 * from->radius), TRAIT_FULL);
}

static void measure_kin(const Sketch *sketch, const Ball *ball, int traits[TRAIT_COUNT])
{
    static const int RANGES[] = {TWIN_RANGE, SENIOR_RANGE, ELDER_RANGE};
    Nearest kin[] = {{NULL, TWIN_RANGE + 1}, {NULL, SENIOR_RANGE}, {NULL, ELDER_RANGE}};
    for (const Ball *other = sketch->balls; other < sketch->balls + sketch->count; other++) {
        const int rank = other->kind - ball->kind;
        if (other == ball || rank < 0 || rank >= COUNT_OF(kin))
            continue;
        const int gap = gap_between(ball, other, RANGES[rank]);
        if (gap < kin[rank].gap)
            kin[rank] = (Nearest){other, gap};
    }
    if (kin[0].ball) {
        traits[TRAIT_TWIN] = TRAIT_FULL;
        traits[TRAIT_TWIN_NEAR] = nearness(kin[0].gap, TWIN_RANGE);
        traits[TRAIT_TWIN_SCREEN] = screen_between(sketch, ball, kin[0].ball);
        traits[TRAIT_TWIN_CLEAR] =
            traits[TRAIT_TWIN_NEAR] * (TRAIT_FULL - traits[TRAIT_TWIN_SCREEN]) / TRAIT_FULL;
        traits[TRAIT_TWIN_STACKED] = traits[TRAIT_TWIN_NEAR] * abs(kin[0].ball->y - ball->y) /
                                     (2 * ball->radius + kin[0].gap);
    }
    if (kin[1].ball) {
        const int near = nearness(kin[1].gap, SENIOR_RANGE);
        traits[TRAIT_SENIOR_NEAR] = near;
        traits[TRAIT_SENIOR_SCREEN] = near * screen_between(sketch, ball, kin[1].ball) / TRAIT_FULL;
        traits[TRAIT_SENIOR_ABOVE] =
            near * (kin[1].ball->y - ball->y) / (ball->radius + kin[1].ball->radius + kin[1].gap);
    }
    traits[TRAIT_ORPHANED] = kin[1].ball ? 0 : TRAIT_FULL;
    traits[TRAIT_ELDER_NEAR] = nearness(kin[2].gap, ELDER_RANGE);
}

/* The part of a ball's width, or height, that another shares. */
static int shared_part(const Ball *ball, const Ball *other, int offset)
{
    const int shared = smaller(ball->radius, offset + other->radius) -
                       larger(-ball->radius, offset - other->radius);
    return shared > 0 ? shared * TRAIT_FULL / (2 * ball->radius) : 0;
}

static void measure_neighbours(const Sketch *sketch, const Ball *ball, int traits[TRAIT_COUNT])
{
    int flanks[2] = {0};
    for (const Ball *other = sketch->balls; other < sketch->balls + sketch->count; other++) {
        const int rank = clamp(other->kind - ball->kind, -RANK_MAX, RANK_MAX);
        const int cover = other->y > ball->y ? shared_part(ball, other, other->x - ball->x) : 0;
        const int gap = gap_between(ball, other, BURYING_RANGE);
        traits[TRAIT_HIDDEN] += cover;
        if (rank > 0 && gap < BURYING_RANGE) {
            const int flank = shared_part(ball, other, other->y - ball->y) * rank / RANK_MAX *
                              nearness(gap, BURYING_RANGE) / TRAIT_FULL;
            traits[TRAIT_BURIED] += cover * rank / RANK_MAX;
            flanks[other->x > ball->x] = larger(flanks[other->x > ball->x], flank);
        } else if (rank < -1 && gap < TOUCHING_RANGE) {
            traits[TRAIT_LITTERED] += cover;
            traits[TRAIT_STRANGERS] += TRAIT_FULL * (-rank - 1) / 8;
        }
    }
    traits[TRAIT_HIDDEN] = smaller(traits[TRAIT_HIDDEN], TRAIT_FULL);
    traits[TRAIT_CORNERED] = flanks[1];
    traits[TRAIT_WEDGED] = smaller(flanks[0], flanks[1]);
}

/* Comes last, since it builds on the other traits. */
static void measure_place(const Ball *ball, int traits[TRAIT_COUNT])
{
    const int peril = larger(ball->y + ball->radius / 2 + PERIL_RANGE - DANGER_LINE, 0);
    traits[TRAIT_PRESENCE] = TRAIT_FULL;
    traits[TRAIT_HEIGHT] = ball->y * TRAIT_FULL / DANGER_LINE;
    traits[TRAIT_PERIL] = peril * peril * TRAIT_FULL / (PERIL_RANGE * PERIL_RANGE);
    traits[TRAIT_DISTANCE] = (ball->x - ball->radius) * TRAIT_FULL / BOX_WIDTH;
    traits[TRAIT_WALLED] =
        nearness(clamp(smaller(ball->x, BOX_WIDTH - ball->x) - ball->radius, 0, BURYING_RANGE),
                 BURYING_RANGE);
    traits[TRAIT_SUNK] = traits[TRAIT_HIDDEN] * (TRAIT_FULL - traits[TRAIT_HEIGHT]) / TRAIT_FULL;
    traits[TRAIT_PRIMED] =
        traits[TRAIT_SENIOR_NEAR] * (TRAIT_FULL - traits[TRAIT_HIDDEN]) / TRAIT_FULL;
}

/* The mean depth of the air that lies under the skyline. */
static int measure_hollows(const Sketch *sketch)
{
    int tops[COLUMNS] = {0};
    int area = 0;
    for (const Ball *ball = sketch->balls; ball < sketch->balls + sketch->count; ball++) {
        const int radius = ball->radius;
        const int last = smaller((ball->x + radius) / COLUMN_WIDTH, COLUMNS - 1);
        area -= radius * radius * 22 / 7;
        for (int column = larger(ball->x - radius, 0) / COLUMN_WIDTH; column <= last; column++) {
            const int dx = column * COLUMN_WIDTH + COLUMN_WIDTH / 2 - ball->x;
            /* A parabola is near enough to the top of a circle. */
            if (abs(dx) < radius)
                tops[column] = larger(tops[column], ball->y + radius - 2 * dx * dx / (3 * radius));
        }
    }
    for (int column = 0; column < COLUMNS; column++)
        area += tops[column] * COLUMN_WIDTH;
    return area / BOX_WIDTH;
}

/* An odd kind is judged as the round one that stands at its place on the ladder. */
void measure_pile(const Pile *pile, Measures *measures)
{
    const int last = pile->set->kinds - 1;
    Sketch sketch;
    sketch_pile(pile, &sketch);
    *measures = (Measures){.of[HOLLOWS] = measure_hollows(&sketch) * TRAIT_FULL};
    for (const Ball *ball = sketch.balls; ball < sketch.balls + sketch.count; ball++) {
        const int kind = (2 * ball->kind * (KINDS_JUDGED - 1) + last) / (2 * last);
        int traits[TRAIT_COUNT] = {0};
        measure_kin(&sketch, ball, traits);
        measure_neighbours(&sketch, ball, traits);
        measure_place(ball, traits);
        for (int trait = 0; trait < TRAIT_COUNT; trait++)
            measures->of[trait * KINDS_JUDGED + kind] += traits[trait] * ball->radius;
    }
}

int judge_pile(const Measures *weights, const Pile *pile)
{
    Measures measures;
    int64_t cost = 0;
    measure_pile(pile, &measures);
    for (int i = 0; i < MEASURES; i++)
        cost += (int64_t)weights->of[i] * measures.of[i];
    return (int)(cost / TRAIT_FULL) + (pile_is_overflowing(pile) ? COST_OF_LOSS : 0);
}
