/* The screen: where the board goes, and the players, the status and the moves beside it. */
#include "view.h"

#include "board_view.h"
#include "feeling.h"
#include "guide.h"

enum {
    PANEL_WIDTH = 24,
    PANEL_GAP = 2,
    PANEL_HEIGHT_MIN = 17,
    PLAYERS_HEIGHT = 7,
    STRIP_HEIGHT = 2, /* above the board, when there is no room for the panel */
    STRIP_WIDTH_MOST = 38,
    STATUS_WIDTH = 16,
    GUIDE_HEIGHT = 3, /* below the board then: the buttons, and a sentence */
    NAME_COLUMN = 6,
    SHORT_OF_TIME = 10 * TICKS_PER_SECOND,
};

typedef struct {
    BoardView board;
    bool scrolls;
    bool has_panel;
    Rect panel; /* or the strip */
    Point buttons;
    Rect guide; /* without a panel */
} GomokuLayout;

/* ---- Layout ---- */

Size gomoku_least_size(const Setup *)
{
    return (Size){32, 14};
}

static bool human_is_to_act(const Gomoku *game, const Scene *scene)
{
    return !game->ending && scene->setup->players[gomoku_seat_to_act(game)] == PLAYER_HUMAN;
}

/* As near to centring the last stone as keeps the cursor in sight. */
static int first_shown(int last, int cursor, int shown, int size)
{
    return clamp(clamp(last - shown / 2, cursor - shown + 2, cursor - 1), 0, size - shown);
}

static Rect shown_points(const Gomoku *game, const Scene *scene, Size count)
{
    const Point last = game->goban.stones ? point_of(gomoku_recent(game, 0)) : scene->view.cursor;
    const Point cursor = human_is_to_act(game, scene) ? scene->view.cursor : last;
    return (Rect){first_shown(last.x, cursor.x, count.width, game->goban.size),
                  first_shown(last.y, cursor.y, count.height, game->goban.size), count.width,
                  count.height};
}

static GomokuLayout lay_out_at(const Gomoku *game, const Scene *scene, int scale)
{
    const Rect area = scene->area;
    const int size = game->goban.size;
    const int beside = PANEL_GAP + PANEL_WIDTH;
    const bool has_panel =
        board_view_least_size(game, scale, (Size){size, size}).width + beside <= area.width &&
        area.height >= PANEL_HEIGHT_MIN;
    const int above = has_panel ? 0 : STRIP_HEIGHT;
    const int guide = has_panel || game->opening == OPENING_FREE ? 0 : GUIDE_HEIGHT;
    const Size room = {area.width - (has_panel ? beside : 0),
                       area.height - above - (game->phase == PHASE_PLAY ? 0 : guide)};
    const Size count = board_view_capacity(game, scale, room);
    const Size board = board_view_size(game, scale, count, room);
    /* The guide's rows are kept if they can be spared, so that the board stays where it is. */
    const Rect whole = rect_centred(area, board.width + (has_panel ? beside : 0),
                                    min(board.height + above + guide, area.height));
    const int below = whole.y + above + board.height;
    GomokuLayout layout = {
        .board = {nullptr,
                  game,
                  scale,
                  shown_points(game, scene, count),
                  {whole.x, whole.y + above, board.width, board.height}},
        .scrolls = count.width < size || count.height < size,
        .has_panel = has_panel,
        .panel = {area.x, whole.y, area.width, STRIP_HEIGHT},
        .buttons = {area.x + (area.width - BUTTONS_WIDTH) / 2, below},
        .guide = {area.x, below + 1, area.width, GUIDE_HEIGHT - 1},
    };
    if (has_panel) {
        layout.panel = rect_centred(area, PANEL_WIDTH, max(board.height, PANEL_HEIGHT_MIN));
        layout.panel.x = whole.x + board.width + PANEL_GAP;
        layout.buttons = (Point){layout.panel.x + 1, layout.panel.y + PLAYERS_HEIGHT - 2};
    }
    return layout;
}

/* The largest scale that fits without scrolling. The panel gives way before the board does. */
static GomokuLayout lay_out(const Gomoku *game, const Scene *scene)
{
    GomokuLayout layout = lay_out_at(game, scene, 1);
    for (int scale = 2; scale <= BOARD_SCALE_MAX; scale++) {
        const GomokuLayout grown = lay_out_at(game, scene, scale);
        if (!grown.scrolls)
            layout = grown;
    }
    return layout;
}

/* ---- Words ---- */

static Side winner_of(const Gomoku *game)
{
    return other_side(gomoku_turn(game));
}

static Label detail_line(const Gomoku *game, const Scene *scene)
{
    const int stones = game->goban.stones;
    if (game->ending)
        return label_of(P_("after %d stone", "after %d stones", stones), stones);
    if (!human_is_to_act(game, scene))
        return label_of("%s", _("thinking…"));
    if (scene->hint && scene->hint->turn == GOMOKU_PLAY)
        return label_of(_("hint: %s"), gomoku_name_of(spot_at(scene->hint->place)).text);
    if (game->phase == PHASE_OPENING || game->phase == PHASE_ADDING)
        return label_of(_("swap2: stone %d of %d"), stones + 1,
                        OPENING_STONES + (game->phase == PHASE_ADDING ? ADDED_STONES : 0));
    return label_of(_("pointing at %s"), gomoku_name_of(spot_at(scene->view.cursor)).text);
}

static bool has_buttons(const Gomoku *game, const Scene *scene)
{
    return gomoku_is_choosing(game) && human_is_to_act(game, scene);
}

/* ---- The panel ---- */

static void draw_clock(const BoardView *view, int seat, Point end, bool acts)
{
    const GomokuClock *clock = &view->game->clock;
    Pen pen = acts ? PEN_BOLD(COLOUR_NONE) : PEN(COLOUR_QUIET);
    if (clock->left[seat] <= SHORT_OF_TIME)
        pen = (Pen){COLOUR(HUE_RED, SHADE_BASE), .bold = true, .reverse = acts};
    canvas_text_right(view->canvas, end.x, end.y, pen, gomoku_clock_label(clock, seat).text);
}

/* Returns the columns taken. With a clock, they are those inside the panel. */
static int draw_player(const BoardView *view, const Scene *scene, int seat, Point corner)
{
    enum { WIDTH = PANEL_WIDTH - 4 };
    const Gomoku *game = view->game;
    const bool acts = !game->ending && gomoku_seat_to_act(game) == seat;
    Label name = player_name(scene->setup, seat);
    if (game->clock.allowed) {
        const int time_width = text_width(gomoku_clock_label(&game->clock, seat).text);
        name = label_fitted(name.text, WIDTH - NAME_COLUMN - 1 - time_width);
        draw_clock(view, seat, (Point){corner.x + WIDTH, corner.y}, acts);
    }
    canvas_put(view->canvas, corner.x, corner.y, acts ? L'▸' : L' ', PEN_BOLD(COLOUR_ACCENT));
    board_view_draw_token(view->canvas, (Point){corner.x + 2, corner.y},
                          gomoku_side_of_seat(game, seat));
    const int name_width = canvas_text(view->canvas, corner.x + NAME_COLUMN, corner.y,
                                       acts ? PEN_BOLD(COLOUR_NONE) : PEN(COLOUR_QUIET), name.text);
    return game->clock.allowed ? WIDTH : NAME_COLUMN + name_width;
}

static bool is_in_opening(const Gomoku *game)
{
    return game->phase != PHASE_PLAY && !game->ending;
}

/* In the panel it has a frame, which bears the opening's name. */
static void draw_guide(const GomokuLayout *layout, Rect *list)
{
    enum { ROWS = 4, SENTENCE_BYTES = 256 };
    Canvas *canvas = layout->board.canvas;
    const Gomoku *game = layout->board.game;
    Text sentence = TEXT_OF_SIZE(SENTENCE_BYTES);
    guide_explain(game, &sentence);
    if (!list) {
        canvas_wrap_centred(canvas, layout->guide, PEN(COLOUR_NONE), sentence.bytes);
        return;
    }
    const int rows = max(wrapped_height(sentence.bytes, list->width - 4), ROWS);
    const Rect room = canvas_panel(canvas, rect_take_rows(list, rows + 2),
                                   _(GOMOKU_OPENING_TITLES[game->opening]));
    canvas_wrap(canvas, room, PEN(COLOUR_NONE), sentence.bytes);
}

/* Side by side, if both are rivals. Returns whether there was any. */
static bool draw_rivals(const BoardView *view, const Scene *scene, Rect room)
{
    const int count =
        (rival_in_seat(scene->setup, 0) != nullptr) + (rival_in_seat(scene->setup, 1) != nullptr);
    room.width /= max(count, 1);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (!rival_in_seat(scene->setup, seat))
            continue;
        rival_draw(view->canvas, room, rival_in_seat(scene->setup, seat),
                   gomoku_feeling(view->game, seat));
        room.x += room.width;
    }
    return count > 0;
}

static void draw_moves(Canvas *canvas, const Gomoku *game, Rect room)
{
    const int stones = game->goban.stones;
    const int first_row = max((stones + 1) / 2 - room.height, 0);
    for (int move = 2 * first_row; move < stones; move++) {
        const int x = room.x + move % 2 * (room.width / 2);
        const int y = room.y + move / 2 - first_row;
        canvas_text_right(canvas, x + 3, y, PEN(COLOUR_QUIET), label_of("%d", move + 1).text);
        canvas_text(canvas, x + 5, y,
                    move == stones - 1 ? PEN_BOLD(COLOUR_ACCENT) : PEN(COLOUR_NONE),
                    gomoku_name_of(game->spots[move]).text);
    }
}

static void draw_panel(const GomokuLayout *layout, const Scene *scene)
{
    Canvas *canvas = layout->board.canvas;
    const Gomoku *game = layout->board.game;
    const Rect panel = layout->panel;
    const Label title = label_of("%s · %s", scene->title, _(GOMOKU_RULE_TITLES[game->goban.rules]));
    const Rect room =
        canvas_panel(canvas, (Rect){panel.x, panel.y, panel.width, PLAYERS_HEIGHT}, title.text);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        draw_player(&layout->board, scene, seat, (Point){room.x, room.y + seat});
    canvas_text(canvas, room.x, room.y + 3, PEN_BOLD(COLOUR_NONE), guide_status(game).text);
    if (!has_buttons(game, scene))
        canvas_text(canvas, room.x, room.y + 4, PEN(COLOUR_QUIET), detail_line(game, scene).text);
    Rect list = {panel.x, panel.y + PLAYERS_HEIGHT, panel.width, panel.height - PLAYERS_HEIGHT};
    if (is_in_opening(game))
        draw_guide(layout, &list);
    else if (!game->ending &&
             draw_rivals(&layout->board, scene, (Rect){list.x, list.y, list.width, RIVAL_HEIGHT}))
        rect_take_rows(&list, RIVAL_HEIGHT);
    draw_moves(canvas, game, canvas_panel(canvas, list, C_("panel", "moves")));
    canvas_text_right(canvas, list.x + list.width - 2, list.y + list.height - 1, PEN(COLOUR_QUIET),
                      label_of(_(" seed %lu "), (unsigned long)scene->setup->seed).text);
}

static void draw_strip(const GomokuLayout *layout, const Scene *scene)
{
    Canvas *canvas = layout->board.canvas;
    const Gomoku *game = layout->board.game;
    const Rect strip =
        rect_centred(layout->panel, min(layout->panel.width, STRIP_WIDTH_MOST), STRIP_HEIGHT);
    const int end = strip.x + strip.width;
    const Spot last = gomoku_recent(game, 0);
    const Label status = guide_status(game);
    int taken = 0; /* of the first row */
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Rival *rival = rival_in_seat(scene->setup, seat);
        const Point corner = {strip.x, strip.y + seat};
        const int x = corner.x + draw_player(&layout->board, scene, seat, corner) + 1;
        taken = seat == 0 ? x : taken;
        if (rival && !is_in_opening(game) && x + RIVAL_FACE_WIDTH + STATUS_WIDTH <= end)
            rival_draw(canvas, (Rect){x, corner.y, RIVAL_FACE_WIDTH, 1}, rival,
                       gomoku_feeling(game, seat));
    }
    if (is_in_opening(game))
        draw_guide(layout, nullptr);
    /* In the opening the status gives way to the clock, and takes the row of the buttons. */
    if (!is_in_opening(game) || taken + text_width(status.text) <= end)
        canvas_text_right(canvas, end, strip.y, PEN_BOLD(COLOUR_NONE), status.text);
    else if (!has_buttons(game, scene))
        canvas_text_centred(canvas, strip, layout->buttons.y, PEN_BOLD(COLOUR_NONE), status.text);
    if (last)
        canvas_text_right(
            canvas, end, strip.y + 1, PEN(COLOUR_QUIET),
            label_of(_("move %d: %s"), game->goban.stones, gomoku_name_of(last).text).text);
}

/* ---- The view ---- */

Rect gomoku_draw(const void *state, const Scene *scene, Canvas *canvas)
{
    const Gomoku *game = state;
    GomokuLayout layout = lay_out(game, scene);
    const Rect frame = layout.board.frame;
    layout.board.canvas = canvas;
    board_view_draw(&layout.board, scene,
                    human_is_to_act(game, scene) && !gomoku_is_choosing(game));
    if (canvas_has_pixels(canvas) && (layout.has_panel || !is_in_opening(game)) &&
        rect_holds(scene->area, (Point){frame.x, frame.y + frame.height}))
        canvas_fill(canvas, (Rect){frame.x, frame.y + frame.height, frame.width, 1}, L'▀',
                    PEN(COLOUR(HUE_WOOD, SHADE_DEEP)));
    if (layout.has_panel)
        draw_panel(&layout, scene);
    else
        draw_strip(&layout, scene);
    if (has_buttons(game, scene))
        guide_draw_buttons(game, scene, canvas, layout.buttons);
    return layout.has_panel ? layout.panel : (Rect){};
}

int gomoku_point(const void *state, const Scene *scene, Point cell, bool click, Action *actions)
{
    const Gomoku *game = state;
    const GomokuLayout layout = lay_out(game, scene);
    Point point;
    if (click && has_buttons(game, scene) && guide_button_at(game, layout.buttons, cell, actions))
        return 1;
    if (!board_view_point_at(&layout.board, cell, &point))
        return 0;
    actions[0] = gomoku_action_at(click ? GOMOKU_PLAY : GOMOKU_AIM, point);
    /* A board that scrolled after the pointer would run away from it. */
    return click || (!layout.scrolls && spot_at(point) != spot_at(scene->view.cursor));
}

void gomoku_draw_picture(Canvas *canvas, Point corner)
{
    static const char *const ROWS[] = {"o...x", ".o.x.", ".oxo.", ".xxo.", "x.o..", nullptr};
    board_view_draw_sketch(canvas, corner, ROWS);
}

void gomoku_draw_example(Canvas *canvas, Point corner)
{
    static const char *const BEFORE[] = {".......", "..o.o..", "..xxx..",
                                         "...o...", ".......", nullptr};
    static const char *const AFTER[] = {".......", "..o.o..", "oXXXXX.",
                                        "...o...", "..o....", nullptr};
    board_view_draw_sketch(canvas, corner, BEFORE);
    canvas_put(canvas, corner.x + 16, corner.y + 2, L'→', PEN(COLOUR_QUIET));
    board_view_draw_sketch(canvas, (Point){corner.x + 18, corner.y}, AFTER);
}

void gomoku_variant_lesson(const Setup *setup, Text *lesson)
{
    static const char *const LESSONS[] = {
        [STANDARD] = N_("In the standard rules, six or more in a row do not win."),
        [RENJU] =
            N_("In renju, black may not make six in a row, two fours at once, or two open threes "
               "at once, unless the stone makes five. Such fouls are crossed out. White has none."),
        [CARO] = N_("In caro, a five does not win if the opponent has blocked both its ends."),
    };
    static const char *const OPENINGS[OPENING_COUNT] = {
        [OPENING_PRO] = N_(
            "In the Pro opening, stone 1 goes on the centre, and stone 3 outside the central 5×5."),
        [OPENING_SWAP2] = N_("In Swap2, player 1 places three stones. Player 2 takes either "
                             "colour, or adds two stones and lets player 1 choose."),
        [OPENING_SOOSYRV] = N_("In Soosyrv-8, player 1 places three stones. White places the "
                               "fourth, and names a number. Black offers so many fifth stones, and "
                               "white keeps one. After stones 3 and 4 the other may swap colours."),
        [OPENING_TARAGUCHI] = N_("In Taraguchi-10, stones 1 to 5 go in ever wider central squares, "
                                 "and after each the other may swap colours. Or, after stone 4, "
                                 "black offers ten fifth stones and white keeps one."),
    };
    const int rules = setup->options[GOMOKU_RULES];
    const int opening =
        setup->options[GOMOKU_SWAP2] ? OPENING_SWAP2 : setup->options[GOMOKU_OPENING];
    if (rules < COUNT_OF(LESSONS) && LESSONS[rules])
        text_add_item(lesson, "\n", _(LESSONS[rules]));
    if (OPENINGS[opening])
        text_add_item(lesson, "\n", _(OPENINGS[opening]));
}

/* The part of the board round the last stone. */
void gomoku_draw_thumbnail(const void *state, Canvas *canvas, Rect room)
{
    enum { SIDE_MAX = THUMBNAIL_HEIGHT };
    const Gomoku *game = state;
    const int size = game->goban.size;
    const int side = min(size, SIDE_MAX);
    const Point last = game->goban.stones ? point_of(gomoku_recent(game, 0)) : game->anchor;
    const Point first = {clamp(last.x - side / 2, 0, size - side),
                         clamp(last.y - side / 2, 0, size - side)};
    char letters[SIDE_MAX][SIDE_MAX + 1] = {""};
    const char *rows[SIDE_MAX + 1] = {nullptr};
    for (int y = 0; y < side; y++) {
        rows[side - 1 - y] = letters[y];
        for (int x = 0; x < side; x++) {
            const Side stone =
                goban_stone(&game->goban, spot_at((Point){first.x + x, first.y + y}));
            letters[y][x] = ".xo"[(stone == BLACK) + 2 * (stone == WHITE)];
        }
    }
    const Rect place = rect_centred(room, 2 * side + 1, side);
    board_view_draw_sketch(canvas, (Point){place.x, place.y}, rows);
}

int gomoku_summary(const void *state, int, Text *headline, Fact *facts)
{
    static const char *const FLAGS[] = {[BLACK] = N_("Black ran out of time"),
                                        [WHITE] = N_("White ran out of time"),
                                        [NOBODY] = N_("Time ran out in the opening")};
    const Gomoku *game = state;
    if (game->ending == ENDING_FIVE)
        text_add(headline, "%s",
                 winner_of(game) == BLACK ? _("Five in a row for black")
                                          : _("Five in a row for white"));
    else if (game->ending == ENDING_TOO_SLOW)
        text_add(headline, "%s", _("No five in time"));
    else if (game->ending == ENDING_NO_ROOM)
        text_add(headline, "%s", _("No room left"));
    else if (game->ending == ENDING_FLAG)
        text_add(headline, "%s", _(FLAGS[gomoku_side_of_seat(game, gomoku_seat_to_act(game))]));
    facts[0] = (Fact){_("rules"), label_of("%s", _(GOMOKU_RULE_TITLES[game->goban.rules]))};
    facts[1] = (Fact){_("stones"), label_of_number(game->goban.stones)};
    if (game->opening == OPENING_FREE)
        return 2;
    facts[2] = (Fact){_("opening"), label_of("%s", _(GOMOKU_OPENING_TITLES[game->opening]))};
    return 3;
}
