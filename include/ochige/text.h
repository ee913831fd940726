/* Building, reading and vetting text. */
#pragma once

#include "ochige/language.h"

#include <wchar.h>

enum {
    LINE_BYTES_MAX = 64 * 1024,
    FILE_BYTES_MAX = 64 * 1024 * 1024,
};

/* Appends to a buffer that the caller owns; what does not fit is cut, between characters. */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} Text;

/* An empty Text whose buffer lives as long as the enclosing block. */
#define TEXT_OF_SIZE(size) ((Text){.bytes = (char[size]){}, .capacity = (size)})
/* An empty Text that writes into an array. */
#define TEXT_IN(array) ((Text){.bytes = (array), .capacity = sizeof(array)})

PRINTF_LIKE(2) void text_add(Text *text, const char *format, ...);
/* Adds the string, and spaces until it has taken so many columns. */
void text_add_padded(Text *text, const char *string, int columns);
/* Adds outside text, with a question mark for whatever could not be printed safely. */
void text_add_safe(Text *text, const char *string);
void text_add_char(Text *text, char character);
/* Adds `item`, after `separator` unless it is the first thing in the text. */
void text_add_item(Text *text, const char *separator, const char *item);

/* A short string that can be returned by value: 40 columns, even of Japanese. */
typedef struct {
    char text[64];
} Label;

PRINTF_LIKE(1) Label label_of(const char *format, ...);
Label label_of_number(int64_t number); /* 12,400 */
Label label_of_ticks(int ticks);       /* 1:07 */

/* As much of the string as fits in the columns. */
Label label_cut(const char *string, int columns);
/* The same, but ending in an ellipsis if that is not all of it. */
Label label_fitted(const char *string, int columns);
/* Outside text, fitted so that an error can quote it. */
Label label_quoted(const char *string);

/* Why outside input was refused: one line, safe to print. */
typedef struct {
    char message[512];
} Fault;

/*
 * Both return false, so that a reader can end with `return fault_set(...)`. They translate the
 * format themselves, and xgettext knows it, so it needs no mark.
 */
PRINTF_LIKE(2) bool fault_set(Fault *fault, const char *format, ...);
PRINTF_LIKE(2) bool fault_prefix(Fault *fault, const char *format, ...);

/* As strerror, but the usual errors are translated. */
const char *system_error(int number);

/* Text is UTF-8 whatever the user's locale says. Call once, before anything below. */
void text_use_utf8();
/* Reads one character. Control characters and broken bytes come back as '?'. */
wchar_t text_next_glyph(const char **cursor);
/* The character at `cursor`, for an error message. */
Label label_of_glyph(const char *cursor);
int text_width(const char *string);

/* As wcwidth, but quick for the letters of English. */
static inline int glyph_width(wchar_t glyph)
{
    return glyph >= L' ' && glyph <= L'~' ? 1 : wcwidth(glyph);
}

#define SPACES " \t\r\n\v\f"

/* As isspace, but the same in every locale: some count bytes of UTF-8 as spaces. */
static inline bool byte_is_space(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

const char *text_skip_spaces(const char *string);
const char *text_skip_mark(const char *string); /* a byte-order mark */
/* What follows the prefix, which may be in any letter case; null if the string lacks it. */
const char *text_after_prefix(const char *string, const char *prefix);
char *text_trim(char *string);
/* Cuts the next word, ended by white space, out of `*cursor`; "" when there is none. */
char *text_take_word(char **cursor);
/* Ends the string at its first `mark`, and returns what followed; "" if it has none. */
char *text_split(char *string, char mark);

/* Compares names in any letter case, with `color` standing for `colour`. */
bool word_is(const char *word, const char *name);
/* Reads a whole word as a decimal or 0x number within the bounds. */
bool word_to_number(const char *word, int64_t least, int64_t most, int64_t *number);
