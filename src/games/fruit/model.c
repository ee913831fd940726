#include "model.h"

/* Lengths are in dots. */
enum {
    SEAM = FIXED_RATIO(2, 5), /* taken off larger bodies, so that neighbours stand apart */
    SEAMED_RADIUS_MIN = FIXED_RATIO(11, 2),
    SPRIG_RADIUS_MIN = FIXED(2),
    SLANTED_SKIN_RADIUS_MIN = FIXED(16),
    PITCH_MIN = FIXED(4),
    HAIRLINE = FIXED_RATIO(11, 20),
    CELL_REACH = FIXED_RATIO(8, 5), /* from its middle to its farthest dot */
    TURNS_MIN = 8,
};

/* How far along `span` its nearest point to `offset` lies, from 0 to 1. */
static Fixed nearest_part(Vector span, Vector offset)
{
    const int64_t square = ((int64_t)span.x * span.x + (int64_t)span.y * span.y) >> FIXED_BITS;
    const int64_t along = (int64_t)offset.x * span.x + (int64_t)offset.y * span.y;
    if (along >= square * FIXED_ONE)
        return FIXED_ONE;
    return (Fixed)(along > 0 && square > 0 ? along / square : 0);
}

static ShapeProbe probe_stroke(Vector point, const Disc *from, const Disc *to)
{
    const Vector span = vector_minus(to->offset, from->offset);
    const Vector offset = vector_minus(point, from->offset);
    const Fixed part = nearest_part(span, offset);
    const Vector outward = {offset.x - fixed_times(span.x, part),
                            offset.y - fixed_times(span.y, part)};
    const Fixed local_radius = from->radius + fixed_times(to->radius - from->radius, part);
    return (ShapeProbe){local_radius - vector_length(outward), outward, local_radius};
}

/* The hollows between a body's circles are filled in. */
static ShapeProbe probe_body(const FruitModel *model, Vector point)
{
    if (model->disc_count == 1)
        return (ShapeProbe){model->discs->radius - vector_length(point), point,
                            model->discs->radius};
    ShapeProbe deepest = probe_stroke(point, &model->discs[0], &model->discs[1]);
    for (int i = 2; i < model->disc_count; i++) {
        const ShapeProbe probe = probe_stroke(point, &model->discs[i - 1], &model->discs[i]);
        if (probe.depth > deepest.depth)
            deepest = probe;
    }
    return deepest;
}

static bool is_in_sprig(const FruitModel *model, Vector point)
{
    if (model->stroke_count == 0 ||
        !vector_is_within(vector_minus(point, model->sprig.offset), model->sprig.radius))
        return false;
    for (int i = 0; i < model->stroke_count; i++)
        if (probe_stroke(point, &model->strokes[i][0], &model->strokes[i][1]).depth >= 0)
            return true;
    return false;
}

static Disc disc_of(Circle circle, Fixed scale)
{
    return (Disc){{circle.x * scale, circle.y * scale}, max(circle.radius * scale, HAIRLINE)};
}

/* A radius near a whole number would give flat sides, or a lone dot standing out on each. */
static Fixed drawn_radius(Fixed radius)
{
    radius -= radius >= SEAMED_RADIUS_MIN ? SEAM : 0;
    return max(radius, (radius + FIXED_ONE / 5) / FIXED_ONE * FIXED_ONE + FIXED_ONE / 4);
}

/* The nearest of `turns` headings, which is a power of two. */
static Vector snapped_heading(Angle angle, int turns)
{
    const Angle step = UINT32_MAX / (Angle)turns + 1;
    return angle_heading((angle + step / 2) / step * step);
}

/*
 * Rotation is quantised to a dot or two at the rim: finer steps only flicker and cost bytes.
 * Fine lines break up on a slant, so a small round body turns its skin by quarters.
 */
static void choose_headings(FruitModel *model)
{
    const FruitFigure *figure = model->figure;
    const Body *body = figure->body;
    const bool fine =
        model->disc_count == 1 && body->bounding_radius * figure->scale < SLANTED_SKIN_RADIUS_MIN;
    int turns = TURNS_MIN;
    while (turns < fixed_round(body->bounding_radius * figure->scale) * 5 / 2)
        turns *= 2;
    model->heading = snapped_heading(body->angle, turns);
    model->skin_heading = fine ? snapped_heading(body->angle, 4) : model->heading;
}

static void add_sprig(FruitModel *model, const Sprig *sprig)
{
    model->stroke_count = sprig->count;

    for (int i = 0; i < sprig->count; i++) {
        model->strokes[i][0] = disc_of(sprig->strokes[i].from, model->radius / 100);
        model->strokes[i][1] = disc_of(sprig->strokes[i].to, model->radius / 100);
    }
    const Vector ends = vector_plus(model->strokes[0][0].offset, model->strokes[0][1].offset);
    model->sprig.offset = (Vector){ends.x / 2, ends.y / 2};
    for (int i = 0; i < 2 * sprig->count; i++) {
        const Disc *end = &model->strokes[i / 2][i % 2];
        const Fixed span = vector_length(vector_minus(end->offset, model->sprig.offset));
        model->sprig.radius = max(model->sprig.radius, span + end->radius);
    }
    model->bounding_radius =
        max(model->bounding_radius, vector_length(model->sprig.offset) + model->sprig.radius);
}

/* Where colour cannot tell the kinds apart, a number takes the face's place. */
static void place_face(FruitModel *model)
{
    const DrawMode mode = model->figure->mode;
    const Vector middle = {0, model->discs[model->disc_count / 2].offset.y};
    model->face_offset = middle;
    model->face_radius = probe_body(model, middle).depth;
    model->has_face = model->face_radius >= FACE_RADIUS_MIN && !style_needs_numbers(model->style) &&
                      (mode == DRAW_PLAIN || mode == DRAW_ALARMED);
}

FruitModel model_of(const FruitFigure *figure, Style style)
{
    const Body *body = figure->body;
    const FruitShape *shape = body_shape(figure->set, body);
    const FruitSkin *skin = skin_of(figure->set, body->kind);
    const Fixed scale = fixed_times(figure->scale, body->size);
    FruitModel model = {figure,
                        skin,
                        style,
                        .radius = max(shape->radius * scale, FIXED_ONE),
                        .bounding_radius = body->bounding_radius * scale + FIXED_ONE,
                        .disc_count = shape->circle_count};
    for (int i = 0; i < shape->circle_count; i++) {
        model.discs[i] = disc_of(shape->circles[i], scale);
        model.discs[i].radius = drawn_radius(model.discs[i].radius);
    }
    model.inverse_radius = fixed_over(FIXED_ONE, model.radius);
    choose_headings(&model);
    place_face(&model);
    if (skin->sprig && figure->mode == DRAW_PLAIN && model.radius >= SPRIG_RADIUS_MIN &&
        style.theme != THEME_MONO && !style.ascii)
        add_sprig(&model, skin->sprig);
    return model;
}

Point model_place(const FruitModel *model, Vector offset, int parts)
{
    const Point centre = model->figure->centre;
    const Vector turned = vector_turned(offset, model->heading);
    return (Point){centre.x * parts + parts / 2 + fixed_round(turned.x * parts),
                   centre.y * parts + parts / 2 - fixed_round(turned.y * parts)};
}

/* From the screen, where y runs down, into the body's frame. */
static Vector on_body(const FruitModel *model, Vector place, Vector heading)
{
    const Point centre = model->figure->centre;
    return vector_turned((Vector){place.x - FIXED(centre.x), FIXED(centre.y) - place.y},
                         (Vector){heading.x, -heading.y});
}

static Fixed whole_dots(Fixed length)
{
    return FIXED(fixed_round(length));
}

/* The pattern keeps clear of the face. */
static bool is_inked(const FruitModel *model, Point dot)
{
    const Point centre = model->figure->centre;
    const Fixed radius = model->radius;
    const Vector on_face = {FIXED(dot.x - centre.x) * 2 / 3, FIXED(dot.y - centre.y)};
    if (!model->skin->is_inked ||
        (model->has_face && vector_is_within(on_face, model->face_radius * 2 / 5)))
        return true;
    const Vector point = on_body(model, (Vector){FIXED(dot.x), FIXED(dot.y)}, model->skin_heading);
    const SkinPoint spot = {
        point,
        {fixed_times(point.x, model->inverse_radius), fixed_times(point.y, model->inverse_radius)},
        max(whole_dots(radius / 5), PITCH_MIN)};
    return model->skin->is_inked(&spot);
}

static Vector cell_middle(const FruitModel *model, Point cell)
{
    const Vector middle = {FIXED(cell.x * DOTS_ACROSS) + FIXED_RATIO(DOTS_ACROSS - 1, 2),
                           FIXED(cell.y * DOTS_DOWN) + FIXED_RATIO(DOTS_DOWN - 1, 2)};
    return on_body(model, middle, model->heading);
}

static bool sprig_may_cover(const FruitModel *model, Vector middle)
{
    return model->stroke_count > 0 && vector_is_within(vector_minus(middle, model->sprig.offset),
                                                       model->sprig.radius + CELL_REACH);
}

/* Exact only as far as telling outside from rim from inside, which for a disc needs no root. */
static Fixed rough_depth(const FruitModel *model, Vector point, Fixed rim)
{
    const Fixed radius = model->discs->radius;
    if (model->disc_count > 1)
        return probe_body(model, point).depth;
    if (!vector_is_within(point, radius))
        return -FIXED_ONE;
    if (!vector_is_within(point, radius - FIXED_ONE))
        return 0;
    return vector_is_within(point, radius - rim) ? rim : FIXED_ONE;
}

Dots model_pattern(const FruitModel *model, Point cell)
{
    const Vector middle = cell_middle(model, cell);
    Dots dots = 0;
    if (rough_depth(model, middle, CELL_REACH) < CELL_REACH)
        return dots;
    for (int i = 0; i < DOTS_IN_CELL; i++) {
        const Point within = {i % DOTS_ACROSS, i / DOTS_ACROSS};
        if (!is_inked(model,
                      (Point){cell.x * DOTS_ACROSS + within.x, cell.y * DOTS_DOWN + within.y}))
            dots |= dot_at(within.x, within.y);
    }
    return dots;
}

/* Most cells are well inside the body or well outside, and need no probe for each dot. */
CellCoverage model_coverage(const FruitModel *model, Point cell)
{
    const Vector middle = cell_middle(model, cell);
    const bool leafy = sprig_may_cover(model, middle);
    const Fixed plain_rim = max(FIXED_ONE, model->radius / 20);
    CellCoverage coverage = {};
    if (!leafy && !vector_is_within(middle, model->bounding_radius + CELL_REACH))
        return coverage;
    const Fixed middle_depth = probe_body(model, middle).depth;
    const bool on_edge = middle_depth > -CELL_REACH && middle_depth < plain_rim + CELL_REACH;
    if (!leafy && !on_edge && middle_depth < 0)
        return coverage;
    if (!leafy && !on_edge && !model->skin->is_inked)
        return (CellCoverage){.body = ALL_DOTS, .skin = ALL_DOTS};
    for (int i = 0; i < DOTS_IN_CELL; i++) {
        const Dots bit = dot_at(i % DOTS_ACROSS, i / DOTS_ACROSS);
        const Point dot = {cell.x * DOTS_ACROSS + i % DOTS_ACROSS,
                           cell.y * DOTS_DOWN + i / DOTS_ACROSS};
        const Vector point = on_body(model, (Vector){FIXED(dot.x), FIXED(dot.y)}, model->heading);
        const Fixed depth = on_edge ? rough_depth(model, point, plain_rim) : middle_depth;
        coverage.sprig |= leafy && is_in_sprig(model, point) ? bit : 0;
        coverage.body |= depth >= 0 ? bit : 0;
        coverage.rim |= depth >= 0 && depth < FIXED_ONE ? bit : 0;
        coverage.skin |= depth >= 0 && (depth < plain_rim || is_inked(model, dot)) ? bit : 0;
    }
    return coverage;
}

ShapeProbe model_probe(const FruitModel *model, Point cell)
{
    ShapeProbe probe = probe_body(model, cell_middle(model, cell));
    const Vector outward = vector_turned(probe.outward, model->heading);
    probe.outward = (Vector){fixed_over(outward.x, probe.local_radius),
                             fixed_over(outward.y, probe.local_radius)};
    return probe;
}
