/* A body as a picture: which dots are its flesh, its pattern and its leaves. */
#pragma once

#include "pile.h"
#include "skins.h"

#include "ochige/braille.h"

enum { FACE_RADIUS_MIN = FIXED_RATIO(9, 2) }; /* in dots */

typedef enum {
    DRAW_PLAIN,
    DRAW_ALARMED, /* red, or without colour filled in */
    DRAW_SHADOW,  /* a dotted outline */
    DRAW_HINT,    /* a bright one */
} DrawMode;

typedef struct {
    const FruitSet *set;
    const Body *body;
    Point centre; /* a dot */
    Fixed scale;  /* dots to a box unit */
    DrawMode mode;
} FruitFigure;

/* A figure's geometry, in dots and in its own frame. */
typedef struct {
    const FruitFigure *figure;
    const FruitSkin *skin;
    Style style;
    Vector heading;
    Vector skin_heading;
    Fixed radius;
    Fixed inverse_radius;  /* its inverse, which spares a division for each dot */
    Fixed bounding_radius; /* with its sprig */
    bool has_face;
    Vector face_offset; /* the thickest part of the body */
    Fixed face_radius;
    int disc_count;
    Disc discs[CIRCLES_MAX];
    Disc sprig; /* holds all the strokes */
    int stroke_count;
    Disc strokes[SPRIG_STROKES_MAX][2];
} FruitModel;

/* Where a point lies in a shape. */
typedef struct {
    Fixed depth;        /* below the surface; negative outside */
    Vector outward;     /* from the spine */
    Fixed local_radius; /* the radius there */
} ShapeProbe;

/* Which dots of a cell each part of a figure covers. */
typedef struct {
    Dots body, rim, skin, sprig;
} CellCoverage;

static inline bool style_needs_numbers(Style style)
{
    return style.ascii || style.theme == THEME_MONO || style.theme == THEME_COLOURBLIND;
}

FruitModel model_of(const FruitFigure *figure, Style style);
/* Where a point of the body is on the screen, in so many parts to a dot. */
Point model_place(const FruitModel *model, Vector offset, int parts);
CellCoverage model_coverage(const FruitModel *model, Point cell);
/* The dots that the pattern leaves out, in a cell that is wholly flesh; in any other, none. */
Dots model_pattern(const FruitModel *model, Point cell);
/* Of the middle of the cell; `outward` is on the screen, with y up, and is 1 long at the rim. */
ShapeProbe model_probe(const FruitModel *model, Point cell);
