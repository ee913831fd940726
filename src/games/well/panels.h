/* What stands beside a well. Each panel takes its rows off the top of a column. */
#pragma once

#include "view.h"

void panel_of_facts(Canvas *canvas, Rect *column, const char *title, const Fact *facts, int count);
/* The time, or in practice the moves. */
Fact clock_fact(const WellView *view);
Fact seed_fact(const Scene *scene, int width);
/* The pairs to come, side by side and centred, at the largest scale up to `scale` that fits. */
void draw_coming_pairs(const WellView *view, Rect room, int scale);
void panel_of_pairs(const WellView *view, Rect *column, int scale);
/* What the well has just done, as large as the room allows. False if there is nothing to say. */
bool draw_callout(const WellView *view, Rect room, Colour ink);
