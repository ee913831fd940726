/*
 * Shapes are only listed as they come, and each cell gets a hash of those that reach it. A cell
 * whose hash is as it was in the last frame looks the same, so few are ever sampled and fitted.
 */
#include "ochige/painting.h"

#include "patch.h"

#include <stdlib.h>
#include <string.h>

enum { SAMPLE_HEIGHT = FINE_ROW / SAMPLES_DOWN, FITS_BITS = 9, TEXT_MAX = 32 };
static_assert((int)FINE_COLUMN == (int)SAMPLES_ACROSS, "a sample is one fine unit wide");

/* A rounded box; or, in one cell, a character. */
typedef struct {
    Rect cells;
    Rect box, seen; /* all of it, and what the clip leaves */
    Size oval;      /* a quarter of which is each corner */
    Cell text;
    Colour colour;
} PaintedShape;

typedef struct {
    CellPatch patch;
    Cell text; /* with no glyph if there is none */
} PaintedCell;

/* What the shapes with this hash came to, before the canvas's paper shows through. */
typedef struct {
    uint64_t hash;
    Cell cell; /* with no glyph if they left it bare */
    bool is_text;
} FinishedCell;

typedef struct {
    CellPatch patch;
    Cell cell;
} Fit;

struct Painting {
    Canvas *canvas;
    Rect area; /* in cells */
    Rect clip;
    PaintedShape *shapes;
    int shape_count, shape_capacity;
    uint64_t hashes[]; /* of each cell; zero if no shape reaches it */
};

/* The cells of one row that must be sampled afresh, from its leftmost to its rightmost such. */
typedef struct {
    int y, start, end;
    PaintedCell cells[CANVAS_SIDE_MAX]; /* by column */
} StaleRow;

/* These two only save work, and only the thread that draws comes here. */
static FinishedCell finished_cells[1 << 15];
static Fit fits[1 << FITS_BITS];

constexpr uint64_t GOLDEN_RATIO = 0x9E3779B97F4A7C15;

/* The samples of one row that a shape covers, up to but not including `end`. */
typedef struct {
    int start, end;
} Span;

static int divide_down(int value, int by)
{
    return (value - wrap(value, by)) / by;
}

Rect fine_of_cells(Rect cells)
{
    return (Rect){cells.x * FINE_COLUMN, cells.y * FINE_ROW, cells.width * FINE_COLUMN,
                  cells.height * FINE_ROW};
}

Rect cells_of_fine(Rect fine)
{
    const int x = divide_down(fine.x, FINE_COLUMN);
    const int y = divide_down(fine.y, FINE_ROW);
    if (fine.width <= 0 || fine.height <= 0)
        return (Rect){x, y, 0, 0};
    return (Rect){x, y, divide_down(fine.x + fine.width - 1, FINE_COLUMN) + 1 - x,
                  divide_down(fine.y + fine.height - 1, FINE_ROW) + 1 - y};
}

Painting *painting_begin(Canvas *canvas, Rect cells)
{
    const Rect area = rect_overlap(cells, canvas_bounds(canvas));
    const size_t count = (size_t)area.width * (size_t)area.height;
    Painting *painting = memory_zeroed(sizeof *painting + count * sizeof(uint64_t));
    painting->canvas = canvas;
    painting->area = area;
    painting_unclip(painting);
    return painting;
}

void painting_clip(Painting *painting, Rect fine)
{
    painting->clip = rect_overlap(fine, fine_of_cells(painting->area));
}

void painting_unclip(Painting *painting)
{
    painting->clip = fine_of_cells(painting->area);
}

/* ---- Listing shapes ---- */

static uint64_t hash_with(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * GOLDEN_RATIO;
    return hash ^ hash >> 32;
}

static uint64_t pair_of(int first, int second)
{
    return (uint64_t)(uint32_t)first << 32 | (uint32_t)second;
}

static uint64_t hash_of_shape(const PaintedShape *shape)
{
    const Pen pen = shape->text.pen;
    const uint64_t values[] = {
        pair_of(shape->box.x, shape->box.y),
        pair_of(shape->box.width, shape->box.height),
        pair_of(shape->seen.x, shape->seen.y),
        pair_of(shape->seen.width, shape->seen.height),
        pair_of(shape->oval.width, shape->oval.height),
        pair_of(shape->colour, (int)shape->text.glyph),
        pair_of(pen.ink, pen.paper << 3 | pen.bold << 2 | pen.reverse << 1 | pen.underline)};
    uint64_t hash = GOLDEN_RATIO;
    for (int i = 0; i < COUNT_OF(values); i++)
        hash = hash_with(hash, values[i]);
    return hash;
}

static uint64_t *hashes_of_row(Painting *painting, int y)
{
    return &painting->hashes[(y - painting->area.y) * painting->area.width];
}

static void add_shape(Painting *painting, PaintedShape *shape)
{
    const Rect cells = shape->cells = cells_of_fine(shape->seen);
    if (cells.width == 0)
        return;
    const uint64_t hash = hash_of_shape(shape);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        uint64_t *hashes = hashes_of_row(painting, y) + (cells.x - painting->area.x);
        for (int i = 0; i < cells.width; i++)
            hashes[i] = hash_with(hashes[i], hash);
    }
    painting->shapes = memory_grow(painting->shapes, painting->shape_count,
                                   &painting->shape_capacity, sizeof *shape);
    painting->shapes[painting->shape_count++] = *shape;
}

static void paint_rounded(Painting *painting, Rect box, Size oval, Colour colour)
{
    add_shape(painting, &(PaintedShape){.box = box,
                                        .seen = rect_overlap(box, painting->clip),
                                        .oval = oval,
                                        .colour = colour});
}

void paint_box(Painting *painting, Rect box, int radius, Colour colour)
{
    const int diameter = min(2 * radius, min(box.width, box.height));
    paint_rounded(painting, box, (Size){diameter, diameter}, colour);
}

void paint_oval(Painting *painting, Rect box, Colour colour)
{
    paint_rounded(painting, box, (Size){box.width, box.height}, colour);
}

void paint_disc(Painting *painting, Point middle, int radius, Colour colour)
{
    paint_oval(painting, (Rect){middle.x - radius, middle.y - radius, 2 * radius, 2 * radius},
               colour);
}

void paint_line(Painting *painting, Point from, Point to, int thickness, Colour colour)
{
    const int steps = max(abs(to.x - from.x), abs(to.y - from.y)) / max(thickness / 3, 1) + 1;
    for (int step = 0; step <= steps; step++) {
        const int x = from.x + (to.x - from.x) * step / steps - thickness / 2;
        const int y = from.y + (to.y - from.y) * step / steps - thickness / 2;
        paint_oval(painting, (Rect){x, y, thickness, thickness}, colour);
    }
}

void paint_text(Painting *painting, Point middle, Pen pen, const char *string)
{
    wchar_t glyphs[TEXT_MAX];
    int count = 0;
    while (*string && count < TEXT_MAX)
        glyphs[count++] = text_next_glyph(&string);
    const int left = divide_down(middle.x - (count - 1) * FINE_COLUMN / 2, FINE_COLUMN);
    const int row = divide_down(middle.y, FINE_ROW);
    for (int i = 0; i < count; i++) {
        const Point place = {(left + i) * FINE_COLUMN + FINE_COLUMN / 2,
                             row * FINE_ROW + FINE_ROW / 2};
        if (glyphs[i] != L' ' && rect_holds(painting->clip, place))
            add_shape(painting,
                      &(PaintedShape){.seen = {place.x, place.y, 1, 1}, .text = {glyphs[i], pen}});
    }
}

/* ---- Sampling ---- */

/* A sample stands for the middle of its own little box, which is at an odd height. */
static int sample_y(int row, int line)
{
    return row * FINE_ROW + line * SAMPLE_HEIGHT + SAMPLE_HEIGHT / 2;
}

static void paint_samples(PaintedCell *cell, Samples samples, Colour colour)
{
    patch_paint(&cell->patch, samples, colour);
    if (cell->text.glyph && 2 * samples_count(samples) >= SAMPLES_ACROSS * SAMPLES_DOWN)
        cell->text.glyph = 0;
}

static Samples samples_of_spans(const Span spans[SAMPLES_DOWN], int left)
{
    Samples samples = 0;
    for (int line = 0; line < SAMPLES_DOWN; line++) {
        const unsigned from = 1U << clamp(spans[line].start - left, 0, SAMPLES_ACROSS);
        const unsigned to = 1U << clamp(spans[line].end - left, 0, SAMPLES_ACROSS);
        samples |= (Samples)(to - from) << line * SAMPLES_ACROSS;
    }
    return samples;
}

/*
 * How many samples a corner, a quarter of `oval`, takes off a row that is `depth` from the box's
 * top or bottom. The search starts from the row before's answer, which is seldom far off.
 */
static int corner_inset(Size oval, int depth, int inset)
{
    const int64_t rise = oval.height - 2 * depth;
    if (rise <= 0)
        return 0;
    const int64_t tall = (int64_t)oval.height * oval.height;
    const int64_t room = (int64_t)oval.width * oval.width * (tall - rise * rise);
    int64_t run = oval.width - 2 * inset - 1;
    while (run + 2 < oval.width && (run + 2) * (run + 2) * tall <= room)
        run += 2;
    while (run >= 0 && run * run * tall > room)
        run -= 2;
    return (int)(oval.width - 1 - run) / 2;
}

static void find_spans(const PaintedShape *shape, int row, Span spans[SAMPLES_DOWN])
{
    const Rect box = shape->box;
    const Rect seen = shape->seen;
    int inset = 0;
    for (int line = 0; line < SAMPLES_DOWN; line++) {
        const int y = sample_y(row, line);
        spans[line] = (Span){};
        if (y < seen.y || y >= seen.y + seen.height)
            continue;
        inset = corner_inset(shape->oval, min(y - box.y, box.y + box.height - y), inset);
        const int start = max(box.x + inset, seen.x);
        const int end = min(box.x + box.width - inset, seen.x + seen.width);
        spans[line] = (Span){start, max(start, end)};
    }
}

static void sample_box(const PaintedShape *shape, StaleRow *row, Span columns)
{
    Span spans[SAMPLES_DOWN];
    find_spans(shape, row->y, spans);
    Span common = spans[0];
    for (int line = 1; line < SAMPLES_DOWN; line++)
        common = (Span){max(common.start, spans[line].start), min(common.end, spans[line].end)};
    for (int x = columns.start; x < columns.end; x++) {
        const int left = x * FINE_COLUMN;
        const bool whole = left >= common.start && left + FINE_COLUMN <= common.end;
        const Samples samples = whole ? ALL_SAMPLES : samples_of_spans(spans, left);
        if (samples)
            paint_samples(&row->cells[x], samples, shape->colour);
    }
}

static void sample_row(const Painting *painting, StaleRow *row)
{
    memset(&row->cells[row->start], 0, (size_t)(row->end - row->start) * sizeof(PaintedCell));
    for (int i = 0; i < painting->shape_count; i++) {
        const PaintedShape *shape = &painting->shapes[i];
        const Rect cells = shape->cells;
        if (row->y < cells.y || row->y >= cells.y + cells.height)
            continue;
        const Span columns = {max(cells.x, row->start), min(cells.x + cells.width, row->end)};
        if (columns.start >= columns.end)
            continue;
        if (shape->text.glyph)
            row->cells[cells.x].text = shape->text;
        else
            sample_box(shape, row, columns);
    }
}

/* ---- Finishing ---- */

static Cell fit_once(const CellPatch *patch)
{
    uint64_t hash = 0;
    for (int i = 0; i < patch->count; i++)
        hash = hash_with(hash, patch->samples[i]) + patch->colours[i];
    Fit *fit = &fits[hash * GOLDEN_RATIO >> (64 - FITS_BITS)];
    if (memcmp(&fit->patch, patch, sizeof *patch) != 0)
        *fit = (Fit){*patch, patch_fit(patch)};
    return fit->cell;
}

static FinishedCell finish_cell(const PaintedCell *painted, uint64_t hash)
{
    FinishedCell finished = {hash, painted->text, .is_text = painted->text.glyph != 0};
    Cell *cell = &finished.cell;
    if (painted->patch.count == 0)
        return finished;
    if (!finished.is_text)
        *cell = fit_once(&painted->patch);
    else if (cell->pen.paper == COLOUR_NONE)
        cell->pen.paper = patch_main_colour(&painted->patch);
    if (cell->glyph == L' ' && cell->pen.paper == COLOUR_NONE)
        cell->glyph = 0;
    return finished;
}

/* The block that is inked where `glyph` is not, or 0 if fonts may lack it. */
static wchar_t opposite_of(wchar_t glyph)
{
    static const wchar_t BLOCKS[] = L"▄▌▖▗▘▝▚";
    const wchar_t *found = wcschr(BLOCKS, glyph);
    return found ? L"▀▐▜▛▟▙▞"[found - BLOCKS] : 0;
}

/* The terminal's own background can only be paper, so a cell with that for ink is inverted. */
static Cell over_paper(Cell cell, Colour paper)
{
    const Colour shape = cell.pen.paper;
    if (shape == COLOUR_NONE)
        return (Cell){cell.glyph, PEN_ON(cell.pen.ink, paper)};
    if (cell.pen.ink != COLOUR_NONE || cell.glyph == L' ')
        return cell;
    if (paper != COLOUR_NONE)
        return (Cell){cell.glyph, PEN_ON(paper, shape)};
    if (opposite_of(cell.glyph))
        return (Cell){opposite_of(cell.glyph), PEN(shape)};
    return (Cell){cell.glyph, {.ink = shape, .reverse = true}};
}

static void put_finished(Canvas *canvas, int x, int y, const FinishedCell *finished)
{
    const Colour paper = canvas->cells[y * canvas->width + x].pen.paper;
    Cell cell = finished->cell;
    if (!finished->is_text)
        cell = over_paper(cell, paper);
    else if (cell.pen.paper == COLOUR_NONE)
        cell.pen.paper = paper;
    canvas_put(canvas, x, y, cell.glyph, cell.pen);
}

/* Rows may share places in the table, so each hash is salted with where its row lies. */
static void finish_row(Painting *painting, int y)
{
    const int left = painting->area.x;
    const int right = left + painting->area.width;
    const int first_place =
        y * painting->canvas->width % (COUNT_OF(finished_cells) - CANVAS_SIDE_MAX);
    FinishedCell *finished = &finished_cells[first_place];
    const uint64_t *hashes = hashes_of_row(painting, y);
    const uint64_t salt = hash_with(GOLDEN_RATIO, pair_of(y, first_place));
    StaleRow row;
    row.y = y;
    row.start = right;
    row.end = left;
    for (int x = left; x < right; x++) {
        if (hashes[x - left] && (hashes[x - left] ^ salt) != finished[x].hash) {
            row.start = min(row.start, x);
            row.end = x + 1;
        }
    }
    if (row.start < row.end)
        sample_row(painting, &row);
    for (int x = row.start; x < row.end; x++)
        if (hashes[x - left])
            finished[x] = finish_cell(&row.cells[x], hashes[x - left] ^ salt);
    for (int x = left; x < right; x++)
        if (hashes[x - left] && finished[x].cell.glyph)
            put_finished(painting->canvas, x, y, &finished[x]);
}

void painting_finish(Painting *painting)
{
    for (int y = painting->area.y; y < painting->area.y + painting->area.height; y++)
        finish_row(painting, y);
    free(painting->shapes);
    free(painting);
}
