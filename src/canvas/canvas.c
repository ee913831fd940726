/* The grid of cells itself. */
#include "ochige/canvas.h"

#include <stdlib.h>
#include <string.h>

static const Cell BLANK = {.glyph = L' '};

Rect rect_centred(Rect outer, int width, int height)
{
    return (Rect){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2, width,
                  height};
}

Rect rect_inset(Rect rect, int columns, int rows)
{
    return (Rect){rect.x + columns, rect.y + rows, rect.width - 2 * columns,
                  rect.height - 2 * rows};
}

Rect rect_take_rows(Rect *column, int rows)
{
    const Rect taken = {column->x, column->y, column->width, rows};
    column->y += rows;
    column->height -= rows;
    return taken;
}

Rect rect_overlap(Rect a, Rect b)
{
    const int x = max(a.x, b.x);
    const int y = max(a.y, b.y);
    return (Rect){x, y, max(min(a.x + a.width, b.x + b.width) - x, 0),
                  max(min(a.y + a.height, b.y + b.height) - y, 0)};
}

bool rect_holds(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

void canvas_resize(Canvas *canvas, Size size)
{
    free(canvas->cells);
    canvas->width = clamp(size.width, 1, CANVAS_SIDE_MAX);
    canvas->height = clamp(size.height, 1, CANVAS_SIDE_MAX);
    canvas->cells = memory_zeroed((size_t)canvas->width * (size_t)canvas->height * sizeof(Cell));
    canvas_clear(canvas);
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    canvas->cells = nullptr;
}

void canvas_clear(Canvas *canvas)
{
    const int width = canvas->width;
    for (int x = 0; x < width; x++)
        canvas->cells[x] = BLANK;
    for (int y = 1; y < canvas->height; y++)
        memcpy(&canvas->cells[y * width], canvas->cells, (size_t)width * sizeof(Cell));
    canvas->still_for = NEVER;
    canvas->clipped = 0;
    canvas->focus = (Rect){};
    canvas->spot_count = 0;
}

Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

Cell canvas_get(const Canvas *canvas, int x, int y)
{
    const bool inside = rect_holds(canvas_bounds(canvas), (Point){x, y});
    return inside ? canvas->cells[y * canvas->width + x] : BLANK;
}

static wchar_t ascii_for(wchar_t glyph)
{
    static const wchar_t UNICODE[] = L"─━═╌┄│┃║╎┆┊╭╮╰╯┌┐└┘├┤┬┴┼╱╲▀▄█▌▐░▒▓←→↑↓◂▸▴▾‹›·•●○◆◇★×…–";
    static const wchar_t ASCII[] = L"--=--|||:::..''+++++++++/\\\",###::#<>^v<>^v<>.*@O#o*x.-";
    static_assert(sizeof UNICODE == sizeof ASCII, "each glyph has one stand-in");
    const wchar_t *found = wcschr(UNICODE, glyph);
    return found ? ASCII[found - UNICODE] : L'?';
}

/* Wide characters and half-width katakana take the same room in every terminal. */
static bool is_cjk(wchar_t glyph)
{
    return wcwidth(glyph) == 2 || (glyph >= L'｡' && glyph <= L'ﾟ');
}

bool style_shows(const Style *style, wchar_t glyph)
{
    return !style->ascii || glyph <= L'~' || (style->cjk_text && is_cjk(glyph));
}

/* Half a wide character cannot be shown, so its other half goes with it. */
static void blank_other_half(Cell *row, int x, int width)
{
    if (row[x].glyph == WIDE_TAIL)
        row[x - 1].glyph = L' ';
    else if (x + 1 < width && row[x + 1].glyph == WIDE_TAIL)
        row[x + 1].glyph = L' ';
}

static Cell cell_in_style(const Canvas *canvas, wchar_t glyph, Pen pen)
{
    if (!canvas_has_colour(canvas))
        pen.ink = pen.paper = COLOUR_NONE;
    return (Cell){style_shows(&canvas->style, glyph) ? glyph : ascii_for(glyph), pen};
}

void canvas_put(Canvas *canvas, int x, int y, wchar_t glyph, Pen pen)
{
    if (!rect_holds(canvas_bounds(canvas), (Point){x, y}))
        return;
    Cell *row = &canvas->cells[y * canvas->width];
    blank_other_half(row, x, canvas->width);
    row[x] = cell_in_style(canvas, glyph, pen);
}

void canvas_fill(Canvas *canvas, Rect rect, wchar_t glyph, Pen pen)
{
    const Cell cell = cell_in_style(canvas, glyph, pen);
    rect = rect_overlap(rect, canvas_bounds(canvas));
    for (int y = rect.y; rect.width > 0 && y < rect.y + rect.height; y++) {
        Cell *row = &canvas->cells[y * canvas->width];
        blank_other_half(row, rect.x, canvas->width);
        blank_other_half(row, rect.x + rect.width - 1, canvas->width);
        for (int x = rect.x; x < rect.x + rect.width; x++)
            row[x] = cell;
    }
}

void canvas_fade(Canvas *canvas)
{
    if (!canvas_has_colour(canvas))
        return;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Cell *cell = &canvas->cells[i];
        const bool block = cell->glyph >= L'▀' && cell->glyph <= L'▟';
        if (cell->pen.paper != COLOUR_NONE || block)
            cell->glyph = canvas->style.ascii ? L':' : L'░';
        cell->pen = PEN(cell->glyph == L' ' ? COLOUR_NONE : COLOUR_FAINT);
    }
}

void canvas_write_plain(const Canvas *canvas, FILE *file)
{
    wchar_t line[CANVAS_SIDE_MAX + 1];
    for (int y = 0; y < canvas->height; y++) {
        int length = 0;
        for (int x = 0; x < canvas->width; x++) {
            const wchar_t glyph = canvas_get(canvas, x, y).glyph;
            if (glyph)
                line[length++] = glyph;
        }
        while (length > 0 && line[length - 1] == L' ')
            length--;
        line[length] = L'\0';
        fprintf(file, "%ls\n", line);
    }
}

bool canvas_has_colour(const Canvas *canvas)
{
    return canvas->style.theme != THEME_MONO;
}

bool canvas_has_pixels(const Canvas *canvas)
{
    return canvas_has_colour(canvas) && !canvas->style.ascii;
}

void canvas_changes_in(Canvas *canvas, int ticks)
{
    canvas->still_for = clamp(ticks, 1, canvas->still_for);
}

int canvas_frame_at(Canvas *canvas, int64_t age, int period)
{
    canvas_changes_in(canvas, period - (int)(age % period));
    return (int)(age / period % INT32_MAX);
}
