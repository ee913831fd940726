#pragma once

#include "rules.h"

#include "../well/view.h"

Size tens_least_size(const Setup *setup);
Rect tens_draw(const void *state, const Scene *scene, Canvas *canvas);
void tens_draw_picture(Canvas *canvas, Point corner);
void tens_draw_example(Canvas *canvas, Point corner);
int tens_summary(const void *state, int seat, Text *headline, Fact *facts);

/* Two digits that make ten share a hue. */
Hue digit_hue(int digit);
/* For WellLook. */
void digit_paint(const WellView *view, const ShownTile *shown);
void digit_letter(const WellView *view, const ShownTile *shown);

/* On tiles this many half rows high, digits and signs are figures of half-block pixels. */
enum { FIGURE_TILE = 8, FIGURE_PITCH = 4, FIGURE_HEIGHT = 5 };

/* A digit, `+` or `=`. */
void digit_paint_figure(Painting *painting, Point corner, char symbol, Colour colour);

/* The sums of the step that is clearing, in the well. */
void sums_draw_clearing(const WellView *view);
/* The pairs of digits that share a hue, if there is room for them. */
void sums_draw_partners(const WellView *view, Rect room);
/* A panel of the latest sums and their points. */
void sums_draw_panel(const WellView *view, Rect room);
