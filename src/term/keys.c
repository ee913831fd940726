/*
 * The only file that knows libtermkey, which is no longer maintained. It is a decoder and no
 * more: it never sees a descriptor, nor terminfo, whose mouse entry it misreads.
 */
#include "keys.h"

#include "layout.h"

#include <stdlib.h>
#include <string.h>
#include <termkey.h>

enum { WHEEL_UP = 4, WHEEL_DOWN = 5, LEFT_BUTTON = 1 };

static TermKey *shared_decoder()
{
    static TermKey *decoder;
    if (!decoder) {
        decoder = termkey_new_abstract("", TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_SPACESYMBOL |
                                               TERMKEY_FLAG_CONVERTKP | TERMKEY_FLAG_NOTERMIOS);
        if (!decoder)
            abort();
    }
    return decoder;
}

static Label name_of(TermKeyKey key)
{
    static const char *const SAME_KEYS[][2] = {{"C-j", "Enter"},     {"KPEnter", "Enter"},
                                               {"DEL", "Backspace"}, {"C-h", "Backspace"},
                                               {"Find", "Home"},     {"Select", "End"}};
    Label name = {""};
    termkey_strfkey(shared_decoder(), name.text, sizeof name.text, &key, 0);
    for (int i = 0; i < COUNT_OF(SAME_KEYS); i++)
        if (strcmp(name.text, SAME_KEYS[i][0]) == 0)
            return label_of("%s", SAME_KEYS[i][1]);
    return name;
}

static bool translate_mouse(const TermKeyKey *key, Input *input)
{
    TermKeyMouseEvent event = TERMKEY_MOUSE_UNKNOWN;
    int button = 0;
    Point cell = {0, 0};
    termkey_interpret_mouse(shared_decoder(), key, &event, &button, &cell.y, &cell.x);
    const bool press = event == TERMKEY_MOUSE_PRESS;
    *input = (Input){
        .kind = INPUT_POINTER,
        .cell = {cell.x - 1, cell.y - 1},
        .click = press && button == LEFT_BUTTON,
        .wheel = press ? (button == WHEEL_DOWN) - (button == WHEEL_UP) : 0,
    };
    return true;
}

bool keys_translate(const char *sequence, size_t length, Input *input)
{
    TermKey *decoder = shared_decoder();
    TermKeyKey key = {};
    TermKeyKey surplus;
    termkey_push_bytes(decoder, sequence, length);
    bool whole = termkey_getkey_force(decoder, &key) == TERMKEY_RES_KEY;
    while (termkey_getkey_force(decoder, &surplus) == TERMKEY_RES_KEY)
        whole = false;
    if (whole && key.type == TERMKEY_TYPE_MOUSE)
        return translate_mouse(&key, input);
    if (!whole || key.type < 0 || key.type > TERMKEY_TYPE_KEYSYM)
        return false;
    *input = (Input){.kind = INPUT_KEY, .key = name_of(key)};
    return true;
}

bool key_parse(const char *name, Label *key)
{
    TermKeyKey parsed = {};
    if (!*name || strlen(name) >= sizeof key->text)
        return false;
    const char *rest = termkey_strpkey(shared_decoder(), name, &parsed, 0);
    if (!rest || *rest)
        return false;
    *key = layout_latin_key(name_of(parsed));
    return true;
}

bool input_is_key(const Input *input, const char *name)
{
    return input->kind == INPUT_KEY && strcmp(input->key.text, name) == 0;
}

wchar_t input_glyph(const Input *input)
{
    if ((input->kind != INPUT_KEY && input->kind != INPUT_PASTED) ||
        input->stroke == STROKE_RELEASE)
        return 0;
    if (input->glyph)
        return input->glyph;
    if (strcmp(input->key.text, "Space") == 0)
        return L' ';
    const char *rest = input->key.text;
    const wchar_t glyph = *rest ? text_next_glyph(&rest) : 0;
    return *rest ? 0 : glyph;
}
