/* Records come in whatever their program wrote, and often name their encoding wrongly. */
#include "move_formats.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

enum { UTF8_BYTES_MAX = 4, FIRST_HIGH_BYTE = 0x80 };

/* Each byte that is not of the encoding becomes '?', and is counted. Null if it is unknown. */
static char *convert(const char *bytes, size_t size, const char *encoding, size_t *length,
                     int *broken)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return nullptr;
    size_t room = UTF8_BYTES_MAX * size;
    char *text = memory_zeroed(room + 1);
    char *in = (char *)bytes;
    char *out = text;
    for (*broken = 0; size > 0 && iconv(converter, &in, &size, &out, &room) == (size_t)-1;) {
        if (size == 0 || room == 0)
            break;
        *out++ = '?';
        in++;
        size--;
        room--;
        ++*broken;
    }
    iconv_close(converter);
    *length = (size_t)(out - text);
    return text;
}

/* What SGF's CA property says, unless that is UTF-8, which has been tried. */
static Label stated_encoding(const char *bytes)
{
    static const char LETTERS[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    const char *name = strstr(bytes, "CA[");
    if (!name)
        return (Label){""};
    name += strlen("CA[");
    if (text_after_prefix(name, "UTF"))
        return (Label){""};
    /* Files that say GB2312 use its supersets freely. */
    if (text_after_prefix(name, "GB"))
        return (Label){"GB18030"};
    return label_of("%.*s", (int)strspn(name, LETTERS), name);
}

/* Chinese sets high bytes side by side, and European languages set them among plain letters. */
static const char *guessed_encoding(const char *bytes)
{
    int paired = 0;
    int alone = 0;
    for (const unsigned char *at = (const unsigned char *)bytes; *at; at++) {
        if (*at >= FIRST_HIGH_BYTE && at[1] >= FIRST_HIGH_BYTE) {
            paired++;
            at++;
        } else {
            alone += *at >= FIRST_HIGH_BYTE;
        }
    }
    return paired > 0 && 2 * paired > alone ? "GB18030" : "ISO-8859-1";
}

char *charset_decode(const char *bytes, size_t size, Fault *fault)
{
    const bool wide = strncmp(bytes, "\xFF\xFE", 2) == 0 || strncmp(bytes, "\xFE\xFF", 2) == 0;
    size_t length = 0;
    int broken = 0;
    char *text = convert(bytes, size, wide ? "UTF-16" : "UTF-8", &length, &broken);
    if (broken > 0 && !wide) {
        const Label stated = stated_encoding(bytes);
        free(text);
        text = *stated.text ? convert(bytes, size, stated.text, &length, &broken) : nullptr;
        if (!text)
            text = convert(bytes, size, guessed_encoding(bytes), &length, &broken);
    }
    if (text && strlen(text) == length)
        return text;
    free(text);
    fault_set(fault, "this is not a text file");
    return nullptr;
}
