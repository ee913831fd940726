/* Bodies in braille dots, in solid colour or in ASCII, at any size and angle. */
#pragma once

#include "model.h"

#include "ochige/painting.h"

/* The strongest claim gets a cell. A body's is STRENGTH_DOT for each of its dots there. */
enum {
    STRENGTH_LINE = 1,
    STRENGTH_GUIDE,
    STRENGTH_SPRIG,
    STRENGTH_DOT = 32,
    STRENGTH_SPARK = 3 * STRENGTH_DOT,
    STRENGTH_NUMBER = 32 * STRENGTH_DOT,
};

/* What fruit is drawn on. Lines, sparks and patterns are dots in either look. */
typedef struct {
    Braille braille;
    bool solid;
    Painting *painting; /* null unless it is solid, and the style has the means */
} FruitSheet;

FruitSheet sheet_open(Canvas *canvas, Rect area, bool solid);
void sheet_close(FruitSheet *sheet);

void paint_figure(FruitSheet *sheet, const FruitFigure *figure);
/* A kind at rest, with this bounding radius in dots. */
void paint_kind(FruitSheet *sheet, const FruitSet *set, int kind, Point centre,
                Fixed bounding_radius);
/* The colour for a kind's name and sparks. */
Colour kind_colour(const FruitSet *set, int kind);
/* The dot at this distance and angle from a centre. */
Point dot_at_angle(Point centre, Fixed radius, Angle angle);
