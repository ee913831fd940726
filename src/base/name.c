#include "ochige/name.h"

#include <limits.h>
#include <pwd.h>
#include <string.h>
#include <unistd.h>
#include <wctype.h>

/* Unicode counts the Hangul fillers as letters, and the others are no part of any spelling. */
static bool is_invisible(wchar_t glyph)
{
    return glyph == 0x034F || glyph == 0x061C || glyph == 0x115F || glyph == 0x1160 ||
           (glyph >= 0x180B && glyph <= 0x180F) || glyph == 0x3164 || glyph == 0xFFA0;
}

/* Accents, vowel signs and the voicing marks of kana, but no joiner or change of direction. */
static bool is_combining_mark(wchar_t glyph)
{
    return wcwidth(glyph) == 0 &&
           ((glyph >= 0x0300 && glyph <= 0x1DFF) || glyph == 0x3099 || glyph == 0x309A);
}

static bool is_allowed(wchar_t glyph, bool first)
{
    if (is_invisible(glyph) || (first && wcwidth(glyph) == 0))
        return false;
    return iswalnum((wint_t)glyph) || glyph == L'-' || glyph == L'_' || is_combining_mark(glyph);
}

/* By way of the capital, since Greek has two small sigmas. */
static wchar_t fold(wchar_t glyph)
{
    return (wchar_t)towlower(towupper((wint_t)glyph));
}

typedef struct {
    PlayerName name;
    size_t length, folded_length; /* a small letter can take more bytes than its capital */
    int width;
} NameBuilder;

/* Adds the character if there is room for the whole of it. */
static bool add_glyph(NameBuilder *builder, wchar_t glyph)
{
    char bytes[MB_LEN_MAX];
    builder->folded_length += wcrtomb(bytes, fold(glyph), &(mbstate_t){});
    builder->width += wcwidth(glyph);
    const size_t size = wcrtomb(bytes, glyph, &(mbstate_t){});
    if (builder->width > PLAYER_NAME_COLUMNS || builder->length + size >= PLAYER_NAME_BYTES ||
        builder->folded_length >= PLAYER_NAME_BYTES)
        return false;
    memcpy(builder->name.text + builder->length, bytes, size);
    builder->length += size;
    return true;
}

bool name_parse(const char *word, PlayerName *name, Fault *fault)
{
    NameBuilder builder = {};
    if (!*word)
        return fault_set(fault, "a name cannot be empty");
    while (*word) {
        const wchar_t glyph = text_next_glyph(&word);
        if (!is_allowed(glyph, builder.length == 0))
            return fault_set(fault, "a name holds only letters, digits, - and _");
        if (!add_glyph(&builder, glyph))
            return fault_set(fault, "a name is at most %d columns wide", PLAYER_NAME_COLUMNS);
    }
    *name = builder.name;
    return true;
}

PlayerName name_from_text(const char *text)
{
    NameBuilder builder = {};
    for (bool fits = true; fits && *text;) {
        const wchar_t glyph = text_next_glyph(&text);
        fits = add_glyph(&builder, is_allowed(glyph, builder.length == 0) ? glyph : L'_');
    }
    return builder.length > 0 ? builder.name : (PlayerName){"player"};
}

PlayerName name_of_namesake(const PlayerName *name)
{
    static const char SUFFIX[] = "-2";
    /* With the suffix in front, what is cut off for length is the end of the name. */
    const PlayerName cut = name_from_text(label_of("%s%s", SUFFIX, name->text).text);
    return name_from_text(label_of("%s%s", cut.text + strlen(SUFFIX), SUFFIX).text);
}

PlayerName name_of_login()
{
    const struct passwd *account = getpwuid(getuid());
    return name_from_text(account ? account->pw_name : "");
}

PlayerName name_folded(const char *name)
{
    NameBuilder builder = {};
    while (*name)
        add_glyph(&builder, fold(text_next_glyph(&name)));
    return builder.name;
}

/* 0 at the end. */
static wchar_t next_folded(const char **name, bool skips_marks)
{
    while (**name) {
        const wchar_t glyph = text_next_glyph(name);
        if (!skips_marks || wcwidth(glyph) > 0)
            return fold(glyph);
    }
    return 0;
}

static bool match(const char *name, const char *other, bool skips_marks)
{
    wchar_t glyph = 0;
    do {
        glyph = next_folded(&name, skips_marks);
        if (glyph != next_folded(&other, skips_marks))
            return false;
    } while (glyph);
    return true;
}

bool name_equals(const char *name, const char *other)
{
    return strcmp(name, other) == 0 || match(name, other, false);
}

bool name_resembles(const char *name, const char *other)
{
    return match(name, other, true);
}
