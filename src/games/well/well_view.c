/* What is inside one well: tiles, the piece and its shadow, and floating points. */
#include "motion.h"

#include "../versus.h"
#include "moves.h"

#include "ochige/analysis.h"

enum { FLOAT_TICKS = 60, FLOAT_STEP_TICKS = 20, WALL = HALF_COLUMN };

static const Marks NO_MARKS;

const TileSize *well_view_sizes(const WellView *view)
{
    return canvas_has_pixels(view->canvas) ? view->look->painted_sizes : view->look->lettered_sizes;
}

bool well_view_is_smallest(const WellView *view)
{
    return view->tile.half_rows == SMALLEST_TILE.half_rows;
}

/* A hidden row takes what it can of the headroom, but leaves a row of cells for each above it. */
Rect well_view_box(const WellView *view, Point cell)
{
    const WellLook *look = view->look;
    const Rect field = fine_of_cells(view->field);
    const Size tile = {view->tile.columns * FINE_COLUMN, view->tile.half_rows * HALF_ROW};
    Rect box = {field.x + cell.x * tile.width,
                field.y + field.height - min(cell.y + 1, look->rows) * tile.height, tile.width,
                tile.height};
    for (int hidden = 0; hidden <= cell.y - look->rows; hidden++) {
        const int rows_left = view->headroom - (look->hidden_rows - 1 - hidden);
        box.height = min(box.y - field.y + rows_left * FINE_ROW, tile.height);
        box.y -= box.height;
    }
    return box;
}

Rect well_view_cells(const WellView *view, Point cell)
{
    return cells_of_fine(well_view_box(view, cell));
}

Hue well_view_hue(const WellView *view, Hue own)
{
    return view->well->versus ? seat_hue(view->well->seat) : own;
}

Colour well_view_colour(const WellView *view)
{
    return COLOUR(well_view_hue(view, HUE_GREY), SHADE_TEXT);
}

void well_paint_walls(Painting *painting, Rect inside, Colour colour)
{
    const int left = inside.x - WALL;
    paint_box(painting, (Rect){left, inside.y, WALL, inside.height}, 0, colour);
    paint_box(painting, (Rect){inside.x + inside.width, inside.y, WALL, inside.height}, 0, colour);
    paint_box(painting, (Rect){left, inside.y + inside.height, inside.width + 2 * WALL, HALF_ROW},
              0, colour);
}

/* ---- Tiles ---- */

/* A copy of the view that draws tiles within `cells`, until finish_tiles. */
static WellView begin_tiles(const WellView *view, Rect cells)
{
    WellView copy = *view;
    copy.painting = canvas_has_pixels(view->canvas) ? painting_begin(view->canvas, cells) : nullptr;
    return copy;
}

static void finish_tiles(const WellView *view)
{
    if (view->painting)
        painting_finish(view->painting);
}

static void draw_tile(const WellView *view, ShownTile shown, Point cell, int fallen)
{
    shown.cell = cell;
    shown.box = well_view_box(view, cell);
    shown.box.y += fallen;
    (view->painting ? view->look->paint : view->look->letter)(view, &shown);
}

/* The piece is put on a grid of its own, so that it joins nothing but itself. */
static void draw_piece(const WellView *view, const Piece *piece, int fallen)
{
    Grid grid = {};
    piece_place(view->well->rules, &grid, piece);
    for (int half = 0; half < 2; half++)
        draw_tile(view, (ShownTile){&grid, .style = TILE_SOLID},
                  piece_cell(view->well->rules, piece, half), fallen);
}

/* A view whose lowest, leftmost tiles fill `cells`. */
static WellView begin_loose_tiles(const WellView *view, Rect cells, TileSize size)
{
    WellView loose = begin_tiles(view, cells);
    loose.tile = size;
    loose.field = cells;
    return loose;
}

void tile_draw(const WellView *view, Point corner, TileSize size, Tile tile)
{
    const Grid grid = {{{tile}}};
    const Rect cells = {corner.x, corner.y, size.columns, (size.half_rows + 1) / 2};
    const WellView loose = begin_loose_tiles(view, cells, size);
    draw_tile(&loose, (ShownTile){&grid, .style = TILE_SOLID}, (Point){0, 0}, 0);
    finish_tiles(&loose);
}

Size pair_size(const WellRules *rules, TileSize size, int turn)
{
    const bool flat = rules->shape[turn][0].y == rules->shape[turn][1].y;
    return flat ? (Size){2 * size.columns, (size.half_rows + 1) / 2}
                : (Size){size.columns, size.half_rows};
}

void pair_draw(const WellView *view, Point corner, TileSize size, Pair pair, int turn)
{
    const WellRules *rules = view->well->rules;
    const Point *shape = rules->shape[turn];
    const Size extent = pair_size(rules, size, turn);
    const Piece piece = {pair, (int8_t)-min(shape[0].x, shape[1].x),
                         (int8_t)-min(shape[0].y, shape[1].y), .turn = (int8_t)turn};
    if (!pair.kinds[0])
        return;
    const WellView loose =
        begin_loose_tiles(view, (Rect){corner.x, corner.y, extent.width, extent.height}, size);
    draw_piece(&loose, &piece, 0);
    finish_tiles(&loose);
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

/* The tiles of `ghost.grid` that are not in the well yet. */
static void draw_ghost(const WellView *view, ShownTile ghost, const Marks *clearing)
{
    for (int y = 0; y < view->well->rules->rows; y++) {
        for (int x = 0; x < view->look->width; x++) {
            ghost.clears = marks_hold(clearing, x, y);
            if (ghost.grid->tiles[y][x].kind && !view->well->grid.tiles[y][x].kind)
                draw_tile(view, ghost, (Point){x, y}, 0);
        }
    }
}

/* The tiles that a move would add to the well, raised by so many rows. */
static Grid tiles_of_move(const Well *well, Move move, int raised)
{
    const Grid landed = grid_after_drop(well, piece_of_move(well, move));
    Grid added = {};
    for (int y = 0; y + raised < well->rules->rows; y++)
        for (int x = 0; x < well->rules->width; x++)
            if (!well->grid.tiles[y][x].kind)
                added.tiles[y + raised][x] = landed.tiles[y][x];
    return added;
}

/* Adds the tiles to `taken` if their cells are all free there, and says whether they were. */
static bool take_cells(Grid *taken, const Grid *tiles)
{
    Grid joined = *taken;
    for (int y = 0; y < WELL_HEIGHT_MAX; y++) {
        for (int x = 0; x < WELL_WIDTH_MAX; x++) {
            if (tiles->tiles[y][x].kind && taken->tiles[y][x].kind)
                return false;
            joined.tiles[y][x].kind |= tiles->tiles[y][x].kind;
        }
    }
    *taken = joined;
    return true;
}

/*
 * Good moves often want the same cells, and a pile of them would look like a real one. So each is
 * drawn only if it can be where it would land, but the given move must show, and lies over those.
 */
static void draw_move(const WellView *view, const MarkedMove *mark, Grid *taken)
{
    Grid tiles = tiles_of_move(view->well, mark->move, 0);
    for (int raised = 1; !take_cells(taken, &tiles); raised++) {
        if (mark->label != GIVEN_LABEL)
            return;
        tiles = tiles_of_move(view->well, mark->move, raised);
    }
    draw_ghost(view, (ShownTile){&tiles, .style = TILE_HINT, .label = mark->label}, &NO_MARKS);
}

/* Returns the well with those moves in it. */
static Grid draw_advice(const WellView *view)
{
    const Scene *scene = view->scene;
    Grid taken = view->well->grid;
    MarkedMove marks[MARKED_MOVES_MAX];
    int count = scene_marked_moves(scene, view->well->seat, marks);
    if (count == 0 && scene->hint && scene->hint_seat == view->well->seat)
        marks[count++] = (MarkedMove){*scene->hint, '?'};
    for (int i = 0; i < count; i++)
        draw_move(view, &marks[i], &taken);
    return taken;
}

/* What falls and what stands are on different grids, so that neither joins the other. */
static void draw_tiles(const WellView *view, const TileMotion *motion, const Marks *marks,
                       ShownTile marked)
{
    const WellLook *look = view->look;
    Grid grids[2] = {};
    for (int y = 0; y < view->well->rules->rows; y++)
        for (int x = 0; x < look->width; x++)
            grids[marks_hold(&motion->falling, x, y)].tiles[y][x] = view->well->grid.tiles[y][x];
    for (int y = 0; y < view->well->rules->rows; y++) {
        const ShownTile usual = {.style = look->dims && y >= look->rows ? TILE_DIM : TILE_SOLID};
        for (int x = 0; x < look->width; x++) {
            const bool falls = marks_hold(&motion->falling, x, y);
            ShownTile shown = marks_hold(marks, x, y) ? marked : usual;
            shown.grid = &grids[falls];
            shown.landed = marks_hold(&motion->landed, x, y);
            if (view->well->grid.tiles[y][x].kind)
                draw_tile(view, shown, (Point){x, y}, falls ? motion->fallen : 0);
        }
    }
}

/* The shadow is left out under the piece and the advice, where it would show round them. */
static void draw_shadow(const WellView *view, Grid landed, const Grid *taken, const Marks *glow,
                        int fallen)
{
    const Well *well = view->well;
    for (int y = 0; y < well->rules->rows; y++)
        for (int x = 0; x < well->rules->width; x++)
            if (taken->tiles[y][x].kind)
                landed.tiles[y][x].kind = KIND_EMPTY;
    for (int half = 0; half < 2; half++) {
        const Point cell = piece_cell(well->rules, &well->piece, half);
        landed.tiles[cell.y][cell.x].kind = KIND_EMPTY;
        landed.tiles[cell.y - (fallen > 0)][cell.x].kind = KIND_EMPTY;
    }
    draw_ghost(view, (ShownTile){&landed, .style = TILE_SHADOW}, glow);
}

static void draw_control(const WellView *view)
{
    const Well *well = view->well;
    const Scene *scene = view->scene;
    const Grid landed = grid_after_drop(well, well->piece);
    const int fallen = motion_of_piece(view);
    Marks glow = {};
    if (scene->glow && view->look->glows)
        well->rules->mark(&landed, &glow);
    draw_tiles(view, &(TileMotion){}, &glow, (ShownTile){.style = TILE_GLOW});
    const Grid taken = draw_advice(view);
    if (scene->shadow)
        draw_shadow(view, landed, &taken, &glow, fallen);
    draw_piece(view, &well->piece, fallen);
}

static void draw_between_moves(const WellView *view)
{
    const TileMotion motion = motion_of_tiles(view);
    ShownTile marked = {.style = TILE_SOLID};
    if (view->well->phase == PHASE_FLASH)
        marked.style = motion_of_clear(view, &marked.stage);
    draw_tiles(view, &motion, &view->well->marks, marked);
}

/* ---- Words in the well ---- */

static void draw_floating_points(const WellView *view)
{
    const Effects *effects = view->scene->effects;
    const Effect *effect = effects_latest(effects, EVENT_CLEARED, view->well->seat, FLOAT_TICKS);
    if (!effect || effect->event.points == 0)
        return;
    const int risen = canvas_frame_at(view->canvas, effect_age(effects, effect), FLOAT_STEP_TICKS);
    const Label label = label_of("+%s", label_of_number(effect->event.points).text);
    const Rect tile = well_view_cells(view, (Point){effect->event.x, effect->event.y});
    const Rect field = view->field;
    Rect place = rect_centred(tile, text_width(label.text), 1);
    place.x = clamp(place.x, field.x, field.x + field.width - place.width);
    place.y = max(tile.y - 1 - risen, field.y);
    canvas_fill(view->canvas, place, L' ', PEN(COLOUR_NONE));
    canvas_text(view->canvas, place.x, place.y, PEN_BOLD(COLOUR_ACCENT), label.text);
}

/* Where moves are spoken of by their columns, the floor bears the numbers. */
static void draw_column_numbers(const WellView *view)
{
    const Analysis *analysis = view->scene->analysis;
    if (!view->scene->drill && !(analysis && analysis->seat == view->well->seat))
        return;
    const Rect field = view->field;
    const int columns = view->tile.columns;
    for (int i = 0; i < field.width; i++) {
        const Point at = {field.x + i, field.y + field.height};
        Cell floor = canvas_get(view->canvas, at.x, at.y);
        /* A painted floor is half a row thick, and needs a whole one to be written on. */
        if (canvas_has_pixels(view->canvas))
            floor =
                (Cell){L' ', PEN_ON(COLOUR_BLACK, COLOUR(floor.pen.ink / SHADE_COUNT, SHADE_BASE))};
        if (i % columns == max((columns - 1) / 2, 1))
            floor.glyph = (wchar_t)('1' + i / columns);
        canvas_put(view->canvas, at.x, at.y, floor.glyph, floor.pen);
    }
}

static void draw_result(const WellView *view)
{
    const Well *well = view->well;
    if (well->versus)
        verdict_draw(view->canvas, view->field, well->result, round_verdict(well->result));
    else if (well->result == RESULT_WON)
        verdict_draw(view->canvas, view->field, well->result,
                     well->goal.kind == GOAL_NONE ? _("CLEAR!") : _("SOLVED!"));
}

void well_draw(const WellView *view)
{
    const Rect field = view->field;
    const Rect cells = {field.x - 1, field.y - view->headroom, field.width + 2,
                        view->headroom + field.height + 1};
    const WellView inside = begin_tiles(view, cells);
    if (view->canvas->focus.width == 0 || view->well->seat == setup_seat_here(view->scene->setup))
        view->canvas->focus = cells;
    view->look->frame(&inside);
    (view->well->phase == PHASE_CONTROL ? draw_control : draw_between_moves)(&inside);
    finish_tiles(&inside);
    draw_column_numbers(view);
    draw_floating_points(view);
    if (view->look->decorate)
        view->look->decorate(view);
    if (view->well->phase == PHASE_END)
        draw_result(view);
}

void well_draw_rows(Canvas *canvas, Point corner, const WellPicture *picture, const char *rows,
                    const Marks *lit)
{
    const TileSize size = picture->size;
    Well well = {.rules = picture->rules};
    Fault fault;
    if (!grid_read(well.rules, rows, &well.grid, &fault))
        return;
    int height = 1;
    for (; *rows; rows++)
        height += *rows == '/';
    const Rect cells = {corner.x, corner.y, picture->look->width * size.columns + 1,
                        (height * size.half_rows + 1) / 2};
    const WellView view =
        begin_loose_tiles(&(WellView){canvas, nullptr, picture->look, .well = &well}, cells, size);
    draw_tiles(&view, &(TileMotion){}, lit ? lit : &NO_MARKS, (ShownTile){.style = TILE_GLOW});
    finish_tiles(&view);
}
