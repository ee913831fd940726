/* What is inside one well: tiles, the piece and its shadow, and floating points. */
#include "view.h"

#include <string.h>

enum { FLOAT_TICKS = 60, FLOAT_STEP_TICKS = 20 };

Point well_view_corner(const WellView *view, Point cell)
{
    return (Point){view->field.x + 2 * view->scale * cell.x,
                   view->field.y + view->scale * (view->look->rows - 1 - cell.y)};
}

static void draw_tile(const WellView *view, const Grid *grid, Point cell, TileMood mood)
{
    const TileLook look = view->look->tile(grid, cell);
    tile_draw(view->canvas, well_view_corner(view, cell), view->scale, &look, mood);
}

/* The piece alone on a grid, so that it joins nothing but itself. */
static Grid grid_of_piece(const WellRules *rules, const Piece *piece)
{
    Grid grid = {0};
    (rules->place ? rules->place : piece_place)(rules, &grid, piece);
    return grid;
}

static void draw_piece(const WellView *view, const Piece *piece, TileMood mood)
{
    const Grid grid = grid_of_piece(view->well->rules, piece);
    for (int half = 0; half < 2; half++)
        draw_tile(view, &grid, piece_cell(view->well->rules, piece, half), mood);
}

Size pair_size(const WellRules *rules, int scale, int turn)
{
    const bool flat = rules->shape[turn][0].y == rules->shape[turn][1].y;
    return flat ? (Size){4 * scale, scale} : (Size){2 * scale, 2 * scale};
}

void pair_draw(const WellView *view, Point corner, int scale, Pair pair, int turn)
{
    if (!pair.kinds[0])
        return;
    const Piece piece = {.pair = pair, .x = 1, .y = 1, .turn = (int8_t)turn};
    const Point first = piece_cell(view->well->rules, &piece, 0);
    const Point second = piece_cell(view->well->rules, &piece, 1);
    WellView loose = *view;
    loose.scale = scale;
    loose.field.x = corner.x - 2 * scale * smaller(first.x, second.x);
    loose.field.y = corner.y - scale * (view->look->rows - 1 - larger(first.y, second.y));
    draw_piece(&loose, &piece, TILE_SOLID);
}

/* The grid once the piece has been dropped and its halves have come to rest. */
static Grid grid_after_drop(const Well *well, Piece piece)
{
    Grid grid = well->grid;
    piece = piece_dropped(well->rules, &grid, piece);
    piece_lock(well->rules, &grid, &piece);
    while (grid_fall(well->rules, &grid))
        continue;
    return grid;
}

static void draw_hint_mark(const WellView *view, const Grid *landed, Point cell)
{
    const TileLook look = view->look->tile(landed, cell);
    const Point corner = well_view_corner(view, cell);
    const Rect cells = {corner.x, corner.y, 2 * view->scale, view->scale};
    const Pen pen = PEN_BOLD(COLOUR(look.hue, SHADE_TEXT));
    if (view->scale > 1)
        canvas_frame(view->canvas, cells, pen);
    canvas_text_centred(view->canvas, cells, cells.y + (cells.height - 1) / 2, pen, look.plain);
}

static void draw_landing(const WellView *view, const Grid *landed, const Marks *glow, bool hint)
{
    for (int y = 0; y < view->look->rows; y++) {
        for (int x = 0; x < view->look->width; x++) {
            const Point cell = {x, y};
            if (!landed->tiles[y][x].kind || view->well->grid.tiles[y][x].kind)
                continue;
            if (hint)
                draw_hint_mark(view, landed, cell);
            else
                draw_tile(view, landed, cell, marks_hold(glow, x, y) ? TILE_GLOW : TILE_SHADOW);
        }
    }
}

/* A clear is lit for the first part of its time, and bursts for the rest. */
static TileMood clearing_mood(const WellView *view)
{
    const int bursting = view->well->rules->timings.flash * 2 / 5;
    if (view->well->timer <= bursting)
        return TILE_BURST;
    canvas_changes_in(view->canvas, view->well->timer - bursting);
    return TILE_LIT;
}

static void draw_tiles(const WellView *view, const Marks *marks, TileMood marked)
{
    const Grid *grid = &view->well->grid;
    for (int y = 0; y < view->look->rows; y++) {
        const TileMood usual = y < view->look->rows - view->look->dim_rows ? TILE_SOLID : TILE_DIM;
        for (int x = 0; x < view->look->width; x++)
            if (grid->tiles[y][x].kind)
                draw_tile(view, grid, (Point){x, y}, marks_hold(marks, x, y) ? marked : usual);
    }
}

static void draw_control(const WellView *view)
{
    const Well *well = view->well;
    const Scene *scene = view->scene;
    const Grid landed = grid_after_drop(well, well->piece);
    Marks glow = {0};
    if (scene->glow && view->look->glows)
        well->rules->mark(&landed, &glow);
    draw_tiles(view, &glow, TILE_GLOW);
    if (scene->shadow)
        draw_landing(view, &landed, &glow, false);
    if (scene->hint && scene->hint_seat == well->seat) {
        const Plan *plan = scene->hint;
        const Piece advised = {well->piece.pair, (int8_t)plan->place.x, (int8_t)plan->place.y,
                               .turn = (int8_t)plan->turn};
        const Grid best = grid_after_drop(well, advised);
        draw_landing(view, &best, &glow, true);
    }
    draw_piece(view, &well->piece, TILE_SOLID);
}

static void draw_floating_points(const WellView *view)
{
    const Effects *effects = view->scene->effects;
    const Effect *effect = effects_latest(effects, EVENT_CLEARED, view->well->seat, FLOAT_TICKS);
    if (!effect || effect->event.points == 0)
        return;
    const int risen = canvas_frame_at(view->canvas, effect_age(effects, effect), FLOAT_STEP_TICKS);
    const Label label = label_of("+%s", label_of_number(effect->event.points).text);
    const Point corner = well_view_corner(view, (Point){effect->event.x, effect->event.y});
    const int width = text_width(label.text);
    const Rect field = view->field;
    canvas_text(view->canvas,
                clamp(corner.x + view->scale - width / 2, field.x, field.x + field.width - width),
                larger(corner.y - 1 - risen, field.y), PEN_BOLD(COLOUR_ACCENT), label.text);
}

static void draw_verdict(const WellView *view)
{
    static const char *const VERDICTS[] = {
        [RESULT_WON] = "WINS!", [RESULT_LOST] = "OUT", [RESULT_DRAW] = "DRAW"};
    const Well *well = view->well;
    const bool won = well->result == RESULT_WON;
    if (!well->versus && !won)
        return;
    Rect panel = rect_centred(view->field, 12, 3);
    panel.y = view->field.y + view->field.height / 4;
    const Rect inside = canvas_panel(view->canvas, panel, NULL);
    canvas_text_centred(view->canvas, inside, inside.y, PEN_BOLD(won ? COLOUR_ACCENT : COLOUR_NONE),
                        well->versus ? VERDICTS[well->result] : "CLEAR!");
}

void well_draw(const WellView *view)
{
    const Well *well = view->well;
    if (view->look->frame)
        view->look->frame(view);
    else
        canvas_frame(view->canvas, rect_inset(view->field, -1, -1), PEN(COLOUR_QUIET));
    if (well->phase == PHASE_CONTROL)
        draw_control(view);
    else
        draw_tiles(view, &well->marks,
                   well->phase == PHASE_FLASH ? clearing_mood(view) : TILE_SOLID);
    draw_floating_points(view);
    if (view->look->decorate)
        view->look->decorate(view);
    if (well->phase == PHASE_END)
        draw_verdict(view);
}

void well_draw_rows(Canvas *canvas, Point corner, const WellRules *rules, const WellLook *look,
                    const char *rows, const Marks *lit)
{
    Well well = {0};
    Fault fault;
    if (!grid_read(rules, rows, &well.grid, &fault))
        return;
    int height = 1;
    for (; *rows; rows++)
        height += *rows == '/';
    const WellView view = {canvas, NULL, look,
                           &well,  1,    .field = {corner.x, corner.y + height - look->rows, 0, 0}};
    draw_tiles(&view, lit ? lit : &well.marks, TILE_GLOW);
}
