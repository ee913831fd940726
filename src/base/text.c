#include "ochige/text.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

[[gnu::format(printf, 2, 0)]] static void add_formatted(Text *text, const char *format,
                                                        va_list arguments);

/* Takes back the last character if the buffer ended in the middle of it. */
static void drop_broken_end(Text *text)
{
    enum { CONTINUATION_MASK = 0xC0, CONTINUATION = 0x80 };
    const size_t INCOMPLETE = (size_t)-2;
    size_t start = text->length;
    while (start > 0 && (text->bytes[--start] & CONTINUATION_MASK) == CONTINUATION)
        continue;
    if (mbrlen(text->bytes + start, text->length - start, &(mbstate_t){}) == INCOMPLETE)
        text->bytes[text->length = start] = '\0';
}

static void add_string(Text *text, const char *string)
{
    const size_t length = strnlen(string, text->capacity - text->length - 1);
    memcpy(text->bytes + text->length, string, length);
    text->length += length;
    text->bytes[text->length] = '\0';
    if (string[length])
        drop_broken_end(text);
}

static void add_formatted(Text *text, const char *format, va_list arguments)
{
    /* Every frame copies dozens of labels so, which printf takes ten times as long over. */
    if (strcmp(format, "%s") == 0) {
        add_string(text, va_arg(arguments, const char *));
        return;
    }
    const size_t room = text->capacity - text->length;
    const int wanted = vsnprintf(text->bytes + text->length, room, format, arguments);
    text->length += strlen(text->bytes + text->length);
    if ((size_t)wanted >= room)
        drop_broken_end(text);
}

void text_add(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

void text_add_padded(Text *text, const char *string, int columns)
{
    text_add(text, "%s%*s", string, max(columns - text_width(string), 0), "");
}

void text_add_char(Text *text, char character)
{
    if (text->length + 1 >= text->capacity) {
        drop_broken_end(text);
        return;
    }
    text->bytes[text->length++] = character;
    text->bytes[text->length] = '\0';
}

void text_add_item(Text *text, const char *separator, const char *item)
{
    add_string(text, text->length ? separator : "");
    add_string(text, item);
}

Label label_of(const char *format, ...)
{
    Label label;
    va_list arguments;
    va_start(arguments, format);
    add_formatted(&TEXT_IN(label.text), format, arguments);
    va_end(arguments);
    return label;
}

Label label_of_number(int64_t number)
{
    enum { GROUP = 1000 };
    if (number < GROUP)
        return label_of("%" PRId64, number);
    return label_of("%s,%03d", label_of_number(number / GROUP).text, (int)(number % GROUP));
}

Label label_of_ticks(int ticks)
{
    const int seconds = ticks / TICKS_PER_SECOND;
    return label_of("%d:%02d", seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);
}

static const char ELLIPSIS[] = "…";

Label label_cut(const char *string, int columns)
{
    const size_t room = sizeof(Label) - sizeof ELLIPSIS;
    const char *end = string;
    for (const char *next = string; *next; end = next) {
        columns -= wcwidth(text_next_glyph(&next));
        if (columns < 0 || (size_t)(next - string) > room)
            break;
    }
    return label_of("%.*s", (int)(end - string), string);
}

Label label_fitted(const char *string, int columns)
{
    if (text_width(string) <= columns && strlen(string) < sizeof(Label))
        return label_of("%s", string);
    return label_of("%s%s", label_cut(string, columns - 1).text, ELLIPSIS);
}

Label label_quoted(const char *string)
{
    enum { QUOTED_COLUMNS = 40 };
    return label_fitted(string, QUOTED_COLUMNS);
}

void text_add_safe(Text *text, const char *string)
{
    while (*string && text->length + MB_LEN_MAX < text->capacity)
        text_add(text, "%lc", (wint_t)text_next_glyph(&string));
}

/* Messages quote the user's text, so this is where it is made safe to print. */
static bool set_safely(Fault *fault, const char *message)
{
    Text safe = TEXT_IN(fault->message);
    fault->message[0] = '\0';
    text_add_safe(&safe, message);
    return false;
}

bool fault_set(Fault *fault, const char *format, ...)
{
    Text message = TEXT_OF_SIZE(sizeof fault->message);
    va_list arguments;
    va_start(arguments, format);
    add_formatted(&message, _(format), arguments);
    va_end(arguments);
    return set_safely(fault, message.bytes);
}

bool fault_prefix(Fault *fault, const char *format, ...)
{
    /* A long path must not crowd out the cause. */
    Text prefix = TEXT_OF_SIZE(sizeof fault->message / 2);
    va_list arguments;
    va_start(arguments, format);
    add_formatted(&prefix, _(format), arguments);
    va_end(arguments);
    return fault_set(fault, "%s: %s", prefix.bytes, fault->message);
}

void text_use_utf8()
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

wchar_t text_next_glyph(const char **cursor)
{
    wchar_t glyph = (unsigned char)**cursor;
    if (glyph >= ' ' && glyph <= '~') {
        ++*cursor;
        return glyph;
    }
    mbstate_t state = {};
    const size_t length = mbrtowc(&glyph, *cursor, strnlen(*cursor, MB_LEN_MAX), &state);
    const bool broken = length == 0 || length > MB_LEN_MAX;
    *cursor += broken ? 1 : length;
    return broken || wcwidth(glyph) < 0 ? L'?' : glyph;
}

Label label_of_glyph(const char *cursor)
{
    return label_of("%lc", (wint_t)text_next_glyph(&cursor));
}

int text_width(const char *string)
{
    int width = 0;
    while (*string)
        width += glyph_width(text_next_glyph(&string));
    return width;
}

const char *text_skip_spaces(const char *string)
{
    return string + strspn(string, SPACES);
}

const char *text_skip_mark(const char *string)
{
    static const char MARK[] = "\xEF\xBB\xBF";
    return strncmp(string, MARK, strlen(MARK)) == 0 ? string + strlen(MARK) : string;
}

const char *text_after_prefix(const char *string, const char *prefix)
{
    const size_t length = strlen(prefix);
    return strncasecmp(string, prefix, length) == 0 ? string + length : nullptr;
}

char *text_trim(char *string)
{
    size_t length = strlen(string);
    while (length > 0 && byte_is_space(string[length - 1]))
        string[--length] = '\0';
    return string + strspn(string, SPACES);
}

char *text_take_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, SPACES);
    char *end = word + strcspn(word, SPACES);
    *cursor = end + strspn(end, SPACES);
    *end = '\0';
    return word;
}

char *text_split(char *string, char mark)
{
    char *rest = strchr(string, mark);
    if (!rest)
        return strchr(string, '\0');
    *rest = '\0';
    return rest + 1;
}

bool word_is(const char *word, const char *name)
{
    for (; *word && *name; word++, name++) {
        if (*name == 'c' && strncmp(name, "colour", strlen("colour")) == 0 &&
            text_after_prefix(word, "color"))
            return word_is(word + strlen("color"), name + strlen("colour"));
        if (tolower((unsigned char)*word) != tolower((unsigned char)*name))
            return false;
    }
    return *word == *name;
}

bool word_to_number(const char *word, int64_t least, int64_t most, int64_t *number)
{
    if (!isdigit((unsigned char)*word))
        return false;
    char *end = nullptr;
    errno = 0;
    const int64_t value = strtoll(word, &end, text_after_prefix(word, "0x") ? 16 : 10);
    if (errno || *end || value < least || value > most)
        return false;
    *number = value;
    return true;
}
