/*
 * Only the kitty protocol says where a key is. Without it, the Russian layout is known by its
 * letters. The Greek, Hebrew and Arabic ones are not.
 */
#include "layout.h"

Label layout_latin_key(Label key)
{
    static const wchar_t RUSSIAN[] = L"йцукенгшщзхъфывапролджэячсмитьбюё"
                                     L"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁ";
    static const char LATIN[] = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"
                                "QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>~";
    static_assert(COUNT_OF(RUSSIAN) == COUNT_OF(LATIN), "a key for each letter");
    const char *rest = key.text;
    const wchar_t *found = wcschr(RUSSIAN, text_next_glyph(&rest));
    return found && !*rest ? label_of("%c", LATIN[found - RUSSIAN]) : key;
}
