/* Bodies in braille dots or in ASCII, at any size and angle. */
#pragma once

#include "model.h"

/* Who has a cell. A body's claim is STRENGTH_DOT for each of its dots there. */
enum {
    STRENGTH_LINE = 1,
    STRENGTH_GUIDE,
    STRENGTH_SPRIG,
    STRENGTH_DOT = 32,
    STRENGTH_SPARK = 3 * STRENGTH_DOT,
    STRENGTH_NUMBER = 32 * STRENGTH_DOT,
};

void paint_figure(Braille *braille, const Figure *figure);
/* A kind at rest, with this reach in dots. */
void paint_kind(Braille *braille, const Set *set, int kind, Point centre, Fixed reach);
/* The colour for a kind's name and sparks. */
Colour kind_colour(const Set *set, int kind);
/* The dot at this distance and angle from a centre. */
Point dot_round(Point centre, Fixed radius, Angle angle);
