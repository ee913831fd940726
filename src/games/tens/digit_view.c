/* One digit on its painted tile, which is like a key: a face, and a darker lip below it. */
#include "view.h"

#include <string.h>

Hue digit_hue(int digit)
{
    static const Hue HUES[] = {HUE_RED, HUE_PURPLE, HUE_YELLOW, HUE_GREEN, HUE_BLUE};
    return HUES[min(digit, TARGET_SUM - digit) - 1];
}

void digit_paint_figure(Painting *painting, Point corner, char symbol, Colour colour)
{
    static const char SYMBOLS[] = "0123456789+=";
    static const char *const FIGURES[FIGURE_HEIGHT] = {
        "### .#. ### ### #.# ### ### ### ### ### ... ...",
        "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. ###",
        "#.# .#. ### .## ### ### ### ..# ### ### ### ...",
        "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# .#. ###",
        "### ### ### ### ..# ### ### .#. ### ### ... ...",
    };
    const size_t first = strcspn(SYMBOLS, (char[]){symbol, '\0'}) * FIGURE_PITCH;
    for (int y = 0; y < FIGURE_HEIGHT; y++)
        for (int x = 0; x < FIGURE_PITCH - 1; x++)
            if (FIGURES[y][first + (size_t)x] == '#')
                paint_box(painting,
                          (Rect){corner.x + x * FINE_COLUMN, corner.y + y * HALF_ROW, FINE_COLUMN,
                                 HALF_ROW},
                          0, colour);
}

/* A key gives its last column to the gap, or at the smallest size lies half a column over. */
static Rect key_of(Rect box)
{
    if (box.width == SMALLEST_TILE.columns * FINE_COLUMN)
        return (Rect){box.x + HALF_COLUMN, box.y, box.width, box.height};
    return (Rect){box.x, box.y, box.width - FINE_COLUMN, box.height};
}

static void paint_digit(Painting *painting, Rect key, int digit, Colour ink)
{
    const Point middle = {rect_middle(key).x, rect_middle(key).y - 1};
    if (key.height >= FIGURE_TILE * HALF_ROW) {
        const int top = key.y + (key.height / HALF_ROW - FIGURE_HEIGHT) / 2 * HALF_ROW;
        digit_paint_figure(painting, (Point){middle.x - 3 * HALF_COLUMN, top}, (char)('0' + digit),
                           ink);
    } else {
        paint_text(painting, middle, PEN_BOLD(ink), label_of("%d", digit).text);
    }
}

static void paint_either_side(Painting *painting, Rect key, Colour ink, const char *left,
                              const char *right)
{
    const int y = rect_middle(key).y - 1;
    if (key.width < 3 * FINE_COLUMN)
        return;
    paint_text(painting, (Point){key.x + HALF_COLUMN, y}, PEN_BOLD(ink), left);
    paint_text(painting, (Point){key.x + key.width - HALF_COLUMN, y}, PEN_BOLD(ink), right);
}

/* A cell has two colours, so the gap between two keys lies wherever a cell has one to spare. */
static void paint_key(Painting *painting, Rect key, TileColours colours)
{
    const int bottom = key.y + key.height;
    if (key.height < 2 * FINE_ROW && bottom % FINE_ROW == 0) {
        paint_box(painting, key, 0, colours.body);
    } else if (key.height == 2 * FINE_ROW && key.y % FINE_ROW == 0) {
        paint_box(painting, (Rect){key.x, key.y, key.width, key.height - 6}, 0, colours.shade);
        paint_box(painting, (Rect){key.x, key.y, key.width, FINE_ROW}, 0, colours.body);
    } else {
        const bool written = key.height > 2 * FINE_ROW && key.height < FIGURE_TILE * HALF_ROW;
        const int top = written && key.y % FINE_ROW == 0 ? key.y + 4 : key.y;
        const int lip = bottom % FINE_ROW ? HALF_ROW : 6;
        paint_box(painting, (Rect){key.x, top, key.width, bottom - top}, 0, colours.shade);
        paint_box(painting, (Rect){key.x, top, key.width, bottom - lip - top}, 0, colours.body);
    }
}

void digit_paint(const WellView *view, const ShownTile *shown)
{
    Painting *painting = view->painting;
    const int digit = shown_tile(shown).kind;
    const Hue hue = digit_hue(digit);
    const TileColours colours = tile_colours(hue, shown->style);
    const Rect key = key_of(shown->box);
    if (shown->style == TILE_BURST) {
        paint_burst(painting, shown, hue);
    } else if (shown->style == TILE_SHADOW) {
        const char *side = shown->clears ? "★" : "░";
        const bool outlined = key.height == 3 * FINE_ROW && !shown->clears;
        if (outlined)
            paint_shadow(painting, key, 0, hue);
        else if (shown->clears || key.height < FIGURE_TILE * HALF_ROW)
            paint_either_side(painting, key, COLOUR(hue, SHADE_TEXT), side, side);
        paint_digit(painting, key, digit, COLOUR(hue, SHADE_TEXT));
    } else if (shown->style == TILE_HINT) {
        const Label face = label_of("%d%s", digit, raised_label(view->canvas, shown->label).text);
        paint_hint(painting, key, 0, hue, face.text);
    } else {
        paint_key(painting, key, colours);
        paint_digit(painting, key, digit, colours.ink);
        if (shown->style == TILE_GLOW)
            paint_either_side(painting, key, colours.ink, "·", "·");
    }
}
