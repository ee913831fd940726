/* The box, and all that is in it and above it. */
#include "view.h"

#include "../versus.h"

#include "ochige/analysis.h"

#include <stdlib.h>

enum {
    BLINK_TICKS = 2 * GAUGE_FRAME_TICKS,
    POP_FRAMES = 3,
    POP_FRAME_TICKS = 6,
    SPARKS = 10,
    FLOAT_TICKS = 48,
    FLOAT_FRAME_TICKS = 16,
    VINE_WAVELENGTH = 12, /* dots */
};

static Fixed scale_for(int columns)
{
    return FIXED_RATIO(columns * DOTS_ACROSS, BOX_WIDTH);
}

Size box_size(int columns)
{
    const int rows = (fixed_round(SHOWN_HEIGHT * scale_for(columns)) + DOTS_DOWN - 1) / DOTS_DOWN;
    return (Size){columns + 2, rows + 1};
}

Size box_size_within(Size room)
{
    int columns = clamp(room.width - 2, 1, BOX_COLUMNS_MAX);
    while (columns > 1 && box_size(columns).height > room.height)
        columns--;
    return box_size(columns);
}

Rect box_field(Rect room)
{
    const Size size = box_size_within((Size){room.width, room.height});
    const Rect box = rect_centred(room, size.width, size.height);
    return (Rect){box.x + 1, box.y, box.width - 2, box.height - 1};
}

FruitView fruit_view_of(Canvas *canvas, const Scene *scene, const Fruit *fruit, int seat, Rect room)
{
    const Rect field = box_field(room);
    const bool switched = scene->view.toggles >> FRUIT_LOOK & 1;
    return (FruitView){
        canvas, scene, fruit, seat, field, scale_for(field.width), scene->solid != switched};
}

static Point dot_of(const FruitView *view, Vector place)
{
    const int floor = view->field.height * DOTS_DOWN - 1;
    return (Point){fixed_times(place.x, view->scale) / FIXED_ONE,
                   floor - fixed_times(place.y, view->scale) / FIXED_ONE};
}

static int danger_dot(const FruitView *view)
{
    return dot_of(view, (Vector){0, FIXED(DANGER_LINE)}).y;
}

static void draw_body(const FruitView *view, FruitSheet *sheet, const Body *body, DrawMode mode)
{
    paint_figure(sheet, &(FruitFigure){view->fruit->pile.set, body, dot_of(view, body->centre),
                                       view->scale, mode});
}

/* A wooden crate up to the danger line, and a hint of the walls above it. */
static void draw_crate(const FruitView *view)
{
    Canvas *canvas = view->canvas;
    const Rect field = view->field;
    const bool blocks = canvas_has_pixels(canvas);
    const wchar_t *parts = blocks ? L"▐▌▀▝▘" : L"││─╰╯";
    const Pen wood = PEN(COLOUR(view->fruit->versus ? seat_hue(view->seat) : HUE_WOOD, SHADE_DEEP));
    const int floor = field.y + field.height;
    const int brim = field.y + (danger_dot(view) + 1) / DOTS_DOWN;
    for (int side = 0; side < 2; side++) {
        const int x = side == 0 ? field.x - 1 : field.x + field.width;
        canvas_fill(canvas, (Rect){x, field.y, 1, brim - field.y}, L'┊', PEN(COLOUR_FAINT));
        canvas_fill(canvas, (Rect){x, brim, 1, floor - brim}, parts[side], wood);
        canvas_put(canvas, x, floor, parts[3 + side], wood);
    }
    canvas_fill(canvas, (Rect){field.x, floor, field.width, 1}, parts[2], wood);
}

static void draw_danger_line(const FruitView *view, Braille *braille)
{
    const bool alarm = view->fruit->gauge > 0;
    const Pen pen = alarm ? PEN_BOLD(COLOUR_ALARM) : PEN(COLOUR(HUE_RED, SHADE_DEEP));
    const int y = danger_dot(view);
    for (int x = 0; x < view->field.width; x++) {
        const Dots dash = dot_at(0, y % DOTS_DOWN) | dot_at(1, y % DOTS_DOWN);
        const wchar_t letter = alarm ? L'=' : L'-';
        const Cell cell = {view->canvas->style.ascii ? letter : dots_glyph(dash), pen};
        if (alarm || x % 2 == 0)
            braille_claim(braille, (Point){x, y / DOTS_DOWN}, cell, STRENGTH_LINE);
    }
}

static void draw_pile(const FruitView *view, FruitSheet *sheet)
{
    const Fruit *fruit = view->fruit;
    const Pile *pile = &fruit->pile;
    const bool alarm = fruit->result == RESULT_LOST ||
                       (pile_is_overflowing(pile) &&
                        canvas_frame_at(view->canvas, fruit->gauge, BLINK_TICKS) % 2 == 0);
    for (const Body *body = pile->bodies; body < pile->bodies + pile->count; body++)
        draw_body(view, sheet, body, alarm && body_is_in_danger(body) ? DRAW_ALARMED : DRAW_PLAIN);
}

/* The line of a fall from the hand, and an outline where it ends. */
static void draw_fall(const FruitView *view, FruitSheet *sheet, Body body, DrawMode mode)
{
    const Pile *pile = &view->fruit->pile;
    const Pen pen = mode == DRAW_HINT ? PEN_BOLD(COLOUR_NONE) : PEN(COLOUR_FAINT);
    const Point from = dot_of(view, body.centre);
    const bool outlined =
        mode == DRAW_HINT || (view->scene->shadow && pile->asleep && !view->canvas->style.ascii);
    const Fixed half = body_extent(pile->set, &body).bottom;
    const int top = dot_of(view, (Vector){0, body.centre.y - half}).y + 2;
    body.centre.y -= pile_clearance(pile, &body);
    const int end = dot_of(view, (Vector){0, body.centre.y + (outlined ? half : -half)}).y;
    for (int y = top + top % 2; y < end; y += 2)
        braille_dot(&sheet->braille, (Point){from.x, y}, pen, STRENGTH_GUIDE);
    if (outlined)
        draw_body(view, sheet, &body, mode);
}

/* The fruit in hand hangs by its stalk from a vine. */
static void draw_dropper(const FruitView *view, FruitSheet *sheet)
{
    static const int SWAY[VINE_WAVELENGTH] = {0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0};
    const Fruit *fruit = view->fruit;
    const Pen green = PEN(COLOUR(HUE_GREEN, SHADE_TEXT));
    const Body held = fruit_in_hand(fruit);
    const Point centre = dot_of(view, held.centre);
    const bool full = fruit_can_act(fruit);
    const int vine = max(dot_of(view, (Vector){0, FIXED(SHOWN_HEIGHT)}).y, 0);
    const Vector top = {0, held.centre.y + body_extent(fruit->pile.set, &held).bottom};
    for (int x = 0; x < view->field.width * DOTS_ACROSS && !view->canvas->style.ascii; x++)
        braille_dot(&sheet->braille, (Point){x, vine + SWAY[x % VINE_WAVELENGTH]}, green,
                    STRENGTH_LINE);
    for (int y = vine; y <= (full ? dot_of(view, top).y : vine + 3); y++)
        braille_dot(&sheet->braille, (Point){centre.x, y}, green, STRENGTH_SPRIG);
    if (!full)
        return;
    draw_body(view, sheet, &held, DRAW_PLAIN);
    if (view->scene->hint && view->scene->hint_seat == view->seat) {
        const Body hinted = body_in_hand(fruit->pile.set, fruit->held, view->scene->hint->place.x);
        draw_fall(view, sheet, hinted, DRAW_HINT);
    }
    draw_fall(view, sheet, held, DRAW_SHADOW);
}

static Point dot_of_event(const FruitView *view, const Event *event)
{
    return dot_of(view, (Vector){FIXED(event->x), FIXED(event->y)});
}

/* Sparks fly out from the rim of the new fruit, or from a stone, and shorten as they go. */
static void draw_pop(const FruitView *view, Braille *braille, const Effect *effect)
{
    const FruitSet *set = view->fruit->pile.set;
    const int kind = effect->event.detail;
    const int age = effect_age(view->scene->effects, effect);
    if (age >= POP_FRAMES * POP_FRAME_TICKS)
        return;
    const int frame = canvas_frame_at(view->canvas, age, POP_FRAME_TICKS);
    const int made = kind == KIND_STONE ? 0 : min(kind + 1, set->kinds - 1);
    const int stride = kind == KIND_STONE ? 10 : 10 + 2 * kind;
    const Fixed inner = (set->shapes[made].radius + 4 + frame * stride) * view->scale;
    const Fixed length = (POP_FRAMES - frame) * 6 * view->scale;
    for (int i = 0; i < SPARKS; i++) {
        const Angle angle = angle_of_degrees(i * 360 / SPARKS + 15 * effect->event.count);
        for (Fixed out = 0; out < length; out += FIXED_ONE)
            braille_dot(braille,
                        dot_at_angle(dot_of_event(view, &effect->event), inner + out, angle),
                        PEN(COLOUR_NONE), STRENGTH_SPARK);
    }
}

/* The newest of this kind that is `*back` or more effects ago, and still on show. */
static const Effect *next_effect(const FruitView *view, EventKind kind, int *back)
{
    for (;;) {
        const Effect *effect = effects_recent(view->scene->effects, (*back)++, FLOAT_TICKS);
        if (!effect || (effect->event.kind == kind && effect->event.seat == view->seat))
            return effect;
    }
}

static Rect place_of_points(const FruitView *view, const Effect *effect, int width)
{
    const Rect field = view->field;
    const int age = effect_age(view->scene->effects, effect);
    const int rise = canvas_frame_at(view->canvas, age, FLOAT_FRAME_TICKS);
    const Point dot = dot_of_event(view, &effect->event);
    return (Rect){field.x + clamp((dot.x + 1 - width) / DOTS_ACROSS, 0, field.width - width),
                  field.y + clamp(dot.y / DOTS_DOWN - 1 - rise, 0, field.height - 1), width, 1};
}

static bool touches_any(Rect place, const Rect *others, int count)
{
    for (const Rect *other = others; other < others + count; other++)
        if (other->y == place.y && rect_overlap(rect_inset(place, -1, 0), *other).width > 0)
            return true;
    return false;
}

/* Older points rise clear of newer ones, since two that touched would read as another number. */
static void draw_points(const FruitView *view)
{
    Rect taken[EFFECTS_MAX];
    int count = 0;
    const Effect *merge = nullptr;
    for (int back = 0; (merge = next_effect(view, EVENT_MERGED, &back));) {
        const Label label = label_of("+%d", merge->event.points);
        Rect place = place_of_points(view, merge, text_width(label.text));
        while (touches_any(place, taken, count))
            place.y--;
        if (place.y < view->field.y)
            continue;
        taken[count++] = place;
        canvas_fill(view->canvas, place, L' ', PEN(COLOUR_NONE));
        canvas_text(view->canvas, place.x, place.y, PEN_BOLD(COLOUR_NONE), label.text);
    }
}

/* Each stands where its fruit would first touch, or over any that is there already. */
static void draw_marked_moves(const FruitView *view)
{
    const Pile *pile = &view->fruit->pile;
    MarkedMove marks[MARKED_MOVES_MAX];
    Point cells[MARKED_MOVES_MAX];
    const int count = scene_marked_moves(view->scene, view->seat, marks);
    for (int i = 0; i < count; i++) {
        Body body = body_in_hand(pile->set, view->fruit->held, marks[i].move.place.x);
        body.centre.y -= pile_clearance(pile, &body);
        const Point dot = dot_of(view, body.centre);
        cells[i] = (Point){dot.x / DOTS_ACROSS, dot.y / DOTS_DOWN};
        for (int other = 0; other < i; other++)
            if (abs(cells[other].x - cells[i].x) <= 1 && cells[other].y >= cells[i].y - 1)
                cells[i].y = min(cells[i].y, cells[other].y - 1);
        const Colour ink = marks[i].label == GIVEN_LABEL ? COLOUR_ALARM : COLOUR_ACCENT;
        canvas_put(view->canvas, view->field.x + cells[i].x, view->field.y + max(cells[i].y, 0),
                   marks[i].label, (Pen){ink, .bold = true, .reverse = true});
    }
}

/* An arrow over each lane in which a stone is about to fall. */
static void draw_due_stones(const FruitView *view)
{
    const Fruit *fruit = view->fruit;
    for (int i = 0; i < fruit->tray.due && !fruit_is_over(fruit); i++) {
        const Point dot = dot_of(view, tray_stone(&fruit->tray, fruit->pile.set, i).centre);
        canvas_put(view->canvas, view->field.x + dot.x / DOTS_ACROSS, view->field.y,
                   view->canvas->style.ascii ? L'V' : L'▼', PEN_BOLD(COLOUR_ALARM));
    }
}

void box_draw(const FruitView *view)
{
    const Effect *merge = nullptr;
    const Effect *broken = nullptr;
    FruitSheet sheet = sheet_open(view->canvas, view->field, view->solid);
    draw_crate(view);
    draw_pile(view, &sheet);
    draw_dropper(view, &sheet);
    draw_danger_line(view, &sheet.braille);
    for (int back = 0; (merge = next_effect(view, EVENT_MERGED, &back));)
        draw_pop(view, &sheet.braille, merge);
    for (int back = 0; (broken = next_effect(view, EVENT_CLEARED, &back));)
        draw_pop(view, &sheet.braille, broken);
    sheet_close(&sheet);
    draw_due_stones(view);
    draw_marked_moves(view);
    draw_points(view);
}

/* It is small, so fruit is shrunk a little to stand apart, and the least is only a spot. */
void box_draw_still(const FruitView *view)
{
    enum { SHAPED_RADIUS_LEAST = FIXED(3) };
    const Pile *pile = &view->fruit->pile;
    FruitSheet sheet = sheet_open(view->canvas, view->field, view->solid);
    draw_crate(view);
    for (const Body *body = pile->bodies; body < pile->bodies + pile->count; body++) {
        const Point dot = dot_of(view, body->centre);
        const Point cell = {view->field.x + dot.x / DOTS_ACROSS, view->field.y + dot.y / DOTS_DOWN};
        if (!sheet.painting || body->bounding_radius * view->scale >= SHAPED_RADIUS_LEAST)
            paint_figure(&sheet,
                         &(FruitFigure){pile->set, body, dot, view->scale * 7 / 8, DRAW_PLAIN});
        else if (rect_holds(view->field, cell))
            canvas_put(view->canvas, cell.x, cell.y, L'●', PEN(kind_colour(pile->set, body->kind)));
    }
    sheet_close(&sheet);
}
