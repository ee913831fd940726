/* What is drawn where a terminal has few colours or characters. */
#include "support/support.h"

#include "ochige/canvas.h"

TEST(no_ink_is_lost_in_its_paper_in_eight_colours)
{
    for (int ink = COLOUR_BLACK; ink < COLOUR_COUNT; ink++) {
        for (int paper = COLOUR_BLACK; paper < COLOUR_COUNT; paper++) {
            const int ground = colour_of_8((Colour)paper);
            if (ink != paper && ground != TERMINAL_OWN_COLOUR)
                assert_int_not_equal(colour_of_8_on((Colour)ink, (Colour)paper), ground);
        }
    }
}

TEST(no_direct_colour_can_be_taken_for_a_number_in_the_palette)
{
    static const Theme THEMES[] = {THEME_AUTO, THEME_DARK, THEME_LIGHT, THEME_COLOURBLIND};
    for (int i = 0; i < COUNT_OF(THEMES); i++)
        for (int colour = COLOUR_BLACK; colour < COLOUR_COUNT; colour++)
            assert_true(colour_direct((Colour)colour, THEMES[i]) > UINT8_MAX);
    assert_int_equal(colour_direct(COLOUR(HUE_BLUE, SHADE_DARK), THEME_DARK), 0x0001AF);
}

static const char *drawn(Style style, const char *string)
{
    Canvas canvas = {.style = style};
    Text text = TEXT_OF_SIZE(64);
    canvas_resize(&canvas, (Size){text_width(string), 1});
    canvas_text(&canvas, 0, 0, PEN(COLOUR_NONE), string);
    for (int x = 0; x < canvas.width; x++)
        if (canvas.cells[x].glyph)
            text_add(&text, "%lc", (wint_t)canvas.cells[x].glyph);
    canvas_free(&canvas);
    return formatted("%s", text.bytes);
}

TEST(japanese_stays_where_only_boxes_are_unsafe)
{
    assert_string_equal(drawn((Style){}, "─落ちｹ●"), "─落ちｹ●");
    assert_string_equal(drawn((Style){.ascii = true, .cjk_text = true}, "─落ちｹ●"), "-落ちｹ@");
    assert_string_equal(drawn((Style){.ascii = true}, "─落ちｹ●"), "-? ? ?@");
}

TEST(an_ascii_legend_spells_out_its_arrows)
{
    static const char *const CASES[][2] = {{"← →", "left right"},
                                           {"↑ ↓", "up down"},
                                           {"← → ↑ ↓", "arrows"},
                                           {"H shift←", "H shift-left"},
                                           {"z x", "z x"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Label ascii = key_legend(&(Style){.ascii = true}, CASES[i][0]);
        const Label unicode = key_legend(&(Style){}, CASES[i][0]);
        assert_string_equal(ascii.text, CASES[i][1]);
        assert_string_equal(unicode.text, CASES[i][0]);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_ink_is_lost_in_its_paper_in_eight_colours),
        cmocka_unit_test(no_direct_colour_can_be_taken_for_a_number_in_the_palette),
        cmocka_unit_test(japanese_stays_where_only_boxes_are_unsafe),
        cmocka_unit_test(an_ascii_legend_spells_out_its_arrows),
    };
    return RUN_TESTS(tests);
}
