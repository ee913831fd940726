/*
 * Where each point is on the screen, and the empty board.
 *
 * A stone is round only if it has its cells to itself. So a point is always the middle of a
 * column, under its letter, but at an even scale it lies between two rows. The level lines are
 * underlines there, and box characters at an odd scale.
 */
#include "board_grid.h"

enum { CHEQUERED_SIZE = 10, BORDER_ROWS_MAX = 4 };

/* ---- Geometry ---- */

static bool is_chequered(const Gomoku *game)
{
    return game->goban.size == CHEQUERED_SIZE;
}

static int tile_width(int scale)
{
    return 2 * scale + 1;
}

/* Neighbours share the column between them, except where their stones need half of it each. */
static int pitch_of(const Gomoku *game, int scale)
{
    return is_chequered(game) || scale == SMALLEST_DISC_SCALE ? tile_width(scale) : 2 * scale;
}

static Size tiles_size(const Gomoku *game, int scale, Size points)
{
    return (Size){(points.width - 1) * pitch_of(game, scale) + tile_width(scale),
                  points.height * scale};
}

/* A large ruled board can do without the letters along its foot. */
Size board_view_least_size(const Gomoku *game, int scale, Size points)
{
    const Size tiles = tiles_size(game, scale, points);
    const int number_columns = is_chequered(game) || scale > 1 ? 2 : 3;
    const bool needs_border = scale == 1 || is_chequered(game);
    return (Size){tiles.width + 2 * number_columns, tiles.height + (needs_border ? 2 : 1)};
}

Size board_view_size(const Gomoku *game, int scale, Size points, Size room)
{
    const Size least = board_view_least_size(game, scale, points);
    const Size tiles = tiles_size(game, scale, points);
    const int spare = room.height - tiles.height;
    const int border = min(spare / 2, scale == 1 ? 1 : BORDER_ROWS_MAX);
    const int width = tiles.width + 2 * min(2 * border + 1, (room.width - tiles.width) / 2);
    return (Size){max(width, least.width), tiles.height + (spare < 2 ? spare : 2 * border)};
}

Size board_view_capacity(const Gomoku *game, int scale, Size room)
{
    const Size bare = board_view_least_size(game, scale, (Size){0, 0});
    return (Size){min((room.width - bare.width) / pitch_of(game, scale), game->goban.size),
                  min((room.height - bare.height) / scale, game->goban.size)};
}

/* The cells of all the tiles that are shown. */
static Rect tiles_of(const BoardView *view)
{
    const Size size =
        tiles_size(view->game, view->scale, (Size){view->shown.width, view->shown.height});
    return (Rect){view->frame.x + (view->frame.width - size.width) / 2,
                  view->frame.y + (view->frame.height - size.height + 1) / 2, size.width,
                  size.height};
}

Rect board_grid_tile(const BoardView *view, Point point)
{
    const Rect *shown = &view->shown;
    const Rect tiles = tiles_of(view);
    return (Rect){tiles.x + (point.x - shown->x) * pitch_of(view->game, view->scale),
                  tiles.y + (shown->y + shown->height - 1 - point.y) * view->scale,
                  tile_width(view->scale), view->scale};
}

Point board_grid_middle(Rect tile)
{
    return (Point){tile.x + tile.width / 2, tile.y + (tile.height - 1) / 2};
}

static Point shown_point(const BoardView *view, int index)
{
    return (Point){view->shown.x + index % view->shown.width,
                   view->shown.y + index / view->shown.width};
}

static int shown_count(const BoardView *view)
{
    return view->shown.width * view->shown.height;
}

bool board_view_point_at(const BoardView *view, Point cell, Point *point)
{
    for (int i = shown_count(view) - 1; i >= 0; i--) {
        *point = shown_point(view, i);
        if (rect_holds(board_grid_tile(view, *point), cell))
            return true;
    }
    return false;
}

void board_grid_put(Canvas *canvas, Point cell, wchar_t glyph, Pen pen)
{
    pen.paper = canvas_get(canvas, cell.x, cell.y).pen.paper;
    canvas_put(canvas, cell.x, cell.y, glyph, pen);
}

/* ---- The empty board ---- */

static bool is_star_point(int size, Point point)
{
    const int inset = size >= 13 ? 3 : 2;
    const bool centre = size % 2 && point.x == size / 2 && point.y == size / 2;
    return centre || (size >= 8 && (point.x == inset || point.x == size - 1 - inset) &&
                      (point.y == inset || point.y == size - 1 - inset));
}

static bool is_underlined(const BoardView *view)
{
    return view->scale % 2 == 0 && canvas_has_pixels(view->canvas) && !is_chequered(view->game);
}

static void draw_crossing(const BoardView *view, Point point, Point cell)
{
    static const wchar_t CROSSINGS[][4] = {L"└┴┘", L"├┼┤", L"┌┬┐"};
    const int size = view->game->goban.size;
    Pen pen = PEN_ON(WOOD_DARK, WOOD);
    if (!is_underlined(view)) {
        const wchar_t crossing = CROSSINGS[edge_of(point.y, size)][edge_of(point.x, size)];
        const wchar_t star = view->scale > 1 ? L'●' : L'╋';
        canvas_put(view->canvas, cell.x, cell.y, is_star_point(size, point) ? star : crossing, pen);
        return;
    }
    const bool star = is_star_point(size, point);
    if (star)
        canvas_put(view->canvas, cell.x, cell.y + 1, L'╿', pen);
    pen.underline = true;
    if (star)
        canvas_text(view->canvas, cell.x - 1, cell.y, pen, "▁▁▁");
    const wchar_t line = point.y == size - 1 ? L' ' : L'│';
    canvas_put(view->canvas, cell.x, cell.y, star ? L'╽' : line, pen);
}

static void draw_lines(const BoardView *view, Point point)
{
    const bool underlined = is_underlined(view);
    const Rect tile = board_grid_tile(view, point);
    const Point middle = board_grid_middle(tile);
    const int last = view->game->goban.size - 1;
    const int left = point.x == 0 ? middle.x : tile.x;
    const int right = point.x == last ? middle.x : tile.x + tile.width;
    const int top = point.y == last ? middle.y : tile.y;
    const int bottom = point.y == 0 ? middle.y : tile.y + tile.height;
    canvas_fill(view->canvas, (Rect){left, middle.y, right - left, 1}, underlined ? L' ' : L'─',
                (Pen){WOOD_DARK, WOOD, .underline = underlined});
    canvas_fill(view->canvas, (Rect){middle.x, top, 1, bottom - top}, L'│',
                PEN_ON(WOOD_DARK, WOOD));
    draw_crossing(view, point, middle);
}

static void draw_ground(const BoardView *view, Point point)
{
    Canvas *canvas = view->canvas;
    const Rect tile = board_grid_tile(view, point);
    const Point middle = board_grid_middle(tile);
    const bool dark = (point.x + point.y) % 2 == 0;
    if (is_chequered(view->game) && canvas_has_colour(canvas))
        canvas_fill(canvas, tile, L' ', PEN_ON(COLOUR_NONE, dark ? WOOD_DEEP : WOOD));
    else if (is_chequered(view->game))
        canvas_fill(canvas, tile, dark ? L'·' : L' ', PEN(COLOUR_NONE));
    else if (canvas_has_pixels(canvas))
        draw_lines(view, point);
    else
        board_grid_put(canvas, middle, is_star_point(view->game->goban.size, point) ? L'+' : L'·',
                       PEN(WOOD_DARK));
}

static Pen label_pen(const BoardView *view, bool lit)
{
    const bool dark = is_chequered(view->game);
    const Pen plain = dark ? PEN_ON(WOOD, WOOD_DARK) : PEN_ON(WOOD_DARK, WOOD);
    return lit ? (Pen){dark ? COLOUR_WHITE : WARNING, plain.paper, .bold = true} : plain;
}

/* Where the board goes on out of sight, arrows take the corners. */
static void draw_scroll_marks(const BoardView *view)
{
    const Rect frame = view->frame;
    const Rect shown = view->shown;
    const int size = view->game->goban.size;
    const Pen pen = label_pen(view, true);
    const int right = frame.x + frame.width - 2;
    const int bottom = frame.y + frame.height - 1;
    if (shown.y + shown.height < size)
        canvas_put(view->canvas, frame.x + 1, frame.y, L'↑', pen);
    if (shown.y > 0)
        canvas_put(view->canvas, right, bottom, L'↓', pen);
    if (shown.x > 0)
        canvas_put(view->canvas, frame.x + 1, bottom, L'←', pen);
    if (shown.x + shown.width < size)
        canvas_put(view->canvas, right, frame.y, L'→', pen);
}

static void draw_letters(const BoardView *view, int lit)
{
    const Rect tiles = tiles_of(view);
    const int below = tiles.y + tiles.height;
    for (int x = view->shown.x; x < view->shown.x + view->shown.width; x++) {
        const int column = board_grid_middle(board_grid_tile(view, (Point){x, 0})).x;
        const Pen pen = label_pen(view, x == lit);
        canvas_put(view->canvas, column, tiles.y - 1, (wchar_t)('a' + x), pen);
        if (below < view->frame.y + view->frame.height)
            canvas_put(view->canvas, column, below, (wchar_t)('a' + x), pen);
    }
}

/* A number cannot stand between two rows, so there it stands on its line, drawn out to meet it. */
static void draw_numbers(const BoardView *view, int lit)
{
    const Rect tiles = tiles_of(view);
    const int end = tiles.x + tiles.width;
    for (int y = view->shown.y; y < view->shown.y + view->shown.height; y++) {
        const int row = board_grid_middle(board_grid_tile(view, (Point){0, y})).y;
        const Label number = label_of("%d", y + 1);
        Pen pen = label_pen(view, y == lit);
        pen.underline = is_underlined(view);
        if (pen.underline) {
            canvas_fill(view->canvas, (Rect){tiles.x, row, view->scale, 1}, L' ', pen);
            canvas_fill(view->canvas, (Rect){end - view->scale, row, view->scale, 1}, L' ', pen);
        }
        canvas_text_right(view->canvas, tiles.x, row, pen, number.text);
        canvas_text(view->canvas, end, row, pen, number.text);
    }
}

void board_grid_draw(const BoardView *view, Point lit)
{
    canvas_fill(view->canvas, view->frame, L' ', label_pen(view, false));
    for (int i = 0; i < shown_count(view); i++)
        draw_ground(view, shown_point(view, i));
    draw_letters(view, lit.x);
    draw_numbers(view, lit.y);
    draw_scroll_marks(view);
}

void board_grid_tint(const BoardView *view, Point point, Colour colour)
{
    const Rect tile = board_grid_tile(view, point);
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        for (int x = tile.x; x < tile.x + tile.width; x++) {
            Cell cell = canvas_get(view->canvas, x, y);
            cell.pen.paper = colour;
            canvas_put(view->canvas, x, y, cell.glyph, cell.pen);
        }
    }
}
