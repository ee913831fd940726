/*
 * Drawing wells. A game is a WellLook table. Its tiles are painted as shapes where the canvas has
 * colour and block characters, and are lettered elsewhere.
 */
#pragma once

#include "well.h"

#include "ochige/language.h"
#include "ochige/painting.h"

enum {
    SIDE_WIDTH = 18,
    WELL_FACTS_MAX = 3,
    CALLOUT_TICKS = 90,
    HALF_ROW = FINE_ROW / 2,
    HALF_COLUMN = FINE_COLUMN / 2,
    CLEAR_STAGES = 3,
};

typedef struct WellLook WellLook;

typedef struct {
    int columns, half_rows;
    /* The rows of cells above the field, in which the hidden rows are drawn. */
    int headroom_least, headroom_most;
} TileSize;

constexpr TileSize SMALLEST_TILE = {.columns = 2, .half_rows = 2};

typedef struct {
    Canvas *canvas;
    const Scene *scene; /* null in a picture */
    const WellLook *look;
    const Well *well;
    TileSize tile;
    int headroom;
    Rect field;         /* the cells that the rows in play cover */
    Painting *painting; /* while tiles are being painted */
} WellView;

/* ---- Tiles ---- */

typedef enum {
    TILE_SOLID,
    TILE_DIM,    /* out of play */
    TILE_GLOW,   /* would clear if the piece were dropped */
    TILE_SHADOW, /* where the piece would land */
    TILE_HINT,   /* where a bot would put it */
    TILE_LIT,    /* clearing */
    TILE_BURST,  /* and then nearly gone */
} TileStyle;

typedef struct {
    const Grid *grid; /* holds the tile, and whatever moves with it */
    Point cell;
    Rect box; /* in fine units */
    TileStyle style;
    int stage;   /* of TILE_LIT and of TILE_BURST, below CLEAR_STAGES */
    bool clears; /* a shadow that would */
    bool landed; /* a moment ago */
    char label;  /* of a hint */
} ShownTile;

static inline Tile shown_tile(const ShownTile *shown)
{
    return shown->grid->tiles[shown->cell.y][shown->cell.x];
}

typedef enum { JOIN_LEFT = 1, JOIN_RIGHT = 2, JOIN_DOWN = 4, JOIN_UP = 8 } Join;

typedef struct {
    Hue hue;
    const char *face;  /* two columns, for the smallest tiles in colour */
    const char *plain; /* two columns that need no colour to be told apart */
    unsigned joins;    /* the sides on which it runs into its neighbour */
    bool reversed;     /* without colour */
} Lettering;

/* Whether the theme asks for letters on tiles that would otherwise differ only in hue. */
bool tiles_need_letters(const Canvas *canvas);
/* The line at `place` in an outline of `size` that goes round the sides that are not joined. */
wchar_t outline_glyph(Size size, Point place, unsigned joins);
/* A hint's label, raised where the style allows, so that it is not taken for a tile's own digit. */
Label raised_label(const Canvas *canvas, char label);
void lettered_tile_draw(Canvas *canvas, const ShownTile *shown, const Lettering *lettering);

/* ---- What painted tiles share ---- */

typedef struct {
    Colour body, shade, gleam, ink;
} TileColours;

TileColours tile_colours(Hue hue, TileStyle style);
/* The top of the row of cells that a face on `box` is written in. */
int face_row_of(Rect box);
/* Writes `text` in that row. */
void paint_on_face(Painting *painting, Rect box, Colour ink, const char *text);
/* The part of `box` that lies on whole rows of cells. */
Rect whole_rows_of(Rect box);
/*
 * Paints what lies within `box` of a rounded `shape`. Half a row at its top or bottom shares its
 * cells with the next tile, and so is narrowed to leave the corners bare.
 */
void paint_within_tile(Painting *painting, Rect box, Rect shape, int radius, Colour colour);
/* An outline that is open where the tile joins another, or a patch of shade on a single row. */
void paint_shadow(Painting *painting, Rect box, unsigned joins, Hue hue);
/* A move that is only advised is hollow, so that on no background can it be taken for a tile. */
void paint_hint(Painting *painting, Rect box, unsigned joins, Hue hue, const char *face);
/* The drops that fly apart as a tile bursts. */
void paint_burst(Painting *painting, const ShownTile *shown, Hue hue);

typedef enum { EYES_OPEN, EYES_CROSS, EYES_SLEEPY, EYES_GLAD, EYES_WIDE, EYES_SAD } Eyes;
typedef enum { MOUTH_SMILE, MOUTH_FLAT, MOUTH_ROUND, MOUTH_GRIN } Mouth;

typedef struct {
    const char *written[3]; /* in two, three and four columns, where there is no room to paint */
    Eyes eyes;
    Mouth mouth;
} CreatureFace;

extern const CreatureFace STARTLED_FACE;

/* `glance` turns painted eyes to the left or right. */
void paint_face(Painting *painting, Rect box, const CreatureFace *face, TileColours colours,
                int glance);

/* ---- Large numerals ---- */

Size numeral_size(int number, int zoom);
void numeral_draw(Canvas *canvas, Point corner, int number, Hue hue, int zoom);

/* ---- One well ---- */

struct WellLook {
    int width, rows; /* in play */
    int hidden_rows; /* above those; they shrink to fit the headroom */
    bool dims;       /* what lies in them */
    bool glows;      /* shows what a drop would clear */
    bool squashes;   /* tiles as they land */
    bool overhangs;  /* a lettered tile with an even number of rows takes one more below */
    /* The largest first, down to the size of SMALLEST_TILE. */
    const TileSize *painted_sizes, *lettered_sizes;

    void (*paint)(const WellView *view, const ShownTile *shown);
    void (*letter)(const WellView *view, const ShownTile *shown);
    void (*frame)(const WellView *view); /* under the tiles */
    /* What the well has just done, or nothing. */
    void (*callout)(const WellView *view, const Event *step, Text *text);
    /* Up to WELL_FACTS_MAX facts, shown with the seed. */
    int (*facts)(const Well *well, Fact *facts);

    /* The rest are optional. */
    /* The hue of a step's call-out, which then starts with the step's number, written large. */
    Hue (*step_hue)(const Event *step);
    void (*decorate)(const WellView *view); /* over the tiles */
    /* Fills the room under the score, in solo play when the window is wide enough. */
    void (*feature)(const WellView *view, Rect room);
    /* In place of the plain preview there; returns the rows it took. */
    int (*preview)(const WellView *view, Rect room);
    /* Fills the bottom of a player's card in versus, between call-outs. */
    void (*portrait)(const WellView *view, Rect room);
    /* A row that shows the garbage on its way, in versus. */
    void (*tray)(const WellView *view, Rect row);
    /* A sentence for the card, on what it takes to send garbage. */
    void (*terms)(const Well *well, Text *text);
};

const TileSize *well_view_sizes(const WellView *view);
bool well_view_is_smallest(const WellView *view);
/* Where a tile lies, in fine units and in cells. */
Rect well_view_box(const WellView *view, Point cell);
Rect well_view_cells(const WellView *view, Point cell);
/* Each player of a duel has a hue; alone, a well has `own`. */
Hue well_view_hue(const WellView *view, Hue own);
Colour well_view_colour(const WellView *view);
/* A clear is lit for this long, and bursts for the rest of its time. */
int well_lit_ticks(const WellRules *rules);

/* Two walls and a floor. */
void well_paint_walls(Painting *painting, Rect inside, Colour colour);
/* A tile by itself, outside the well. */
void tile_draw(const WellView *view, Point corner, TileSize size, Tile tile);
/* Draws a pair, turned so, with the top left of its extent at `corner`. */
void pair_draw(const WellView *view, Point corner, TileSize size, Pair pair, int turn);
Size pair_size(const WellRules *rules, TileSize size, int turn);
/* The frame and all that is in it. */
void well_draw(const WellView *view);

/* Rows written as in a position, for menu pictures and examples. */
typedef struct {
    const WellRules *rules;
    const WellLook *look;
    TileSize size;
} WellPicture;

/* `lit` may be null. */
void well_draw_rows(Canvas *canvas, Point corner, const WellPicture *picture, const char *rows,
                    const Marks *lit);

/* ---- The whole screen ---- */

Size wells_least_size(const WellLook *look, const Setup *setup);
Rect wells_draw(const WellLook *look, const Wells *wells, const Scene *scene, Canvas *canvas);
/* For View.summary. `won` and `lost` are the headlines of solo play. */
int wells_summary(const Wells *wells, int seat, const char *won, const char *lost, Text *headline,
                  Fact *facts);
