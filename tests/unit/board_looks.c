/* How fruit's box and gomoku's board look, and the screens that must leave them in sight. */
#include "support/support.h"

#include "ochige/keymap.h"

#define PILE "11@125,125/9@350,87/8@370,250/7@225,290/6@70,300"

enum { FILL_PERCENT = 85 };

static Canvas drawn(const History *match, Size window, bool solid)
{
    Scene scene = match_scene(match, window);
    scene.shadow = false;
    scene.solid = solid;
    Canvas canvas = {.style = {.theme = THEME_DARK}};
    canvas_resize(&canvas, window);
    match->sim.game->view.draw(match->sim.state, &scene, &canvas);
    return canvas;
}

/* The board is wood, and so is the box, whose walls go on upwards as dotted lines. */
static int rows_of_board(const Canvas *canvas)
{
    int rows = 0;
    for (int y = 0; y < canvas->height; y++) {
        int cells = 0;
        for (int x = 0; x < canvas->width; x++) {
            const Cell cell = canvas_get(canvas, x, y);
            cells += cell.pen.paper / SHADE_COUNT == HUE_WOOD ||
                     cell.pen.ink / SHADE_COUNT == HUE_WOOD || cell.glyph == L'┊';
        }
        rows += cells > 0;
    }
    return rows;
}

/* Fifteen lines, two or three rows apart, with their stones, their letters and the reminders. */
static bool just_misses_larger_grid(int height)
{
    return height < 2 * 15 + 2 || height == 3 * 15 + 1;
}

TEST(both_boards_fill_the_height_from_100x30_up)
{
    static const char *const GAMES[] = {"fruit", "gomoku"};
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        History match = match_of(GAMES[i], 1, "", nullptr, nullptr);
        for (int height = 30; height <= 70; height++) {
            if (i == 1 && just_misses_larger_grid(height))
                continue;
            Canvas canvas = drawn(&match, (Size){height * 10 / 3, height}, false);
            if (100 * rows_of_board(&canvas) < FILL_PERCENT * height)
                fail_msg("%s fills %d of %d rows", GAMES[i], rows_of_board(&canvas), height);
            canvas_free(&canvas);
        }
        history_free(&match);
    }
}

typedef struct {
    int stone_cells, letters, digits;
} BoardCounts;

static BoardCounts counts_of(int size, const char *position, Size window)
{
    History match = match_of("gomoku", 1, formatted("p2=human size=%d", size), position, nullptr);
    Canvas canvas = drawn(&match, window, false);
    BoardCounts counts = {};
    for (const Cell *cell = canvas.cells; cell < canvas.cells + canvas.width * canvas.height;
         cell++) {
        const bool on_wood = cell->pen.paper / SHADE_COUNT == HUE_WOOD;
        counts.stone_cells += cell->pen.ink == COLOUR_BLACK || cell->pen.paper == COLOUR_BLACK;
        counts.letters += on_wood && cell->glyph >= L'a' && cell->glyph <= L'z';
        counts.digits += on_wood && cell->glyph >= L'0' && cell->glyph <= L'9';
    }
    canvas_free(&canvas);
    history_free(&match);
    return counts;
}

/* Black stones in the corners take as many cells as ones further in, and leave every label. */
TEST(no_stone_or_label_is_cut_or_covered_at_any_size)
{
    static const int BOARDS[] = {7, 10, 15, 19, 22};
    for (int i = 0; i < COUNT_OF(BOARDS); i++) {
        const int size = BOARDS[i];
        const char last = (char)('a' + size - 1);
        const char *corners = formatted("a1c4a%dd4%c1e4%c%dd3", size, last, last, size);
        const int digits = 2 * (size + max(size - 9, 0));
        for (int height = size + 5; height <= 66; height++) {
            const Size window = {height % 2 ? 200 : height * 10 / 3 + 20, height};
            const BoardCounts outer = counts_of(size, corners, window);
            assert_int_equal(outer.stone_cells,
                             counts_of(size, "b2c4b6d4f2e4f6d3", window).stone_cells);
            assert_true(outer.letters == size || outer.letters == 2 * size);
            assert_int_equal(outer.digits, digits);
        }
    }
}

static int cells_on(const Canvas *canvas, Colour paper)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->cells[i].pen.paper == paper;
    return count;
}

TEST(only_the_solid_look_paints_flesh)
{
    History match = match_of("fruit", 1, "", PILE, nullptr);
    for (int solid = 0; solid <= 1; solid++) {
        Canvas canvas = drawn(&match, (Size){100, 30}, solid);
        assert_int_equal(cells_on(&canvas, COLOUR(HUE_PEACH, SHADE_BASE)) > 0, solid);
        canvas_free(&canvas);
    }
    history_free(&match);
}

TEST(the_look_changes_the_picture_and_nothing_else)
{
#define FRUIT "fruit", "--seed", "3", "--position", PILE, "--script", "-"
    const char *dots = run_output("wait 1s", ARGS(FRUIT));
    const char *solid = run_output("wait 1s", ARGS(FRUIT, "--look", "solid"));
    const char *config = scratch_file("ini", "[settings]\nlook = solid\n");
    assert_string_not_equal(dots, solid);
    assert_string_equal(run_output("wait 1s", ARGS(FRUIT, "--config", config)), solid);
    assert_string_equal(run_output("look wait 1s", ARGS(FRUIT, "--pace", "0")),
                        run_output("wait 1s", ARGS(FRUIT, "--pace", "0", "--look", "solid")));
    assert_string_equal(
        run_script("drop look drop", ARGS("fruit", "--seed", "3", "--look", "solid")),
        run_script("drop drop", ARGS("fruit", "--seed", "3")));
}

static void check_titles(const Option *option)
{
    if (!option->title ||
        (option->kind == OPTION_CHOICE && !option->choice_titles && !option->number_title))
        fail_msg("the option %s lacks a title, or its choices do", option->name);
    for (int i = 0; option->choice_titles && option->choices[i]; i++)
        assert_non_null(option->choice_titles[i]);
}

TEST(every_option_setting_and_key_has_a_title)
{
    Bindable bindables[BINDINGS_MAX];
    for (int i = bindables_list(bindables) - 1; i >= 0; i--)
        if (!bindables[i].verb->title)
            fail_msg("the key for %s lacks a title", bindables[i].verb->name);
    for (int i = 0; i < SETTING_COUNT; i++)
        check_titles(&SETTINGS[i]);
    for (int i = 0; i < game_count(); i++)
        for (int index = 0; index < setup_option_count(game_at(i)); index++)
            check_titles(setup_option(game_at(i), index));
}

#define GOMOKU "gomoku", "--p2", "human", "--ascii"

TEST(a_result_and_a_pause_leave_the_board_in_sight)
{
    static const char *const SIZES[] = {"40x23", "80x24"};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        const char *paused =
            run_output("p", ARGS(GOMOKU, "--position", "g8h8", "--screen", SIZES[i]));
        const char *won = run_output("h8", ARGS(GOMOKU, "--script", "-", "--position",
                                                "d8a1e8a2f8a3g8a5", "--screen", SIZES[i]));
        assert_holds(paused, "paused");
        assert_holds(paused, " 8 . . . . . . X");
        assert_holds(won, "Play again");
        for (int row = 1; row <= 15; row++)
            assert_holds(won, formatted(". . . %d", row));
    }
}

TEST(help_explains_renjus_fouls_in_a_narrow_window)
{
    const char *help = run_output("?", ARGS("gomoku", "--rules", "renju", "--screen", "40x23"));
    assert_holds(help, "fouls");
    assert_holds(help, "quit");
}

TEST(help_explains_an_opening_and_gives_the_keys_a_page_where_they_need_one)
{
#define CLUB "gomoku", "--rules", "renju", "--opening", "taraguchi-10"
    assert_holds(run_output("?", ARGS("gomoku", "--swap2")), "player 1 places three stones");
    assert_holds(run_output("?", ARGS(CLUB)), "ever wider central squares");
    assert_holds(run_output("?", ARGS(CLUB)), "quit");
    assert_holds(run_output("?", ARGS(CLUB, "--screen", "40x23")), "tab keys");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_boards_fill_the_height_from_100x30_up),
        cmocka_unit_test(no_stone_or_label_is_cut_or_covered_at_any_size),
        cmocka_unit_test(only_the_solid_look_paints_flesh),
        cmocka_unit_test(the_look_changes_the_picture_and_nothing_else),
        cmocka_unit_test(every_option_setting_and_key_has_a_title),
        cmocka_unit_test(a_result_and_a_pause_leave_the_board_in_sight),
        cmocka_unit_test(help_explains_renjus_fouls_in_a_narrow_window),
        cmocka_unit_test(help_explains_an_opening_and_gives_the_keys_a_page_where_they_need_one),
    };
    return RUN_TESTS(tests);
}
