/* How large wells are drawn, and how what is in them moves. */
#include "support/wells.h"

static const char *const GAMES[] = {"pills", "blobs", "tens"};
static const Style COLOURED = {.theme = THEME_DARK};
static Canvas canvas;

static void draw(const History *match, Size window, Style style)
{
    const Sim *sim = &match->sim;
    const Scene scene = match_scene(match, window);
    canvas.style = style;
    canvas_resize(&canvas, window);
    sim->game->view.draw(sim->state, &scene, &canvas);
}

static int count_in_row(int y, wchar_t glyph)
{
    int count = 0;
    for (int x = 0; x < canvas.width; x++)
        count += canvas_get(&canvas, x, y).glyph == glyph;
    return count;
}

static int row_of(wchar_t glyph)
{
    for (int y = 0; y < canvas.height; y++)
        if (count_in_row(y, glyph))
            return y;
    return -1;
}

/* From the top of the panels, which are as tall as the well, to the well's floor. */
static int height_of_well()
{
    int floor = canvas.height - 1;
    while (floor > 0 && count_in_row(floor, L'▀') < 12)
        floor--;
    return floor + 1 - row_of(L'╭');
}

TEST(a_well_fills_most_of_the_height_of_any_window_from_100_by_30)
{
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        for (int versus = 0; versus < 2; versus++) {
            History match = match_of(GAMES[i], 1, versus ? "p2=human" : "", nullptr, nullptr);
            for (int rows = 30; rows <= 70; rows++) {
                draw(&match, (Size){rows * 10 / 3, rows}, COLOURED);
                if (100 * height_of_well() < 85 * rows)
                    fail_msg("%s takes %d of %d rows", GAMES[i], height_of_well(), rows);
            }
            history_free(&match);
        }
    }
}

/* The opening is drawn before its tiles have fallen. */
TEST(both_hidden_rows_of_tens_are_in_sight_at_every_height)
{
    static const char POSITION[] = "4....../7....../9....../9....../9....../9....../9....../"
                                   "9....../9....../9....../9....../9......";
    History match = match_of("tens", 1, "", POSITION, "99 99 99");
    for (int rows = 23; rows <= 40; rows++) {
        for (int mono = 0; mono < 2; mono++) {
            draw(&match, (Size){80, rows}, mono ? (Style){.theme = THEME_MONO} : COLOURED);
            assert_in_range(row_of(L'4'), 0, rows / 4);
            assert_in_range(row_of(L'7'), row_of(L'4') + 1, rows / 3);
        }
    }
    history_free(&match);
}

/* The pictures of the well that are shown until the piece has fallen a row; none is unannounced. */
static int pictures_in_a_fall(Style style)
{
    const Size window = {50, 45};
    History match = match_of("blobs", 1, "", nullptr, nullptr);
    int pictures = 1;
    match_await(&match, 0);
    draw(&match, window, style);
    const int8_t row = well_of(&match, 0)->piece.y;
    while (history_tick(&match) && well_of(&match, 0)->piece.y == row) {
        Canvas before = canvas;
        canvas.cells = nullptr;
        draw(&match, window, style);
        bool changed = false;
        for (int y = 0; y < window.height; y++)
            changed |= memcmp(&before.cells[y * window.width], &canvas.cells[y * window.width],
                              (size_t)window.width / 2 * sizeof(Cell)) != 0;
        assert_true(!changed || before.still_for == 1);
        pictures += changed;
        canvas_free(&before);
    }
    history_free(&match);
    return pictures;
}

TEST(a_piece_falls_by_half_rows_of_cells_unless_the_link_is_slow)
{
    assert_int_equal(pictures_in_a_fall(COLOURED), 4);
    assert_int_equal(pictures_in_a_fall((Style){THEME_DARK, .slow_link = true}), 1);
    assert_int_equal(pictures_in_a_fall((Style){.theme = THEME_MONO}), 1);
}

TEST(a_shadow_does_not_show_round_the_piece_that_lies_on_it)
{
    const Size window = {160, 45};
    History match = match_of("blobs", 1, "", nullptr, nullptr);
    match_await(&match, 0);
    draw(&match, window, COLOURED);
    const int floor = row_of(L'╭') + height_of_well() - 1;
    const int corners = count_in_row(floor - 1, L'╰');
    while (well_of(&match, 0)->piece.y > 0)
        match_play(&match, 0, "down");
    draw(&match, window, COLOURED);
    assert_int_equal(well_of(&match, 0)->phase, PHASE_CONTROL);
    assert_int_equal(count_in_row(floor - 1, L'╰'), corners - 1);
    history_free(&match);
}

/* The first row, in the lower half of the window, with a cell of the hue. */
static int top_of(Hue hue)
{
    const Colour colour = COLOUR(hue, SHADE_BASE);
    for (int y = canvas.height / 2; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++)
            if (canvas_get(&canvas, x, y).pen.ink == colour)
                return y;
    return -1;
}

TEST(a_blob_is_squashed_as_it_lands_and_springs_back)
{
    const Size window = {200, 60};
    History match = match_of("blobs", 1, "", nullptr, "RR BB BB");
    match_play(&match, 0, "drop");
    draw(&match, window, COLOURED);
    const int squashed = top_of(HUE_RED);
    match_await(&match, 0);
    draw(&match, window, COLOURED);
    assert_in_range(top_of(HUE_RED), 0, squashed - 1);
    history_free(&match);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_well_fills_most_of_the_height_of_any_window_from_100_by_30),
        cmocka_unit_test(both_hidden_rows_of_tens_are_in_sight_at_every_height),
        cmocka_unit_test(a_piece_falls_by_half_rows_of_cells_unless_the_link_is_slow),
        cmocka_unit_test(a_shadow_does_not_show_round_the_piece_that_lies_on_it),
        cmocka_unit_test(a_blob_is_squashed_as_it_lands_and_springs_back),
    };
    return RUN_TESTS(tests);
}
