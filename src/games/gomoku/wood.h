/* The empty board, and what the stones need to know of it. */
#pragma once

#include "board_view.h"

enum {
    WOOD = COLOUR(HUE_WOOD, SHADE_BASE),
    GRAIN = COLOUR(HUE_WOOD, SHADE_DEEP),
    ENGRAVING = COLOUR(HUE_WOOD, SHADE_DARK),
    WARNING = COLOUR(HUE_RED, SHADE_DEEP),
};

/* 0 for the first place, 2 for the last, and 1 between. */
static inline int edge_of(int place, int size)
{
    return (place > 0) + (place == size - 1);
}

/* The cells of a point: its stone, and a column on each side, which neighbours may share. */
Rect wood_tile(const BoardView *view, Point point);
Point wood_middle(Rect tile);
/* Writes on whatever is behind. */
void wood_inscribe(Canvas *canvas, Point cell, wchar_t glyph, Pen pen);
/* The labels of `lit` stand out. */
void wood_draw(const BoardView *view, Point lit);
