/* The bottle and its tiles. */
#include "view.h"

enum { NECK_ROWS = 4 };

Hue pills_hue(int colour)
{
    static const Hue HUES[] = {
        [PILL_YELLOW] = HUE_YELLOW, [PILL_RED] = HUE_RED, [PILL_BLUE] = HUE_BLUE};
    return HUES[colour];
}

const char *pills_virus_face(int colour)
{
    static const char *const FACES[] = {
        [PILL_YELLOW] = "^^", [PILL_RED] = "><", [PILL_BLUE] = "oo"};
    return FACES[colour];
}

/* The narrow edges leave a seam between neighbours. */
static TileLook virus_look(int colour)
{
    static const char *const MEDIUM[PILL_COLOURS][2] = {
        {"▗^^▖", "▝▛▜▘"}, {"▐><▌", "▝▘▝▘"}, {"▐oo▌", "~▀▀~"}};
    static const char *const LARGE[PILL_COLOURS][3] = {{"~▗▟▙▖~", "▐^ww^▌", "▝▛▀▀▜▘"},
                                                       {"▝▙▄▄▟▘", "▐>__<▌", "~▛▘▝▜~"},
                                                       {"~▄▄▄▄~", "▐o..o▌", "▝▞▀▀▚▘"}};
    const int index = colour - PILL_YELLOW;
    return (TileLook){pills_hue(colour), pills_virus_face(colour), pills_virus_face(colour),
                      .dark = true, .art = {MEDIUM[index], LARGE[index]}};
}

static TileLook capsule_look(Tile tile)
{
    static const struct {
        Join join;
        const char *face;
        const char *plain[PILL_COLOURS];
    } HALVES[] = {
        [BOND_NONE] = {0, "()", {"yy", "rr", "bb"}},
        [BOND_LEFT] = {JOIN_LEFT, " )", {"y)", "r)", "b)"}},
        [BOND_RIGHT] = {JOIN_RIGHT, "( ", {"(y", "(r", "(b"}},
        [BOND_DOWN] = {JOIN_DOWN, "╭╮", {"y╮", "r╮", "b╮"}},
        [BOND_UP] = {JOIN_UP, "╰╯", {"y╯", "r╯", "b╯"}},
    };
    return (TileLook){pills_hue(tile.kind), HALVES[tile.bond].face,
                      HALVES[tile.bond].plain[tile.kind - PILL_YELLOW],
                      .joins = HALVES[tile.bond].join};
}

static TileLook tile_look(const Grid *grid, Point cell)
{
    const Tile tile = grid->tiles[cell.y][cell.x];
    return tile.bond == BOND_ROOTED ? virus_look(tile.kind) : capsule_look(tile);
}

/*
 *    ╭────╮
 *    ╰╮  ╭╯
 *     │  │
 *   ╭─╯  ╰─╮
 */
static void draw_bottle(const WellView *view)
{
    Canvas *canvas = view->canvas;
    const Pen glass = PEN(COLOUR(HUE_TEAL, SHADE_TEXT));
    const Rect body = rect_inset(view->field, -1, -1);
    const int left = well_view_corner(view, view->well->rules->spawn).x - 1;
    const int right = left + 4 * view->scale + 1;
    const int top = body.y - NECK_ROWS + 1;
    canvas_frame(canvas, body, glass);
    canvas_frame(canvas, (Rect){left - 1, top, right - left + 3, 2}, glass);
    canvas_fill(canvas, (Rect){left, top + 1, right - left, NECK_ROWS - 1}, L' ', PEN(COLOUR_NONE));
    for (int row = 1; row < NECK_ROWS; row++) {
        canvas_put(canvas, left, top + row, L"─╮│╯"[row], glass);
        canvas_put(canvas, right, top + row, L"─╭│╰"[row], glass);
    }
}

static void write_callout(const WellView *view, const Event *step, Text *text)
{
    if (step->detail > 1)
        text_add(text, "%d lines!\n", step->detail);
    if (step->detail > 1 && view->well->chain_score > 0)
        text_add(text, "+%s", label_of_number(view->well->chain_score).text);
}

static int list_facts(const Well *well, Fact *facts)
{
    facts[0] = (Fact){"level", label_of_number(well->level)};
    facts[1] = (Fact){"speed", label_of("%s", PILLS_SPEED_NAMES[well->options[PILLS_SPEED]])};
    facts[2] = (Fact){"viruses", label_of_number(pills_viruses(&well->grid, KIND_EMPTY))};
    return 3;
}

const WellLook PILLS_LOOK = {
    .width = BOTTLE_WIDTH,
    .rows = BOTTLE_HEIGHT,
    .headroom = NECK_ROWS,
    .tile = tile_look,
    .callout = write_callout,
    .facts = list_facts,
    .frame = draw_bottle,
    .feature = pills_draw_viruses,
    .preview = pills_draw_doctor,
};

Size pills_least_size(const Setup *setup)
{
    return wells_least_size(&PILLS_LOOK, setup);
}

Rect pills_draw(const void *state, const Scene *scene, Canvas *canvas)
{
    return wells_draw(&PILLS_LOOK, state, scene, canvas);
}

void pills_draw_picture(Canvas *canvas, Point corner)
{
    well_draw_rows(canvas, corner, &PILLS_CLASSIC, &PILLS_LOOK,
                   "..r-b..../......../y:......./y.R..B../Y.RB.Y..", NULL);
}

void pills_draw_example(Canvas *canvas, Point corner)
{
    const Marks line = {{1 << 1, 1 << 1, 1 << 1, 1 << 1}};
    well_draw_rows(canvas, corner, &PILLS_CLASSIC, &PILLS_LOOK,
                   ".r-b...../......../.r....../.R....../YRB.....", NULL);
    well_draw_rows(canvas, (Point){corner.x + 13, corner.y + 1}, &PILLS_CLASSIC, &PILLS_LOOK,
                   ".r-b...../.r....../.R....../YRB.....", &line);
    well_draw_rows(canvas, (Point){corner.x + 26, corner.y + 3}, &PILLS_CLASSIC, &PILLS_LOOK,
                   "..b...../Y.B.....", NULL);
    canvas_put(canvas, corner.x + 9, corner.y + 3, L'→', PEN(COLOUR_QUIET));
    canvas_put(canvas, corner.x + 22, corner.y + 3, L'→', PEN(COLOUR_QUIET));
}

int pills_summary(const void *state, Text *headline, Fact *facts)
{
    return wells_summary(state, "The bottle is clear!", "The bottle is full", headline, facts);
}
