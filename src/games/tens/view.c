/* The well of tens: its walls, and the gauges on them. */
#include "view.h"

#include <stdlib.h>

enum { COUNTDOWN_URGENT = 2, WORRYING_HEIGHT = TENS_HEIGHT - 1 };

static Colour countdown_colour(int countdown)
{
    return countdown <= COUNTDOWN_URGENT ? COLOUR_ALARM : COLOUR(HUE_ORANGE, SHADE_TEXT);
}

/* The floor fills from the middle outward as the next row comes due: this far, of `half`. */
static int floor_filled(const Well *well, int half)
{
    const int countdown = tens_countdown(well);
    const int waited = well->own[OWN_PAIRS_WAITED];
    return countdown == NEVER ? 0 : half * (waited + 1) / (waited + countdown);
}

/* The walls turn red from the floor up, as high as the rows that are on their way. */
static int alarmed_half_rows(const WellView *view)
{
    return min(view->well->incoming, TENS_HEIGHT) * view->tile.half_rows;
}

static void paint_walls(const WellView *view)
{
    const Rect field = fine_of_cells(view->field);
    const Colour wall = COLOUR(well_view_hue(view, HUE_GREY), SHADE_DEEP);
    const int margin = well_view_is_smallest(view) ? 0 : HALF_COLUMN;
    const Rect inside = {field.x + HALF_COLUMN - 2 * margin, field.y, field.width, field.height};
    const int alarmed = alarmed_half_rows(view) * HALF_ROW;
    const int filled = floor_filled(view->well, view->field.width / 2) * FINE_COLUMN;
    const int floor = field.y + field.height;
    well_paint_walls(view->painting, inside, wall);
    if (alarmed > 0)
        well_paint_walls(view->painting, (Rect){inside.x, floor - alarmed, inside.width, alarmed},
                         COLOUR_ALARM);
    paint_box(view->painting, (Rect){rect_middle(inside).x - filled, floor, 2 * filled, HALF_ROW},
              0, countdown_colour(tens_countdown(view->well)));
}

/* Lettered tiles leave their last column free, or at the smallest size their first. */
static Rect lined_walls(const WellView *view)
{
    const Rect field = view->field;
    return (Rect){field.x - !well_view_is_smallest(view), field.y, field.width + 1, field.height};
}

static void draw_lined_walls(const WellView *view)
{
    const Rect walls = lined_walls(view);
    const Colour wall = view->well->versus ? well_view_colour(view) : COLOUR_FAINT;
    const int floor = walls.y + walls.height;
    const int reach = floor_filled(view->well, walls.width / 2);
    for (int y = walls.y; y < floor; y++) {
        const bool alarmed = 2 * (floor - y) <= alarmed_half_rows(view);
        const Pen pen = PEN(alarmed ? COLOUR_ALARM : wall);
        canvas_put(view->canvas, walls.x, y, alarmed ? L'┃' : L'│', pen);
        canvas_put(view->canvas, walls.x + walls.width - 1, y, alarmed ? L'┃' : L'│', pen);
    }
    for (int x = 0; x < walls.width; x++) {
        const bool filled = abs(x - walls.width / 2) < reach;
        const int part = (x > 0) + (x == walls.width - 1);
        canvas_put(view->canvas, walls.x + x, floor, (filled ? L"╰━╯" : L"╰─╯")[part],
                   PEN(filled ? countdown_colour(tens_countdown(view->well)) : wall));
    }
}

/* The line that no tile may be left above. Large lettered tiles have their top edges on it. */
static Rect limit_of(const WellView *view)
{
    const bool painted = canvas_has_pixels(view->canvas);
    const Rect walls = lined_walls(view);
    return (Rect){walls.x, walls.y - (painted || well_view_is_smallest(view)), walls.width, 1};
}

/* In versus the line carries the countdown, for want of room. */
static void draw_walls(const WellView *view)
{
    const int countdown = tens_countdown(view->well);
    const Rect line = limit_of(view);
    const bool worrying =
        tens_row_is_used(&view->well->grid, WORRYING_HEIGHT - 1) && view->well->phase != PHASE_FALL;
    const Label label = label_of(" %s ", label_of(_("row in %d"), countdown).text);
    (view->painting ? paint_walls : draw_lined_walls)(view);
    canvas_fill(view->canvas, line, view->painting ? L'_' : L'╌',
                worrying ? PEN_BOLD(COLOUR_ALARM) : PEN(COLOUR_FAINT));
    if (view->well->versus && !well_view_is_smallest(view) && countdown != NEVER) {
        canvas_fill(view->canvas, (Rect){line.x + 1, line.y, text_width(label.text), 1}, L' ',
                    PEN(COLOUR_NONE));
        canvas_text(view->canvas, line.x + 1, line.y, PEN(countdown_colour(countdown)), label.text);
    }
}

/* At the right of the line, where neither the entering pair nor the countdown is. */
static void announce_level(const WellView *view)
{
    const Effects *effects = view->scene->effects;
    const Effect *rise = effects_latest(effects, EVENT_LEVEL, view->well->seat, CALLOUT_TICKS);
    const Rect line = limit_of(view);
    if (!rise || view->well->practice || well_view_is_smallest(view))
        return;
    const Label label = label_of(" %s ", label_of(_("level %d"), rise->event.count).text);
    const int width = text_width(label.text);
    const Rect place = {line.x + line.width - 1 - width, line.y, width, 1};
    canvas_changes_in(view->canvas, CALLOUT_TICKS - effect_age(effects, rise));
    canvas_fill(view->canvas, place, L' ', PEN(COLOUR_NONE));
    canvas_text(view->canvas, place.x, place.y, PEN_BOLD(COLOUR_ACCENT), label.text);
}

static void decorate(const WellView *view)
{
    announce_level(view);
    if (view->well->phase == PHASE_FLASH)
        sums_draw_clearing(view);
}

static void draw_tray(const WellView *view, Rect row)
{
    const int rows = view->well->incoming;
    if (rows > 0)
        canvas_text_centred(view->canvas, row, row.y, PEN_BOLD(COLOUR_ALARM),
                            label_of(P_("▴%d row", "▴%d rows", rows), rows).text);
}

static Hue step_hue(const Event *step)
{
    return digit_hue(1 + step->count % (TARGET_SUM / 2));
}

static void write_callout(const WellView *view, const Event *step, Text *text)
{
    const int runs = detail_run_count(step->detail);
    const bool chain = step->count > 1;
    if (!chain && runs < 2)
        return;
    if (chain)
        text_add(text, _("%d CHAIN!"), step->count);
    else
        text_add(text, _("%d AT ONCE!"), runs);
    if (view->well->chain == step->count)
        text_add(text, "\n+%s", label_of_number(view->well->chain_score).text);
}

static int list_facts(const Well *well, Fact *facts)
{
    const int countdown = tens_countdown(well);
    int count = 0;
    if (!well->practice && well->goal.kind == GOAL_NONE) {
        facts[count++] = (Fact){_("level"), label_of_number(well->level)};
        if (countdown != NEVER)
            facts[count++] = (Fact){_("new row in"), label_of_number(countdown)};
    }
    facts[count++] = (Fact){_("best chain"), label_of_number(well->best_chain)};
    return count;
}

/* An even number of columns leaves one for the gap, and a middle one for the digit. */
static const TileSize PAINTED_SIZES[] = {{10, 10, 5, 10}, {10, 9, 4, 9}, {8, 8, 3, 8}, {8, 7, 3, 7},
                                         {6, 6, 3, 6},    {6, 5, 3, 5},  {4, 5, 3, 5}, {4, 4, 2, 4},
                                         {4, 3, 3, 3},    {2, 2, 2, 2}};
static const TileSize LETTERED_SIZES[] = {{8, 8, 2, 8}, {6, 6, 2, 6}, {4, 4, 1, 4}, {2, 2, 2, 2}};

static const WellLook LOOK = {
    .width = TENS_WIDTH,
    .rows = TENS_HEIGHT,
    .hidden_rows = TENS_ROWS - TENS_HEIGHT,
    .glows = true,
    .overhangs = true,
    .painted_sizes = PAINTED_SIZES,
    .lettered_sizes = LETTERED_SIZES,
    .paint = digit_paint,
    .letter = digit_letter,
    .step_hue = step_hue,
    .callout = write_callout,
    .facts = list_facts,
    .frame = draw_walls,
    .decorate = decorate,
    .feature = sums_draw_panel,
    .portrait = sums_draw_partners,
    .tray = draw_tray,
};

Size tens_least_size(const Setup *setup)
{
    return wells_least_size(&LOOK, setup);
}

Rect tens_draw(const void *state, const Scene *scene, Canvas *canvas)
{
    return wells_draw(&LOOK, state, scene, canvas);
}

void tens_draw_picture(Canvas *canvas, Point corner)
{
    const WellPicture large = {&TENS_RULES, &LOOK, {.columns = 4, .half_rows = 4}};
    const WellPicture small = {&TENS_RULES, &LOOK, SMALLEST_TILE};
    const Marks run = {{0, 1 << 1 | 1 << 2 | 1 << 3}};
    if (canvas_has_pixels(canvas))
        well_draw_rows(canvas, (Point){corner.x, corner.y + 1}, &large, ".37..../541....", nullptr);
    else
        well_draw_rows(canvas, corner, &small, "..7..../..6..../......./8541.../73862..", &run);
}

void tens_draw_example(Canvas *canvas, Point corner)
{
    const WellPicture small = {&TENS_RULES, &LOOK, SMALLEST_TILE};
    const Marks first = {{1 << 0 | 1 << 1 | 1 << 2}};
    const Marks second = {{1 << 1 | 1 << 2}};
    well_draw_rows(canvas, corner, &small, "..7..../..1..../.3...../54.....", nullptr);
    well_draw_rows(canvas, (Point){corner.x + 13, corner.y + 2}, &small, ".37..../541....", &first);
    well_draw_rows(canvas, (Point){corner.x + 25, corner.y + 3}, &small, ".37....", &second);
    canvas_put(canvas, corner.x + 9, corner.y + 3, L'→', PEN(COLOUR_QUIET));
    canvas_put(canvas, corner.x + 23, corner.y + 3, L'→', PEN(COLOUR_QUIET));
    canvas_text(canvas, corner.x + 13, corner.y + 4, PEN(COLOUR_QUIET), "5+4+1=10");
    canvas_text(canvas, corner.x + 27, corner.y + 4, PEN(COLOUR_QUIET), "3+7=10");
}

int tens_summary(const void *state, int seat, Text *headline, Fact *facts)
{
    return wells_summary(state, seat, _("The well is clear!"), _("The well is full"), headline,
                         facts);
}
