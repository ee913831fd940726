/* An analysis in words: a column beside the game, or where that cannot fit, a line under it. */
#pragma once

#include "ochige/analysis.h"

typedef struct {
    Rect rect;
    bool beside;
} PanelPlace;

/*
 * Takes room from a game's area, but leaves it `least`. If there is none, the line covers the
 * `foot_rows` that lie under the area, and at worst the game's last row.
 */
PanelPlace panel_place_take(Rect *area, Size least, int foot_rows);

/* Draw the game first, with Scene.analysis set. `analysis` is null while there is none. */
void analysis_panel_draw(Canvas *canvas, PanelPlace place, const Game *game,
                         const Analysis *analysis);
/* A move with its value, and its reason under that. It takes those rows from the column. */
void rated_move_draw(Canvas *canvas, Rect *column, const Game *game, const char *mark,
                     const RatedMove *rated);
/* The best move and its reason, over the last rows of the canvas. */
void hint_draw(Canvas *canvas, const Analysis *analysis);
