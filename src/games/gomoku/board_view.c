/* The stones and the marks on the board. */
#include "board_grid.h"
#include "opening.h"

#include "ochige/analysis.h"
#include "ochige/painting.h"

#include <string.h>

enum {
    GLOSSY_SCALE_MIN = 4,
    RIPPLE_TICKS = 14,
    LIGHTING_TICKS = 6, /* between one stone of the five and the next */
    LANDING_HALO = COLOUR(HUE_WOOD, SHADE_LIGHT),
    ALLOWED_HALO = COLOUR(HUE_MINT, SHADE_BASE),
    CURSOR_COLOUR = COLOUR(HUE_BLUE, SHADE_BASE),
    WINNING_HALO = COLOUR(HUE_GREEN, SHADE_DEEP),
    GIVEN_HALO = COLOUR(HUE_RED, SHADE_LIGHT),
    HINT_INK = COLOUR(HUE_GREEN, SHADE_DARK),
    HINT_HALO = COLOUR(HUE_GREEN, SHADE_LIGHT),
};

static const Colour STONE_COLOURS[] = {COLOUR_BLACK, COLOUR_WHITE};

/* Without colour the two must differ in shape. */
static wchar_t stone_glyph(const Canvas *canvas, Side side)
{
    if (canvas->style.ascii)
        return L"XO"[side];
    return canvas_has_colour(canvas) ? L'●' : L"●○"[side];
}

static bool has_discs(const BoardView *view)
{
    return view->scale >= SMALLEST_DISC_SCALE && canvas_has_pixels(view->canvas);
}

/* A stone keeps out of the columns that its tile shares with its neighbours. */
static int stone_radius(Rect tile)
{
    return tile.height * FINE_ROW / 2 - (tile.height == SMALLEST_DISC_SCALE ? 1 : FINE_COLUMN / 2);
}

static void paint_stone(Painting *painting, Rect tile, Side side)
{
    static const Colour GLOSS = COLOUR(HUE_GREY, SHADE_DEEP);
    const Point middle = fine_middle(tile);
    const int radius = stone_radius(tile);
    paint_disc(painting, middle, radius, STONE_COLOURS[side]);
    if (side == BLACK && tile.height >= GLOSSY_SCALE_MIN)
        paint_disc(painting, (Point){middle.x - radius * 2 / 5, middle.y - radius * 2 / 5},
                   radius / 6, GLOSS);
}

/* At an even scale the point lies between two rows, and each has half of the spot. */
static void draw_spot(const BoardView *view, Point point, Colour colour, Colour ground)
{
    const Point middle = board_grid_middle(board_grid_tile(view, point));
    canvas_put(view->canvas, middle.x, middle.y, view->scale % 2 ? L'●' : L'▂',
               PEN_ON(colour, ground));
    if (view->scale % 2 == 0)
        canvas_put(view->canvas, middle.x, middle.y + 1, L'▆', PEN_ON(ground, colour));
}

/* A disc as large as a stone on an empty point, or a spot of colour on a stone. */
static void draw_disc(const BoardView *view, Point point, Colour colour)
{
    if (!rect_holds(view->shown, point) || !has_discs(view))
        return;
    const Rect tile = board_grid_tile(view, point);
    const Side side = goban_stone(&view->game->goban, spot_at(point));
    if (side == BLACK || side == WHITE) {
        draw_spot(view, point, colour, STONE_COLOURS[side]);
        return;
    }
    Painting *painting = painting_begin(view->canvas, tile);
    paint_disc(painting, fine_middle(tile), stone_radius(tile), colour);
    painting_finish(painting);
}

/* In an editor's draft the colours need not alternate. */
static void draw_stones(const BoardView *view)
{
    const Gomoku *game = view->game;
    Canvas *canvas = view->canvas;
    Painting *painting = has_discs(view) ? painting_begin(canvas, view->frame) : nullptr;
    for (int move = 0; move < game->goban.stones; move++) {
        const Point point = point_of(game->spots[move]);
        const Side side = goban_stone(&game->goban, game->spots[move]);
        const Rect tile = board_grid_tile(view, point);
        const Pen pen = {STONE_COLOURS[side], .bold = canvas->style.ascii && side == WHITE};
        if (rect_holds(view->shown, point) && painting)
            paint_stone(painting, tile, side);
        else if (rect_holds(view->shown, point))
            board_grid_put(canvas, board_grid_middle(tile), stone_glyph(canvas, side), pen);
    }
    if (painting)
        painting_finish(painting);
}

/* Where a point is only two columns wide, the hundreds are left off. */
static void draw_number(const BoardView *view, Rect tile, int move, Colour halo)
{
    const Side side = goban_stone(&view->game->goban, view->game->spots[move]);
    const Point middle = board_grid_middle(tile);
    const Label number =
        view->scale == 1 ? label_of("%2d", (move + 1) % 100) : label_of("%d", move + 1);
    const Pen pen = {STONE_COLOURS[other_side(side)], halo ? halo : STONE_COLOURS[side],
                     .reverse = side == BLACK && !canvas_has_colour(view->canvas)};
    canvas_text(view->canvas, middle.x - text_width(number.text) / 2, middle.y, pen, number.text);
}

/* Large stones fill their tiles, so there draw_disc says it instead. */
static void draw_brackets(const BoardView *view, Point point, const wchar_t *pair, Colour colour)
{
    if (!rect_holds(view->shown, point) || has_discs(view))
        return;
    const Point middle = board_grid_middle(board_grid_tile(view, point));
    board_grid_put(view->canvas, (Point){middle.x - 1, middle.y}, pair[0], PEN_BOLD(colour));
    board_grid_put(view->canvas, (Point){middle.x + 1, middle.y}, pair[1], PEN_BOLD(colour));
}

static void draw_sign(const BoardView *view, Point point, wchar_t glyph, Colour colour)
{
    const Point middle = board_grid_middle(board_grid_tile(view, point));
    board_grid_put(view->canvas, middle, glyph, PEN_BOLD(colour));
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
    Spot five[DIRECTIONS * BOARD_SIZE_MAX];
    const int count = gomoku_winning_stones(view->game, five);
    const int age = age_of_last_stone(scene);
    if (age < RIPPLE_TICKS) {
        halos[gomoku_recent(view->game, 0)] = LANDING_HALO;
        canvas_changes_in(view->canvas, RIPPLE_TICKS - age);
    }
    /* A screen that is printed the moment the game ends shows the whole five. */
    const bool gradual = age < count * LIGHTING_TICKS && canvas_has_colour(view->canvas);
    const int lit = gradual ? canvas_frame_at(view->canvas, age, LIGHTING_TICKS) + 1 : count;
    for (int i = 0; i < lit; i++)
        halos[five[i]] = WINNING_HALO;
}

static void draw_halos(const BoardView *view, const Colour halos[SPOT_COUNT])
{
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (halos[spot] && rect_holds(view->shown, point_of(spot)))
            board_grid_tint(view, point_of(spot), halos[spot]);
}

static void mark_last_stone(const BoardView *view, Spot last)
{
    draw_disc(view, point_of(last), COLOUR(HUE_RED, SHADE_BASE));
    draw_brackets(view, point_of(last), L"()", WOOD_DARK);
}

static void mark_stones(const BoardView *view, const Scene *scene, const Colour halos[SPOT_COUNT],
                        bool with_cursor)
{
    const Gomoku *game = view->game;
    const bool numbered = scene->view.toggles >> GOMOKU_NUMBERS & 1;
    for (int move = 0; move < game->goban.stones; move++) {
        const Spot spot = game->spots[move];
        const bool wins = halos[spot] == WINNING_HALO;
        const bool pointed = with_cursor && has_discs(view) && spot == spot_at(scene->view.cursor);
        const Colour ground = wins && !has_discs(view) ? WINNING_HALO : COLOUR_NONE;
        if (!rect_holds(view->shown, point_of(spot)))
            continue;
        if (numbered)
            draw_number(view, board_grid_tile(view, point_of(spot)), move,
                        pointed ? CURSOR_COLOUR : ground);
        else if (wins && !canvas_has_colour(view->canvas))
            draw_brackets(view, point_of(spot), L"**", WINNING_HALO);
        else if (spot == gomoku_recent(game, 0) && !pointed)
            mark_last_stone(view, spot);
    }
}

/* Between rows, the arms of a cross stand round the point. */
static void draw_foul(const BoardView *view, Point point)
{
    Canvas *canvas = view->canvas;
    const Point middle = board_grid_middle(board_grid_tile(view, point));
    if (!has_discs(view) || view->scale % 2) {
        draw_sign(view, point, canvas->style.ascii ? L'!' : L'×', WARNING);
        return;
    }
    for (int arm = 0; arm < 4; arm++)
        board_grid_put(canvas, (Point){middle.x - 1 + arm % 2 * 2, middle.y + arm / 2},
                       L"╲╱╱╲"[arm], PEN_BOLD(WARNING));
}

static void draw_fouls(const BoardView *view)
{
    const Gomoku *game = view->game;
    if (game->ending || !can_foul(game->goban.rules, gomoku_turn(game)))
        return;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (rect_holds(view->shown, point_of(spot)) && goban_forbids(&game->goban, spot))
            draw_foul(view, point_of(spot));
}

/* Where a step of the opening leaves only some points open, they are shaded. */
static void draw_allowed_points(const BoardView *view)
{
    const Gomoku *game = view->game;
    const OpeningStep *step = game->ending ? nullptr : opening_step(game);
    if (!step || (!step->within && !step->outside && step->phase != PHASE_PICKING))
        return;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        const Point point = point_of(spot);
        if (!rect_holds(view->shown, point) || opening_refusal(game, point))
            continue;
        if (canvas_has_pixels(view->canvas))
            board_grid_tint(view, point, ALLOWED_HALO);
        else
            draw_sign(view, point, L'░', WOOD_DARK);
    }
}

static void draw_offer(const BoardView *view, Point point)
{
    const Point middle = board_grid_middle(board_grid_tile(view, point));
    if (!has_discs(view) || view->scale % 2)
        draw_sign(view, point, L'◆', COLOUR_BLACK);
    else
        draw_spot(view, point, COLOUR_BLACK,
                  canvas_get(view->canvas, middle.x, middle.y).pen.paper);
}

/* The points on offer for the fifth stone, and those that their symmetry rules out. */
static void draw_offers(const BoardView *view)
{
    const Gomoku *game = view->game;
    if (game->phase != PHASE_OFFERING && game->phase != PHASE_PICKING)
        return;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        const Point point = point_of(spot);
        if (!rect_holds(view->shown, point))
            continue;
        if (opening_has_offered(game, spot))
            draw_offer(view, point);
        else if (game->phase == PHASE_OFFERING && opening_refusal(game, point))
            draw_foul(view, point);
    }
}

/* The best stands out on a bright ground, and the move that was played on a red one. */
static void draw_marked_moves(const BoardView *view, const Scene *scene)
{
    MarkedMove marks[MARKED_MOVES_MAX];
    const int count = scene_marked_moves(scene, gomoku_seat_to_act(view->game), marks);
    for (int i = 0; i < count; i++) {
        const Point point = marks[i].move.place;
        const bool is_given = marks[i].label == GIVEN_LABEL;
        if (marks[i].move.turn != GOMOKU_PLAY || !rect_holds(view->shown, point))
            continue;
        const Point middle = board_grid_middle(board_grid_tile(view, point));
        const Colour by_rank = i == 0 ? HINT_HALO : LANDING_HALO;
        const Colour ground = is_given ? GIVEN_HALO : by_rank;
        draw_disc(view, point, ground);
        canvas_put(view->canvas, middle.x, middle.y, marks[i].label,
                   (Pen){COLOUR_BLACK, ground, .bold = true});
    }
}

void board_view_draw(const BoardView *view, const Scene *scene, bool with_cursor)
{
    const Move *hint = scene->hint;
    const bool hinted = hint && hint->turn == GOMOKU_PLAY && rect_holds(view->shown, hint->place);
    Colour halos[SPOT_COUNT] = {};
    find_halos(view, scene, halos);
    board_grid_draw(view, with_cursor ? scene->view.cursor : (Point){-1, -1});
    draw_allowed_points(view);
    draw_halos(view, halos);
    draw_stones(view);
    if (hinted)
        draw_disc(view, hint->place, HINT_HALO);
    if (with_cursor)
        draw_disc(view, scene->view.cursor, CURSOR_COLOUR);
    mark_stones(view, scene, halos, with_cursor);
    draw_offers(view);
    draw_fouls(view);
    if (hinted) {
        draw_sign(view, hint->place, L'★', HINT_INK);
        draw_brackets(view, hint->place, L"‹›", HINT_INK);
    }
    draw_marked_moves(view, scene);
    if (with_cursor)
        draw_brackets(view, scene->view.cursor, L"[]", WARNING);
}

/* ---- Small pictures ---- */

void board_view_draw_token(Canvas *canvas, Point cell, Side side)
{
    canvas_fill(canvas, (Rect){cell.x, cell.y, 3, 1}, L' ', PEN_ON(COLOUR_NONE, WOOD));
    board_grid_put(canvas, (Point){cell.x + 1, cell.y},
                   side == NOBODY ? L'?' : stone_glyph(canvas, side),
                   PEN(side == NOBODY ? WOOD_DARK : STONE_COLOURS[side]));
}

void board_view_draw_sketch(Canvas *canvas, Point corner, const char *const *rows)
{
    const bool ruled = canvas_has_pixels(canvas);
    for (int y = 0; rows[y]; y++) {
        const int count = (int)strlen(rows[y]);
        canvas_fill(canvas, (Rect){corner.x, corner.y + y, 2 * count + 1, 1}, ruled ? L'─' : L' ',
                    PEN_ON(WOOD_DEEP, WOOD));
        for (int x = 0; x < count; x++) {
            const char letter = rows[y][x];
            const Side side = strchr("xX", letter) ? BLACK : WHITE;
            const Point cell = {corner.x + 2 * x + 1, corner.y + y};
            if (strchr("XO", letter))
                canvas_fill(canvas, (Rect){cell.x - 1, cell.y, 3, 1}, L' ',
                            PEN_ON(COLOUR_NONE, WINNING_HALO));
            if (letter == '.')
                board_grid_put(canvas, cell, ruled ? L'┼' : L'·', PEN(WOOD_DEEP));
            else
                board_grid_put(canvas, cell, stone_glyph(canvas, side), PEN(STONE_COLOURS[side]));
        }
    }
}
