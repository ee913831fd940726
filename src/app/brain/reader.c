#include "reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Copies the line with each run of white space as one space. */
static void keep_line(BrainReader *reader)
{
    char *kept = reader->line;
    int length = 0;
    for (size_t i = 0; i < reader->in->length; i++) {
        const unsigned char byte = (unsigned char)reader->in->line[i];
        if (isspace(byte) && (length == 0 || kept[length - 1] == ' '))
            continue;
        if (length == BRAIN_LINE_KEPT)
            kept[length - 1] = '?';
        else if (isspace(byte))
            kept[length++] = ' ';
        else
            kept[length++] = (char)(byte ? byte : '?');
    }
    kept[length] = '\0';
}

char *brain_read_line(BrainReader *reader)
{
    Fault fault;
    while (!reader->ended && line_read_raw(reader->in, &fault) != LINE_NO_MORE &&
           !reader->in->failed) {
        keep_line(reader);
        char *line = text_trim((char *)text_skip_mark(reader->line));
        reader->ended = word_is(line, "END");
        if (*line && !reader->ended)
            return line;
    }
    return nullptr;
}

bool brain_read_numbers(const char *text, int count, int64_t *numbers)
{
    for (int i = 0; i < count; i++) {
        char *end = nullptr;
        numbers[i] = strtoll(text, &end, 10);
        if (end == text)
            return false;
        text = end + strspn(end, " ");
        if (*text++ != (i == count - 1 ? '\0' : ','))
            return false;
    }
    return true;
}
