#pragma once

#include "boxes.h"
#include "paint.h"

/* From the floor to the top of the largest fruit that is dealt, in hand. */
enum { SHOWN_HEIGHT = 612, BOX_COLUMNS_MIN = 30, BOX_COLUMNS_MAX = 240 };

/* One box on the screen. */
typedef struct {
    Canvas *canvas;
    const Scene *scene;
    const Fruit *fruit;
    int seat;
    Rect field;  /* the cells inside the box */
    Fixed scale; /* dots to a box unit */
    bool solid;
} FruitView;

/* A box with its walls and floor: of so many columns inside, and the largest that fits a room. */
Size box_size(int columns);
Size box_size_within(Size room);
/* The cells inside the largest box that fits, in the middle of the room. */
Rect box_field(Rect room);
FruitView fruit_view_of(Canvas *canvas, const Scene *scene, const Fruit *fruit, int seat,
                        Rect room);
void box_draw(const FruitView *view);
/* Just the crate and the pile. */
void box_draw_still(const FruitView *view);

enum { GAUGE_ROWS = 3, CALLOUT_ROWS = 2 };

/* Each fits itself to the room. */
void panel_draw_next(const FruitView *view, Rect room);
void panel_draw_gauge(const FruitView *view, Rect room); /* GAUGE_ROWS high */
void panel_draw_ladder(const FruitView *view, Rect room);
void panel_draw_points(const FruitView *view, Rect room);
void panel_draw_callout(const FruitView *view, Rect room);

Size versus_least_size();
/* Where a seat's box stands, with its walls. */
Rect versus_box(Rect area, int seat);
/* Returns the space between the boxes. */
Rect versus_draw(const FruitBoxes *boxes, const Scene *scene, Canvas *canvas);

Size fruit_least_size(const Setup *setup);
Rect fruit_draw(const void *state, const Scene *scene, Canvas *canvas);
int fruit_point(const void *state, const Scene *scene, Point cell, bool click, Action *actions);
void fruit_draw_picture(Canvas *canvas, Point corner);
void fruit_draw_example(Canvas *canvas, Point corner);
void fruit_draw_thumbnail(const void *state, Canvas *canvas, Rect room);
void fruit_variant_lesson(const Setup *setup, Text *lesson);
int fruit_summary(const void *state, int seat, Text *headline, Fact *facts);
