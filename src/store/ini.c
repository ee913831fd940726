#include "ini.h"

#include <string.h>

static const struct {
    const char *key, *spelling;
} SPELLINGS[] = {{";", "Semicolon"}, {"#", "Hash"}};

const char *ini_spell_key(const char *key)
{
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++)
        if (strcmp(key, SPELLINGS[i].key) == 0)
            return SPELLINGS[i].spelling;
    return key;
}

const char *ini_unspell_key(const char *word)
{
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++)
        if (word_is(word, SPELLINGS[i].spelling))
            return SPELLINGS[i].key;
    return word;
}

/* A comment starts at the start of the text or after a space. */
static const char *find_comment(const char *text)
{
    const char *mark = text + strcspn(text, ";#");
    while (*mark && mark > text && !byte_is_space(mark[-1]))
        mark += 1 + strcspn(mark + 1, ";#");
    return mark;
}

static char *without_quotes(char *value)
{
    char *closing = *value == '"' ? strchr(value + 1, '"') : nullptr;
    if (!closing || closing[1])
        return value;
    *closing = '\0';
    return value + 1;
}

/* A line that was copied from a web page may have no-break spaces. */
static void make_spaces_plain(char *text)
{
    static const char NO_BREAK[] = "\u00A0";
    while ((text = strstr(text, NO_BREAK)))
        memset(text, ' ', strlen(NO_BREAK));
}

static IniKind parse_section(IniLine *line, char *content)
{
    char *closing = strchr(content, ']');
    if (!closing)
        return INI_MALFORMED;
    *closing = '\0';
    const char *name = text_trim(content + 1);
    snprintf(line->section, sizeof line->section, "%s", *name ? name : SECTION_SETTINGS);
    return INI_SECTION;
}

static IniKind parse_pair(IniLine *line, char *content)
{
    char *sign = strpbrk(content, "=:");
    if (!sign)
        return INI_MALFORMED;
    *sign = '\0';
    snprintf(line->name, sizeof line->name, "%s", text_trim(content));
    snprintf(line->value, sizeof line->value, "%s", without_quotes(text_trim(sign + 1)));
    return INI_PAIR;
}

void ini_parse(IniLine *line, const char *text)
{
    text = text_skip_spaces(text_skip_mark(text));
    line->comment = find_comment(text);
    int length = (int)(line->comment - text);
    while (length > 0 && byte_is_space(text[length - 1]))
        length--;
    char copy[INI_LINE_BYTES_MAX + 1];
    snprintf(copy, sizeof copy, "%.*s", length, text);
    make_spaces_plain(copy);
    char *content = text_trim(copy);
    if (length > INI_LINE_BYTES_MAX)
        line->kind = INI_TOO_LONG;
    else if (!*content)
        line->kind = INI_BLANK;
    else if (*content == '[')
        line->kind = parse_section(line, content);
    else
        line->kind = parse_pair(line, content);
}

static bool check_syntax(const IniLine *line, Fault *fault)
{
    if (line->kind == INI_TOO_LONG)
        return fault_set(fault, "the line is over %d bytes long", INI_LINE_BYTES_MAX);
    return line->kind != INI_MALFORMED || fault_set(fault, "this is not [section] or name = value");
}

bool ini_read(LineReader *reader, bool (*take)(void *context, IniLine *line, Fault *fault),
              void *context, Fault *fault)
{
    IniLine line = INI_START;
    LineResult result;
    while ((result = line_read_raw(reader, fault)) == LINE_READY) {
        ini_parse(&line, reader->line);
        if (!check_syntax(&line, fault) || (line.kind == INI_PAIR && !take(context, &line, fault)))
            return fault_prefix(fault, "line %d", reader->number);
    }
    return result == LINE_NO_MORE;
}
