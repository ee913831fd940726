/* A fruit's face. It is text, which stays sharp and upright however the fruit is drawn. */
#pragma once

#include "model.h"

enum { FACE_ROWS = 2 };

/* A space in a row lets the skin show. */
typedef struct {
    const wchar_t *rows[FACE_ROWS]; /* null past the last */
    Point corner;                   /* a cell */
} FruitFace;

/* It has no rows if the fruit is too small for one. */
FruitFace face_of(const FruitModel *model);
