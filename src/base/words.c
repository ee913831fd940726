#include "ochige/words.h"

#include <stdlib.h>
#include <string.h>

/* Within double quotes, a backslash stands for itself unless a quote or a backslash follows. */
static bool is_escape(const char *cursor, char quote)
{
    if (cursor[0] != '\\' || !cursor[1] || quote == '\'')
        return false;
    return !quote || cursor[1] == '"' || cursor[1] == '\\';
}

/* Returns false if a quote is left open. */
static bool copy_word(const char **cursor, char **copy)
{
    const char *from = *cursor;
    char quote = '\0';
    for (; *from && (quote || !byte_is_space(*from)); from++) {
        if (is_escape(from, quote))
            *(*copy)++ = *++from;
        else if (*from == quote)
            quote = '\0';
        else if (!quote && (*from == '"' || *from == '\''))
            quote = *from;
        else
            *(*copy)++ = *from;
    }
    *(*copy)++ = '\0';
    *cursor = from;
    return !quote;
}

char **words_split(const char *line, Fault *fault)
{
    const size_t length = strnlen(line, LINE_BYTES_MAX + 1);
    if (length > LINE_BYTES_MAX) {
        fault_set(fault, "the line is longer than 64 KiB");
        return nullptr;
    }
    /* Every word but the last takes two bytes of the line at least. */
    const size_t slots = length / 2 + 2;
    char **words = (char **)memory_zeroed(slots * sizeof *words + length + 1);
    char *copy = (char *)(words + slots);
    line = text_skip_spaces(line);
    for (char **word = words; *line && *line != '#'; line = text_skip_spaces(line)) {
        *word++ = copy;
        if (!copy_word(&line, &copy)) {
            free((void *)words);
            fault_set(fault, "a quotation mark is not closed");
            return nullptr;
        }
    }
    return words;
}
