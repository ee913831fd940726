/* Bodies in braille dots or in ASCII, at any size and angle. */
#pragma once

#include "pile.h"
#include "skins.h"

#include "ochige/braille.h"

/* Who has a cell. A body's claim is STRENGTH_DOT for each of its dots there. */
enum {
    STRENGTH_LINE = 1,
    STRENGTH_GUIDE,
    STRENGTH_SPRIG,
    STRENGTH_DOT = 32,
    STRENGTH_SPARK = 3 * STRENGTH_DOT,
    STRENGTH_NUMBER = 32 * STRENGTH_DOT,
};

typedef enum {
    MANNER_PLAIN,
    MANNER_ALARMED, /* red, or without colour filled in */
    MANNER_DIM,
    MANNER_SHADOW, /* a dotted outline */
    MANNER_HINT,   /* a bright one */
} Manner;

typedef struct {
    const Set *set;
    const Body *body;
    Point centre; /* a dot */
    Fixed scale;  /* dots to a box unit */
    Manner manner;
} Figure;

void paint_figure(Braille *braille, const Figure *figure);
/* A kind at rest, with this reach in dots. */
void paint_kind(Braille *braille, const Set *set, int kind, Point centre, Fixed reach,
                Manner manner);
/* The colour for a kind's name and sparks. */
Colour kind_colour(const Set *set, int kind);
/* The dot at this distance and angle from a centre. */
Point dot_round(Point centre, Fixed radius, Angle angle);
