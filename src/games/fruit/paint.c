#include "paint.h"

#include <stdlib.h>
#include <string.h>

/* Lengths are in dots. */
enum {
    SEAM = FIXED_RATIO(2, 5), /* taken off larger bodies, so that neighbours stand apart */
    SMALL_RADIUS = FIXED_RATIO(7, 2),
    SPRIG_RADIUS_MIN = FIXED(2),
    SHADED_RADIUS_MIN = FIXED(4),
    FACE_RADIUS_MIN = FIXED(6),
    PITCH_MIN = FIXED(4),
    HAIRLINE = FIXED_RATIO(11, 20),
    TURNS_MIN = 16, /* angles at which the smallest body is drawn */
};

/* A figure made ready, in its own frame. */
typedef struct {
    const Figure *figure;
    const Skin *skin;
    Style style;
    Vector heading;
    Fixed radius;
    int disc_count;
    Disc discs[CIRCLES_MAX];
    int stroke_count;
    Disc strokes[SPRIG_STROKES_MAX][2];
} Model;

/* Where a point lies in a shape. */
typedef struct {
    Fixed depth;    /* below the surface; negative outside */
    Vector outward; /* from the spine */
    Fixed girth;    /* the radius there */
} Probe;

/* What a cell holds of a figure. */
typedef struct {
    Dots body, rim, skin, sprig;
} Sample;

static Probe probe_stroke(Vector point, const Disc *from, const Disc *to)
{
    const Vector span = vector_minus(to->offset, from->offset);
    const Vector offset = vector_minus(point, from->offset);
    const int64_t square = ((int64_t)span.x * span.x + (int64_t)span.y * span.y) >> FIXED_BITS;
    const int64_t along = (int64_t)offset.x * span.x + (int64_t)offset.y * span.y;
    const Fixed part = along >= square * FIXED_ONE
                           ? FIXED_ONE
                           : (Fixed)(along > 0 && square > 0 ? along / square : 0);
    const Vector outward = {offset.x - fixed_times(span.x, part),
                            offset.y - fixed_times(span.y, part)};
    const Fixed girth = from->radius + fixed_times(to->radius - from->radius, part);
    return (Probe){girth - vector_length(outward), outward, girth};
}

/* The hollows between a body's circles are filled in. */
static Probe probe_body(const Model *model, Vector point)
{
    Probe deepest = probe_stroke(point, &model->discs[0], &model->discs[model->disc_count > 1]);
    for (int i = 2; i < model->disc_count; i++) {
        const Probe probe = probe_stroke(point, &model->discs[i - 1], &model->discs[i]);
        if (probe.depth > deepest.depth)
            deepest = probe;
    }
    return deepest;
}

static bool is_in_sprig(const Model *model, Vector point)
{
    if (vector_is_within(point, model->radius / 2))
        return false;
    for (int i = 0; i < model->stroke_count; i++)
        if (probe_stroke(point, &model->strokes[i][0], &model->strokes[i][1]).depth >= 0)
            return true;
    return false;
}

static Disc disc_of(Circle circle, Fixed scale)
{
    return (Disc){{circle.x * scale, circle.y * scale}, larger(circle.radius * scale, HAIRLINE)};
}

/* A turn shows only when it moves the rim by a dot or so: less would be bytes and shimmer. */
static Vector shown_heading(const Body *body, Fixed scale)
{
    const Angle step = UINT32_MAX / (Angle)(TURNS_MIN * (1 + fixed_round(body->reach * scale) / 4));
    return angle_heading((body->angle + step / 2) / step * step);
}

static Model model_of(const Figure *figure, Style style)
{
    const Body *body = figure->body;
    const Shape *shape = body_shape(figure->set, body);
    const Fixed scale = fixed_times(figure->scale, body->size);
    Model model = {figure,
                   skin_of(figure->set, body->kind),
                   style,
                   shown_heading(body, figure->scale),
                   larger(shape->radius * scale, FIXED_ONE),
                   .disc_count = shape->circle_count};
    for (int i = 0; i < shape->circle_count; i++) {
        model.discs[i] = disc_of(shape->circles[i], scale);
        model.discs[i].radius -= model.discs[i].radius > SMALL_RADIUS ? SEAM : 0;
    }
    const Sprig *sprig = model.skin->sprig;
    if (sprig && figure->manner == MANNER_PLAIN && model.radius >= SPRIG_RADIUS_MIN &&
        style.theme != THEME_MONO && !style.ascii)
        model.stroke_count = sprig->count;
    for (int i = 0; i < model.stroke_count; i++) {
        model.strokes[i][0] = disc_of(sprig->strokes[i].from, model.radius / 100);
        model.strokes[i][1] = disc_of(sprig->strokes[i].to, model.radius / 100);
    }
    return model;
}

/* From the screen, where y runs down, into the body's frame. */
static Vector on_body(const Model *model, Fixed x, Fixed y)
{
    const Point centre = model->figure->centre;
    return vector_turned((Vector){x - FIXED(centre.x), FIXED(centre.y) - y},
                         (Vector){model->heading.x, -model->heading.y});
}

/* How far a point is outside two eyes and a smile, which is a ring if the fruit is alarmed. */
static Fixed off_face(const Model *model, Vector point)
{
    const Fixed size = smaller(model->radius, model->discs[model->disc_count / 2].radius * 5 / 4);
    const Vector eye = {abs(point.x) - size * 7 / 20, (point.y - size / 8) * 3 / 4};
    const Fixed off_eye = vector_length(eye) - larger(size / 10, FIXED_RATIO(9, 10));
    const bool alarmed = model->figure->manner == MANNER_ALARMED;
    const Vector mouth = {point.x, point.y + (alarmed ? size / 3 : size / 8)};
    const Fixed off_ring = abs(vector_length(mouth) - size / (alarmed ? 8 : 5));
    const Fixed off_mouth = larger(off_ring, alarmed ? 0 : mouth.y + size / 12);
    return smaller(off_eye, off_mouth - larger(size / 25, HAIRLINE));
}

static bool is_inked(const Model *model, Vector point)
{
    const Fixed radius = model->radius;
    if (radius >= FACE_RADIUS_MIN) {
        const Fixed off = off_face(model, point);
        if (off < larger(radius / 7, FIXED_RATIO(3, 2)))
            return off > 0;
    }
    const Spot spot = {point,
                       {fixed_over(point.x, radius), fixed_over(point.y, radius)},
                       larger(FIXED(fixed_round(radius / 5)), PITCH_MIN)};
    return !model->skin->is_inked || model->skin->is_inked(&spot);
}

static Sample sample_cell(const Model *model, Point cell)
{
    Sample sample = {0};
    for (int i = 0; i < DOTS_IN_CELL; i++) {
        const Point within = {i % DOTS_ACROSS, i / DOTS_ACROSS};
        const Dots dot = dot_at(within.x, within.y);
        const Vector point = on_body(model, FIXED(cell.x * DOTS_ACROSS + within.x),
                                     FIXED(cell.y * DOTS_DOWN + within.y));
        const Fixed depth = probe_body(model, point).depth;
        const bool on_rim = depth < larger(FIXED_ONE, model->radius / 20);
        sample.sprig |= is_in_sprig(model, point) ? dot : 0;
        if (depth < 0)
            continue;
        sample.body |= dot;
        sample.rim |= depth < FIXED_ONE ? dot : 0;
        sample.skin |= on_rim || is_inked(model, point) ? dot : 0;
    }
    return sample;
}

/* The middle of the cell; `outward` is on the screen, with y up, and is 1 long at the rim. */
static Probe probe_cell(const Model *model, Point cell)
{
    const Vector point = on_body(model, FIXED(cell.x * DOTS_ACROSS) + FIXED_RATIO(1, 2),
                                 FIXED(cell.y * DOTS_DOWN) + FIXED_RATIO(3, 2));
    Probe probe = probe_body(model, point);
    const Vector outward = vector_turned(probe.outward, model->heading);
    probe.outward =
        (Vector){fixed_over(outward.x, probe.girth), fixed_over(outward.y, probe.girth)};
    return probe;
}

/* The light comes from the upper left. */
static Colour tone_of(const Model *model, const Probe *probe)
{
    static const Shade TONES[][3] = {
        [THEME_AUTO] = {SHADE_BASE, SHADE_BASE, SHADE_DEEP},
        [THEME_DARK] = {SHADE_LIGHT, SHADE_BASE, SHADE_DEEP},
        [THEME_LIGHT] = {SHADE_DEEP, SHADE_TEXT, SHADE_DARK},
        [THEME_COLOURBLIND] = {SHADE_BASE, SHADE_BASE, SHADE_DEEP},
        [THEME_MONO] = {SHADE_BASE, SHADE_BASE, SHADE_BASE},
    };
    const Vector from_light =
        vector_minus(probe->outward, (Vector){-FIXED_RATIO(2, 5), FIXED_RATIO(9, 20)});
    int tone = 1;
    if (model->radius >= SHADED_RADIUS_MIN)
        tone = !vector_is_within(from_light, FIXED_RATIO(7, 20)) +
               !vector_is_within(from_light, FIXED_RATIO(23, 20));
    return COLOUR(model->skin->hue, TONES[model->style.theme][tone]);
}

static Pen pen_of(const Model *model, const Probe *probe)
{
    switch (model->figure->manner) {
    case MANNER_ALARMED:
        return PEN_BOLD(COLOUR_ALARM);
    case MANNER_HINT:
        return PEN_BOLD(COLOUR_NONE);
    case MANNER_PLAIN:
        return PEN(tone_of(model, probe));
    default:
        return PEN(COLOUR_FAINT);
    }
}

/* An outline that follows the slope of the rim, round a filling. */
static wchar_t letter_for(const Model *model, const Sample *sample, const Probe *probe)
{
    const Vector outward = probe->outward;
    const int covered = dots_count(sample->body);
    if (covered == DOTS_IN_CELL && probe->depth > FIXED(2)) {
        if (model->figure->manner == MANNER_ALARMED)
            return L'!';
        return model->style.theme == THEME_MONO ? L' ' : model->skin->filling;
    }
    if (abs(outward.x) > 2 * abs(outward.y))
        return outward.x < 0 ? L'(' : L')';
    if (covered <= DOTS_IN_CELL / 2 && 2 * abs(outward.y) > abs(outward.x))
        return outward.y > 0 ? L'.' : L'\'';
    if (abs(outward.y) > 2 * abs(outward.x))
        return outward.y > 0 ? L'-' : L'_';
    return (outward.x < 0) == (outward.y > 0) ? L'/' : L'\\';
}

static void paint_cell(Braille *braille, const Model *model, Point cell)
{
    static const Dots EVERY_OTHER = 0x95;
    const Probe probe = probe_cell(model, cell);
    if (probe.depth < -FIXED(2) - (model->stroke_count ? model->radius * 5 / 4 : 0))
        return;
    const Manner manner = model->figure->manner;
    const int kind = model->figure->body->kind;
    const Sample sample = sample_cell(model, cell);
    const int covered = dots_count(sample.body);
    /* The two smallest kinds count double, and ties go to the smaller, lest they vanish. */
    const int strength = covered * (kind < 2 ? 2 : 1) * STRENGTH_DOT + KINDS_MAX - kind;
    const Pen pen = pen_of(model, &probe);
    if (dots_count(sample.sprig) > dots_count(sample.body & ~sample.sprig)) {
        const Cell leaf = {dots_glyph(sample.sprig), PEN(COLOUR(HUE_GREEN, SHADE_TEXT))};
        braille_claim(braille, cell, leaf, covered ? strength : STRENGTH_SPRIG);
    } else if (manner == MANNER_SHADOW || manner == MANNER_HINT) {
        const Dots dots = sample.rim & (manner == MANNER_HINT ? sample.rim : EVERY_OTHER);
        if (dots)
            braille_claim(braille, cell, (Cell){dots_glyph(dots), pen},
                          manner == MANNER_HINT ? STRENGTH_SPARK : STRENGTH_GUIDE);
    } else if (model->style.ascii && covered > 1) {
        braille_claim(braille, cell, (Cell){letter_for(model, &sample, &probe), pen}, strength);
    } else if (!model->style.ascii && covered > 0) {
        const bool hollow = model->style.theme == THEME_MONO && manner != MANNER_ALARMED;
        braille_claim(braille, cell, (Cell){dots_glyph(hollow ? sample.rim : sample.skin), pen},
                      strength);
    }
}

/* Where colour cannot tell the kinds apart, each wears its number. */
static void paint_number(Braille *braille, const Model *model)
{
    const Figure *figure = model->figure;
    const bool brackets = model->style.ascii && model->radius < SMALL_RADIUS;
    const Label label = label_of(brackets ? "(%d)" : "%d", figure->body->kind + 1);
    const int length = (int)strlen(label.text);
    const Point first = {(figure->centre.x + 1 - length) / DOTS_ACROSS,
                         figure->centre.y / DOTS_DOWN};
    const Pen pen = figure->manner == MANNER_PLAIN
                        ? PEN_BOLD(kind_colour(figure->set, figure->body->kind))
                        : pen_of(model, NULL);
    for (int i = 0; i < length; i++) {
        const bool bracket = brackets && (i == 0 || i == length - 1);
        braille_claim(braille, (Point){first.x + i, first.y}, (Cell){label.text[i], pen},
                      STRENGTH_NUMBER - bracket);
    }
}

void paint_figure(Braille *braille, const Figure *figure)
{
    const Style style = braille->canvas->style;
    const Model model = model_of(figure, style);
    const Point centre = figure->centre;
    const int span = fixed_round(figure->body->reach * figure->scale +
                                 (model.stroke_count ? model.radius * 5 / 4 : 0)) +
                     1;
    const bool solid = figure->manner != MANNER_SHADOW && figure->manner != MANNER_HINT;
    const bool just_number = solid && style.ascii && model.radius < SMALL_RADIUS;
    const int bottom = smaller((centre.y + span) / DOTS_DOWN, braille->area.height - 1);
    for (int y = larger(centre.y - span, 0) / DOTS_DOWN; y <= bottom && !just_number; y++)
        for (int x = (centre.x - span) / DOTS_ACROSS; x <= (centre.x + span) / DOTS_ACROSS; x++)
            paint_cell(braille, &model, (Point){x, y});
    if (solid && centre.y >= 0 &&
        (style.ascii || style.theme == THEME_MONO || style.theme == THEME_COLOURBLIND))
        paint_number(braille, &model);
}

void paint_kind(Braille *braille, const Set *set, int kind, Point centre, Fixed reach,
                Manner manner)
{
    const Body body = body_of(set, kind, (Vector){0}, 0);
    paint_figure(braille, &(Figure){set, &body, centre, reach / body.reach, manner});
}

Colour kind_colour(const Set *set, int kind)
{
    return COLOUR(skin_of(set, kind)->hue, SHADE_TEXT);
}

Point dot_round(Point centre, Fixed radius, Angle angle)
{
    const Vector offset = vector_turned((Vector){radius, 0}, angle_heading(angle));
    return (Point){centre.x + fixed_round(offset.x), centre.y - fixed_round(offset.y)};
}
