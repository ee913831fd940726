/* The well and its tray. */
#include "view.h"

#include "drills.h"
#include "potential.h"

#include "ochige/analysis.h"

enum { WORRYING_HEIGHT = 9 };

Hue blobs_step_hue(const Event *step)
{
    return blobs_hue(blobs_popped(step).colour);
}

bool blobs_look_worried(const Well *well)
{
    return well->phase != PHASE_FALL && well->grid.tiles[WORRYING_HEIGHT - 1][SPAWN_COLUMN].kind;
}

static Hue wall_hue(const WellView *view)
{
    const Well *well = view->well;
    const Effect *step =
        effects_latest(view->scene->effects, EVENT_CLEARED, well->seat, CALLOUT_TICKS);
    if (step && well->chain > 1)
        return blobs_step_hue(&step->event);
    return blobs_look_worried(well) ? HUE_RED : well_view_hue(view, HUE_WOOD);
}

static void draw_lined_walls(const WellView *view, Pen pen)
{
    Canvas *canvas = view->canvas;
    const Rect field = view->field;
    const int right = field.x + field.width;
    const int floor = field.y + field.height;
    canvas_fill(canvas, (Rect){field.x - 1, field.y, 1, field.height}, L'│', pen);
    canvas_fill(canvas, (Rect){right, field.y, 1, field.height}, L'│', pen);
    canvas_fill(canvas, (Rect){field.x, floor, field.width, 1}, L'─', pen);
    canvas_put(canvas, field.x - 1, floor, L'╰', pen);
    canvas_put(canvas, right, floor, L'╯', pen);
}

/* The cell that must be kept free. */
static void draw_cross(const WellView *view)
{
    const Rect cell = well_view_cells(view, view->well->rules->spawn);
    const Pen pen = PEN(blobs_look_worried(view->well) ? COLOUR_ALARM : COLOUR_FAINT);
    const int top = cell.y + (view->tile.half_rows / 2 - 1) / 2;
    if (view->well->grid.tiles[ROWS_IN_PLAY - 1][SPAWN_COLUMN].kind)
        return;
    if (view->tile.half_rows >= 4 && cell.width % 2 == 0) {
        canvas_text_centred(view->canvas, cell, top, pen, "╲╱");
        canvas_text_centred(view->canvas, cell, top + 1, pen, "╱╲");
    } else {
        canvas_text_centred(view->canvas, cell, cell.y + (cell.height - 1) / 2, pen,
                            cell.width % 2 ? "╳" : "××");
    }
}

/* Open at the top, and dotted beside the rows that are out of play. */
static void draw_walls(const WellView *view)
{
    const Rect field = view->field;
    const Rect hidden = {field.x - 1, field.y - view->headroom, 1, view->headroom};
    canvas_fill(view->canvas, hidden, L'┊', PEN(COLOUR_FAINT));
    canvas_fill(view->canvas, (Rect){field.x + field.width, hidden.y, 1, hidden.height}, L'┊',
                PEN(COLOUR_FAINT));
    if (view->painting)
        well_paint_walls(view->painting, fine_of_cells(field), COLOUR(wall_hue(view), SHADE_DEEP));
    else
        draw_lined_walls(view, PEN(COLOUR(wall_hue(view), SHADE_TEXT)));
    draw_cross(view);
}

static void draw_frame(const WellView *view)
{
    draw_walls(view);
    if (view->painting && view->scene->drill)
        blobs_paint_form(view, view->scene->drill);
}

/* The largest symbols first, and as many as there is room for beside the count. */
static void draw_tray(const WellView *view, Rect row)
{
    static const struct {
        int value;
        wchar_t glyph;
        Hue hue;
    } SYMBOLS[] = {{720, L'W', HUE_YELLOW}, {360, L'◆', HUE_ORANGE}, {180, L'★', HUE_YELLOW},
                   {30, L'●', HUE_RED},     {6, L'○', HUE_GREY},     {1, L'•', HUE_GREY}};
    int left = view->well->incoming;
    if (left == 0)
        return;
    const int end = row.x + row.width;
    const int count_width = canvas_text_right(view->canvas, end, row.y, PEN_BOLD(COLOUR_ALARM),
                                              label_of("%d", left).text);
    for (int i = 0, x = row.x; i < COUNT_OF(SYMBOLS); i++)
        for (; left >= SYMBOLS[i].value && x + 1 < end - count_width;
             left -= SYMBOLS[i].value, x += 2)
            canvas_put(view->canvas, x, row.y, SYMBOLS[i].glyph,
                       PEN_BOLD(COLOUR(SYMBOLS[i].hue, SHADE_TEXT)));
}

/* Each blob of the best chain in the stack shows its step. Its trigger is under the well. */
static void draw_potential(const WellView *view)
{
    const BlobsPotential potential = blobs_potential(&view->well->grid);
    if (potential.steps < 2)
        return;
    for (int y = 0; y < ROWS_IN_PLAY; y++) {
        for (int x = 0; x < FIELD_WIDTH; x++) {
            const int kind = view->well->grid.tiles[y][x].kind;
            const Rect cells = well_view_cells(view, (Point){x, y});
            const Pen pen = {COLOUR_BLACK, COLOUR(blobs_hue(kind), SHADE_BASE), .bold = true};
            const Label step = label_of(cells.width % 2 ? "%d" : "%2d", potential.step_of[y][x]);
            if (kind && kind != BLOB_NUISANCE && potential.step_of[y][x])
                canvas_text_centred(view->canvas, cells,
                                    face_row_of(well_view_box(view, (Point){x, y})) / FINE_ROW, pen,
                                    step.text);
        }
    }
    const Label trigger = label_of("▴%c", BLOBS_RULES.symbols[potential.colour - 1]);
    canvas_text_centred(view->canvas, well_view_cells(view, (Point){potential.column, 0}),
                        view->field.y + view->field.height,
                        PEN_BOLD(COLOUR(blobs_hue(potential.colour), SHADE_TEXT)), trigger.text);
}

static void decorate(const WellView *view)
{
    const Analysis *analysis = view->scene->analysis;
    if (analysis && analysis->seat == view->well->seat && view->well->phase == PHASE_CONTROL)
        draw_potential(view);
    if (view->scene->drill)
        blobs_draw_guide(view, view->scene->drill);
    blobs_draw_fireworks(view);
}

static void write_callout(const WellView *view, const Event *step, Text *text)
{
    if (step->count < 2)
        return;
    text_add(text, _("%d CHAIN!"), step->count);
    if (view->well->chain == step->count)
        text_add(text, "\n+%s", label_of_number(view->well->chain_score).text);
}

static int list_facts(const Well *well, Fact *facts)
{
    int count = 0;
    if (!well->versus && !well->practice && well->goal.kind == GOAL_NONE)
        facts[count++] = (Fact){_("level"), label_of_number(well->level)};
    facts[count++] = (Fact){_("best chain"), label_of_number(well->best_chain)};
    return count;
}

static void write_terms(const Well *well, Text *text)
{
    const int price = nuisance_price(well);
    text_add(text, P_("%d point sends a grey blob", "%d points send a grey blob", price), price);
}

static const TileSize PAINTED_SIZES[] = {{10, 10, 6, 10}, {9, 9, 5, 9}, {8, 8, 5, 8}, {7, 7, 4, 7},
                                         {6, 6, 4, 6},    {5, 5, 3, 5}, {5, 4, 2, 4}, {4, 4, 2, 4},
                                         {5, 3, 3, 3},    {4, 3, 3, 3}, {3, 3, 3, 3}, {2, 2, 2, 2}};
static const TileSize LETTERED_SIZES[] = {{6, 6, 4, 6}, {4, 4, 3, 4}, {2, 2, 2, 2}};

static const WellLook LOOK = {
    .width = FIELD_WIDTH,
    .rows = ROWS_IN_PLAY,
    .hidden_rows = BLOBS_ROWS - ROWS_IN_PLAY,
    .dims = true,
    .glows = true,
    .squashes = true,
    .painted_sizes = PAINTED_SIZES,
    .lettered_sizes = LETTERED_SIZES,
    .paint = blob_paint,
    .letter = blob_letter,
    .terms = write_terms,
    .callout = write_callout,
    .facts = list_facts,
    .step_hue = blobs_step_hue,
    .frame = draw_frame,
    .decorate = decorate,
    .feature = blobs_draw_chain_panel,
    .portrait = blobs_draw_mascot,
    .tray = draw_tray,
};

Size blobs_least_size(const Setup *setup)
{
    return wells_least_size(&LOOK, setup);
}

Rect blobs_draw(const void *state, const Scene *scene, Canvas *canvas)
{
    return wells_draw(&LOOK, state, scene, canvas);
}

void blobs_draw_picture(Canvas *canvas, Point corner)
{
    const WellPicture large = {&BLOBS_RULES, &LOOK, {.columns = 4, .half_rows = 4}};
    const WellPicture small = {&BLOBS_RULES, &LOOK, SMALLEST_TILE};
    if (canvas_has_pixels(canvas))
        well_draw_rows(canvas, (Point){corner.x, corner.y + 1}, &large, "G.B.../GRR...", nullptr);
    else
        well_draw_rows(canvas, corner, &small, "..R.../....../.GB..Y/GRRBYY/GGRBBP", nullptr);
}

void blobs_draw_example(Canvas *canvas, Point corner)
{
    const WellPicture small = {&BLOBS_RULES, &LOOK, SMALLEST_TILE};
    const Marks reds = {{1 << 1 | 1 << 2, 1 << 1 | 1 << 2}};
    const Marks greens = {{1 << 0 | 1 << 1, 1 << 0 | 1 << 1}};
    well_draw_rows(canvas, corner, &small, "..R.../.G..../.G..../GR..../GRRB..", nullptr);
    well_draw_rows(canvas, (Point){corner.x + 13, corner.y + 1}, &small,
                   ".G..../.G..../GRR.../GRRB..", &reds);
    well_draw_rows(canvas, (Point){corner.x + 26, corner.y + 3}, &small, "GG..../GG.B..", &greens);
    canvas_put(canvas, corner.x + 10, corner.y + 3, L'→', PEN(COLOUR_QUIET));
    canvas_put(canvas, corner.x + 23, corner.y + 3, L'→', PEN(COLOUR_QUIET));
}

int blobs_summary(const void *state, int seat, Text *headline, Fact *facts)
{
    return wells_summary(state, seat, "", _("The well is full"), headline, facts);
}
