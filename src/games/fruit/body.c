/* The geometry of one body. */
#include "pile.h"

Body body_of(const FruitSet *set, int kind, Vector centre, Angle angle)
{
    return (Body){centre, angle, .size = FIXED_ONE, .kind = (uint8_t)kind,
                  .bounding_radius = (uint8_t)shape_bounding_radius(&set->shapes[kind])};
}

int body_discs(const FruitSet *set, const Body *body, Disc discs[CIRCLES_MAX])
{
    const FruitShape *shape = body_shape(set, body);
    discs[0] = (Disc){.radius = shape->radius * body->size};
    if (shape_is_round(shape))
        return 1;
    const Vector heading = angle_heading(body->angle);
    for (int i = 0; i < shape->circle_count; i++) {
        const Circle *circle = &shape->circles[i];
        const Vector flat = {circle->x * body->size, circle->y * body->size};
        discs[i] = (Disc){vector_turned(flat, heading), circle->radius * body->size};
    }
    return shape->circle_count;
}

Extent body_extent(const FruitSet *set, const Body *body)
{
    Disc discs[CIRCLES_MAX];
    Extent extent = {};
    for (int i = body_discs(set, body, discs) - 1; i >= 0; i--) {
        extent.left = max(extent.left, discs[i].radius - discs[i].offset.x);
        extent.right = max(extent.right, discs[i].radius + discs[i].offset.x);
        extent.bottom = max(extent.bottom, discs[i].radius - discs[i].offset.y);
    }
    return extent;
}

Body body_in_hand(const FruitSet *set, int kind, int x)
{
    Body body = body_of(set, kind, (Vector){0, FIXED(DROP_HEIGHT)}, 0);
    const Extent extent = body_extent(set, &body);
    body.centre.x =
        FIXED(clamp(x, fixed_round(extent.left), BOX_WIDTH - fixed_round(extent.right)));
    return body;
}

int place_in_hand(const FruitSet *set, int kind, int x)
{
    return fixed_round(body_in_hand(set, kind, x).centre.x);
}
