#include "reader.h"

#include "ochige/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

char *brain_read_line(BrainReader *reader)
{
    char *line = "";
    while (!*line && !reader->ended) {
        int length = 0;
        int byte = 0;
        while ((byte = getc(reader->in)) != EOF && byte != '\n') {
            if (isspace(byte) && (length == 0 || reader->line[length - 1] == ' '))
                continue;
            if (length == BRAIN_LINE_KEPT)
                reader->line[length - 1] = '?';
            else if (isspace(byte))
                reader->line[length++] = ' ';
            else
                reader->line[length++] = (char)(byte ? byte : '?');
        }
        reader->line[length] = '\0';
        line = text_trim((char *)text_skip_mark(reader->line));
        reader->ended = byte == EOF || word_is(line, "END");
    }
    return *line && !word_is(line, "END") ? line : NULL;
}

bool brain_read_numbers(const char *text, int count, int64_t *numbers)
{
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtoll(text, &end, 10);
        if (end == text)
            return false;
        text = end + strspn(end, " ");
        if (*text++ != (i == count - 1 ? '\0' : ','))
            return false;
    }
    return true;
}

int brain_held_within(int64_t number, int least, int most)
{
    if (number < least)
        return least;
    return number > most ? most : (int)number;
}
