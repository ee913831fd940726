/* The bottle, and what is said about it. */
#include "view.h"

enum { DRIP_TICKS = 12, NECK_ROWS_LEAST = 2, GLASS = HALF_COLUMN };

/* A painted bottle with a neck to spare has round shoulders above its top row. */
static int shoulder_rows(const WellView *view)
{
    return canvas_has_pixels(view->canvas) && view->headroom > NECK_ROWS_LEAST;
}

/* The garbage waits on the bottle's shoulders, on alternate sides of the neck. */
static void draw_incoming(const WellView *view)
{
    static const int COLUMNS[ATTACK_MOST] = {0, BOTTLE_WIDTH - 1, 1, BOTTLE_WIDTH - 2};
    const Lines queue = pills_incoming(view->well);
    const int shoulder = 1 + shoulder_rows(view);
    const int rows = min(view->tile.half_rows / 2, view->headroom - shoulder);
    for (int i = 0; i < min(queue.count, ATTACK_MOST); i++)
        tile_draw(view,
                  (Point){well_view_cells(view, (Point){COLUMNS[i], 0}).x,
                          view->field.y - shoulder - rows},
                  (TileSize){.columns = 2 * rows, .half_rows = 2 * rows},
                  (Tile){(uint8_t)lines_colour(queue, i), BOND_NONE});
}

/* The cells inside the neck, which is as wide as a capsule. */
static Rect neck_of(const WellView *view)
{
    return (Rect){well_view_cells(view, view->well->rules->spawn).x, view->field.y - view->headroom,
                  2 * view->tile.columns, view->headroom};
}

/*
 *    ╭────╮
 *    ╰╮  ╭╯
 *     │  │
 *   ╭─╯  ╰─╮
 */
static void draw_lined_bottle(const WellView *view, Pen glass)
{
    Canvas *canvas = view->canvas;
    const Rect neck = neck_of(view);
    canvas_frame(canvas, rect_inset(view->field, -1, -1), glass);
    canvas_frame(canvas, (Rect){neck.x - 2, neck.y, neck.width + 4, 2}, glass);
    canvas_fill(canvas, (Rect){neck.x, neck.y + 1, neck.width, neck.height - 1}, L' ',
                PEN(COLOUR_NONE));
    for (int row = 1; row < neck.height; row++) {
        const int part = row == neck.height - 1 ? 2 : row > 1;
        canvas_put(canvas, neck.x - 1, neck.y + row, L"╮│╯"[part], glass);
        canvas_put(canvas, neck.x + neck.width, neck.y + row, L"╭│╰"[part], glass);
    }
}

/* The glass is painted solid, and then hollowed out. */
static void paint_bottle(const WellView *view, Hue hue)
{
    Painting *painting = view->painting;
    const Colour glass = COLOUR(hue, SHADE_BASE);
    const Rect field = fine_of_cells(view->field);
    const Rect neck = fine_of_cells(neck_of(view));
    const int slope = shoulder_rows(view) * FINE_ROW;
    const Rect shoulders = {field.x, field.y - slope, field.width, 4 * slope};
    paint_box(painting, rect_inset(field, -GLASS, -HALF_ROW), FINE_COLUMN, glass);
    paint_box(painting, rect_inset(shoulders, -GLASS, -HALF_ROW), 2 * slope, glass);
    paint_box(painting, rect_inset(neck, -GLASS, 0), 0, glass);
    paint_box(painting, (Rect){neck.x - 3 * GLASS, neck.y, neck.width + 6 * GLASS, HALF_ROW}, 0,
              glass);
    paint_box(painting, shoulders, 2 * slope, COLOUR_NONE);
    paint_box(painting, field, 0, COLOUR_NONE);
    paint_box(painting, neck, 0, COLOUR_NONE);
}

static void draw_bottle(const WellView *view)
{
    const Hue hue = well_view_hue(view, HUE_TEAL);
    if (view->painting)
        paint_bottle(view, hue);
    else
        draw_lined_bottle(view, PEN(COLOUR(hue, SHADE_TEXT)));
}

static void draw_drips(const WellView *view, Point from, Pen pen)
{
    for (Point cell = from; cell.y >= 0; cell.y--) {
        const Rect cells = well_view_cells(view, cell);
        if (!view->well->grid.tiles[cell.y][cell.x].kind)
            canvas_fill(view->canvas, rect_centred(cells, 2, view->tile.half_rows / 2), L'┊', pen);
    }
}

/* Paint runs down the columns where it has just locked. */
static void draw_paint(const WellView *view)
{
    const Well *well = view->well;
    const Effects *effects = view->scene->effects;
    const Effect *landing = effects_latest(effects, EVENT_LANDED, well->seat, DRIP_TICKS);
    if (!landing || well->piece.pair.kinds[1] != PILL_PAINT)
        return;
    canvas_changes_in(view->canvas, DRIP_TICKS - effect_age(effects, landing));
    for (int half = 0; half < 2; half++)
        draw_drips(view, (Point){piece_cell(well->rules, &well->piece, half).x, well->piece.y},
                   PEN_BOLD(COLOUR(pills_hue(well->piece.pair.kinds[0]), SHADE_TEXT)));
}

static void decorate(const WellView *view)
{
    draw_incoming(view);
    draw_paint(view);
}

/* The well forgets a chain's points once it is at rest, but the call-out stays for longer. */
static int points_of_chain(const WellView *view)
{
    int points = 0;
    const Effect *effect;
    for (int back = 0; (effect = effects_recent(view->scene->effects, back, NEVER)); back++) {
        const Event *event = &effect->event;
        if (event->kind != EVENT_CLEARED || event->seat != view->well->seat)
            continue;
        points += event->points;
        if (event->count == 1)
            break;
    }
    return points;
}

static void write_callout(const WellView *view, const Event *step, Text *text)
{
    const int lines = step->detail >> DETAIL_LINES_SHIFT;
    const int points = points_of_chain(view);
    if (lines < ATTACK_LEAST)
        return;
    text_add(text, _("%d lines!"), lines);
    if (step->count > 1)
        text_add(text, "\n%s", label_of(_("chain of %d"), step->count).text);
    if (points > 0)
        text_add(text, "\n+%s", label_of_number(points).text);
}

static int list_facts(const Well *well, Fact *facts)
{
    const char *speed = PILLS_SPEED_TITLES[well->options[PILLS_SPEED]];
    int count = 0;
    if (well->goal.kind == GOAL_NONE) {
        facts[count++] = (Fact){_("level"), label_of_number(well->level)};
        facts[count++] = (Fact){_("speed"), label_of("%s", _(speed))};
    }
    facts[count++] = (Fact){_("viruses"), label_of_number(pills_viruses(&well->grid, KIND_EMPTY))};
    return count;
}

static const TileSize PAINTED_SIZES[] = {{8, 8, 2, 6}, {7, 7, 2, 6}, {6, 6, 2, 5}, {5, 5, 2, 5},
                                         {5, 4, 2, 5}, {4, 4, 2, 5}, {4, 3, 2, 5}, {2, 2, 3, 4}};
static const TileSize LETTERED_SIZES[] = {{6, 6, 4, 4}, {4, 4, 3, 4}, {2, 2, 4, 4}};

static const WellLook LOOK = {
    .width = BOTTLE_WIDTH,
    .rows = BOTTLE_HEIGHT,
    .hidden_rows = 1,
    .painted_sizes = PAINTED_SIZES,
    .lettered_sizes = LETTERED_SIZES,
    .paint = pills_paint_tile,
    .letter = pills_letter_tile,
    .callout = write_callout,
    .facts = list_facts,
    .frame = draw_bottle,
    .decorate = decorate,
    .feature = pills_draw_viruses,
    .portrait = pills_draw_portrait,
    .preview = pills_draw_doctor,
};

Size pills_least_size(const Setup *setup)
{
    return wells_least_size(&LOOK, setup);
}

Rect pills_draw(const void *state, const Scene *scene, Canvas *canvas)
{
    return wells_draw(&LOOK, state, scene, canvas);
}

void pills_draw_picture(Canvas *canvas, Point corner)
{
    const WellPicture large = {&PILLS_CLASSIC, &LOOK, {.columns = 4, .half_rows = 4}};
    const WellPicture small = {&PILLS_CLASSIC, &LOOK, SMALLEST_TILE};
    if (canvas_has_pixels(canvas))
        well_draw_rows(canvas, (Point){corner.x, corner.y + 1}, &large, ".r-b...../YRB.....",
                       nullptr);
    else
        well_draw_rows(canvas, corner, &small, "..r-b..../......../y:......./y.R..B../Y.RB.Y..",
                       nullptr);
}

void pills_draw_example(Canvas *canvas, Point corner)
{
    const WellPicture small = {&PILLS_CLASSIC, &LOOK, SMALLEST_TILE};
    const Marks line = {{1 << 1, 1 << 1, 1 << 1, 1 << 1}};
    well_draw_rows(canvas, corner, &small, ".r-b...../......../.r....../.R....../YRB.....",
                   nullptr);
    well_draw_rows(canvas, (Point){corner.x + 13, corner.y + 1}, &small,
                   ".r-b...../.r....../.R....../YRB.....", &line);
    well_draw_rows(canvas, (Point){corner.x + 26, corner.y + 3}, &small, "..b...../Y.B.....",
                   nullptr);
    canvas_put(canvas, corner.x + 9, corner.y + 3, L'→', PEN(COLOUR_QUIET));
    canvas_put(canvas, corner.x + 22, corner.y + 3, L'→', PEN(COLOUR_QUIET));
}

int pills_summary(const void *state, int seat, Text *headline, Fact *facts)
{
    return wells_summary(state, seat, _("The bottle is clear!"), _("The bottle is full"), headline,
                         facts);
}
