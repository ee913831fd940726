/* Bytes to keys, and held keys to repeats. */
#include "support/support.h"

#include "ochige/input.h"

static void describe(Text *text, const Input *input)
{
    static const char *const STROKES[] = {"", "", "+", "^"};
    if (input->kind == INPUT_KEY)
        text_add_item(text, " ", formatted("%s%s", input->key.text, STROKES[input->stroke]));
    else if (input->kind == INPUT_POINTER)
        text_add_item(
            text, " ",
            formatted("%s%d,%d", input->click ? "click" : "hover", input->cell.x, input->cell.y));
    else if (input->kind == INPUT_PASTED)
        text_add_item(text, " ", formatted("pasted:%lc", (wint_t)input->glyph));
    else
        text_add_item(text, " ", input->kind == INPUT_AWAY ? "away" : "reply");
}

/* A `|` in the bytes stands for a long silence. */
static const char *decoded(const char *bytes)
{
    Decoder decoder = {};
    Text text = TEXT_OF_SIZE(256);
    Input input;
    for (const char *cursor = bytes; *cursor;) {
        const bool silence = *cursor == '|';
        cursor += silence;
        if (silence ? decoder_expire(&decoder, &input)
                    : decoder_next(&decoder, &cursor, cursor + 1, &input))
            describe(&text, &input);
    }
    return formatted("%s", text.bytes);
}

TEST(bytes_become_keys)
{
    static const char *const CASES[][2] = {
        {"h \r\n\t", "h Space Enter Enter Tab"},
        {"\177\b\003", "Backspace Backspace C-c"},
        {"\033[D\033OC\033[1;2D\033[H\033[4~", "Left Right S-Left Home End"},
        {"\033x\033\033|", "Escape x Escape Escape"},
        {"é\xC3h", "é h"},
        {"\033|[Dh", "Escape h"},
        {"\033[|Dh", "h"},
        {"\033[|h", "h"},
        {"\033[1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16;17;18Dx", "x"},
        {"\033[5;10R\033[[Ax", "reply x"},
        {"\033]11;rgb:0/0/0\007a\033P>q\033\\b", "reply a b"},
        {"\033]0;a title that is far longer than any sequence that is worth keeping\033\\x", "x"},
        {"\033[200~q\033[0n\033[201~x", "pasted:q reply x"},
        {"\033[200~q|x", "pasted:q x"},
        {"\033[I\033[O\033[?1u", "away reply"},
        {"\033[<0;5;7M\033[<35;1;2M", "click4,6 hover0,1"},
        {"\033[1;1:3D\033[1;129:2C\033[57441;2u", "Left^ Right+"},
        {"\033[104;2u\033[104;65u\033[47;2u\033[27u\033[13u\033[32;1:3u",
         "H h ? Escape Enter Space^"},
        {"\033[223:63;2u\033[99;5u\033[57417u", "? C-c Left"},
        {"\033[120;65u\033[120;66u\033[99;69u", "x X C-c"},
        {"\033[1095::120u\033[1095:1063:120;2u\033[1089::99;5u\033[967::120u", "x X C-c x"},
        {"\033[252::91u\033[97::113u\033[55:63;2u", "ü a ?"},
        {"\033[57399;129u\033[57408;129u\033[57409u\033[57410u\033[57413u\033[57414;129u",
         "0 9 . / + Enter"},
        {"\033[57417;130u\033[57418;2u\033[57420;129u\033[57421u\033[57424u\033[57427u",
         "Left S-Right Down PageUp End"},
        {"\033[M %'\033[M#%'x", "click4,6 hover4,6 x"},
        {"\033[M \xE8!x", "click199,0 x"},
        {"\033[M| %'x\033[M\033[D", "x Left"},
        {"\033[d\033[c\033[7$x\033[?1;2$yx", "S-Left S-Right x x"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(decoded(CASES[i][0]), CASES[i][1]);
}

static int timeout_after(const char *bytes)
{
    Decoder decoder = {};
    Input input;
    assert_false(decoder_next(&decoder, &bytes, bytes + strlen(bytes), &input));
    return decoder_timeout(&decoder);
}

TEST(the_rest_of_a_sequence_is_waited_for_longer_than_a_lone_escape)
{
    assert_int_equal(timeout_after(""), NEVER);
    assert_int_equal(timeout_after("\033"), 150);
    assert_int_equal(timeout_after("\033["), 1000);
}

TEST(a_russian_letter_in_the_settings_is_the_key_in_its_place)
{
    static const char *const CASES[][2] = {{"ч", "x"}, {"Р", "H"}, {"б", ","}, {"ü", "ü"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Label key;
        assert_true(key_parse(CASES[i][0], &key));
        assert_string_equal(key.text, CASES[i][1]);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bytes_become_keys),
        cmocka_unit_test(the_rest_of_a_sequence_is_waited_for_longer_than_a_lone_escape),
        cmocka_unit_test(a_russian_letter_in_the_settings_is_the_key_in_its_place),
    };
    return RUN_TESTS(tests);
}
