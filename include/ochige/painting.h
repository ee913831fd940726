/*
 * Round shapes in block characters. Shapes are laid one over another at 8 by 8 samples a cell,
 * and then each cell gets the character and the two colours that differ least from its samples.
 * A cell is worked out again only when its shapes change. It needs canvas_has_pixels.
 *
 *     Painting *painting = painting_begin(canvas, cells);
 *     paint_disc(painting, middle, 3 * FINE_COLUMN, COLOUR(HUE_RED, SHADE_BASE));
 *     paint_text(painting, middle, PEN(COLOUR_BLACK), "^^");
 *     painting_finish(painting);
 *
 * Places and lengths are in fine units, which are square and count from the canvas's corner.
 * What is left bare, or is painted in COLOUR_NONE, shows the paper that the canvas had there.
 */
#pragma once

#include "ochige/canvas.h"

enum { FINE_COLUMN = 8, FINE_ROW = 16 };

Rect fine_of_cells(Rect cells);

static inline Point fine_middle(Rect cells)
{
    return rect_middle(fine_of_cells(cells));
}

/* Every cell that `fine` touches. */
Rect cells_of_fine(Rect fine);

typedef struct Painting Painting;

/* Nothing is drawn outside `cells`, and nothing at all until the painting is finished. */
Painting *painting_begin(Canvas *canvas, Rect cells);
/* Fits the cells, puts them on the canvas and frees the painting. */
void painting_finish(Painting *painting);

/* Until painting_unclip, shapes are cut off at the edges of `fine`. */
void painting_clip(Painting *painting, Rect fine);
void painting_unclip(Painting *painting);

/* A box whose corners are rounded to `radius`, or as far as they can be. */
void paint_box(Painting *painting, Rect box, int radius, Colour colour);
void paint_oval(Painting *painting, Rect box, Colour colour);
void paint_disc(Painting *painting, Point middle, int radius, Colour colour);
/* A stroke with round ends. */
void paint_line(Painting *painting, Point from, Point to, int thickness, Colour colour);

/*
 * Single-width text, as nearly centred on `middle` as cells allow. Each character takes a whole
 * cell, on the colour that most of the cell has unless the pen has a paper. A space is skipped,
 * and a later shape that covers half a cell hides its character.
 */
void paint_text(Painting *painting, Point middle, Pen pen, const char *string);
