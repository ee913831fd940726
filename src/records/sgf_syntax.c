#include "sgf_syntax.h"

#include <ctype.h>
#include <string.h>

/* The `]` of the value that starts here, or the end of the text. */
static const char *value_end(const char *text)
{
    while (*text && *text != ']')
        text += text[0] == '\\' && text[1] ? 2 : 1;
    return text;
}

/* Old files spell names out, as in `AddBlack`, where only the capitals count. */
static const char *read_name(const char *text, Label *name)
{
    Text letters = TEXT_IN(name->text);
    *name = (Label){""};
    for (; isalnum((unsigned char)*text); text++)
        if (!islower((unsigned char)*text))
            text_add_char(&letters, *text);
    return text_skip_spaces(text);
}

bool sgf_next_value(SgfProperty *property)
{
    const char *text = text_skip_spaces(property->next);
    property->next = text;
    if (!*text || strchr(";()", *text))
        return false;
    if (*text != '[')
        text = read_name(text, &property->name);
    if (*text != '[' || !*property->name.text) {
        property->error = _("expected a property such as B[hh]");
        return false;
    }
    const char *end = value_end(text + 1);
    if (!*end) {
        property->error = _("a value has no closing ]");
        return false;
    }
    property->value = text + 1;
    property->length = (size_t)(end - property->value);
    property->next = end + 1;
    return true;
}

bool sgf_is(const SgfProperty *property, const char *name)
{
    return strcmp(property->name.text, name) == 0;
}

char *sgf_text(const SgfProperty *property)
{
    char *text = memory_zeroed(property->length + 1);
    char *end = text;
    for (const char *at = property->value; at < property->value + property->length; at++) {
        const bool escaped = *at == '\\';
        at += escaped;
        if (escaped && (*at == '\r' || *at == '\n'))
            at += at[0] == '\r' && at[1] == '\n'; /* a soft line break stands for nothing */
        else
            *end++ = *at;
    }
    return text;
}

Label sgf_word(const SgfProperty *property)
{
    Label word = label_of("%.*s", min((int)property->length, (int)sizeof word), property->value);
    return label_of("%s", text_trim(word.text));
}

const char *sgf_skip_game(const char *text)
{
    for (int depth = 0; *text;) {
        if (*text == '[')
            text = value_end(text + 1);
        depth += (*text == '(') - (*text == ')');
        text += *text != '\0';
        if (depth == 0)
            break;
    }
    return text;
}
