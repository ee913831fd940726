#pragma once

#include "../well/view.h"
#include "rules.h"

Hue blobs_hue(int kind);
/* For WellLook. */
void blob_paint(const WellView *view, const ShownTile *shown);
void blob_letter(const WellView *view, const ShownTile *shown);
/* `body` is the part of its `box` that a blob fills just now. */
void blob_paint_body(Painting *painting, Rect box, Rect body, TileColours colours);

Hue blobs_step_hue(const Event *step);
/* Whether the stack is close to blocking the entry. */
bool blobs_look_worried(const Well *well);

/* For WellLook: the mascot over the last chain's steps, and sparks and banners in the well. */
void blobs_draw_chain_panel(const WellView *view, Rect room);
void blobs_draw_mascot(const WellView *view, Rect room);
void blobs_draw_fireworks(const WellView *view);

Size blobs_least_size(const Setup *setup);
Rect blobs_draw(const void *state, const Scene *scene, Canvas *canvas);
void blobs_draw_picture(Canvas *canvas, Point corner);
void blobs_draw_example(Canvas *canvas, Point corner);
int blobs_summary(const void *state, int seat, Text *headline, Fact *facts);
