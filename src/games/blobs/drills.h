/* The forms that chains are built from, as drills. */
#pragma once

#include "../well/view.h"

#include "ochige/editor.h"

extern const Coach BLOBS_COACH;

/* Under the tiles, the shapes of the groups that are still to be built. */
void blobs_paint_form(const WellView *view, const Drill *drill);
/* Letters the cells of the form that are still empty. */
void blobs_draw_guide(const WellView *view, const Drill *drill);
