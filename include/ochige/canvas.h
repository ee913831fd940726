/* A grid of coloured cells. Everything is clipped, and turned into ASCII if the style asks. */
#pragma once

#include "ochige/colour.h"
#include "ochige/text.h"

#include <stdio.h>

enum { CANVAS_SIDE_MAX = 1000 };

typedef struct {
    int x, y;
} Point;

typedef struct {
    int width, height;
} Size;

typedef struct {
    int x, y, width, height;
} Rect;

static inline Point rect_middle(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

Rect rect_centred(Rect outer, int width, int height);
Rect rect_inset(Rect rect, int columns, int rows);
/* Cuts rows off the top of a column, and returns them. */
Rect rect_take_rows(Rect *column, int rows);
Rect rect_overlap(Rect a, Rect b);
bool rect_holds(Rect rect, Point point);

typedef struct {
    Colour ink;
    Colour paper;
    bool bold;
    bool reverse : 1;   /* lost in plain text, so never the only signal */
    bool underline : 1; /* likewise */
    unsigned zero : 6;  /* leaves no padding, so that cells can be compared as bytes */
} Pen;

#define PEN(colour) ((Pen){.ink = (colour)})
#define PEN_BOLD(colour) ((Pen){.ink = (colour), .bold = true})
#define PEN_ON(colour, background) ((Pen){.ink = (colour), .paper = (background)})

/* The glyph of the cell that the right half of a wide character covers. */
enum { WIDE_TAIL = 0 };

typedef struct {
    wchar_t glyph;
    Pen pen;
} Cell;

typedef struct {
    Theme theme;
    bool ascii; /* box, block and braille characters, arrows and the like must not be used */
    /* With `ascii`: only their width was in doubt, so Chinese, Japanese and Korean text may be. */
    bool cjk_text;
    bool slow_link; /* frames that only smooth a movement are to be left out */
} Style;

/* Whether the character is drawn as itself, and not as a stand-in. */
bool style_shows(const Style *style, wchar_t glyph);

enum { KEY_SPOTS_MAX = 24 };

/* Where a key is named on the screen, so that a click there can stand for it. */
typedef struct {
    Rect rect;
    Label key;
} KeySpot;

typedef struct {
    int width, height;
    Cell *cells;
    Style style;
    int still_for; /* ticks until what was drawn changes by itself, or NEVER */
    int clipped;   /* counts text that ran out of room, or into a frame or other text */
    KeySpot spots[KEY_SPOTS_MAX];
    int spot_count;
    Rect focus; /* where the play is, which a slow link should bring first; or empty */
} Canvas;

void canvas_resize(Canvas *canvas, Size size);
void canvas_free(Canvas *canvas);
void canvas_clear(Canvas *canvas);
Rect canvas_bounds(const Canvas *canvas);
Cell canvas_get(const Canvas *canvas, int x, int y);
void canvas_put(Canvas *canvas, int x, int y, wchar_t glyph, Pen pen);
void canvas_fill(Canvas *canvas, Rect rect, wchar_t glyph, Pen pen);
/* Pushes everything drawn so far into the background, behind a panel. */
void canvas_fade(Canvas *canvas);
void canvas_write_plain(const Canvas *canvas, FILE *file);

bool canvas_has_colour(const Canvas *canvas);
/* Whether half-block pixel art, which needs both colour and Unicode, will show. */
bool canvas_has_pixels(const Canvas *canvas);

/* An animation says when it next changes, so that the loop can sleep until then. */
void canvas_changes_in(Canvas *canvas, int ticks);
/* The number of the frame at `age`, with a new one every `period` ticks. */
int canvas_frame_at(Canvas *canvas, int64_t age, int period);

/* Text. Each returns the columns it took; `canvas_wrap` returns the rows. */
int canvas_text(Canvas *canvas, int x, int y, Pen pen, const char *string);
int canvas_text_right(Canvas *canvas, int end, int y, Pen pen, const char *string);
int canvas_text_centred(Canvas *canvas, Rect within, int y, Pen pen, const char *string);
int canvas_wrap(Canvas *canvas, Rect rect, Pen pen, const char *string);
int canvas_wrap_centred(Canvas *canvas, Rect rect, Pen pen, const char *string);
/* Centred at the bottom of `rect`, over as many of its rows as it needs. */
void canvas_caption(Canvas *canvas, Rect rect, Pen pen, const char *string);
int wrapped_height(const char *string, int width);
/* Names of keys, such as "← →", as the style can show them: in ASCII, arrows become words. */
Label key_legend(const Style *style, const char *keys);

/* Panels. */
typedef struct {
    const char *name;
    Label value;
} Fact;

void canvas_frame(Canvas *canvas, Rect rect, Pen pen);
/* Blanks and frames `rect`, with a title unless null, and returns the room inside. */
Rect canvas_panel(Canvas *canvas, Rect rect, const char *title);
/* A row filled as far as `part` is of `whole`. */
void canvas_bar(Canvas *canvas, Rect row, int part, int whole, Colour colour);
/* A fact a row: its name at the left, its value at the right. */
void canvas_facts(Canvas *canvas, Rect rect, const Fact *facts, int count);

/*
 * Half-block pixels: one a column and two a row, so that they are square.
 *
 * A sprite is rows of letters ending with null. `.` is clear, `W` white and `K` black.
 * `=` `-` `#` `+` are the dark, deep, base and light shades of the hue it is drawn in.
 * Capitals are base shades and small letters deep ones, of
 *   Red, Crimson, Orange, Yellow, Lime, Green, Teal, Blue, Purple,
 *   pInk, peAch, creaM, wooD and grEy.
 * Without colour, black and dark pixels are left out.
 */
typedef const char *const *Sprite;

void canvas_pixel(Canvas *canvas, int x, int half_row, Colour colour);
void canvas_sprite(Canvas *canvas, Point cell, Sprite sprite, Hue hue, int zoom);
Size sprite_cells(Sprite sprite, int zoom);
