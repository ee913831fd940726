/* The one-line editor, fed with the bytes that a terminal sends. */
#include "support/support.h"

#include "ui/line_editor.h"

#define LEFT "\033[D"
#define PASTE(text) "\033[200~" text "\033[201~"

static LineEditor editor;

/* Returns how many inputs the editor left for its screen. */
static int type(const char *bytes)
{
    Decoder decoder = {};
    Input input;
    int left = 0;
    for (const char *end = strchr(bytes, '\0'); decoder_next(&decoder, &bytes, end, &input);) {
        const UiEvent event = event_of_input(&input, nullptr);
        left += !line_editor_input(&editor, &event);
    }
    return left;
}

/* With brackets round the character under the cursor. */
static const char *shown(int columns)
{
    Canvas canvas = {};
    Text row = TEXT_OF_SIZE(256);
    canvas_resize(&canvas, (Size){columns + 2, 1});
    canvas_clear(&canvas);
    line_editor_draw(&editor, &canvas, (Rect){0, 0, columns, 1});
    for (int x = 0; x < canvas.width; x++) {
        const Cell cell = canvas_get(&canvas, x, 0);
        if (cell.glyph)
            text_add(&row, cell.pen.reverse ? "[%lc]" : "%lc", (wint_t)cell.glyph);
    }
    canvas_free(&canvas);
    return formatted("%s", text_trim(row.bytes));
}

TEST(keys_edit_whole_characters)
{
    static const char *const CASES[][2] = {
        {"Hjkl q?", "Hjkl q?"},
        {"aあb" LEFT "\177", "ab"},
        {"ae\xCC\x81\177", "a"},
        {"ae\xCC\x81" LEFT "x", "axe\xCC\x81"},
        {"あい\001\033[3~\005う", "いう"},
        {"one two  \027", "one "},
        {"abcd" LEFT LEFT "\013", "ab"},
        {"abcd" LEFT "\025", "d"},
        {"\177" LEFT "\033[C\033[3~", ""},
        {PASTE("a\tb\nq?\001\033[A\xFFあ"), "a b q?あ"},
        /* In the kitty protocol: a Russian key, its release, and it with Shift and Caps Lock. */
        {"\033[1092::97u\033[1092::97;1:3u\033[1092:1060:97;2u\033[97;65u", "фФA"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        line_editor_set(&editor, "");
        type(CASES[i][0]);
        assert_string_equal(editor.text, CASES[i][1]);
    }
}

TEST(enter_and_the_vertical_arrows_are_the_screens_unless_pasted)
{
    assert_int_equal(type("\r\033[A\033[B\t"), 4);
    assert_int_equal(type(PASTE("a\r\033[A")), 0);
}

TEST(a_long_line_scrolls_and_a_click_places_the_cursor)
{
    line_editor_set(&editor, "abあいう");
    assert_string_equal(shown(10), "abあいう[ ]_");
    assert_string_equal(shown(6), "いう[ ]_");
    type(LEFT LEFT LEFT);
    assert_string_equal(shown(5), "[あ]い_");
    type("\033[<0;4;1M");
    assert_string_equal(shown(5), "あ[い]_");
}

TEST(what_does_not_fit_is_dropped_whole_and_told_of)
{
    line_editor_set(&editor, formatted("%0*d", LINE_EDITOR_BYTES - 3, 0));
    assert_false(editor.overflowed);
    type("あ");
    assert_true(editor.overflowed);
    assert_int_equal(strlen(editor.text), LINE_EDITOR_BYTES - 3);
    type("\025");
    assert_false(editor.overflowed);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_edit_whole_characters),
        cmocka_unit_test(enter_and_the_vertical_arrows_are_the_screens_unless_pasted),
        cmocka_unit_test(a_long_line_scrolls_and_a_click_places_the_cursor),
        cmocka_unit_test(what_does_not_fit_is_dropped_whole_and_told_of),
    };
    return RUN_TESTS(tests);
}
