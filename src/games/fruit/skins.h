/* What each kind looks like. */
#pragma once

#include "shapes.h"

#include "ochige/colour.h"
#include "ochige/fixed.h"

/* A dot on a body, in the body's own frame: x along it and y up. */
typedef struct {
    Vector dots;  /* from the centre */
    Vector place; /* the same, as a part of its radius */
    Fixed pitch;  /* in dots: how often a pattern should repeat at this size */
} SkinPoint;

/* A line that tapers, with round ends, in hundredths of the body's radius. */
typedef struct {
    Circle from, to;
} Taper;

enum { SPRIG_STROKES_MAX = 5 };

/* Stalks and leaves. */
typedef struct {
    int count;
    Taper strokes[SPRIG_STROKES_MAX];
} Sprig;

typedef struct {
    Hue hue;
    char filling;                            /* in ASCII */
    bool (*is_inked)(const SkinPoint *spot); /* null for all over */
    const Sprig *sprig;
} FruitSkin;

const FruitSkin *skin_of(const FruitSet *set, int kind);
