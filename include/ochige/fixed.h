/* Fixed-point arithmetic, which gives the same bits from every compiler on every machine. */
#pragma once

#include "ochige/base.h"

typedef int32_t Fixed;

enum { FIXED_BITS = 18, FIXED_ONE = 1 << FIXED_BITS };

static_assert(-3 >> 1 == -2, "a right shift rounds down");

#define FIXED(whole) ((Fixed)((whole) * FIXED_ONE))
#define FIXED_RATIO(over, under) ((Fixed)((int64_t)(over) * FIXED_ONE / (under)))

static inline Fixed fixed_times(Fixed a, Fixed b)
{
    return (Fixed)((int64_t)a * b >> FIXED_BITS);
}

static inline Fixed fixed_over(Fixed a, Fixed b)
{
    return FIXED_RATIO(a, b);
}

static inline int fixed_round(Fixed value)
{
    return (value + FIXED_ONE / 2) >> FIXED_BITS;
}

typedef struct {
    Fixed x, y;
} Vector;

static inline Vector vector_plus(Vector a, Vector b)
{
    return (Vector){a.x + b.x, a.y + b.y};
}

static inline Vector vector_minus(Vector a, Vector b)
{
    return (Vector){a.x - b.x, a.y - b.y};
}

static inline Fixed vector_dot(Vector a, Vector b)
{
    return (Fixed)(((int64_t)a.x * b.x + (int64_t)a.y * b.y) >> FIXED_BITS);
}

/* A quarter turn anticlockwise. */
static inline Vector vector_across(Vector vector)
{
    return (Vector){-vector.y, vector.x};
}

static inline bool vector_is_within(Vector vector, Fixed length)
{
    return (int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y <= (int64_t)length * length;
}

/* Right to about one part in a million. */
Fixed vector_length(Vector vector);
/* The greatest whole number whose square is no more than `square`. */
int64_t whole_root(int64_t square);

/* Anticlockwise. A full turn is 2^32, so it wraps by itself. */
typedef uint32_t Angle;

Angle angle_of_degrees(int degrees);
int angle_degrees(Angle angle); /* 0 to 359 */
/* The angle under an arc of a circle whose radius is a whole number. */
Angle angle_of_arc(Fixed arc, int radius);
/* The cosine and sine. */
Vector angle_heading(Angle angle);
Vector vector_turned(Vector vector, Vector heading);
