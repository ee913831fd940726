#include "board_view.h"

#include <string.h>

enum {
    CHEQUERED_SIZE = 10,
    EIGHTHS = 8,
    RIPPLE_TICKS = 14,
    LIGHTING_TICKS = 6, /* between one stone of the five and the next */

    WOOD = COLOUR(HUE_WOOD, SHADE_BASE),
    GRAIN = COLOUR(HUE_WOOD, SHADE_DEEP),
    ENGRAVING = COLOUR(HUE_WOOD, SHADE_DARK),
    SHINE = COLOUR(HUE_WOOD, SHADE_LIGHT),
    GLORY = COLOUR(HUE_GREEN, SHADE_DEEP),
    WARNING = COLOUR(HUE_RED, SHADE_DEEP),
    ADVICE = COLOUR(HUE_BLUE, SHADE_DEEP),
};

static const Colour STONE_COLOURS[] = {COLOUR_BLACK, COLOUR_WHITE};

/* ---- Geometry ---- */

static bool is_chequered(const Gomoku *game)
{
    return game->goban.size == CHEQUERED_SIZE;
}

/* Small discs are round only if they have the columns at their sides to themselves. */
static bool has_own_sides(const Gomoku *game, int scale)
{
    return is_chequered(game) || scale == 2;
}

static int pitch_of(const Gomoku *game, int scale)
{
    return 2 * scale + has_own_sides(game, scale);
}

/* The columns for the row numbers. */
static int margin_of(const Gomoku *game)
{
    return is_chequered(game) ? 2 : 3;
}

Size board_view_size(const Gomoku *game, int scale, Size points)
{
    return (Size){points.width * pitch_of(game, scale) + !has_own_sides(game, scale) +
                      2 * margin_of(game),
                  points.height * scale + 2};
}

Size board_view_capacity(const Gomoku *game, int scale, Size room)
{
    const Size bare = board_view_size(game, scale, (Size){0, 0});
    return (Size){smaller((room.width - bare.width) / pitch_of(game, scale), game->goban.size),
                  smaller((room.height - bare.height) / scale, game->goban.size)};
}

/* The cells of a point: its stone, and a column on each side, which neighbours on a grid share. */
static Rect tile_of(const BoardView *view, Point point)
{
    const Rect *shown = &view->shown;
    return (Rect){view->frame.x + margin_of(view->game) +
                      (point.x - shown->x) * pitch_of(view->game, view->scale),
                  view->frame.y + 1 + (shown->y + shown->height - 1 - point.y) * view->scale,
                  2 * view->scale + 1, view->scale};
}

static Point middle_of(Rect tile)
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
        if (rect_holds(tile_of(view, *point), cell))
            return true;
    }
    return false;
}

/* Writes on whatever is behind. */
static void inscribe(Canvas *canvas, Point cell, wchar_t glyph, Pen pen)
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

static int edge_of(int place, int size)
{
    return (place > 0) + (place == size - 1);
}

/* With an even scale a stone's centre falls between two rows, and so must the line. */
static void draw_lines(const BoardView *view, Point point)
{
    static const wchar_t CROSSINGS[][4] = {L"└┴┘", L"├┼┤", L"┌┬┐"};
    Canvas *canvas = view->canvas;
    const Pen pen = PEN_ON(GRAIN, WOOD);
    const Rect tile = tile_of(view, point);
    const Point middle = middle_of(tile);
    const int size = view->game->goban.size;
    const bool between = view->scale % 2 == 0 && canvas_has_pixels(canvas);
    const int left = point.x == 0 ? middle.x : tile.x;
    const int right = point.x == size - 1 ? middle.x + 1 : tile.x + tile.width;
    const int top = point.y == size - 1 ? middle.y + 1 : tile.y;
    const int bottom = point.y == 0 ? middle.y + 1 : tile.y + tile.height;
    canvas_fill(canvas, (Rect){left, middle.y, right - left, 1}, between ? L'_' : L'─', pen);
    canvas_fill(canvas, (Rect){middle.x, top, 1, bottom - top}, L'│', pen);
    if (!between)
        canvas_put(canvas, middle.x, middle.y,
                   CROSSINGS[edge_of(point.y, size)][edge_of(point.x, size)], pen);
    if (is_star_point(size, point))
        canvas_put(canvas, middle.x, middle.y, between ? L'╽' : L'╋', PEN_ON(ENGRAVING, WOOD));
}

static void draw_ground(const BoardView *view, Point point)
{
    Canvas *canvas = view->canvas;
    const Rect tile = tile_of(view, point);
    const Point middle = middle_of(tile);
    const bool dark = (point.x + point.y) % 2 == 0;
    if (is_chequered(view->game) && canvas_has_colour(canvas))
        canvas_fill(canvas, tile, L' ', PEN_ON(COLOUR_NONE, dark ? GRAIN : WOOD));
    else if (is_chequered(view->game))
        canvas_fill(canvas, tile, dark ? L'·' : L' ', PEN(COLOUR_NONE));
    else if (canvas_has_pixels(canvas))
        draw_lines(view, point);
    else
        inscribe(canvas, middle, is_star_point(view->game->goban.size, point) ? L'+' : L'·',
                 PEN(ENGRAVING));
}

static Pen label_pen(const BoardView *view, bool lit)
{
    const bool dark = is_chequered(view->game);
    const Pen plain = dark ? PEN_ON(WOOD, ENGRAVING) : PEN_ON(ENGRAVING, WOOD);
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

static void draw_frame(const BoardView *view, Point lit)
{
    Canvas *canvas = view->canvas;
    const Rect frame = view->frame;
    const Rect shown = view->shown;
    canvas_fill(canvas, frame, L' ', label_pen(view, false));
    for (int x = shown.x; x < shown.x + shown.width; x++) {
        const int column = middle_of(tile_of(view, (Point){x, 0})).x;
        canvas_put(canvas, column, frame.y, L'a' + x, label_pen(view, x == lit.x));
        canvas_put(canvas, column, frame.y + frame.height - 1, L'a' + x,
                   label_pen(view, x == lit.x));
    }
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        const int row = middle_of(tile_of(view, (Point){0, y})).y;
        const Label number = label_of("%d", y + 1);
        canvas_text_right(canvas, frame.x + margin_of(view->game), row, label_pen(view, y == lit.y),
                          number.text);
        canvas_text(canvas, frame.x + frame.width - margin_of(view->game), row,
                    label_pen(view, y == lit.y), number.text);
    }
    draw_scroll_marks(view);
}

/* ---- Stones ---- */

/* Without colour the two must differ in shape. */
static wchar_t stone_glyph(const Canvas *canvas, Side side)
{
    if (canvas->style.ascii)
        return L"XO"[side];
    return canvas_has_colour(canvas) ? L'●' : L"●○"[side];
}

/* Each column is a bar of eighth blocks, reaching as far above the centre as below it. */
static void draw_disc(Canvas *canvas, Rect tile, Colour colour)
{
    static const int REACHES[BOARD_SCALE_MOST + 1][BOARD_SCALE_MOST] = {
        [2] = {7, 7}, [3] = {10, 9, 5}, [4] = {14, 13, 11, 7}};
    static const wchar_t BARS[] = L" ▁▂▃▄▅▆▇";
    const int scale = tile.height;
    for (int column = 1 - scale; column < scale; column++) {
        const int x = middle_of(tile).x + column;
        const int clear = scale * EIGHTHS / 2 - REACHES[scale][larger(column, -column)];
        for (int row = 0; row < scale; row++) {
            const int gap = clear - EIGHTHS * smaller(row, scale - 1 - row);
            const Colour ground = canvas_get(canvas, x, tile.y + row).pen.paper;
            if (gap <= 0)
                canvas_put(canvas, x, tile.y + row, L' ', PEN_ON(COLOUR_NONE, colour));
            else if (gap < EIGHTHS && 2 * row < scale)
                canvas_put(canvas, x, tile.y + row, BARS[EIGHTHS - gap], PEN_ON(colour, ground));
            else if (gap < EIGHTHS)
                canvas_put(canvas, x, tile.y + row, BARS[gap], PEN_ON(ground, colour));
        }
    }
    for (int corner = 0; scale == 2 && corner < 4; corner++)
        inscribe(canvas, (Point){tile.x + corner % 2 * (tile.width - 1), tile.y + corner / 2},
                 L"▗▖▝▘"[corner], PEN(colour));
}

static bool has_discs(const BoardView *view)
{
    return view->scale > 1 && canvas_has_pixels(view->canvas);
}

/* `halo` is a colour for the ground under it, or COLOUR_NONE. */
static void draw_stone(const BoardView *view, Rect tile, Side side, Colour halo)
{
    if (halo)
        canvas_fill(view->canvas, tile, L' ', PEN_ON(COLOUR_NONE, halo));
    if (has_discs(view))
        draw_disc(view->canvas, tile, STONE_COLOURS[side]);
    else
        inscribe(view->canvas, middle_of(tile), stone_glyph(view->canvas, side),
                 PEN(STONE_COLOURS[side]));
}

/* Where a point is only two columns wide, the hundreds are left off. */
static void draw_number(const BoardView *view, Rect tile, int move, Colour halo)
{
    const Side side = gomoku_side_of_move(view->game, move);
    const Point middle = middle_of(tile);
    const Label number =
        view->scale == 1 ? label_of("%2d", (move + 1) % 100) : label_of("%d", move + 1);
    const Pen pen = {STONE_COLOURS[other_side(side)], halo ? halo : STONE_COLOURS[side],
                     .reverse = side == BLACK && !canvas_has_colour(view->canvas)};
    canvas_text(view->canvas, middle.x - text_width(number.text) / 2, middle.y, pen, number.text);
}

static void draw_brackets(const BoardView *view, Point point, const wchar_t *pair, Colour colour)
{
    if (!rect_holds(view->shown, point))
        return;
    const Rect tile = tile_of(view, point);
    const bool tall = has_discs(view);
    const int reach = tall ? view->scale : 1;
    const Point middle = middle_of(tile);
    for (int end = 0; end < 2; end++) {
        const int x = middle.x + (2 * end - 1) * reach;
        inscribe(view->canvas, (Point){x, middle.y}, pair[end], PEN_BOLD(colour));
        for (int row = 0; tall && row < tile.height; row++)
            inscribe(view->canvas, (Point){x, tile.y + row},
                     (end ? L"┓┃┛" : L"┏┃┗")[edge_of(row, tile.height)], PEN(colour));
    }
}

/* How many ticks ago the last stone came down; NEVER if that is too long ago to matter. */
static int age_of_last_stone(const Scene *scene)
{
    const Effect *effect = effects_recent(scene->effects, 0, 2 * TICKS_PER_SECOND);
    return effect && effect->event.kind != EVENT_TURNED ? effect_age(scene->effects, effect)
                                                        : NEVER;
}

/* The last stone lands with a glow, and a five lights up stone by stone. */
static void find_halos(const BoardView *view, const Scene *scene, Colour halos[SPOT_COUNT])
{
    Spot five[DIRECTIONS * SIDE_MOST];
    const int count = gomoku_winning_stones(view->game, five);
    const int age = age_of_last_stone(scene);
    if (age < RIPPLE_TICKS) {
        halos[gomoku_recent(view->game, 0)] = SHINE;
        canvas_changes_in(view->canvas, RIPPLE_TICKS - age);
    }
    /* A screen that is printed the moment the game ends shows the whole five. */
    const bool gradual = age < count * LIGHTING_TICKS && canvas_has_colour(view->canvas);
    const int lit = gradual ? canvas_frame_at(view->canvas, age, LIGHTING_TICKS) + 1 : count;
    for (int i = 0; i < lit; i++)
        halos[five[i]] = GLORY;
}

static void mark_last_stone(const BoardView *view, Spot last)
{
    const Point middle = middle_of(tile_of(view, point_of(last)));
    if (!canvas_has_pixels(view->canvas))
        draw_brackets(view, point_of(last), L"()", ENGRAVING);
    else if (view->scale == 1)
        inscribe(view->canvas, middle, L'◉',
                 PEN(STONE_COLOURS[goban_stone(&view->game->goban, last)]));
    else
        canvas_put(view->canvas, middle.x, middle.y, view->scale % 2 ? L'●' : L'▃',
                   PEN_ON(WARNING, STONE_COLOURS[goban_stone(&view->game->goban, last)]));
}

static void draw_stones(const BoardView *view, const Scene *scene)
{
    const Gomoku *game = view->game;
    const bool numbered = scene->toggles >> GOMOKU_NUMBERS & 1;
    Colour halos[SPOT_COUNT] = {0};
    find_halos(view, scene, halos);
    for (int move = 0; move < game->goban.stones; move++) {
        const Spot spot = game->spots[move];
        if (!rect_holds(view->shown, point_of(spot)))
            continue;
        const Rect tile = tile_of(view, point_of(spot));
        draw_stone(view, tile, gomoku_side_of_move(game, move), halos[spot]);
        if (numbered)
            draw_number(view, tile, move,
                        has_discs(view) || halos[spot] != GLORY ? COLOUR_NONE : GLORY);
        else if (halos[spot] == GLORY && !canvas_has_colour(view->canvas))
            draw_brackets(view, point_of(spot), L"**", GLORY);
        else if (spot == gomoku_recent(game, 0))
            mark_last_stone(view, spot);
    }
}

static void draw_fouls(const BoardView *view)
{
    const Gomoku *game = view->game;
    if (game->ending || !can_foul(game->goban.rules, gomoku_turn(game)))
        return;
    for (int i = 0; i < shown_count(view); i++) {
        const Point point = shown_point(view, i);
        if (goban_stone(&game->goban, spot_at(point)) == NOBODY &&
            goban_foul(&game->goban, spot_at(point), BLACK))
            inscribe(view->canvas, middle_of(tile_of(view, point)),
                     view->canvas->style.ascii ? L'!' : L'×', PEN_BOLD(WARNING));
    }
}

void board_view_draw(const BoardView *view, const Scene *scene, bool with_cursor)
{
    const Plan *hint = scene->hint;
    draw_frame(view, with_cursor ? view->game->cursor : (Point){-1, -1});
    for (int i = 0; i < shown_count(view); i++)
        draw_ground(view, shown_point(view, i));
    draw_fouls(view);
    draw_stones(view, scene);
    if (hint && hint->turn == GOMOKU_PLAY && rect_holds(view->shown, hint->place)) {
        inscribe(view->canvas, middle_of(tile_of(view, hint->place)), L'★', PEN_BOLD(ADVICE));
        draw_brackets(view, hint->place, L"‹›", ADVICE);
    }
    if (with_cursor)
        draw_brackets(view, view->game->cursor, L"[]", WARNING);
}

/* ---- Scraps ---- */

void board_view_draw_token(Canvas *canvas, Point cell, Side side)
{
    canvas_fill(canvas, (Rect){cell.x, cell.y, 3, 1}, L' ', PEN_ON(COLOUR_NONE, WOOD));
    inscribe(canvas, (Point){cell.x + 1, cell.y}, side == NOBODY ? L'?' : stone_glyph(canvas, side),
             PEN(side == NOBODY ? ENGRAVING : STONE_COLOURS[side]));
}

void board_view_draw_sketch(Canvas *canvas, Point corner, const char *const *rows)
{
    const bool ruled = canvas_has_pixels(canvas);
    for (int y = 0; rows[y]; y++) {
        const int count = (int)strlen(rows[y]);
        canvas_fill(canvas, (Rect){corner.x, corner.y + y, 2 * count + 1, 1}, ruled ? L'─' : L' ',
                    PEN_ON(GRAIN, WOOD));
        for (int x = 0; x < count; x++) {
            const char letter = rows[y][x];
            const Side side = strchr("xX", letter) ? BLACK : WHITE;
            const Point cell = {corner.x + 2 * x + 1, corner.y + y};
            if (strchr("XO", letter))
                canvas_fill(canvas, (Rect){cell.x - 1, cell.y, 3, 1}, L' ',
                            PEN_ON(COLOUR_NONE, GLORY));
            if (letter == '.')
                inscribe(canvas, cell, ruled ? L'┼' : L'·', PEN(GRAIN));
            else
                inscribe(canvas, cell, stone_glyph(canvas, side), PEN(STONE_COLOURS[side]));
        }
    }
}
