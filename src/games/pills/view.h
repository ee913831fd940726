#pragma once

#include "../well/view.h"
#include "rules.h"

Hue pills_hue(int colour);
/* For WellLook. */
void pills_paint_tile(const WellView *view, const ShownTile *shown);
void pills_letter_tile(const WellView *view, const ShownTile *shown);
void pills_paint_virus(Painting *painting, Rect box, int colour, TileStyle style, int glance);

/* For WellLook: the three big viruses, the one on a duellist's card, and the doctor. */
void pills_draw_viruses(const WellView *view, Rect room);
void pills_draw_portrait(const WellView *view, Rect room);
int pills_draw_doctor(const WellView *view, Rect room);

Size pills_least_size(const Setup *setup);
Rect pills_draw(const void *state, const Scene *scene, Canvas *canvas);
void pills_draw_picture(Canvas *canvas, Point corner);
void pills_draw_example(Canvas *canvas, Point corner);
int pills_summary(const void *state, int seat, Text *headline, Fact *facts);
