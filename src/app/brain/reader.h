/* The lines and numbers of the Gomocup protocol. */
#pragma once

#include "ochige/lines.h"

enum { BRAIN_LINE_KEPT = 255 };

typedef struct {
    LineReader *in;
    char line[BRAIN_LINE_KEPT + 1];
    bool ended;
} BrainReader;

/*
 * The next line that is not blank, trimmed; null at END or the end of input.
 * What cannot be kept becomes '?', which no command accepts.
 */
char *brain_read_line(BrainReader *reader);
/* Exactly `count` whole numbers, joined by commas. */
bool brain_read_numbers(const char *text, int count, int64_t *numbers);
