/* A body as a picture: which dots are its flesh, its pattern, its face and its leaves. */
#pragma once

#include "pile.h"
#include "skins.h"

#include "ochige/braille.h"

typedef enum {
    MANNER_PLAIN,
    MANNER_ALARMED, /* red, or without colour filled in */
    MANNER_SHADOW,  /* a dotted outline */
    MANNER_HINT,    /* a bright one */
} Manner;

typedef struct {
    const Set *set;
    const Body *body;
    Point centre; /* a dot */
    Fixed scale;  /* dots to a box unit */
    Manner manner;
} Figure;

/* A figure made ready, in dots and in its own frame. */
typedef struct {
    const Figure *figure;
    const Skin *skin;
    Style style;
    Vector heading;
    Vector skin_heading;
    Fixed radius;
    Fixed reach; /* with its sprig */
    bool has_face;
    int disc_count;
    Disc discs[CIRCLES_MAX];
    Disc sprig; /* holds all the strokes */
    int stroke_count;
    Disc strokes[SPRIG_STROKES_MAX][2];
} Model;

/* Where a point lies in a shape. */
typedef struct {
    Fixed depth;    /* below the surface; negative outside */
    Vector outward; /* from the spine */
    Fixed girth;    /* the radius there */
} Probe;

/* What a cell holds of a figure. */
typedef struct {
    Dots body, rim, skin, sprig;
} Sample;

Model model_of(const Figure *figure, Style style);
/* A quick test, which errs towards true. */
bool model_nears(const Model *model, Point cell);
Sample model_sample(const Model *model, Point cell);
/* Of the middle of the cell; `outward` is on the screen, with y up, and is 1 long at the rim. */
Probe model_probe(const Model *model, Point cell);
