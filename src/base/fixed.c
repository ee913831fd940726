/* Stored games depend on every constant here. */
#include "ochige/fixed.h"

#include <stdlib.h>

enum { ANGLE_BITS = 32, DEGREES = 360, ANGLE_PER_RADIAN = 683565276 };

constexpr Angle QUARTER_TURN = 1U << (ANGLE_BITS - 2);

/* A first guess that is out by 4% at most, and two of Newton's steps. */
Fixed vector_length(Vector vector)
{
    const int64_t square = (int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y;
    const int64_t longer = max(abs(vector.x), abs(vector.y));
    const int64_t shorter = min(abs(vector.x), abs(vector.y));
    if (longer == 0)
        return 0;
    int64_t length = (123 * longer + 51 * shorter + 127) / 128;
    length = (length + square / length) / 2;
    return (Fixed)((length + square / length) / 2);
}

int64_t whole_root(int64_t square)
{
    if (square <= 0)
        return 0;
    int64_t root = (int64_t)1 << (65 - __builtin_clzll((uint64_t)square)) / 2;
    while (square / root < root)
        root = (root + square / root) / 2;
    return root;
}

Angle angle_of_degrees(int degrees)
{
    return (Angle)(((uint64_t)wrap(degrees, DEGREES) << ANGLE_BITS) / DEGREES);
}

int angle_degrees(Angle angle)
{
    return (int)(((uint64_t)angle * DEGREES + 2 * (uint64_t)QUARTER_TURN) >> ANGLE_BITS) % DEGREES;
}

Angle angle_of_arc(Fixed arc, int radius)
{
    return (Angle)((int64_t)arc * ANGLE_PER_RADIAN / FIXED(radius));
}

/* An odd polynomial over the half turn from -90 to 90 degrees, which mirrors the other half. */
static Fixed sine(Angle angle)
{
    static const Fixed TERMS[] = {-1136, 20823, -169316, 411773};
    const Angle from_trough = angle + QUARTER_TURN;
    const Angle rising = from_trough <= 2 * QUARTER_TURN ? from_trough : 0 - from_trough;
    const Fixed quarters = (Fixed)(rising / (QUARTER_TURN >> FIXED_BITS)) - FIXED_ONE;
    const Fixed square = fixed_times(quarters, quarters);
    Fixed sum = 0;
    for (int i = 0; i < COUNT_OF(TERMS); i++)
        sum = fixed_times(sum, square) + TERMS[i];
    return fixed_times(sum, quarters);
}

Vector angle_heading(Angle angle)
{
    return (Vector){sine(angle + QUARTER_TURN), sine(angle)};
}

Vector vector_turned(Vector vector, Vector heading)
{
    const Vector back = {heading.x, -heading.y};
    return (Vector){vector_dot(vector, back), vector_dot(vector, vector_across(back))};
}
