/* Characters that take two cells, and the keys that an input method sends. */
#include "support/support.h"

#include "ochige/keymap.h"

static Canvas canvas_of(int width, int height)
{
    Canvas canvas = {};
    canvas_resize(&canvas, (Size){width, height});
    return canvas;
}

/* Frees the canvas. */
static const char *printed(Canvas *canvas)
{
    char *bytes = nullptr;
    size_t size = 0;
    FILE *file = open_memstream(&bytes, &size);
    canvas_write_plain(canvas, file);
    fclose(file);
    const char *text = formatted("%s", bytes);
    free(bytes);
    canvas_free(canvas);
    return text;
}

static const char *overwritten(int x, const char *string)
{
    Canvas canvas = canvas_of(7, 1);
    canvas_text(&canvas, 0, 0, PEN(COLOUR_NONE), "全消し|");
    canvas_text(&canvas, x, 0, PEN(COLOUR_NONE), string);
    return printed(&canvas);
}

TEST(overwriting_half_a_character_does_not_shift_the_row)
{
    assert_string_equal(overwritten(2, "x"), "全x し|\n");
    assert_string_equal(overwritten(3, "x"), "全 xし|\n");
    assert_string_equal(overwritten(1, "連"), " 連 し|\n");
    assert_string_equal(overwritten(2, "連"), "全連し|\n");
    assert_string_equal(overwritten(-1, "連"), "  消し|\n");
    assert_string_equal(overwritten(6, "連"), "全消し\n");
}

static const char *wrapped(const char *string, int width)
{
    Canvas canvas = canvas_of(width, wrapped_height(string, width));
    canvas_wrap(&canvas, canvas_bounds(&canvas), PEN(COLOUR_NONE), string);
    assert_int_equal(canvas.clipped, 0);
    return printed(&canvas);
}

TEST(japanese_wraps_without_spaces_and_keeps_its_punctuation)
{
    assert_string_equal(wrapped("同じ色を四つつなぐ", 8), "同じ色を\n四つつな\nぐ\n");
    assert_string_equal(wrapped("消えます。次へ", 8), "消えま\nす。次へ\n");
    assert_string_equal(wrapped("これは「連鎖」", 8), "これは\n「連鎖」\n");
    assert_string_equal(wrapped("これで12連鎖", 8), "これで\n12連鎖\n");
    assert_string_equal(wrapped("キーはspaceです", 8), "キーは\nspaceで\nす\n");
    assert_string_equal(wrapped("赤い線より下に保とう", 16), "赤い線より下に\n保とう\n");
    assert_string_equal(wrapped("two long words", 8), "two long\nwords\n");
}

TEST(text_that_finds_no_room_is_counted)
{
    Canvas canvas = canvas_of(12, 3);
    const Rect inside = canvas_panel(&canvas, canvas_bounds(&canvas), "連鎖");
    canvas_facts(&canvas, inside, &(Fact){"得点", label_of("100")}, 1);
    assert_int_equal(canvas.clipped, 0);
    canvas_text_right(&canvas, inside.x + inside.width, inside.y, PEN(COLOUR_NONE), "999100");
    assert_int_not_equal(canvas.clipped, 0);
    canvas_clear(&canvas);
    canvas_wrap(&canvas, inside, PEN(COLOUR_NONE), "一行には入らない");
    assert_int_equal(canvas.clipped, 1);
    canvas_free(&canvas);
}

TEST(text_is_cut_between_characters)
{
    Text text = TEXT_OF_SIZE(9);
    text_add(&text, "全消しだ");
    assert_string_equal(text.bytes, "全消");
    const Label cut = label_fitted("全消しだ", 6);
    const Label whole = label_fitted("全消し", 6);
    assert_string_equal(cut.text, "全消…");
    assert_string_equal(whole.text, "全消し");
}

TEST(an_error_quotes_whole_characters)
{
    const char *word = "あいうえおかきくけこさしすせそたちつてとなにぬねの";
    const char *quoted = "'あいうえおかきくけこさしすせそたちつて…'";
    assert_refused(run("", ARGS(word)), 2, quoted);
    assert_refused(run("", ARGS("blobs", "--theme", word)), 2, quoted);
    assert_refused(run("", ARGS("blobs", "--script", "-", "--pieces", word)), 2, quoted);
    assert_refused(run("", ARGS("fruit", "--script", "-", "--position", word)), 2, quoted);
}

TEST(full_width_letters_act_as_their_keys)
{
    assert_string_equal(run_output("ｈｈＸ　ｌ　", ARGS("pills", "--seed", "7", "--json")),
                        run_output("hhx l ", ARGS("pills", "--seed", "7", "--json")));
    assert_string_equal(run_output("？", ARGS("tens", "--seed", "7")),
                        run_output("?", ARGS("tens", "--seed", "7")));
}

TEST(kana_bring_a_notice)
{
    assert_holds(run_output("ア", (const char *const[]){nullptr}), "input method");
    assert_false(key_is_japanese("ー"));
    assert_false(key_is_japanese("Left"));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overwriting_half_a_character_does_not_shift_the_row),
        cmocka_unit_test(japanese_wraps_without_spaces_and_keeps_its_punctuation),
        cmocka_unit_test(text_that_finds_no_room_is_counted),
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(an_error_quotes_whole_characters),
        cmocka_unit_test(full_width_letters_act_as_their_keys),
        cmocka_unit_test(kana_bring_a_notice),
    };
    return RUN_TESTS(tests);
}
