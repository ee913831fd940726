/* What the gomoku screen shows, and where the mouse lands. */
#include "support/support.h"

#include "games/gomoku/rules.h"

#include "ochige/editor.h"

#define SCREEN(script, ...) \
    run_output((script), ARGS("gomoku", "--p2", "human", "--script", "-", __VA_ARGS__))

TEST(the_screen_shows_the_turn_the_last_stone_and_the_moves)
{
    const char *screen = SCREEN("h8 i8 right*2", "--ascii");
    assert_holds(screen, ". X(O).[.]. ");
    assert_holds(screen, "black to move");
    assert_holds(screen, "1  h8     2  i8");
}

TEST(the_screen_shows_numbers_fouls_the_hint_and_the_five)
{
    assert_holds(SCREEN("h8 i8 up numbers", "--ascii"), ". 1 2 .");
    assert_holds(SCREEN("g8 a1 i8 a3 h7 a5 h9 a7", "--ascii", "--rules", "renju"), "X ! X");
    assert_holds(SCREEN("a1 h8 b1 h9 c1 k3 d1 hint", "--ascii"), "hint: e1");
    assert_holds(SCREEN("a1 a2 b1 b2 c1 c2 d1 d2 e1", "--ascii"), "*X*X*X*X*X*");
}

TEST(a_board_too_big_for_the_window_follows_the_cursor)
{
    assert_holds(SCREEN("v22 left*30 down*30", "--ascii", "--size", "22", "--screen", "40x23"),
                 " 1[.]");
    assert_holds(SCREEN("a1 right*30 up*30", "--ascii", "--size", "22", "--screen", "40x23"),
                 "[.]22");
}

static Point cell_showing(const Canvas *canvas, wchar_t glyph)
{
    for (int i = 0; i < canvas->width * canvas->height; i++)
        if (canvas->cells[i].glyph == glyph)
            return (Point){i % canvas->width, i / canvas->width};
    fail_msg("nothing shows '%lc'", (wint_t)glyph);
    return (Point){0, 0};
}

/* Clicks on the cell after the first that shows a glyph. */
static void click_after(History *match, Size size, wchar_t glyph)
{
    Scene scene = match_scene(match, (Size){size.width, size.height + 1});
    match->sim.game->view.follow(match->sim.state, &scene.view);
    Canvas canvas = {.style = {THEME_MONO, .ascii = true}};
    Action actions[2];
    canvas_resize(&canvas, size);
    match->sim.game->view.draw(match->sim.state, &scene, &canvas);
    const Point cell = cell_showing(&canvas, glyph);
    assert_int_equal(match->sim.game->view.point(match->sim.state, &scene,
                                                 (Point){cell.x + 1, cell.y}, true, actions),
                     1);
    assert_null(history_enter(
        match, (Entry){.seat = gomoku_seat_to_act(match->sim.state), .action = actions[0]}));
    canvas_free(&canvas);
}

TEST(a_click_lands_on_what_is_drawn_at_every_scale)
{
    static const Size SIZES[] = {{32, 14}, {40, 22}, {80, 23}, {120, 39}, {160, 49}, {250, 69}};
    static const int BOARDS[] = {BOARD_SIZE_MIN, 10, BOARD_SIZE_DEFAULT, BOARD_SIZE_MAX};
    for (int i = 0; i < COUNT_OF(SIZES) * COUNT_OF(BOARDS); i++) {
        const Size size = SIZES[i % COUNT_OF(SIZES)];
        History match = match_of(
            "gomoku", 1, formatted("p2=human swap2=on size=%d", BOARDS[i / COUNT_OF(SIZES)]),
            "a1b1", nullptr);
        match_play(&match, 0, "right up up up");
        click_after(&match, size, L'[');
        assert_string_equal(match_position(&match, 0), "a1b1c4");
        click_after(&match, size, L'[');
        assert_int_equal(gomoku_side_of_seat(match.sim.state, 1), BLACK);
        history_free(&match);
    }
}

TEST(the_screen_goes_still_after_a_five)
{
    History match = match_of("gomoku", 1, "p2=human", "a1a2b1b2c1c2d1d2", nullptr);
    Effects effects = {};
    Canvas canvas = {};
    const Scene scene = {{0, 0, 80, 23}, "gomoku", &match.sim.setup, .effects = &effects};
    int frames = 0;
    match_play(&match, 0, "e1");
    effects_absorb(&effects, &match.events);
    for (; canvas.still_for != NEVER && frames < 100; frames++) {
        effects.clock += canvas.still_for;
        canvas_resize(&canvas, (Size){80, 23});
        match.sim.game->view.draw(match.sim.state, &scene, &canvas);
    }
    assert_in_range(frames, FIVE, 2 * FIVE);
    canvas_free(&canvas);
    history_free(&match);
}

TEST(a_draft_shows_each_stone_in_the_colour_that_it_was_painted)
{
    static const Side SIDES[] = {WHITE, WHITE, BLACK, BLACK};
    const Effects effects = {};
    History match = match_of("gomoku", 1, "p2=human", nullptr, nullptr);
    const Game *game = match.sim.game;
    const Scene scene = {{0, 0, 40, 22}, "gomoku", &match.sim.setup, .effects = &effects};
    Canvas canvas = {.style = {THEME_MONO, .ascii = true}};
    game->editor->open(match.sim.state, 0);
    for (int x = 0; x < COUNT_OF(SIDES); x++)
        game->editor->paint(match.sim.state, (Point){x, 7}, ERASER + 1 + (int)SIDES[x]);
    canvas_resize(&canvas, (Size){40, 22});
    game->view.draw(match.sim.state, &scene, &canvas);
    const Point last = cell_showing(&canvas, L'(');
    for (int x = 0; x < COUNT_OF(SIDES); x++)
        assert_int_equal(canvas_get(&canvas, last.x + 2 * x - 5, last.y).glyph, "XO"[SIDES[x]]);
    canvas_free(&canvas);
    history_free(&match);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_shows_the_turn_the_last_stone_and_the_moves),
        cmocka_unit_test(the_screen_shows_numbers_fouls_the_hint_and_the_five),
        cmocka_unit_test(a_board_too_big_for_the_window_follows_the_cursor),
        cmocka_unit_test(a_click_lands_on_what_is_drawn_at_every_scale),
        cmocka_unit_test(the_screen_goes_still_after_a_five),
        cmocka_unit_test(a_draft_shows_each_stone_in_the_colour_that_it_was_painted),
    };
    return RUN_TESTS(tests);
}
