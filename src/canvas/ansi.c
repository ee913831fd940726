#include "ochige/ansi.h"

#include <limits.h>
#include <string.h>

#define CSI "\033["

/* Parameters of Select Graphic Rendition, in ECMA-48 and as xterm extends it. */
enum { SGR_INK = 30, SGR_PAPER = 40, SGR_INDEXED = 8, SGR_DEFAULT = 9 };

static const Cell BLANK = {.glyph = L' '};
static const Point NOWHERE = {-1, -1};

typedef struct {
    FILE *file;
    Theme theme;
    AnsiPalette palette;
    Pen pen; /* the terminal's, as it stands */
} AnsiWriter;

static bool pens_match(Pen a, Pen b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static bool cells_match(Cell a, Cell b)
{
    return a.glyph == b.glyph && pens_match(a.pen, b.pen);
}

static bool hides_ink(Cell cell)
{
    return cell.glyph == L' ' && !cell.pen.reverse && !cell.pen.underline;
}

static Cell visible_cell(const Canvas *canvas, int x, int y)
{
    Cell cell = canvas->cells[y * canvas->width + x];
    if (hides_ink(cell))
        cell.pen = PEN_ON(COLOUR_NONE, cell.pen.paper);
    return cell;
}

static void add_colour(const AnsiWriter *writer, Text *parameters, int base, Colour colour)
{
    const bool indexed = writer->palette == ANSI_256_COLOURS;
    const int number = indexed ? colour_of_256(colour, writer->theme) : colour_of_8(colour);
    if (number == TERMINAL_OWN_COLOUR)
        text_add(parameters, ";%d", base + SGR_DEFAULT);
    else if (indexed)
        text_add(parameters, ";%d;5;%d", base + SGR_INDEXED, number);
    else
        text_add(parameters, ";%d", base + number);
}

static void change_pen(AnsiWriter *writer, Pen pen)
{
    Pen before = writer->pen;
    if (pens_match(before, pen))
        return;
    Text parameters = TEXT_OF_SIZE(64);
    /* A VT100 can switch an attribute off only by resetting everything. */
    if ((before.bold && !pen.bold) || (before.reverse && !pen.reverse) ||
        (before.underline && !pen.underline) || pens_match(pen, BLANK.pen)) {
        text_add(&parameters, ";0");
        before = BLANK.pen;
    }
    if (pen.bold != before.bold)
        text_add(&parameters, ";1");
    if (pen.underline != before.underline)
        text_add(&parameters, ";4");
    if (pen.reverse != before.reverse)
        text_add(&parameters, ";7");
    if (pen.ink != before.ink)
        add_colour(writer, &parameters, SGR_INK, pen.ink);
    if (pen.paper != before.paper)
        add_colour(writer, &parameters, SGR_PAPER, pen.paper);
    fprintf(writer->file, CSI "%sm", parameters.bytes + 1);
    writer->pen = pen;
}

/* With eight colours two hues may be one, and a letter must not be lost in its paper. */
static Pen legible_pen(const AnsiWriter *writer, Pen pen)
{
    const int wanted = colour_of_8_on(pen.ink, pen.paper);
    if (writer->palette == ANSI_8_COLOURS && wanted != colour_of_8(pen.ink))
        pen.ink = wanted == colour_of_8(COLOUR_BLACK) ? COLOUR_BLACK : COLOUR_WHITE;
    return pen;
}

static void write_cell(AnsiWriter *writer, Cell cell)
{
    char bytes[MB_LEN_MAX];
    /* A space looks the same in any ink, so it keeps the one in use. */
    if (hides_ink(cell)) {
        cell.pen.ink = writer->pen.ink;
        cell.pen.bold = writer->pen.bold;
    }
    change_pen(writer, cell.glyph <= L'~' ? legible_pen(writer, cell.pen) : cell.pen);
    const size_t length = wcrtomb(bytes, cell.glyph, &(mbstate_t){});
    if (length <= sizeof bytes)
        fwrite(bytes, 1, length, writer->file);
    else
        fputc('?', writer->file);
}

/* ---- As lines ---- */

void canvas_write_ansi(const Canvas *canvas, AnsiPalette palette, FILE *file)
{
    AnsiWriter writer = {file, canvas->style.theme, palette, BLANK.pen};
    for (int y = 0; y < canvas->height; y++) {
        int length = canvas->width;
        while (length > 0 && cells_match(visible_cell(canvas, length - 1, y), BLANK))
            length--;
        for (int x = 0; x < length; x++) {
            const Cell cell = visible_cell(canvas, x, y);
            if (cell.glyph != WIDE_TAIL)
                write_cell(&writer, cell);
        }
        change_pen(&writer, BLANK.pen);
        fputc('\n', file);
    }
}

/* ---- As changes to a screen ---- */

static void move_cursor(AnsiScreen *screen, Point to, FILE *file)
{
    const Point from = screen->cursor;
    if (from.y != to.y || from.x > to.x)
        fprintf(file, CSI "%d;%dH", to.y + 1, to.x + 1);
    else if (from.x < to.x)
        fprintf(file, CSI "%dC", to.x - from.x);
    screen->cursor = to;
}

static void update_row(AnsiScreen *screen, const Canvas *canvas, int y, AnsiWriter *writer)
{
    Cell *shown = &screen->shown.cells[y * canvas->width];
    for (int x = 0; x < canvas->width; x++) {
        const Cell cell = visible_cell(canvas, x, y);
        if (cells_match(cell, shown[x]))
            continue;
        shown[x] = cell;
        if (cell.glyph == WIDE_TAIL)
            continue;
        move_cursor(screen, (Point){x, y}, writer->file);
        write_cell(writer, cell);
        screen->cursor.x += glyph_width(cell.glyph) == 2 ? 2 : 1;
        /* Terminals differ on where the cursor is after the last column. */
        if (screen->cursor.x >= canvas->width)
            screen->cursor = NOWHERE;
    }
}

static bool needs_clearing(const Canvas *shown, const Canvas *canvas)
{
    return shown->width != canvas->width || shown->height != canvas->height ||
           shown->style.theme != canvas->style.theme;
}

void ansi_screen_update(AnsiScreen *screen, const Canvas *canvas, FILE *file)
{
    if (needs_clearing(&screen->shown, canvas)) {
        canvas_resize(&screen->shown, (Size){canvas->width, canvas->height});
        screen->shown.style = canvas->style;
        screen->pen = BLANK.pen;
        screen->cursor = (Point){0, 0};
        fputs(CSI "?25l" CSI "0m" CSI "H" CSI "2J", file);
    }
    AnsiWriter writer = {file, canvas->style.theme, ANSI_256_COLOURS, screen->pen};
    for (int y = 0; y < canvas->height; y++)
        update_row(screen, canvas, y, &writer);
    screen->pen = writer.pen;
}

void ansi_screen_close(AnsiScreen *screen, FILE *file)
{
    fprintf(file, CSI "0m" CSI "%d;1H" CSI "?25h", screen->shown.height);
    canvas_free(&screen->shown);
}
