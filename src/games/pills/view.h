#pragma once

#include "../well/view.h"
#include "rules.h"

Hue pills_hue(int colour);
TileLook pills_virus_look(int colour);
TileLook pills_tile_look(const Grid *grid, Point cell);
/* Gives every rainbow half that has been drawn its colours. */
void pills_stripe_rainbows(Canvas *canvas, Rect area);

/* For WellLook: the three big viruses, the one on a duellist's card, and the doctor. */
void pills_draw_viruses(const WellView *view, Rect room);
void pills_draw_portrait(const WellView *view, Rect room);
int pills_draw_doctor(const WellView *view, Rect room);

Size pills_least_size(const Setup *setup);
Rect pills_draw(const void *state, const Scene *scene, Canvas *canvas);
void pills_draw_picture(Canvas *canvas, Point corner);
void pills_draw_example(Canvas *canvas, Point corner);
int pills_summary(const void *state, Text *headline, Fact *facts);
