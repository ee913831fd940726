/* The wooden board and its stones, at any scale, and scrolled if need be. */
#pragma once

#include "rules.h"

enum { BOARD_SCALE_MAX = 7 };

typedef struct {
    Canvas *canvas;
    const Gomoku *game;
    int scale;  /* rows to a point */
    Rect shown; /* in points */
    Rect frame; /* in cells, with the labels */
} BoardView;

/* The smallest frame for so many points, and the one that suits a room which holds that. */
Size board_view_least_size(const Gomoku *game, int scale, Size points);
Size board_view_size(const Gomoku *game, int scale, Size points, Size room);
/* How many points a frame of at most this size can show. */
Size board_view_capacity(const Gomoku *game, int scale, Size room);
bool board_view_point_at(const BoardView *view, Point cell, Point *point);
void board_view_draw(const BoardView *view, const Scene *scene, bool with_cursor);

/* One stone on a piece of board three cells wide. */
void board_view_draw_token(Canvas *canvas, Point cell, Side side);
/* Rows of `.`, `x` and `o` ending with null; capitals are lit. */
void board_view_draw_sketch(Canvas *canvas, Point corner, const char *const *rows);
