#include "paint.h"

#include "face.h"
#include "notation.h"
#include "solid.h"

#include <stdlib.h>
#include <string.h>

/* In dots. */
enum {
    SHADED_RADIUS_MIN = FIXED(12), /* below this, shading looks blotchy */
    LEAFY_RADIUS_MIN = FIXED(5),
    LETTERED_RADIUS_MIN = FIXED_RATIO(7, 2),
};

FruitSheet sheet_open(Canvas *canvas, Rect area, bool solid)
{
    const bool painted = solid && canvas_has_pixels(canvas);
    return (FruitSheet){braille_open(canvas, area), solid,
                        painted ? painting_begin(canvas, area) : nullptr};
}

void sheet_close(FruitSheet *sheet)
{
    if (sheet->painting) {
        painting_finish(sheet->painting);
        braille_close_on_blanks(&sheet->braille);
    } else {
        braille_close(&sheet->braille);
    }
}

/*
 * Dots cover little of a cell, so they take the strongest shade that the background allows, and
 * have no shadow. The light comes from the upper left.
 */
static Colour flesh_colour(const FruitModel *model, Point cell)
{
    const Point centre = model->figure->centre;
    const Fixed radius = model->face_radius;
    const Theme theme = model->style.theme;
    const Vector from_light = {FIXED(cell.x * DOTS_ACROSS - centre.x) + radius * 2 / 5,
                               FIXED(cell.y * DOTS_DOWN + 1 - centre.y) + radius * 3 / 5};
    const bool lit = radius >= SHADED_RADIUS_MIN && vector_is_within(from_light, radius / 5);
    if (lit)
        return COLOUR(model->skin->hue, theme == THEME_LIGHT ? SHADE_BASE : SHADE_LIGHT);
    return COLOUR(model->skin->hue, theme == THEME_COLOURBLIND ? SHADE_BASE : SHADE_TEXT);
}

static Pen pen_of(const FruitModel *model, Point cell)
{
    switch (model->figure->mode) {
    case DRAW_ALARMED:
        return PEN_BOLD(COLOUR_ALARM);
    case DRAW_HINT:
        return PEN_BOLD(COLOUR_NONE);
    case DRAW_PLAIN:
        return PEN_BOLD(flesh_colour(model, cell));
    default:
        return PEN(COLOUR_FAINT);
    }
}

/* An outline that follows the slope of the rim, round a filling. */
static wchar_t letter_for(const FruitModel *model, Point cell, int covered, bool filled)
{
    const ShapeProbe probe = model_probe(model, cell);
    const Vector outward = probe.outward;
    if (probe.depth > FIXED_RATIO(7, 5) + abs(outward.y) / 2) {
        if (model->figure->mode == DRAW_ALARMED)
            return L'!';
        return filled ? model->skin->filling : L' ';
    }
    if (abs(outward.x) > 2 * abs(outward.y))
        return outward.x < 0 ? L'(' : L')';
    if (covered <= DOTS_IN_CELL / 2 && 2 * abs(outward.y) > abs(outward.x))
        return outward.y > 0 ? L'.' : L'\'';
    if (abs(outward.y) > 2 * abs(outward.x))
        return outward.y > 0 ? L'-' : L'_';
    return (outward.x < 0) == (outward.y > 0) ? L'/' : L'\\';
}

/* A small body has no cell to spare for its leaves. */
static bool is_leafy(const FruitModel *model, const CellCoverage *coverage)
{
    if (model->radius < LEAFY_RADIUS_MIN && coverage->body)
        return false;
    return dots_count(coverage->sprig) > dots_count(coverage->body & ~coverage->sprig);
}

/* Without colour a body is an outline unless it is solid, and an alarm turns that round. */
static Cell body_cell(const FruitSheet *sheet, const FruitModel *model, Point cell,
                      const CellCoverage *coverage)
{
    const bool alarmed = model->figure->mode == DRAW_ALARMED;
    const bool filled = model->style.theme != THEME_MONO || sheet->solid != alarmed;
    Pen pen = pen_of(model, cell);
    if (!model->style.ascii)
        return (Cell){dots_glyph(filled ? coverage->skin : coverage->rim), pen};
    if (sheet->solid)
        pen = PEN_ON(COLOUR_BLACK, pen.ink);
    return (Cell){letter_for(model, cell, dots_count(coverage->body), filled), pen};
}

static void paint_cell(FruitSheet *sheet, const FruitModel *model, Point cell)
{
    static const Dots EVERY_OTHER = 0x95;
    Braille *braille = &sheet->braille;
    const DrawMode mode = model->figure->mode;
    const int kind = model->figure->body->kind;
    const CellCoverage coverage = model_coverage(model, cell);
    if (!coverage.body && !coverage.sprig)
        return;
    const int covered = dots_count(coverage.body);
    /* The two smallest kinds count double and ties go to the smaller, to keep them visible. */
    const int strength = covered * (kind < 2 ? 2 : 1) * STRENGTH_DOT + KINDS_MAX - kind;
    if (is_leafy(model, &coverage)) {
        const Cell leaf = {dots_glyph(coverage.sprig), PEN_BOLD(COLOUR(HUE_GREEN, SHADE_TEXT))};
        braille_claim(braille, cell, leaf, covered ? strength : STRENGTH_SPRIG);
    } else if (mode == DRAW_SHADOW || mode == DRAW_HINT) {
        const Dots dots = coverage.rim & (mode == DRAW_HINT ? coverage.rim : EVERY_OTHER);
        if (dots)
            braille_claim(braille, cell, (Cell){dots_glyph(dots), pen_of(model, cell)},
                          mode == DRAW_HINT ? STRENGTH_SPARK : STRENGTH_GUIDE);
    } else if (covered > (model->style.ascii ? 2 : 0)) {
        braille_claim(braille, cell, body_cell(sheet, model, cell, &coverage), strength);
    }
}

/* On solid flesh, the dots that the pattern leaves out are the ones that are drawn. */
static void paint_pattern(FruitSheet *sheet, const FruitModel *model, Point cell)
{
    const Dots dots = model_pattern(model, cell);
    if (dots)
        braille_claim(&sheet->braille, cell,
                      (Cell){dots_glyph(dots), PEN_BOLD(COLOUR(model->skin->hue, SHADE_DARK))},
                      STRENGTH_DOT);
}

/* Text takes whole cells, over whatever else is there. */
static void paint_glyph(FruitSheet *sheet, Point cell, wchar_t glyph, Pen pen, int strength)
{
    const Rect area = sheet->braille.area;
    const Rect fine = fine_of_cells((Rect){area.x + cell.x, area.y + cell.y, 1, 1});
    if (sheet->painting)
        paint_text(sheet->painting, (Point){fine.x + FINE_COLUMN / 2, fine.y + FINE_ROW / 2},
                   PEN_BOLD(COLOUR_BLACK), label_of("%lc", (wint_t)glyph).text);
    else
        braille_claim(&sheet->braille, cell, (Cell){glyph, pen}, strength);
}

/* Among dots it is in the terminal's own ink, which shows on any background. */
static void paint_face(FruitSheet *sheet, const FruitModel *model)
{
    const FruitFace face = face_of(model);
    for (int y = 0; y < FACE_ROWS && face.rows[y]; y++)
        for (int x = 0; face.rows[y][x]; x++)
            if (face.rows[y][x] != L' ')
                paint_glyph(sheet, (Point){face.corner.x + x, face.corner.y + y}, face.rows[y][x],
                            PEN_BOLD(COLOUR_NONE), STRENGTH_NUMBER);
}

/* Where colour cannot tell the kinds apart, each shows its number. */
static void paint_number(FruitSheet *sheet, const FruitModel *model)
{
    const FruitFigure *figure = model->figure;
    const bool brackets = model->style.ascii && model->radius < LETTERED_RADIUS_MIN;
    const Label label = label_of(brackets ? "(%s)" : "%s", kind_label(figure->body->kind).text);
    const int length = (int)strlen(label.text);
    const Point first = {(figure->centre.x + 1 - length) / DOTS_ACROSS,
                         figure->centre.y / DOTS_DOWN};
    const Pen pen = figure->mode == DRAW_PLAIN
                        ? PEN_BOLD(kind_colour(figure->set, figure->body->kind))
                        : pen_of(model, first);
    for (int i = 0; i < length; i++) {
        const bool bracket = brackets && (i == 0 || i == length - 1);
        paint_glyph(sheet, (Point){first.x + i, first.y}, label.text[i], pen,
                    STRENGTH_NUMBER - bracket);
    }
}

typedef void CellPainter(FruitSheet *sheet, const FruitModel *model, Point cell);

static void paint_cells(FruitSheet *sheet, const FruitModel *model, CellPainter *paint)
{
    const Point centre = model->figure->centre;
    const int span = fixed_round(model->bounding_radius);
    const int bottom = min((centre.y + span) / DOTS_DOWN, sheet->braille.area.height - 1);
    for (int y = max(centre.y - span, 0) / DOTS_DOWN; y <= bottom; y++)
        for (int x = (centre.x - span) / DOTS_ACROSS; x <= (centre.x + span) / DOTS_ACROSS; x++)
            paint(sheet, model, (Point){x, y});
}

void paint_figure(FruitSheet *sheet, const FruitFigure *figure)
{
    const Rect area = sheet->braille.area;
    const Style style = sheet->braille.canvas->style;
    const FruitModel model = model_of(figure, style);
    const bool outline = figure->mode == DRAW_SHADOW || figure->mode == DRAW_HINT;
    if (sheet->painting && !outline) {
        solid_paint(sheet->painting, (Point){area.x, area.y}, &model);
        if (model.skin->is_inked)
            paint_cells(sheet, &model, paint_pattern);
    } else if (outline || !style.ascii || model.radius >= LETTERED_RADIUS_MIN) {
        paint_cells(sheet, &model, paint_cell);
    }
    if (outline || figure->centre.y < 0)
        return;
    if (style_needs_numbers(style))
        paint_number(sheet, &model);
    else
        paint_face(sheet, &model);
}

void paint_kind(FruitSheet *sheet, const FruitSet *set, int kind, Point centre,
                Fixed bounding_radius)
{
    const Body body = body_of(set, kind, (Vector){}, 0);
    paint_figure(sheet, &(FruitFigure){set, &body, centre, bounding_radius / body.bounding_radius,
                                       DRAW_PLAIN});
}

Colour kind_colour(const FruitSet *set, int kind)
{
    return COLOUR(skin_of(set, kind)->hue, SHADE_TEXT);
}

Point dot_at_angle(Point centre, Fixed radius, Angle angle)
{
    const Vector offset = vector_turned((Vector){radius, 0}, angle_heading(angle));
    return (Point){centre.x + fixed_round(offset.x), centre.y - fixed_round(offset.y)};
}
