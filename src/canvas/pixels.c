/* Half-block pixels, and sprites made of them. */
#include "ochige/canvas.h"

#include <string.h>

enum { UPPER, LOWER, BOTH };

/* What stands for the upper half, the lower half and both, where colour cannot. */
static const wchar_t *blocks(const Canvas *canvas)
{
    return canvas->style.ascii ? L"\",#" : L"▀▄█";
}

static void read_halves(const Canvas *canvas, Cell cell, Colour halves[2])
{
    const wchar_t *block = blocks(canvas);
    const Colour ink = canvas_has_colour(canvas) ? cell.pen.ink : COLOUR_WHITE;
    halves[UPPER] = cell.glyph == block[UPPER] || cell.glyph == block[BOTH] ? ink : cell.pen.paper;
    halves[LOWER] = cell.glyph == block[LOWER] || cell.glyph == block[BOTH] ? ink : cell.pen.paper;
}

static Cell cell_of_halves(const Canvas *canvas, Colour upper, Colour lower)
{
    const wchar_t *block = blocks(canvas);
    if (upper != lower && upper == COLOUR_NONE)
        return (Cell){block[LOWER], PEN(lower)};
    if (upper != lower)
        return (Cell){block[UPPER], PEN_ON(upper, lower)};
    /* A coloured space leaves no hairline between rows, as a full block does in many fonts. */
    if (upper == COLOUR_NONE || canvas_has_colour(canvas))
        return (Cell){L' ', PEN_ON(COLOUR_NONE, upper)};
    return (Cell){block[BOTH], PEN(upper)};
}

static Colour without_colour(Colour colour)
{
    const bool dark = colour == COLOUR_BLACK || colour % SHADE_COUNT == SHADE_DARK;
    return dark ? COLOUR_NONE : COLOUR_WHITE;
}

void canvas_pixel(Canvas *canvas, int x, int half_row, Colour colour)
{
    if (half_row < 0)
        return;
    Colour halves[2];
    read_halves(canvas, canvas_get(canvas, x, half_row / 2), halves);
    halves[half_row % 2] = canvas_has_colour(canvas) ? colour : without_colour(colour);
    const Cell cell = cell_of_halves(canvas, halves[UPPER], halves[LOWER]);
    canvas_put(canvas, x, half_row / 2, cell.glyph, cell.pen);
}

/* On white, the lightest shade would be lost. */
static Colour colour_of_letter(char letter, Hue hue, Theme theme)
{
    static const char SHADES[] = "=-#+";
    static const char BASE_HUES[] = " ERCOYLGTBPIAMD";
    static const char DEEP_HUES[] = " ercoylgtbpiamd";
    static_assert(sizeof BASE_HUES == HUE_WOOD + 2, "a letter for each hue up to wood");
    const char *found = strchr(SHADES, letter);
    if (found)
        return COLOUR(hue, found - SHADES - (letter == '+' && theme == THEME_LIGHT));
    found = strchr(BASE_HUES, letter);
    if (found)
        return COLOUR(found - BASE_HUES, SHADE_BASE);
    found = strchr(DEEP_HUES, letter);
    if (found)
        return COLOUR(found - DEEP_HUES, SHADE_DEEP);
    return letter == 'W' ? COLOUR_WHITE : COLOUR_BLACK;
}

void canvas_sprite(Canvas *canvas, Point cell, Sprite sprite, Hue hue, int zoom)
{
    for (int row = 0; sprite[row]; row++) {
        for (int column = 0; sprite[row][column]; column++) {
            if (sprite[row][column] == '.')
                continue;
            const Colour colour = colour_of_letter(sprite[row][column], hue, canvas->style.theme);
            for (int dot = 0; dot < zoom * zoom; dot++)
                canvas_pixel(canvas, cell.x + column * zoom + dot % zoom,
                             2 * cell.y + row * zoom + dot / zoom, colour);
        }
    }
}

Size sprite_cells(Sprite sprite, int zoom)
{
    int rows = 1;
    while (sprite[rows])
        rows++;
    return (Size){(int)strlen(sprite[0]) * zoom, (rows * zoom + 1) / 2};
}
